//! The search for routes to the food that are short and leave the board tidy.
//!
//! A few routes grow side by side, a move at a time, and the least promising are dropped.
//! Each knows its own trail, so it can double back, or use up time until the tail has passed.

use super::{
    body::{Body, Time},
    clutter::{Clutter, Trail},
    flood::Flood,
    grid::{Link, Spot, Ways},
    guide::Guide,
    weights::Weights,
};

/// Of two routes that promise the same, the one nearer the food goes first.
const NEARNESS: f32 = 0.01;

pub struct Route {
    pub links: Vec<Link>,
    pub clutter: f32,
}

/// A route so far: its last step, and where to find the one before.
#[derive(Clone, Copy)]
struct Tip {
    link: Link,
    parent: Option<u32>,
    has_met_wall: bool,
    clutter: f32,
    /// The moves and clutter that the whole route is expected to come to.
    promise: f32,
}

/// The cells that each route of the beam has been through, as a row of bits for each.
struct Trails {
    bits: Vec<u64>,
    words: usize,
}

impl Trails {
    fn new(routes: usize, wall: Spot) -> Self {
        let words = wall.index() / 64 + 1;
        Self { bits: vec![0; routes * words], words }
    }

    fn of(&self, route: usize) -> &[u64] {
        &self.bits[route * self.words..][..self.words]
    }

    fn set(&mut self, route: usize, trail: &[u64], head: Spot) {
        let row = &mut self.bits[route * self.words..][..self.words];
        row.copy_from_slice(trail);
        row[head.index() / 64] |= 1 << (head.index() % 64);
    }
}

struct Beam<'a> {
    body: &'a Body<'a>,
    food: Spot,
    ways: Ways,
    weights: &'a Weights,
    clutter: &'a Clutter<'a>,
    guide: Guide<'a>,
    /// Every step that has been kept, oldest first.
    kept: Vec<Tip>,
    /// The steps that could be taken next.
    candidates: Vec<Tip>,
    finished: Vec<Tip>,
    /// A route that promises no better than this is not worth going on with.
    cutoff: f32,
}

/// The best routes found, best first. There may be none, even if the food can be reached.
pub fn routes(body: &Body, food: Spot, ways: Ways, weights: &Weights) -> Vec<Route> {
    let flood = Flood::from_head(body, ways);
    let clutter = Clutter::new(body, flood.arrival[food], weights);
    let mut beam = Beam {
        body,
        food,
        ways,
        weights,
        clutter: &clutter,
        guide: Guide::new(body, &flood, &clutter, food, ways, weights.guide),
        kept: Vec::new(),
        candidates: Vec::new(),
        finished: Vec::new(),
        cutoff: f32::INFINITY,
    };
    beam.grow();
    beam.finished.sort_by(|a, b| a.promise.total_cmp(&b.promise));
    beam.finished.iter().take(weights.finalists).map(|&tip| beam.retrace(tip)).collect()
}

impl Beam<'_> {
    fn grow(&mut self) {
        let new_trails = || Trails::new(self.weights.width, self.body.grid.wall);
        let (mut trails, mut next_trails) = (new_trails(), new_trails());
        let (mut time, mut first) = (1, 0);
        self.extend(None, trails.of(0), time);
        while !self.candidates.is_empty() {
            let parents = std::mem::replace(&mut first, self.kept.len());
            self.keep_the_best();
            for (route, tip) in self.kept[first..].iter().enumerate() {
                let parent = tip.parent.map_or(0, |parent| parent as usize - parents);
                next_trails.set(route, trails.of(parent), tip.link.to);
            }
            std::mem::swap(&mut trails, &mut next_trails);
            time += 1;
            for place in first..self.kept.len() {
                self.extend(Some(place as u32), trails.of(place - first), time);
            }
        }
    }

    /// Tries each step that one route could take on move `time`.
    fn extend(&mut self, parent: Option<u32>, trail: &[u64], time: Time) {
        let grid = self.body.grid;
        let (head, has_met_wall, so_far) = match parent.map(|parent| &self.kept[parent as usize]) {
            Some(tip) => (tip.link.to, tip.has_met_wall, tip.clutter),
            None => (self.body.head(), false, 0.0),
        };
        let covers = |spot: Spot| trail[spot.index() / 64] >> (spot.index() % 64) & 1 == 1;
        for &link in grid.exits(head, self.ways) {
            if !self.body.admits(link.to, time) || covers(link.to) {
                continue;
            }
            let trail = Trail { time, has_met_wall, covers };
            let clutter = so_far + self.clutter.of(&link, trail, self.weights.route);
            let rest = self.guide.rest_from(link.to);
            let meal = f32::from(rest.soonest.max(time + rest.steps));
            let promise = meal + clutter + rest.clutter + NEARNESS * f32::from(rest.steps);
            let has_met_wall = has_met_wall || grid.is_by_wall(link.to);
            let tip = Tip { link, parent, has_met_wall, clutter, promise };
            if link.to == self.food {
                self.finished.push(tip);
                self.cutoff = self.cutoff.min(promise + self.weights.margin);
            } else if promise < self.cutoff {
                self.candidates.push(tip);
            }
        }
    }

    /// Keeps one route to a cell, so that the beam does not fill up with variants of one idea.
    fn keep_the_best(&mut self) {
        self.candidates.sort_by(|a, b| a.promise.total_cmp(&b.promise));
        let first = self.kept.len();
        for tip in self.candidates.drain(..) {
            let rivals = &self.kept[first..];
            if rivals.len() < self.weights.width
                && rivals.iter().all(|rival| rival.link.to != tip.link.to)
            {
                self.kept.push(tip);
            }
        }
    }

    fn retrace(&self, last: Tip) -> Route {
        let tips = std::iter::successors(Some(last), |tip| Some(self.kept[tip.parent? as usize]));
        let mut links = Vec::from_iter(tips.map(|tip| tip.link));
        links.reverse();
        Route { links, clutter: last.clutter }
    }
}
