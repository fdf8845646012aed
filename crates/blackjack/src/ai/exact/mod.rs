//! Expected values, found by going through every card that can come.

#[cfg(test)]
mod brute_force;
mod card_set;
mod dealer;
mod opening;
mod position;
mod split;
#[cfg(test)]
mod tests;
mod tree;

pub use opening::{Openings, house_edge};
pub use position::{Position, Values};

use crate::rules::{Pool, Value};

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

    fn is_down_to_the_hole(&self) -> bool {
        self.shoe.size() <= 1
    }

    /// The cards that the player's next one is drawn from.
    fn source(&self) -> Pool {
        if self.is_down_to_the_hole() { self.discards } else { self.shoe }
    }

    fn after(&self, card: Value) -> Self {
        match self.is_down_to_the_hole() {
            true => Self { discards: self.discards.without(card), ..*self },
            false => Self { shoe: self.shoe.without(card), ..*self },
        }
    }
}
