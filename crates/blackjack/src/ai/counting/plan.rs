//! A counter's plan, from simulated results: the best ramp, and what it earns and risks.

use super::ramp::{Ramp, Spread};
use crate::ai::simulator::{ByCount, Results};

/// A plan is sound once the gain's 95% interval is within this share of it.
pub const PRECISION: f64 = 0.05;
/// SCORE is the gain in 100 rounds of a Kelly bettor with 10,000 chips, which is this over N0.
const SCORE_SCALE: f64 = 1e6;
/// The counts at each end are pooled until they are this share of the rounds, or their edge would
/// be mostly noise.
const MIN_SHARE: f64 = 0.005;
/// The ratio between one Kelly bankroll that is tried and the next, and the largest, in units.
const BANKROLL_STEP: f64 = 1.02;
const MAX_BANKROLL: f64 = 1e7;

/// What the player has and wants.
#[derive(Clone, Copy)]
pub struct Goal {
    pub chips: u64,
    /// The chips in a unit, if that is not to be worked out.
    pub unit: Option<u64>,
    pub spread: Spread,
    pub risk: f64,
    pub rounds_per_hour: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Verdict {
    Playable,
    /// Even a unit of one chip has more than the risk that was asked for.
    TooFewChips,
    /// The gain is within its own error.
    TooCloseToTell,
    Unbeatable,
}

pub struct Plan {
    pub goal: Goal,
    /// The results of one unit at each true count. The two ends stand for all beyond them.
    pub counts: Vec<(i32, Results)>,
    pub ramp: Ramp,
    /// All rounds, at the ramp's bets.
    pub results: Results,
    pub verdict: Verdict,
    /// The chips in a unit, which are 0 unless the plan is playable.
    pub unit: u64,
}

impl Plan {
    pub fn new(by_count: &ByCount, goal: Goal) -> Self {
        let ramp = best_ramp(by_count, goal.spread);
        let results = by_count.with_ramp(&ramp);
        let performance = Performance::of(&results);
        let largest = (goal.chips as f64 / performance.bankroll(goal.risk)) as u64;
        let (verdict, unit) = match goal.unit.unwrap_or(largest) {
            _ if performance.mean + performance.ci95 <= 0.0 => (Verdict::Unbeatable, 0),
            _ if !performance.is_clearly_ahead() => (Verdict::TooCloseToTell, 0),
            0 => (Verdict::TooFewChips, 0),
            unit => (Verdict::Playable, unit),
        };
        Self { goal, counts: pooled(by_count), ramp, results, verdict, unit }
    }
}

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
        if self.mean > 0.0 {
            (-2.0 * self.mean * units / self.deviation.powi(2)).exp()
        } else {
            1.0
        }
    }

    /// The bankroll, in units, whose risk of ruin is `risk`. The mean must be above 0.
    pub fn bankroll(self, risk: f64) -> f64 {
        -risk.ln() * self.deviation.powi(2) / (2.0 * self.mean)
    }
}

/// The results at each true count, from the lowest up. The two ends stand for all beyond them.
fn pooled(by_count: &ByCount) -> Vec<(i32, Results)> {
    let (first, last) = ByCount::COUNTS.into_inner();
    let enough = MIN_SHARE * by_count.within(first..=last).rounds as f64;
    let is_enough = |counts| by_count.within(counts).rounds as f64 >= enough;
    let lowest = (first..0).find(|&count| is_enough(first..=count)).unwrap_or(0);
    let highest = (1..=last).rev().find(|&count| is_enough(count..=last)).unwrap_or(0);
    let row = |count: i32| {
        let from = if count == lowest { first } else { count };
        (count, by_count.within(from..=if count == highest { last } else { count }))
    };
    (lowest..=highest).map(row).collect()
}

