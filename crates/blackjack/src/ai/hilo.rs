//! The Hi-Lo count.

use crate::rules::{DECK_SIZE, Pool, Value};

/// By the usual rule of thumb, what one true count adds to the player's edge.
pub const EDGE_PERCENT_PER_COUNT: f64 = 0.5;

/// What a card adds to the running count.
#[inline]
pub fn tag(card: Value) -> i32 {
    const TAGS: [i32; 10] = [-1, 1, 1, 1, 1, 1, 0, 0, 0, -1];
    TAGS[card.index()]
}

/// The running count of a player who has seen all but `unseen`.
pub fn running_count(unseen: &Pool) -> i32 {
    -Value::ALL.map(|card| tag(card) * i32::from(unseen.count(card))).iter().sum::<i32>()
}

/// The running count for each deck not yet seen, rounded down.
#[inline]
pub fn true_count(running: i32, unseen: u16) -> i32 {
    (running * i32::from(DECK_SIZE)).div_euclid(unseen.max(1).into())
}

/// The true count of a player who has seen all but `unseen`, before it is rounded.
pub fn exact_true_count(unseen: &Pool) -> f64 {
    f64::from(running_count(unseen)) / decks(unseen.size().max(1))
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
        assert_eq!([true_count(5, 104), true_count(-1, 260), true_count(0, 0)], [2, -1, 0]);
        assert_eq!(running_count(&Pool::of_decks(2).without(Value::Five)), 1);
    }
}
