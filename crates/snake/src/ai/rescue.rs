//! Advice for a snake that a person has led so far off the streets that no way home is known.
//!
//! Nothing here is proved. The snake keeps its tail within reach and takes the streets where it
//! can, which as a rule brings a way home into sight.

use parlor::{Purpose, Seed};
use rand::{RngExt, seq::IteratorRandom};

use super::{
    body::Body,
    grid::{Link, Spot, Ways},
    reach::Reach,
};

/// The search for an escape may look at positions with this many cells in all.
const EFFORT: usize = 160_000;
/// One step in this many is drawn without regard to the streets.
const WHIM: u32 = 4;

/// Whether the head can get to the tail, and so can go on for as long as it does not eat.
pub fn can_follow_tail(body: &Body) -> bool {
    body.len() <= 2 || Reach::of(body, Ways::Anywhere).includes(body.tail())
}

/// A step that keeps the tail within reach. It is partly drawn by lot, from the count of `moves`,
/// so that the snake tries new shapes and does not go round one circle.
pub fn follow_tail(body: &Body, food: Spot, moves: u64) -> Option<Link> {
    let steps =
        body.steps(Ways::Anywhere).filter(|&link| can_follow_tail(&body.after(&[link], food)));
    let steps = Vec::from_iter(steps);
    let mut rng = Seed(moves).rng(Purpose::Decision, 0, 0);
    let is_whim = rng.random_ratio(1, WHIM);
    let rank = |link: &Link| (link.to != food, is_whim || link.is_street);
    let best = steps.iter().map(rank).max()?;
    steps.into_iter().filter(|link| rank(link) == best).choose(&mut rng)
}

/// For a snake that is shut in: a step after which it can last until the body lets it out.
/// If there is none, the step with the most room.
pub fn escape(body: &Body, food: Spot) -> Option<Link> {
    let steps = thriftiest_first(body, food);
    let may_escape = |(link, after): &&(Link, Body)| {
        may_get_out(after, left_of(food, link, body), &mut (EFFORT / body.grid.area()))
    };
    steps.iter().find(may_escape).or(steps.first()).map(|&(link, _)| link)
}

/// A depth-first search, which gives the benefit of the doubt once it is out of `positions`.
fn may_get_out(body: &Body, food: Spot, positions: &mut usize) -> bool {
    if *positions == 0 || body.len() == body.grid.area() {
        return true;
    }
    *positions -= 1;
    let reach = Reach::of(body, Ways::Anywhere);
    let borders = |&spot: &Spot| {
        let is_reached = |link: &Link| link.from == body.head() || reach.includes(link.from);
        body.grid.entries(spot, Ways::Anywhere).iter().any(is_reached)
    };
    // The head has to spend a free cell on each move before the first gap opens.
    let can_last = body.spots.iter().take(reach.cells + 1).any(borders);
    reach.includes(body.tail())
        || can_last
            && thriftiest_first(body, food)
                .iter()
                .any(|(link, after)| may_get_out(after, left_of(food, link, body), positions))
}

/// Each step with the snake after it. Those that cut off no room, and hug an edge, come first.
fn thriftiest_first<'a>(body: &Body<'a>, food: Spot) -> Vec<(Link, Body<'a>)> {
    let mut steps =
        Vec::from_iter(body.steps(Ways::Anywhere).map(|link| (link, body.after(&[link], food))));
    steps.sort_by_cached_key(|(link, after)| {
        let room = Reach::of(after, Ways::Anywhere).cells;
        (std::cmp::Reverse(room), link.to == food, after.steps(Ways::Anywhere).count())
    });
    steps
}

/// Where the food is after a step. Once it is eaten, the wall stands for nowhere.
fn left_of(food: Spot, link: &Link, body: &Body) -> Spot {
    if link.to == food { body.grid.wall } else { food }
}
