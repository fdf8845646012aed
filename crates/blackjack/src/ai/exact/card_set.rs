//! The cards of one hand as a key.

use crate::rules::Value;

/// No hand has 32 cards.
const BITS: usize = 5;

/// A hand's cards in no order, as a count of each value in one word.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct CardSet(u64);

impl CardSet {
    pub fn with(self, card: Value) -> Self {
        Self(self.0 + (1 << (BITS * card.index())))
    }

    pub fn count(self, card: Value) -> u8 {
        (self.0 >> (BITS * card.index())) as u8 % (1 << BITS)
    }

    /// Its highest card, and the others. It must have one.
    pub fn split_highest(self) -> (Value, Self) {
        let index = self.0.ilog2() as usize / BITS;
        (Value::ALL[index], Self(self.0 - (1 << (BITS * index))))
    }
}
