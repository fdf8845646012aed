//! The four levels. Each is given its seat's view and nothing else.
//!
//! `hard` is a [`search`] over determinizations that a [`belief`] draws from the [`evidence`],
//! with [`rollout`]s by a policy [`network`], and an exact [`endgame`].

mod belief;
mod easy;
mod endgame;
mod evidence;
mod heuristics;
pub mod network;
mod normal;
pub mod random;
pub mod reasons;
mod rollout;
pub mod search;
pub mod styles;
#[cfg(test)]
mod tests;
pub mod training;
pub mod utility;

use parlor::{Level, Rng};

use crate::rules::{Move, View};

pub fn choose(level: Level, view: &View, rng: &mut Rng) -> Move {
    match level {
        Level::Random => random::choose(view, rng),
        Level::Easy => easy::choose(view),
        Level::Normal => normal::choose(view),
        Level::Hard => search::choose(view, &search::HARD, rng),
    }
}
