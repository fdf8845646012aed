//! What the machine's table is made of.

use std::ops::{BitOr, Range};

use crate::rules::Value;

/// Steps count cells in twos, which leaves their top bit free to mark a detour.
const CELLS_PER_STEP: usize = 2;
/// Each state has a row of cells, one for each card.
pub const ROW: u16 = (Value::ALL.len() / CELLS_PER_STEP) as u16;
/// A cell for every step and card, so that no index needs a check.
pub const CELLS: usize = (CELLS_PER_STEP << u16::BITS) + Value::ALL.len();
/// More cards than a round can take: 20 for each hand, and the dealer's.
pub const MAX_CARDS: u16 = 100;
/// More than a round can win or lose, in tenths of the bet.
const MAX_GAIN: i32 = 100;
pub const GAINS: usize = 2 * MAX_GAIN as usize;
/// A row for a gain starts at this multiple of it, which keeps the rows of one hand's gains apart.
const GAIN_SPACING: i32 = 4;

/// A state, as the place of its row. The range that it is in tells its kind.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Step(pub u16);

impl Step {
    /// The gains, in the order of their numbers.
    pub const GAINS: Range<i32> = -MAX_GAIN..MAX_GAIN;
    /// Below this, a round has just ended. From here come the steps that skip cards.
    pub const START: Self = Self((2 * MAX_GAIN * GAIN_SPACING) as u16);
    /// From here, the player's hand is finished and the dealer draws.
    pub const DEALER: Self = Self(Self::START.0 + ROW * (MAX_CARDS + 1));
    /// From here, the deal or the player's hand is under way.
    pub const PLAYER: Self = Self(Self::DEALER.0 + ROW * 250);
    /// From here, a step has no row, and is the number of a [`Detour`].
    pub const DETOUR: Self = Self(1 << 15);

    /// The end of a round with this `gain`, in tenths of the bet.
    pub fn over(gain: i32) -> Self {
        Self(((gain + MAX_GAIN) * GAIN_SPACING) as u16)
    }

    /// Passes over the next `cards` cards, and then starts a round.
    pub fn skipping(cards: u16) -> Self {
        Self(Self::START.0 + ROW * cards)
    }

    /// The place in the table of the step that follows on `card`.
    #[inline]
    pub fn cell(self, card: Value) -> usize {
        CELLS_PER_STEP * usize::from(self.0) + card.index()
    }

    #[inline]
    pub fn is_over(self) -> bool {
        self < Self::START
    }

    #[inline]
    pub fn gain_number(self) -> usize {
        usize::from(self.0) / GAIN_SPACING as usize
    }

    /// The gain of a round that is over.
    #[inline]
    pub fn gain(self) -> i16 {
        (self.0 / GAIN_SPACING as u16) as i16 - MAX_GAIN as i16
    }
}

/// The union of some steps' bits is a detour if any of them is.
impl BitOr for Step {
    type Output = Self;

    #[inline]
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

/// One step from an index up, and another below it.
///
/// Each word holds two halves, in the form that the compiler takes apart best with vector code.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
#[repr(align(8))]
pub struct Fork {
    /// The upper step, and the bits in which the lower one differs.
    steps: i32,
    /// The index, and the hole card's tag, which the machine has counted and the player has not.
    threshold: i32,
}

const HALF: u32 = u16::BITS;

impl Fork {
    pub fn new(index: i16, hole: i16, at_or_above: Step, below: Step) -> Self {
        let word = |high: i16, low: u16| i32::from(high) << HALF | i32::from(low);
        let steps = word(at_or_above.0.cast_signed(), at_or_above.0 ^ below.0);
        Self { steps, threshold: word(index, hole.cast_unsigned()) }
    }

    pub fn plain(step: Step) -> Self {
        Self::new(0, 0, step, step)
    }

    pub fn is_plain(self) -> bool {
        self.steps << HALF == 0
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
pub trait Cell: Copy + Default + Send + Sync + 'static {
    const COUNTS: bool;

    fn of(fork: Fork) -> Self;

    /// The step at the highest counts.
    fn upper(self) -> Step;

    /// The step at this running `count`, of which `divisor` makes a true count. It takes no branch.
    fn take(&self, count: i32, divisor: u16) -> Step;
}

impl Cell for Step {
    const COUNTS: bool = false;

    fn of(fork: Fork) -> Self {
        fork.upper()
    }

    #[inline]
    fn upper(self) -> Step {
        self
    }

    #[inline]
    fn take(&self, _: i32, _: u16) -> Step {
        *self
    }
}

impl Cell for Fork {
    const COUNTS: bool = true;

    fn of(fork: Fork) -> Self {
        fork
    }

    #[inline]
    fn upper(self) -> Step {
        Step((self.steps >> HALF) as u16)
    }

    #[inline]
    fn take(&self, count: i32, divisor: u16) -> Step {
        let (index, hole) = (self.threshold >> HALF, self.threshold << HALF >> HALF);
        // The mask changes no divisor, but allows a quicker multiplication.
        let excess = count - hole - index * i32::from(divisor & 0x7fff);
        let difference = (self.steps << HALF) & (excess >> (i32::BITS - 1));
        Self { steps: self.steps ^ difference, ..*self }.upper()
    }
}
