//! A counter's step, which depends on the true count, taken with no division and no branch.
//!
//! The true count reaches an index when `52 × running count ≥ index × unseen + 52 × hole tag`,
//! where the running count has the hole card in it. A [`PackedCursor`] has the left side in its
//! upper half, and a [`Fork`] gets the right side there with one multiplication.

use super::{round::Cursor, shoe::GROUP, step::Step};
use crate::{
    ai::hilo,
    rules::{DECK_SIZE, Value},
};

/// A counter's table is larger than the fastest cache, so more shoes are needed to fill the waits.
pub const LANES: usize = 2 * GROUP;
const UPPER_HALF: u32 = i16::BITS;

/// A card's tag, times 52, in the upper half of a word.
fn scaled_tag(card: Value) -> i32 {
    (hilo::tag(card) * i32::from(DECK_SIZE)) << UPPER_HALF
}

/// A [`Cursor`] and its lane in one word, which one addition moves on by a card. The lower half is
/// the cards dealt times [`LANES`], plus the lane.
#[derive(Clone, Copy)]
pub struct PackedCursor(i32);

impl PackedCursor {
    pub fn start(lane: usize) -> Self {
        Self(lane as i32)
    }

    /// What dealing `card` adds.
    pub fn increment(card: Value) -> i32 {
        scaled_tag(card) + LANES as i32
    }

    #[inline]
    pub fn advance(&mut self, increment: i32) {
        self.0 += increment;
    }

    /// The running count times 52.
    #[inline]
    pub fn scaled_count(self) -> i32 {
        self.0 >> UPPER_HALF
    }

    #[inline]
    pub fn lane(self) -> usize {
        usize::from(self.0 as u16) % LANES
    }

    #[inline]
    pub fn dealt(self) -> usize {
        usize::from(self.0 as u16) / LANES
    }

    pub fn unpack(self) -> Cursor {
        Cursor { dealt: self.dealt(), running_count: self.scaled_count() / i32::from(DECK_SIZE) }
    }
}

/// One step below an index, and another from it up.
#[derive(Clone, Copy)]
pub struct Fork {
    pub below: Step,
    /// The bits in which the other step differs.
    change: u16,
    /// The index, plus the hole card's [`scaled_tag`].
    threshold: i32,
}

impl Fork {
    pub const fn plain(step: Step) -> Self {
        Self { below: step, change: 0, threshold: 0 }
    }

    pub fn new(below: Step, at_or_above: Step, index: i32, hole: Value) -> Self {
        Self { below, change: below.0 ^ at_or_above.0, threshold: index + scaled_tag(hole) }
    }

    /// The hole card is one of the `unseen`.
    #[inline]
    pub fn take(self, cursor: PackedCursor, unseen: usize) -> Step {
        // This leaves the index in the lower half. Once four cards are dealt the cursor's lower
        // half is more than any index, so equal upper halves count as reached.
        let limit = self.threshold.wrapping_mul(1 + ((unseen as i32) << UPPER_HALF));
        let all_ones_if_reached = (limit - cursor.0) >> (i32::BITS - 1);
        Step(self.below.0 ^ (self.change & all_ones_if_reached as u16))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ai::indices::COUNTS;

    #[test]
    fn a_fork_divides_where_the_true_count_does() {
        for (card, hole) in
            [Value::Two, Value::Ten].map(|card| Value::ALL.map(|hole| (card, hole))).concat()
        {
            let mut cursor = PackedCursor::start(0);
            for card in [hole, Value::Nine, Value::Nine] {
                cursor.advance(PackedCursor::increment(card));
            }
            for seen in 1..20 {
                cursor.advance(PackedCursor::increment(card));
                for (index, unseen) in
                    COUNTS.flat_map(|index| [13, 26, 51, 52, 104, 413].map(|n| (index, n)))
                {
                    let step = Fork::new(Step(1), Step(2), index, hole).take(cursor, unseen.into());
                    assert_eq!(
                        step == Step(2),
                        hilo::true_count(seen * hilo::tag(card), unseen) >= index
                    );
                }
            }
        }
    }
}
