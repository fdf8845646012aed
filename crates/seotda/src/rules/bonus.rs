//! 땡값: what each loser at a showdown pays to a 땡 or 광땡, on top of the pot.

use super::{hand::Rank, options::Chips};

/// The most tenths of the main pot that a bonus can be.
pub const MAX_TENTHS: usize = 5;

impl Rank {
    /// Its bonus, in tenths of the main pot.
    pub fn tenths(self) -> usize {
        match self {
            Self::Pair(10) => 2,
            Self::Pair(_) => 1,
            Self::Brights13 | Self::Brights18 => 3,
            Self::Brights38 => MAX_TENTHS,
            _ => 0,
        }
    }
}

/// What a loser with `left` chips pays.
pub fn bonus(tenths: usize, main_pot: Chips, left: Chips) -> Chips {
    (main_pot * tenths as Chips / 10).min(left)
}
