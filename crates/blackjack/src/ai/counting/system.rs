//! A counting system: what each card adds to the count.

use crate::rules::{DECK_SIZE, Pool, Value};

/// By the usual rule of thumb, what one true count adds to the player's edge.
pub const EDGE_PERCENT_PER_COUNT: f64 = 0.5;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct System {
    /// In the order of [`Value::ALL`].
    tags: [f64; 10],
}

impl System {
    pub const HI_LO: Self = Self { tags: [-1., 1., 1., 1., 1., 1., 0., 0., 0., -1.] };

    /// What a card adds to the running count.
    pub fn tag(&self, card: Value) -> f64 {
        self.tags[card.index()]
    }

    /// The running count of a player who has seen all but `unseen`.
    pub fn running_count(&self, unseen: &Pool) -> f64 {
        unseen.values().fold(0.0, |sum, card| sum - self.tag(card) * f64::from(unseen.count(card)))
    }

    /// The running count for each deck that is `unseen`, before it is rounded.
    pub fn exact_true_count(&self, unseen: &Pool) -> f64 {
        // In this order, a whole quotient is not rounded to just below itself.
        self.running_count(unseen) * f64::from(DECK_SIZE) / f64::from(unseen.size().max(1))
    }

    pub fn true_count(&self, unseen: &Pool) -> i32 {
        self.exact_true_count(unseen).floor() as i32
    }
}

/// So many cards, in decks.
pub fn decks(cards: u16) -> f64 {
    f64::from(cards) / f64::from(DECK_SIZE)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_true_count_is_rounded_down() {
        let count = |seen| System::HI_LO.true_count(&Pool::of_decks(2).without(seen));
        assert_eq!([count(Value::Five), count(Value::Ten)], [0, -1]);
        assert_eq!(System::HI_LO.true_count(&Pool::default()), 0);
        assert_eq!(System::HI_LO.running_count(&Pool::of_decks(2).without(Value::Five)), 1.0);
    }
}
