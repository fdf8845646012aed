//! A counter's plan, from simulated results: the best ramp, and what it earns and risks.

use super::{
    performance::Performance,
    ramp::{Ramp, Spread},
};
use crate::ai::simulator::{ByCount, Results};

/// A plan is sound once the gain's 95% interval is within this share of it.
pub const PRECISION: f64 = 0.05;
/// The counts at each end are pooled until they are this share of the rounds, or their edge would
/// be mostly noise.
const MIN_SHARE: f64 = 0.005;
/// The ratio between one Kelly bankroll that is tried and the next, and the largest, in units.
const BANKROLL_STEP: f64 = 1.02;
const MAX_BANKROLL: f64 = 1e7;

/// What the player has and wants.
#[derive(Clone)]
pub struct Goal {
    pub chips: u64,
    /// The chips in a unit, if that is not to be worked out.
    pub unit: Option<u64>,
    /// The unit is a multiple of this.
    pub min_bet: u64,
    pub spread: Spread,
    /// The player's own, if the best within the spread is not to be found.
    pub ramp: Option<Ramp>,
    pub risk: f64,
    pub rounds_per_hour: u32,
    /// The length of a trip.
    pub hours: Option<f64>,
}

impl Goal {
    pub fn ramp(&self, by_count: &ByCount) -> Ramp {
        self.ramp.clone().unwrap_or_else(|| best_ramp(by_count, self.spread))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Verdict {
    Playable,
    /// Even the least unit has more than the risk that was asked for.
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
    pub performance: Performance,
    pub verdict: Verdict,
    /// The chips in a unit, which are 0 unless the plan is playable or is all the player's own.
    pub unit: u64,
}

impl Plan {
    pub fn new(by_count: &ByCount, goal: Goal) -> Self {
        let ramp = goal.ramp(by_count);
        let results = by_count.with_ramp(&ramp);
        let performance = Performance::of(&results);
        let largest = (goal.chips as f64 / performance.bankroll(goal.risk)) as u64;
        let own = goal.unit.filter(|_| goal.ramp.is_some() && results.bets > 0).unwrap_or(0);
        let (verdict, unit) = match goal.unit.unwrap_or(largest - largest % goal.min_bet) {
            _ if performance.mean + performance.ci95 <= 0.0 => (Verdict::Unbeatable, own),
            _ if !performance.is_clearly_ahead() => (Verdict::TooCloseToTell, own),
            0 => (Verdict::TooFewChips, 0),
            unit => (Verdict::Playable, unit),
        };
        Self { goal, counts: pooled(by_count), ramp, results, performance, verdict, unit }
    }

    /// The bankroll that the least unit takes.
    pub fn chips_needed(&self) -> f64 {
        (self.goal.min_bet as f64 * self.performance.bankroll(self.goal.risk)).ceil()
    }

    /// The chances of ruin on the trip, and of ending it ahead.
    pub fn trip(&self) -> Option<[f64; 2]> {
        let rounds =
            self.goal.hours.filter(|_| self.unit > 0)? * f64::from(self.goal.rounds_per_hour);
        Some(self.performance.trip(self.goal.chips as f64 / self.unit as f64, rounds))
    }
}

/// The results at each true count, from the lowest up. The two ends stand for all beyond them.
fn pooled(by_count: &ByCount) -> Vec<(i32, Results)> {
    let (first, last) = by_count.counts().into_inner();
    let enough = MIN_SHARE * by_count.within(first..=last).rounds as f64;
    let is_enough = |counts| by_count.within(counts).rounds as f64 >= enough;
    let lowest = (first..=last).find(|&count| is_enough(first..=count)).unwrap_or(0);
    let highest = (lowest..=last).rev().find(|&count| is_enough(count..=last)).unwrap_or(lowest);
    let row = |count: i32| {
        let from = if count == lowest { first } else { count };
        (count, by_count.within(from..=if count == highest { last } else { count }))
    };
    (lowest..=highest).map(row).collect()
}

/// The rising ramp within `spread` that has the best SCORE. If none gains, it is the one that loses
/// least.
///
/// Such a ramp bets, at each count, the whole number of units nearest to the Kelly bet of some
/// bankroll. So the search is over bankrolls, and ends with steps of one unit.
fn best_ramp(by_count: &ByCount, Spread { least, most }: Spread) -> Ramp {
    let kelly = |results: &Results| {
        let Performance { mean, deviation, .. } = Performance::of(results);
        mean / (deviation.powi(2) + mean.powi(2)).max(f64::MIN_POSITIVE)
    };
    // A count that by chance did no better than the one below it shares that one's step, as does
    // a count that never comes.
    let (mut starts, mut steps) = (Vec::new(), Vec::new());
    for (mut count, mut results) in pooled(by_count).into_iter().filter(|(_, it)| it.rounds > 0) {
        while let Some(below) = steps.pop_if(|below| kelly(below) >= kelly(&results)) {
            results += below;
            count = starts.pop().unwrap_or(count);
        }
        starts.push(count);
        steps.push(results);
    }
    let kelly_bets = |bankroll: f64| {
        let bet = |step| ((bankroll * kelly(step)).round() as u16).clamp(least, most);
        Vec::from_iter(steps.iter().map(bet))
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
    let step = |count| starts.partition_point(|&start| start <= count).saturating_sub(1);
    Ramp::of(by_count.counts(), |count| best[step(count)])
}

/// The rising ramps that are one unit away from `bets` at one count.
fn neighbours(bets: &[u16], least: u16, most: u16) -> std::vec::IntoIter<Vec<u16>> {
    let mut all = Vec::new();
    for (place, &bet) in bets.iter().enumerate() {
        for other in [bet.saturating_sub(1).max(least), (bet + 1).min(most)] {
            all.push([&bets[..place], &[other], &bets[place + 1..]].concat());
        }
    }
    all.retain(|bets| bets.is_sorted());
    all.into_iter()
}

#[cfg(test)]
mod tests {
    use parlor::{Purpose, Seed};

    use super::*;
    use crate::{
        ai::{counting::indices::Strategy, simulator::simulator},
        cases,
        rules::System,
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
            let other = performance(&Ramp::new(0, bets.collect()));
            assert!(other.mean <= 0.0 || other.score() <= best.score(), "{number}");
        }
    }
}
