//! One step of the state machine.

/// A state's row has a step for each value, padded to a power of two.
pub const ROW: usize = 16;
/// A step's low bits are a signal, which tells what came of it.
const SIGNAL_MASK: u16 = ROW as u16 - 1;
/// The signals below this number end a round, and index the machine's gains.
pub const GAINS: usize = 8;
pub const GOES_ON: u16 = GAINS as u16;
/// More cards than a round can take: 20 for each hand, and the dealer's.
pub const LONGEST_ROUND: u8 = 100;

/// The row of the state that the machine is in, and in the low bits the latest signal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Step(pub u16);

impl Step {
    /// Between rounds.
    pub const START: Self = Self(GOES_ON);
    /// It leads to no row, and scores nothing.
    pub const HAND_OVER: Self = Self(u16::MAX);

    pub fn new(row: usize, signal: u16) -> Self {
        Self(u16::try_from(row * ROW).expect("the rows fit the table") | signal)
    }

    /// Passes over the next `cards` cards, and is then between rounds.
    pub fn skipping(cards: usize) -> Self {
        Self::new(cards, GOES_ON)
    }

    /// Whether the machine cannot play this round.
    #[inline]
    pub fn hands_over(self) -> bool {
        self == Self::HAND_OVER
    }

    #[inline]
    pub fn is_between_rounds(self) -> bool {
        usize::from(self.0) < ROW
    }

    /// Whether a round is under way that has not been recorded yet.
    pub fn is_mid_round(self) -> bool {
        self.row_start() > usize::from(LONGEST_ROUND) * ROW
    }

    /// Between rounds, the number of the last one's gain, or [`GAINS`] if that was skipped.
    #[inline]
    pub fn gain(self) -> usize {
        self.signal().into()
    }

    /// 1 in the byte of the gain with which this step ended a round, and otherwise 0. A sum of
    /// these is eight counters in one register.
    #[inline]
    pub fn score(self) -> u64 {
        const SCORES: [u64; ROW] = {
            let mut scores = [0; ROW];
            let mut signal = 0;
            while signal < GAINS {
                scores[signal] = 1 << (u8::BITS as usize * signal);
                signal += 1;
            }
            scores
        };
        SCORES[usize::from(self.signal())]
    }

    #[inline]
    fn signal(self) -> u16 {
        self.0 & SIGNAL_MASK
    }

    #[inline]
    pub fn row_start(self) -> usize {
        usize::from(self.0 & !SIGNAL_MASK)
    }
}
