//! The sums over simulated rounds. They are whole numbers, so the order of adding cannot change them.

use std::{
    iter::Sum,
    ops::{AddAssign, RangeInclusive},
};

use parlor::Samples;

use crate::ai::counting::ramp::Ramp;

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
    /// So many `rounds` at a bet of one unit, each with this `gain` in tenths.
    pub(super) fn of(rounds: u64, gain: i32) -> Self {
        let squares = u128::from(rounds) * u128::from(gain.pow(2).unsigned_abs());
        Self::from_sums(rounds, rounds as i64 * i64::from(gain), squares)
    }

    pub(super) fn from_sums(rounds: u64, gain: i64, squares: u128) -> Self {
        Self { rounds, bets: rounds, gain, squares }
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
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ByCount(pub(super) Vec<Results>);

impl ByCount {
    /// The lowest and the highest stand for all beyond them.
    pub fn counts(&self) -> RangeInclusive<i32> {
        let reach = self.0.len() as i32 / 2;
        -reach..=reach
    }

    /// The rounds at any of `counts`.
    pub fn within(&self, counts: RangeInclusive<i32>) -> Results {
        self.rows().filter(|(count, _)| counts.contains(count)).map(|(_, &row)| row).sum()
    }

    pub fn all(&self) -> Results {
        self.within(self.counts())
    }

    pub fn with_ramp(&self, ramp: &Ramp) -> Results {
        self.rows().map(|(count, row)| row.times(ramp.bet(count))).sum()
    }

    fn rows(&self) -> impl Iterator<Item = (i32, &Results)> {
        self.counts().zip(&self.0)
    }
}

/// Both must be of one simulator, or empty.
impl AddAssign<&Self> for ByCount {
    fn add_assign(&mut self, other: &Self) {
        self.0.resize(other.0.len(), Results::default());
        self.0.iter_mut().zip(&other.0).for_each(|(sum, &row)| *sum += row);
    }
}
