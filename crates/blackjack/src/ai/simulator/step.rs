//! What the machine's table is made of.

use std::hint::select_unpredictable;

use crate::rules::Value;

/// Each state has a row of cells, one for each card.
pub const ROW: u16 = Value::ALL.len() as u16;
/// A cell for every step and card, so that no index needs a check.
pub const CELLS: usize = (1 << u16::BITS) + ROW as usize;
/// More cards than a round can take: 20 for each hand, and the dealer's.
pub const MAX_CARDS: u16 = 100;
/// More than a round can win or lose, in tenths of the bet.
const MAX_GAIN: i32 = 100;
/// A row for a gain starts at this multiple of it, which keeps the rows of one hand's gains apart.
const GAIN_SPACING: i32 = 8;

/// A state, as the place of its row. The range that it is in tells its kind.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Step(pub u16);

impl Step {
    /// Below this, a round has just ended. From here come the steps that skip cards.
    pub const START: Self = Self((2 * MAX_GAIN * GAIN_SPACING) as u16);
    /// From here, the player's hand is finished and the dealer draws.
    pub const DEALER: Self = Self(Self::START.0 + ROW * (MAX_CARDS + 1));
    /// From here, the deal or the player's hand is under way.
    pub const PLAYER: Self = Self(Self::DEALER.0 + ROW * 250);
    /// From here, a step has no row, and is the number of a [`Detour`].
    pub const DETOUR: Self = Self(60_000);

    /// The end of a round with this `gain`, in tenths of the bet.
    pub fn over(gain: i32) -> Self {
        Self(((gain + MAX_GAIN) * GAIN_SPACING) as u16)
    }

    /// Passes over the next `cards` cards, and then starts a round.
    pub fn skipping(cards: u16) -> Self {
        Self(Self::START.0 + ROW * cards)
    }

    #[inline]
    pub fn is_over(self) -> bool {
        self < Self::START
    }

    /// The gain of a round that is over.
    #[inline]
    pub fn gain(self) -> i32 {
        i32::from(self.0) / GAIN_SPACING - MAX_GAIN
    }
}

/// One step below an index, and another from it up.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
#[repr(align(8))]
pub struct Fork {
    pub below: Step,
    pub at_or_above: Step,
    pub index: i16,
    /// The hole card's tag times 52, which the machine has counted and the player has not.
    pub hole: i16,
}

impl Fork {
    pub fn plain(step: Step) -> Self {
        Self { below: step, at_or_above: step, index: 0, hole: 0 }
    }
}

/// What is too rare for the table, or would take too many states.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Detour {
    /// A further index of the same hand.
    Fork(Fork),
    /// Insurance has this gain, and the round goes on.
    Insure(i32, Step),
    /// Each hand starts at the first step while another split is allowed, and else at the second.
    Split([Step; 2]),
}

/// A counter's table has forks. A flat bettor's has bare steps, and so stays in a faster cache.
pub trait Cell: Copy + Send + Sync + 'static {
    const COUNTS: bool;

    fn of(fork: Fork) -> Self;

    /// The step for a true count of `count` over `divisor`, found with no division and no branch.
    fn take(&self, count: i32, divisor: i32) -> Step;
}

impl Cell for Step {
    const COUNTS: bool = false;

    fn of(fork: Fork) -> Self {
        fork.below
    }

    #[inline]
    fn take(&self, _: i32, _: i32) -> Step {
        *self
    }
}

impl Cell for Fork {
    const COUNTS: bool = true;

    fn of(fork: Fork) -> Self {
        fork
    }

    #[inline]
    fn take(&self, count: i32, divisor: i32) -> Step {
        let is_reached = count >= i32::from(self.index) * divisor + i32::from(self.hole);
        select_unpredictable(is_reached, self.at_or_above, self.below)
    }
}
