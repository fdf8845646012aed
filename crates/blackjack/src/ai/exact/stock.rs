//! The cards that are still to come, and whether there are enough of them.

use crate::rules::{Pool, Value};

/// The most points in a hand: a ten on top of 20.
pub(super) const MAX_POINTS: u16 = 30;

/// Whether the shoe lasts the round, however the cards come. The worse case is the greater.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Supply {
    Ample,
    /// It lasts for any one hand and the dealer, but perhaps not for all the hands of a split.
    Tight,
    Short,
}

impl Supply {
    /// For several hands that take at most `points` from `shoe` between them.
    pub(super) fn for_taking(points: u16, shoe: &Pool) -> Self {
        // The dealer wants no card beyond 16, and the hole card alone is less.
        if shoe.points() > points + 16 { Self::Ample } else { Self::Tight }
    }
}

/// Where the next cards come from.
#[derive(Clone, Copy, Debug, Default)]
pub struct Stock {
    /// The cards that have not been seen, of which one is the hole card.
    pub shoe: Pool,
    /// What is dealt once the hole card is all that is left of them.
    pub discards: Pool,
}

impl Stock {
    /// A shoe that is not refilled.
    pub fn new(shoe: Pool) -> Self {
        Self { shoe, discards: Pool::default() }
    }

    pub(super) fn is_down_to_the_hole(&self) -> bool {
        self.shoe.size() <= 1
    }

    /// The cards that the player's next one is drawn from.
    pub(super) fn source(&self) -> Pool {
        if self.is_down_to_the_hole() { self.discards } else { self.shoe }
    }

    pub(super) fn after(&self, card: Value) -> Self {
        match self.is_down_to_the_hole() {
            true => Self { discards: self.discards.without(card), ..*self },
            false => Self { shoe: self.shoe.without(card), ..*self },
        }
    }
}