/// The ramp within `spread` that has the best SCORE. If none gains, it is the one that loses least.
///
/// Such a ramp bets, at each count, the whole number of units nearest to the Kelly bet of some
/// bankroll. So the search is over bankrolls, and ends with steps of one unit.
pub fn best_ramp(by_count: &ByCount, Spread { least, most }: Spread) -> Ramp {
    let mut steps = vec![Results::default()];
    for (count, results) in pooled(by_count) {
        if count > 0 { steps.push(results) } else { steps[0] += results }
    }
    let kelly_bets = |bankroll: f64| {
        let mut bet = least;
        Vec::from_iter(steps.iter().map(|results| {
            let Performance { mean, deviation, .. } = Performance::of(results);
            // A count that never comes, as in a shallow deck, keeps the bet before it.
            if deviation > 0.0 {
                let kelly = bankroll * mean / (deviation.powi(2) + mean.powi(2));
                bet = (kelly.round() as u16).clamp(least, most);
            }
            bet
        }))
    };
    // The Sharpe ratio, of which SCORE is the square. Unlike SCORE, it has the sign of the gain.
    let ratio = |bets: &[u16]| {
        let sum = steps.iter().zip(bets).map(|(results, &bet)| results.times(bet)).sum();
        let Performance { mean, deviation, .. } = Performance::of(&sum);
        if mean > 0.0 { mean / deviation } else { 0.0 }
    };
    let (mut best, mut bankroll) = (kelly_bets(MAX_BANKROLL), MAX_BANKROLL);
    while bankroll > 1.0 {
        bankroll /= BANKROLL_STEP;
        let bets = kelly_bets(bankroll);
        if ratio(&bets) > ratio(&best) {
            best = bets;
        }
    }
    while let Some(better) = neighbours(&best, least, most).find(|bets| ratio(bets) > ratio(&best))
    {
        best = better;
    }
    Ramp::new(best)
}

/// The ramps that are one unit away from `bets` at one count.
fn neighbours(bets: &[u16], least: u16, most: u16) -> std::vec::IntoIter<Vec<u16>> {
    let mut all = Vec::new();
    for (place, &bet) in bets.iter().enumerate() {
        for other in [bet.saturating_sub(1).max(least), (bet + 1).min(most)] {
            all.push([&bets[..place], &[other], &bets[place + 1..]].concat());
        }
    }
    all.into_iter()
}

#[cfg(test)]
mod tests {
    use parlor::{Purpose, Seed};

    use super::*;
    use crate::{
        ai::{
            counting::{System, indices::Strategy},
            simulator::simulator,
        },
        cases,
    };

    #[test]
    fn no_ramp_within_a_small_spread_has_a_better_score() {
        let rules = cases::rules("--decks 2");
        let simulator = simulator(&rules, 52, &Strategy::new(&rules, Some(System::HI_LO)));
        let by_count = simulator.play(3_000_000, &mut Seed(1).rng(Purpose::Chance, 0, 0));
        let performance = |ramp: &Ramp| Performance::of(&by_count.with_ramp(ramp));
        let best = performance(&best_ramp(&by_count, Spread { least: 1, most: 3 }));
        let steps = pooled(&by_count).last().unwrap().0 as u32 + 1;
        assert!(best.is_clearly_ahead() && steps > 5);
        for number in 0..3_u32.pow(steps) {
            let bets = (0..steps).map(|place| (number / 3_u32.pow(place) % 3 + 1) as u16);
            let other = performance(&Ramp::new(bets.collect()));
            assert!(other.mean <= 0.0 || other.score() <= best.score(), "{number}");
        }
    }

    #[test]
    fn the_bankroll_for_a_risk_has_that_risk() {
        let performance = Performance { mean: 0.02, ci95: 0.0, deviation: 4.0 };
        assert!((performance.risk_of_ruin(performance.bankroll(0.05)) - 0.05).abs() < 1e-12);
        assert_eq!((performance.n0(), performance.score()), (40_000.0, 25.0));
    }
}
