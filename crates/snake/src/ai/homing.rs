//! The way back onto the streets, for a snake that has cut across them.
//!
//! A short snake saves moves by ignoring the streets. It does so only while it can prove that it
//! will get back, wherever the next food falls.

use super::{
    body::{Body, Time},
    grid::{Link, Spot, Ways},
};

/// Up to this length the search for a way home is exhaustive, so it finds one if there is one.
pub const PROVABLE_LENGTH: usize = 32;
/// The wrong steps that the search may try for a longer snake, which only a person leads astray.
const EFFORT: usize = 10_000;
/// How many meals in a row a proof may be forced through.
const FORCED_MEALS: u8 = 2;

/// The first step of a sure way home: round the food, or through it if that is sure too.
pub fn step_home(body: &Body, food: Spot) -> Option<Link> {
    match way_home(body, Some(food)) {
        Some(way) => way.first().copied(),
        None => forced_meal(body, food, FORCED_MEALS),
    }
}

/// Whether a snake that has just eaten is home, or will have a [`step_home`] whatever comes.
pub fn is_sure(body: &Body) -> bool {
    is_sure_within(body, FORCED_MEALS)
}

fn is_sure_within(body: &Body, meals: u8) -> bool {
    if body.is_home() {
        return true;
    }
    if body.len() > PROVABLE_LENGTH || body.is_cornered() {
        return false;
    }
    let Some(way) = way_home(body, None) else { return false };
    // Food matters only if it falls on every way that has been found.
    let mut doubts =
        Vec::from_iter(way.iter().map(|link| link.to).filter(|&to| body.opens[to] == 0));
    while let Some(food) = doubts.pop() {
        match way_home(body, Some(food)) {
            Some(way) => doubts.retain(|&spot| way.iter().any(|link| link.to == spot)),
            None if forced_meal(body, food, meals).is_some() => {}
            None => return false,
        }
    }
    true
}

fn forced_meal(body: &Body, food: Spot, meals: u8) -> Option<Link> {
    let link = body.steps(Ways::Anywhere).find(|link| link.to == food)?;
    is_sure_within(&body.after(&[link], food), meals.checked_sub(1)?).then_some(link)
}

/// Moves that avoid `food` and leave the whole body on the streets. Only the first may be off
/// them, and only if there is no other way, so following first steps does get the snake home.
pub fn way_home(body: &Body, food: Option<Spot>) -> Option<Vec<Link>> {
    let strays_for = body.strays_for();
    body.steps(Ways::Anywhere).filter(|first| Some(first.to) != food).find_map(|first| {
        walk(body, first, food, if first.is_street { strays_for } else { body.len() })
    })
}

/// A depth-first search for `moves` moves that begin with `first` and go on along the streets.
fn walk(body: &Body, first: Link, food: Option<Spot>, moves: usize) -> Option<Vec<Link>> {
    let mut barred = body.grid.map(false);
    food.into_iter().for_each(|food| barred[food] = true);
    let mut way: Vec<Link> = Vec::with_capacity(moves);
    let mut untried = vec![(0, first)];
    for _ in 0..if body.len() <= PROVABLE_LENGTH { usize::MAX } else { moves + EFFORT } {
        let (depth, link) = untried.pop()?;
        way.drain(depth..).for_each(|undone| barred[undone.to] = false);
        way.push(link);
        barred[link.to] = true;
        if way.len() >= moves {
            if body.after(&way, body.grid.wall).is_cornered() {
                continue;
            }
            return Some(way);
        }
        let is_open =
            |next: &&Link| !barred[next.to] && body.admits(next.to, way.len() as Time + 1);
        let exits = body.grid.exits(link.to, Ways::Streets).iter().filter(is_open);
        untried.extend(exits.map(|&next| (way.len(), next)));
    }
    None
}
