//! What a way of betting earns and risks.

use std::f64::consts::SQRT_2;

use crate::ai::simulator::Results;

/// SCORE is the gain in 100 rounds of a Kelly bettor with 10,000 chips, which is this over N0.
const SCORE_SCALE: f64 = 1e6;

/// The gain of one round, in units.
#[derive(Clone, Copy, Debug)]
pub struct Performance {
    pub mean: f64,
    /// Half the width of the mean's 95% interval.
    pub ci95: f64,
    pub deviation: f64,
}

impl Performance {
    pub fn of(results: &Results) -> Self {
        let gains = results.gains();
        Self { mean: gains.mean(), ci95: gains.ci95(), deviation: gains.deviation() }
    }

    /// The same at each end of the mean's interval, the worse first.
    pub fn bounds(self) -> [Self; 2] {
        [-self.ci95, self.ci95].map(|error| Self { mean: self.mean + error, ..self })
    }

    pub fn is_clearly_ahead(self) -> bool {
        self.mean > self.ci95
    }

    /// The rounds after which the expected gain equals one standard deviation.
    pub fn n0(self) -> f64 {
        (self.deviation / self.mean).powi(2)
    }

    pub fn score(self) -> f64 {
        SCORE_SCALE / self.n0()
    }

    /// The chance of ever losing `units`, taking the rounds as a random walk with a drift.
    pub fn risk_of_ruin(self, units: f64) -> f64 {
        if self.mean > 0.0 { self.ln_risk(units).exp() } else { 1.0 }
    }

    fn ln_risk(self, units: f64) -> f64 {
        -2.0 * self.mean * units / self.deviation.powi(2)
    }

    /// The bankroll, in units, whose risk of ruin is `risk`. The mean must be above 0.
    pub fn bankroll(self, risk: f64) -> f64 {
        -risk.ln() * self.deviation.powi(2) / (2.0 * self.mean)
    }

    /// The chances of losing `units` at any time within so many `rounds`, and of ending them ahead.
    pub fn trip(self, units: f64, rounds: f64) -> [f64; 2] {
        let (drift, spread) = (self.mean * rounds, self.deviation * rounds.sqrt());
        let above = |level: f64| 0.5 * libm::erfc((level - drift) / (spread * SQRT_2));
        // By reflection, the walks that touch ruin and yet end above a level.
        let recovered = |level: f64| (above(level + 2.0 * units).ln() + self.ln_risk(units)).exp();
        [1.0 - above(-units) + recovered(-units), above(0.0) - recovered(0.0)]
            .map(|chance| chance.clamp(0.0, 1.0))
    }
}

#[cfg(test)]
mod tests {
    use parlor::{Purpose, Seed};
    use rand::RngExt;

    use super::*;

    #[test]
    fn a_trip_goes_as_walks_played_out_do() {
        const WALKS: usize = 4000;
        let mut rng = Seed(3).rng(Purpose::Chance, 0, 0);
        for mean in [0.02, -0.02] {
            let mut walk = || {
                let mut step = || if rng.random_bool(0.5 + mean / 2.0) { 1 } else { -1 };
                (0..625).try_fold(0, |gain, _| Some(gain + step()).filter(|&gain| gain > -15))
            };
            let ends = Vec::from_iter((0..WALKS).map(|_| walk()));
            let ruined = ends.iter().filter(|end| end.is_none()).count();
            let ahead = ends.iter().filter(|&&end| end > Some(0)).count();
            let promised = Performance { mean, ci95: 0.0, deviation: 1.0 }.trip(15.0, 625.0);
            for (walks, promised) in [ruined, ahead].into_iter().zip(promised) {
                let found = walks as f64 / WALKS as f64;
                assert!((found - promised).abs() < 0.025, "{found} {promised}");
            }
        }
    }

    #[test]
    fn the_bankroll_for_a_risk_has_that_risk() {
        let performance = Performance { mean: 0.02, ci95: 0.0, deviation: 4.0 };
        assert!((performance.risk_of_ruin(performance.bankroll(0.05)) - 0.05).abs() < 1e-12);
        assert_eq!((performance.n0(), performance.score()), (40_000.0, 25.0));
    }
}
