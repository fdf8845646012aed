//! The way from what best play expected to the result, in figures that add up as they are shown.

use super::Findings;
use crate::game::Game;

/// The decimals that give a value two digits, or all its whole ones.
pub(super) fn places(value: f64) -> i32 {
    match value.abs() {
        9.95.. | 0.0 => 0,
        0.995.. => 1,
        0.0995.. => 2,
        _ => 3,
    }
}

pub(super) fn rounded(value: f64, places: i32) -> f64 {
    let scale = 10_f64.powi(places);
    (value * scale).round() / scale
}

/// A value rounded to what a person can use.
pub(crate) fn amount(value: f64) -> f64 {
    rounded(value, places(value))
}

/// Gains and losses, all rounded to the same place.
#[derive(Debug, PartialEq)]
pub(super) struct Account {
    pub result: f64,
    pub mistakes: f64,
    /// What the moves that were fine, but not the best, gave up.
    pub close_calls: f64,
    pub rival: f64,
    /// What best play expected, and luck, if they are known.
    pub chance: Option<[f64; 2]>,
}

impl Account {
    pub fn of<G: Game>(findings: &Findings<G>) -> Self {
        let mistakes = findings.mistakes().iter().fold(0.0, |loss, bad| loss + bad.judged.loss);
        let &Findings { result, expected, rivals_loss, .. } = findings;
        Self::new(result, expected, [-mistakes, mistakes - findings.loss(), rivals_loss])
    }

    fn new(result: f64, expected: Option<f64>, play: [f64; 3]) -> Self {
        // The mistakes are what the reader came for, and the result is shown as it was paid.
        let largest =
            play.iter().chain(&expected).fold(result.abs(), |most, it| most.max(it.abs()));
        let wanted = places(if play[0] < 0.0 { play[0] } else { largest });
        let places = wanted.max(i32::from(result.fract() != 0.0));
        let ([mistakes, close_calls, rival], result) =
            (play.map(|it| rounded(it, places)), rounded(result, places));
        // Luck is what is left, so it takes the others' rounding.
        let luck = |expected| rounded(result - expected - mistakes - close_calls - rival, places);
        let chance = expected.map(|it| rounded(it, places)).map(|it| [it, luck(it)]);
        Self { result, mistakes, close_calls, rival, chance }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    #[test]
    fn figures_keep_two_digits_or_their_whole_ones() {
        assert_eq!(
            [1234.5, 51.7, 2.24, 0.591, 0.0123].map(amount),
            [1235.0, 52.0, 2.2, 0.59, 0.012]
        );
        let account = Account::new(-7.0, Some(0.84), [-3.26, -0.44, 1.04]);
        let chance = Some([0.8, -5.1]);
        assert_eq!(
            account,
            Account { result: -7.0, mistakes: -3.3, close_calls: -0.4, rival: 1.0, chance }
        );
    }

    proptest! {
        #[test]
        fn the_figures_shown_add_up(tenths in -9999..9999, expected in -9.0..9.0, play in [-99.0..0.0, -9.0..0.0, 0.0..99.0]) {
            let paid = f64::from(tenths) / 10.0;
            let Account { result, mistakes, close_calls, rival, chance } = Account::new(paid, Some(expected), play);
            let sum = chance.unwrap().iter().sum::<f64>() + mistakes + close_calls + rival;
            prop_assert!(result == paid && (sum - result).abs() < 1e-9);
        }
    }
}
