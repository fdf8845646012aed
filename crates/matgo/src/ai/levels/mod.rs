//! The four levels. Each is given its seat's view and nothing else.

pub mod easy;
pub mod normal;
pub mod random;

use parlor::{Level, Rng};

use super::search;
use crate::rules::{Move, View};

pub fn choose(level: Level, view: &View, rng: &mut Rng) -> Move {
    match level {
        Level::Random => random::choose(view, rng),
        Level::Easy => easy::choose(view),
        Level::Normal => normal::choose(view),
        Level::Hard => search::choose(view, &search::HARD, rng),
    }
}
