//! The sums over simulated rounds. They are whole numbers, so the order of adding cannot change them.

use std::{
    iter::Sum,
    ops::{AddAssign, RangeInclusive},
};

use parlor::Samples;

use crate::ai::counting::ramp::{MAX_COUNT, Ramp};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Results {
    pub rounds: u64,
    /// The first bets, in units.
    pub bets: u64,
    /// In tenths of a unit.
    gain: i64,
    squares: u128,
}

impl Results {
    /// One round at a bet of one unit, with this `gain` in tenths.
    #[inline]
    pub(super) fn of(gain: i32) -> Self {
        Self { rounds: 1, bets: 1, gain: gain.into(), squares: gain.pow(2).unsigned_abs().into() }
    }

    /// The same rounds with every bet `units` times as large.
    pub fn times(self, units: u16) -> Self {
        Self {
            rounds: self.rounds,
            bets: self.bets * u64::from(units),
            gain: self.gain * i64::from(units),
            squares: self.squares * u128::from(units).pow(2),
        }
    }

    /// The rounds' gains, in units.
    pub fn gains(&self) -> Samples {
        Samples::from_sums(self.rounds, self.gain as f64 / 10.0, self.squares as f64 / 100.0)
    }

    pub fn mean_bet(&self) -> f64 {
        self.bets as f64 / self.rounds as f64
    }
}

impl AddAssign for Results {
    #[inline]
    fn add_assign(&mut self, other: Self) {
        self.rounds += other.rounds;
        self.bets += other.bets;
        self.gain += other.gain;
        self.squares += other.squares;
    }
}

impl Sum for Results {
    fn sum<I: Iterator<Item = Self>>(parts: I) -> Self {
        let mut sum = Self::default();
        parts.for_each(|part| sum += part);
        sum
    }
}

/// The results of bets of one unit, by the true count before the deal. Any ramp's follow from them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ByCount([Results; 2 * MAX_COUNT as usize + 1]);

impl ByCount {
    /// The lowest and the highest stand for all beyond them.
    pub const COUNTS: RangeInclusive<i32> = -MAX_COUNT..=MAX_COUNT;

    #[inline]
    pub(super) fn add(&mut self, true_count: i32, results: Results) {
        self.0[(true_count.clamp(-MAX_COUNT, MAX_COUNT) + MAX_COUNT) as usize] += results;
    }

    /// The rounds at any of `counts`.
    pub fn within(&self, counts: RangeInclusive<i32>) -> Results {
        counts.map(|count| self.0[(count + MAX_COUNT) as usize]).sum()
    }

    pub fn with_ramp(&self, ramp: &Ramp) -> Results {
        Self::COUNTS.zip(self.0).map(|(count, row)| row.times(ramp.bet(count))).sum()
    }
}

impl Default for ByCount {
    fn default() -> Self {
        Self([Results::default(); _])
    }
}

impl AddAssign<&Self> for ByCount {
    fn add_assign(&mut self, other: &Self) {
        Self::COUNTS.zip(other.0).for_each(|(count, row)| self.add(count, row));
    }
}
