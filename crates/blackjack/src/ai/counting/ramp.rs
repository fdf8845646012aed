//! How much a counter bets at each true count.

use std::ops::RangeInclusive;

/// The units that one bet may have. 0 sits the round out.
pub const UNITS: RangeInclusive<u16> = 0..=1000;
/// The highest true count that may have a bet of its own.
pub const MAX_COUNT: i32 = 20;
/// The true count at which an even ramp reaches the top of its spread. It leaves the bottom at 1.
const TOP_OF_EVEN_RAMP: u16 = 5;

/// The least and the most units that a counter bets.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Spread {
    pub least: u16,
    pub most: u16,
}

impl Spread {
    pub const USUAL: Self = Self { least: 1, most: 12 };
}

/// The units bet at a true count of 0 or less, 1, 2 and so on. The last holds from there up.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
pub struct Ramp(Vec<u16>);

impl Ramp {
    /// `units` must not be empty.
    pub fn new(mut units: Vec<u16>) -> Self {
        while matches!(units[..], [.., before, last] if before == last) {
            units.pop();
        }
        Self(units)
    }

    /// Climbs through `spread` in equal steps, rounded down to whole units.
    pub fn even(Spread { least, most }: Spread) -> Self {
        let steps = TOP_OF_EVEN_RAMP - 1;
        let bet = |count: u16| least + (most - least) * count.saturating_sub(1) / steps;
        Self::new((0..=TOP_OF_EVEN_RAMP).map(bet).collect())
    }

    pub fn bet(&self, true_count: i32) -> u16 {
        self.0[(true_count.max(0) as usize).min(self.0.len() - 1)]
    }

    pub fn units(&self) -> &[u16] {
        &self.0
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_even_ramp_climbs_from_one_to_five() {
        let ramp = Ramp::even(Spread::USUAL);
        assert_eq!([-4, 1, 2, 3, 4, 5, 9].map(|count| ramp.bet(count)), [1, 1, 3, 6, 9, 12, 12]);
        assert_eq!(Ramp::even(Spread { least: 2, most: 2 }).units(), [2]);
    }
}
