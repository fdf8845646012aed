//! The mean of many results, and how far to trust it.

use std::{iter::Sum, ops::AddAssign};

/// Running sums of independent samples.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Samples {
    count: u64,
    sum: f64,
    squares: f64,
}

impl Samples {
    /// Samples whose count, sum and sum of squares were kept elsewhere.
    pub fn from_sums(count: u64, sum: f64, squares: f64) -> Self {
        Self { count, sum, squares }
    }

    /// Takes one sample.
    #[inline]
    pub fn push(&mut self, sample: f64) {
        *self += Self::from_sums(1, sample, sample * sample);
    }

    /// How many there are.
    pub fn count(&self) -> u64 {
        self.count
    }

    /// Their mean, or 0 of none.
    pub fn mean(&self) -> f64 {
        self.sum / self.count.max(1) as f64
    }

    /// Their standard deviation, or 0 of fewer than two.
    pub fn deviation(&self) -> f64 {
        let spread = (self.squares - self.sum * self.mean()).max(0.0);
        (spread / self.count.saturating_sub(1).max(1) as f64).sqrt()
    }

    /// Half the width of the mean's 95% interval.
    pub fn ci95(&self) -> f64 {
        1.96 * self.deviation() / (self.count.max(1) as f64).sqrt()
    }
}

impl AddAssign for Samples {
    #[inline]
    fn add_assign(&mut self, other: Self) {
        self.count += other.count;
        self.sum += other.sum;
        self.squares += other.squares;
    }
}

impl Sum for Samples {
    fn sum<I: Iterator<Item = Self>>(parts: I) -> Self {
        let mut all = Self::default();
        parts.for_each(|part| all += part);
        all
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_interval_is_that_of_the_textbook() {
        let mut samples = Samples::default();
        [1.0, 1.0, 1.0, 5.0].into_iter().for_each(|sample| samples.push(sample));
        assert_eq!((samples.mean(), samples.deviation(), samples.ci95()), (2.0, 2.0, 1.96));
    }
}
