//! The four levels. Each is given its seat's view and nothing else.

pub mod easy;
pub mod normal;
pub mod random;

use parlor::{Level, Opponents, Rng, Seat};

use super::search;
use crate::rules::{Matgo, Move, View};

impl Opponents for Matgo {
    const HAS_AUTO: bool = true;

    fn choose(level: Level, view: &View, rng: &mut Rng) -> Move {
        match level {
            Level::Random => random::choose(&view.table, view.hand, rng),
            Level::Easy => easy::choose(view),
            Level::Normal => normal::choose(view),
            Level::Hard => search::choose(view, &search::HARD, rng),
        }
    }

    /// The same move, without the time that it takes to make a view.
    #[inline]
    fn choose_at_random(&self, seat: Seat, rng: &mut Rng) -> Move {
        random::choose(&self.laid_open().table, self.laid_open().hands[seat], rng)
    }
}
