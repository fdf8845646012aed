//! The plays of a round so far.

use cards::hwatu::CardSet;
use parlor::Seat;

use super::moves::Move;

/// Three seats' turns, and both bonus cards.
const MAX_PLAYS: usize = 3 * 7 + 2;

/// A card, a bomb or a flip that a seat played, and what lay open when it did.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PastPlay {
    pub seat: Seat,
    pub mv: Move,
    pub floor: CardSet,
    /// The captures of all seats together.
    pub captured: CardSet,
}

#[derive(Clone, Copy, Debug)]
pub struct History {
    plays: [PastPlay; MAX_PLAYS],
    count: usize,
}

impl Default for History {
    fn default() -> Self {
        let (floor, captured) = Default::default();
        let unused = PastPlay { seat: Seat(0), mv: Move::Flip, floor, captured };
        Self { plays: [unused; MAX_PLAYS], count: 0 }
    }
}

impl History {
    #[inline]
    pub fn push(&mut self, play: PastPlay) {
        self.plays[self.count] = play;
        self.count += 1;
    }

    /// The oldest first.
    pub fn plays(&self) -> &[PastPlay] {
        &self.plays[..self.count]
    }
}
