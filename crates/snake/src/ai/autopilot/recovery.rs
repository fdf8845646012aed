//! Recovery: the path back onto the lattice, for a snake that has left it.
//!
//! A short snake saves moves by ignoring the lattice. It does so only while it can prove that it
//! will get back, wherever the next food falls.

use super::{
    body::{Body, Time},
    graph::{Edge, EdgeSet, Node},
};

/// Up to this length the search for a recovery path is exhaustive, so it finds one if there is one.
pub const EXHAUSTIVE_LENGTH: usize = 32;
/// The wrong steps that it may try for a longer snake, which only a person takes off the lattice.
const SEARCH_BUDGET: usize = 10_000;
/// How many meals in a row a proof may be forced through.
const MAX_FORCED_MEALS: u8 = 2;

/// The first step of a sure recovery: round the food, or through it if that is sure too.
pub fn first_step(body: &Body, food: Node) -> Option<Edge> {
    match path(body, Some(food)) {
        Some(steps) => steps.first().copied(),
        None => forced_meal(body, food, MAX_FORCED_MEALS),
    }
}

/// Whether a snake that has just eaten is on the lattice, or has a [`first_step`] for any food.
pub fn is_guaranteed(body: &Body) -> bool {
    is_guaranteed_within(body, MAX_FORCED_MEALS)
}

fn is_guaranteed_within(body: &Body, meals: u8) -> bool {
    if body.is_on_lattice() {
        return true;
    }
    if body.len() > EXHAUSTIVE_LENGTH || body.is_stuck_in_twins() {
        return false;
    }
    let Some(steps) = path(body, None) else { return false };
    // Food matters only if it falls on every path that has been found.
    let mut unchecked =
        Vec::from_iter(steps.iter().map(|edge| edge.to).filter(|&to| body.free_at[to] == 0));
    while let Some(food) = unchecked.pop() {
        match path(body, Some(food)) {
            Some(steps) => unchecked.retain(|&node| steps.iter().any(|edge| edge.to == node)),
            None if forced_meal(body, food, meals).is_some() => {}
            None => return false,
        }
    }
    true
}

fn forced_meal(body: &Body, food: Node, meals: u8) -> Option<Edge> {
    let edge = body.steps(EdgeSet::All).find(|edge| edge.to == food)?;
    is_guaranteed_within(&body.after(&[edge], food), meals.checked_sub(1)?).then_some(edge)
}

/// Moves that avoid `food` and leave the whole body on the lattice. Only the first may be off
/// it, and only if there is no other path, so following first steps does lead back.
pub fn path(body: &Body, food: Option<Node>) -> Option<Vec<Edge>> {
    let moves_off_lattice = body.moves_off_lattice();
    body.steps(EdgeSet::All).filter(|first| Some(first.to) != food).find_map(|first| {
        walk(body, first, food, if first.on_lattice { moves_off_lattice } else { body.len() })
    })
}

/// A depth-first search for `moves` moves that begin with `first` and go on along the lattice.
fn walk(body: &Body, first: Edge, food: Option<Node>, moves: usize) -> Option<Vec<Edge>> {
    let mut blocked = body.graph.map(false);
    food.into_iter().for_each(|food| blocked[food] = true);
    let mut steps: Vec<Edge> = Vec::with_capacity(moves);
    let mut stack = vec![(0, first)];
    for _ in 0..if body.len() <= EXHAUSTIVE_LENGTH { usize::MAX } else { moves + SEARCH_BUDGET } {
        let (depth, edge) = stack.pop()?;
        steps.drain(depth..).for_each(|undone| blocked[undone.to] = false);
        steps.push(edge);
        blocked[edge.to] = true;
        if steps.len() >= moves {
            if body.after(&steps, body.graph.wall).is_stuck_in_twins() {
                continue;
            }
            return Some(steps);
        }
        let is_open =
            |next: &&Edge| !blocked[next.to] && body.admits(next.to, steps.len() as Time + 1);
        let outgoing = body.graph.outgoing(edge.to, EdgeSet::Lattice).iter().filter(is_open);
        stack.extend(outgoing.map(|&next| (steps.len(), next)));
    }
    None
}
