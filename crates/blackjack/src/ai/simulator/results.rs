//! The sums over simulated rounds. They are whole numbers, so the order of adding cannot change them.

use std::ops::{AddAssign, RangeInclusive};

use parlor::Samples;

use crate::{
    ai::ramp::{HIGHEST_COUNT, Ramp},
    rules::Money,
};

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
    /// So many rounds with one `gain`, at a bet of one unit.
    #[inline]
    pub(super) fn of(rounds: u64, gain: Money) -> Self {
        let gain = gain.tenths() as i64;
        Self {
            rounds,
            bets: rounds,
            gain: gain * rounds as i64,
            squares: ((gain * gain) as u64 * rounds).into(),
        }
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

/// The results of bets of one unit, by the true count before the deal. Any ramp's follow from them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ByCount {
    rows: [Results; Self::ROWS],
    rounds: u64,
}

impl ByCount {
    /// The lowest and the highest stand for all beyond them.
    pub const COUNTS: RangeInclusive<i32> = -HIGHEST_COUNT..=HIGHEST_COUNT;

    const ROWS: usize = 2 * HIGHEST_COUNT as usize + 1;

    #[inline]
    fn row(true_count: i32) -> usize {
        (true_count.clamp(-HIGHEST_COUNT, HIGHEST_COUNT) + HIGHEST_COUNT) as usize
    }

    #[inline]
    pub(super) fn add(&mut self, true_count: i32, results: Results) {
        self.rows[Self::row(true_count)] += results;
        self.rounds += results.rounds;
    }

    pub fn rounds(&self) -> u64 {
        self.rounds
    }

    /// The rounds at any of `counts`.
    pub fn within(&self, counts: RangeInclusive<i32>) -> Results {
        let mut sum = Results::default();
        self.rows[Self::row(*counts.start())..=Self::row(*counts.end())]
            .iter()
            .for_each(|&row| sum += row);
        sum
    }

    pub fn with_ramp(&self, ramp: &Ramp) -> Results {
        let mut sum = Results::default();
        Self::COUNTS.zip(self.rows).for_each(|(count, row)| sum += row.times(ramp.bet(count)));
        sum
    }
}

impl Default for ByCount {
    fn default() -> Self {
        Self { rows: [Results::default(); _], rounds: 0 }
    }
}

impl AddAssign<&Self> for ByCount {
    fn add_assign(&mut self, other: &Self) {
        Self::COUNTS.zip(other.rows).for_each(|(count, row)| self.add(count, row));
    }
}
