//! Beam search for paths to the food that are short and leave the free space compact.
//!
//! A few paths grow side by side, a move at a time, and the costliest are dropped. Each has its
//! own visited set, so it can double back, or use up time until the tail has passed.

use super::{
    body::{Body, Time},
    graph::{Edge, EdgeSet, Node},
    heuristic::Heuristic,
    penalty::{Penalty, Prefix},
    weights::{BeamSize, Weights},
};

/// Of two paths with the same total, the one nearer the food goes first.
const TIE_BREAK: f32 = 0.01;

pub struct Path {
    pub edges: Vec<Edge>,
    pub penalty: f32,
}

/// A path so far: its last step, and where to find the one before.
#[derive(Clone, Copy)]
struct State {
    edge: Edge,
    parent: Option<u32>,
    has_met_wall: bool,
    penalty: f32,
    /// The moves and penalty that the whole path is expected to come to.
    total: f32,
}

const WORD_BITS: usize = u64::BITS as usize;

/// The cells that one path has been through, as a bit set.
#[derive(Clone, Copy)]
struct Visited<'a>(&'a [u64]);

impl Visited<'_> {
    fn contains(self, node: Node) -> bool {
        self.0[node.index() / WORD_BITS] >> (node.index() % WORD_BITS) & 1 == 1
    }
}

/// A visited set for each path of the beam, in one allocation.
struct VisitedSets {
    bits: Vec<u64>,
    words: usize,
}

impl VisitedSets {
    fn new(paths: usize, wall: Node) -> Self {
        let words = wall.index() / WORD_BITS + 1;
        Self { bits: vec![0; paths * words], words }
    }

    fn of(&self, path: usize) -> Visited<'_> {
        Visited(&self.bits[path * self.words..][..self.words])
    }

    /// Gives `path` the cells of its `parent`, and `head`.
    fn set(&mut self, path: usize, parent: Visited, head: Node) {
        let row = &mut self.bits[path * self.words..][..self.words];
        row.copy_from_slice(parent.0);
        row[head.index() / WORD_BITS] |= 1 << (head.index() % WORD_BITS);
    }
}

struct Beam<'a> {
    body: &'a Body<'a>,
    food: Node,
    edge_set: EdgeSet,
    size: BeamSize,
    penalty: Penalty<'a>,
    heuristic: Heuristic<'a>,
    /// Every step that has been kept, oldest first.
    kept: Vec<State>,
    /// The steps that could be taken next.
    candidates: Vec<State>,
    finished: Vec<State>,
    /// A path whose total is no lower than this is pruned.
    cutoff: f32,
}

/// The best paths found, best first. There may be none, even if the food can be reached.
pub fn paths(body: &Body, food: Node, edge_set: EdgeSet) -> Vec<Path> {
    let weights = Weights::of(body);
    let mut heuristic = Heuristic::new(body, food, edge_set, weights.heuristic);
    let mut beam = Beam {
        body,
        food,
        edge_set,
        size: weights.beam,
        penalty: Penalty::new(body, heuristic.estimate(food).soonest, weights.path),
        heuristic,
        kept: Vec::new(),
        candidates: Vec::new(),
        finished: Vec::new(),
        cutoff: f32::INFINITY,
    };
    beam.grow();
    beam.finished.sort_by(|a, b| a.total.total_cmp(&b.total));
    beam.finished.iter().take(beam.size.finalists).map(|&state| beam.retrace(state)).collect()
}

impl Beam<'_> {
    fn grow(&mut self) {
        let new_sets = || VisitedSets::new(self.size.width, self.body.graph.wall);
        let (mut visited, mut next_visited) = (new_sets(), new_sets());
        let (mut time, mut first) = (1, 0);
        self.extend(None, visited.of(0), time);
        while !self.candidates.is_empty() {
            let parents = std::mem::replace(&mut first, self.kept.len());
            self.keep_the_best();
            for (path, state) in self.kept[first..].iter().enumerate() {
                let parent = state.parent.map_or(0, |parent| parent as usize - parents);
                next_visited.set(path, visited.of(parent), state.edge.to);
            }
            std::mem::swap(&mut visited, &mut next_visited);
            time += 1;
            for place in first..self.kept.len() {
                self.extend(Some(place as u32), visited.of(place - first), time);
            }
        }
    }

    /// Tries each step that one path could take on move `time`.
    fn extend(&mut self, parent: Option<u32>, visited: Visited, time: Time) {
        let graph = self.body.graph;
        let (head, has_met_wall, so_far) = match parent.map(|parent| &self.kept[parent as usize]) {
            Some(state) => (state.edge.to, state.has_met_wall, state.penalty),
            None => (self.body.head(), false, 0.0),
        };
        let covers = |node: Node| visited.contains(node);
        for &edge in graph.outgoing(head, self.edge_set) {
            if !self.body.admits(edge.to, time) || covers(edge.to) {
                continue;
            }
            let prefix = Prefix { time, has_met_wall, covers };
            let penalty = so_far + self.penalty.of(&edge, prefix);
            let rest = self.heuristic.estimate(edge.to);
            let meal = f32::from(rest.soonest.max(time + rest.steps));
            let total = meal + penalty + rest.penalty + TIE_BREAK * f32::from(rest.steps);
            let has_met_wall = has_met_wall || graph.is_by_wall(edge.to);
            let state = State { edge, parent, has_met_wall, penalty, total };
            if edge.to == self.food {
                self.finished.push(state);
                self.cutoff = self.cutoff.min(total + self.size.margin);
            } else if total < self.cutoff {
                self.candidates.push(state);
            }
        }
    }

    /// Keeps one path to a cell, so that the beam stays diverse.
    fn keep_the_best(&mut self) {
        self.candidates.sort_by(|a, b| a.total.total_cmp(&b.total));
        let first = self.kept.len();
        for state in self.candidates.drain(..) {
            let beam = &self.kept[first..];
            if beam.len() < self.size.width && beam.iter().all(|it| it.edge.to != state.edge.to) {
                self.kept.push(state);
            }
        }
    }

    fn retrace(&self, last: State) -> Path {
        let states =
            std::iter::successors(Some(last), |state| Some(self.kept[state.parent? as usize]));
        let mut edges = Vec::from_iter(states.map(|state| state.edge));
        edges.reverse();
        Path { edges, penalty: last.penalty }
    }
}
