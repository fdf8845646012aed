//! Many rounds, quickly. A test plays the simulator and the table on the same shoes.

mod machine;
mod round;
mod shoe;
#[cfg(test)]
mod tests;

use std::{iter::Sum, ops::AddAssign};

use parlor::{Rng, Samples};

use super::{
    chart::Chart,
    hilo::{self, Charts, Spread},
};
use crate::rules::{Money, Pool, Rules};
use machine::{Machine, Step};
use round::{Progress, Round};
use shoe::Shoe;

/// Shoes that the machine plays side by side: each step waits for the last one of its own shoe.
const LANES: usize = 4;
/// The cards that open a round, and so the fewest that it takes.
const OPENING: usize = 4;

/// A way to bet and play. Only a counter asks for the true count, so only a counter pays for it.
trait Player {
    fn bet(&self, true_count: impl FnOnce() -> i32) -> u64;
    fn insures(&self, true_count: impl FnOnce() -> i32) -> bool;
    fn chart(&self, true_count: impl FnOnce() -> i32) -> &Chart;
}

impl Player for Chart {
    fn bet(&self, _: impl FnOnce() -> i32) -> u64 {
        1
    }

    fn insures(&self, _: impl FnOnce() -> i32) -> bool {
        false
    }

    fn chart(&self, _: impl FnOnce() -> i32) -> &Chart {
        self
    }
}

struct Counter {
    charts: Charts,
    spread: Spread,
}

impl Player for Counter {
    fn bet(&self, true_count: impl FnOnce() -> i32) -> u64 {
        self.spread.bet(true_count())
    }

    fn insures(&self, true_count: impl FnOnce() -> i32) -> bool {
        true_count() >= hilo::INSURANCE_INDEX
    }

    fn chart(&self, true_count: impl FnOnce() -> i32) -> &Chart {
        self.charts.at(true_count())
    }
}

/// The sums over some rounds. They are whole numbers, so the order of adding cannot change them.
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
    #[inline]
    fn record(&mut self, rounds: u64, bet: u64, gain_per_chip: Money) {
        let gain = gain_per_chip.times(bet).tenths();
        let squares = ((gain * gain) as u64 * rounds).into();
        *self += Self { rounds, bets: rounds * bet, gain: gain * rounds as i64, squares };
    }

    /// The rounds' gains, in units.
    pub fn gains(&self) -> Samples {
        Samples::from_sums(self.rounds, self.gain as f64 / 10.0, self.squares as f64 / 100.0)
    }

    pub fn mean_bet(&self) -> f64 {
        self.bets as f64 / self.rounds as f64
    }

    /// The chance of ever losing `units`, taking the rounds as a random walk with a drift.
    pub fn risk_of_ruin(&self, units: f64) -> f64 {
        let (mean, deviation) = (self.gains().mean(), self.gains().deviation());
        if mean > 0.0 { (-2.0 * mean * units / (deviation * deviation)).exp() } else { 1.0 }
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
        let mut all = Self::default();
        parts.for_each(|part| all += part);
        all
    }
}

pub struct Simulator {
    rules: Rules,
    /// A round starts only while fewer cards than this have been dealt.
    cut: usize,
    strategy: Strategy,
}

enum Strategy {
    Flat(Box<Chart>, Machine),
    Counting(Counter),
}

impl Simulator {
    /// With a `spread`, the player counts.
    pub fn new(rules: &Rules, cut: u16, chart: Chart, spread: Option<Spread>) -> Self {
        let strategy = match spread {
            Some(spread) => {
                Strategy::Counting(Counter { charts: Charts::new(&chart, rules), spread })
            }
            None => {
                let machine = Machine::new(rules, &chart);
                Strategy::Flat(Box::new(chart), machine)
            }
        };
        Self { rules: *rules, cut: cut.max(1).into(), strategy }
    }

    /// Plays just so many rounds, from a fresh shoe on.
    pub fn play(&self, rounds: u64, rng: &mut Rng) -> Results {
        let mut shoes = [(); LANES].map(|()| Shoe::new(Pool::of_decks(self.rules.decks)));
        let mut results = Results::default();
        let most_in_lanes = (LANES * self.cut.div_ceil(OPENING)) as u64;
        while let left @ 1.. = rounds - results.rounds {
            results += match &self.strategy {
                Strategy::Flat(chart, machine) if left >= most_in_lanes => {
                    Shoe::shuffle_all(&mut shoes, self.cut, rng);
                    self.play_lanes(machine, chart, &mut shoes, rng)
                }
                Strategy::Flat(chart, _) => {
                    shoes[0].shuffle(self.cut, rng);
                    self.play_shoe(&**chart, &mut shoes[0], left, rng)
                }
                Strategy::Counting(counter) => {
                    shoes[0].shuffle(self.cut, rng);
                    self.play_shoe(counter, &mut shoes[0], left, rng)
                }
            };
        }
        results
    }

    /// Plays a shuffled shoe round by round, to the cut or for `most` rounds.
    fn play_shoe(
        &self,
        player: &impl Player,
        shoe: &mut Shoe,
        most: u64,
        rng: &mut Rng,
    ) -> Results {
        let (mut results, mut at) = (Results::default(), Progress::default());
        while at.dealt < self.cut && results.rounds < most {
            let unseen = (shoe.size() - at.dealt) as u16;
            let bet = player.bet(|| hilo::true_count(at.running_count, unseen));
            let gain;
            (gain, at) = Round::new(shoe, rng, at).play(&self.rules, player);
            results.record(1, bet, gain);
        }
        results
    }

    /// Plays shuffled shoes to the cut, card by card and side by side.
    #[inline(never)]
    fn play_lanes(
        &self,
        machine: &Machine,
        chart: &Chart,
        shoes: &mut [Shoe; LANES],
        rng: &mut Rng,
    ) -> Results {
        let mut lanes = [(Step::START, 0); LANES];
        let mut splits = [Results::default(); LANES];
        for place in 0..self.cut {
            for (lane, (step, score)) in lanes.iter_mut().enumerate() {
                *step = machine.step(*step, shoes[lane].settled_card(place));
                *score += step.score();
                if step.is_split() {
                    *step = self.split(chart, &mut shoes[lane], place, &mut splits[lane], rng);
                }
            }
        }
        let mut results = Results::default();
        for (((step, score), splits), shoe) in lanes.into_iter().zip(splits).zip(shoes) {
            results += match self.finish(machine, chart, shoe, (step, score), rng) {
                Some(rounds) => [rounds, splits].into_iter().sum(),
                // A refill needs to know where the round began, which the machine does not.
                None => self.play_shoe(chart, shoe, u64::MAX, rng),
            };
        }
        results
    }

    /// Plays out the round that the cut fell in, and adds it to `score`, unless the shoe runs out.
    fn finish(
        &self,
        machine: &Machine,
        chart: &Chart,
        shoe: &mut Shoe,
        (mut step, mut score): (Step, u64),
        rng: &mut Rng,
    ) -> Option<Results> {
        let (mut results, mut places) = (Results::default(), self.cut..shoe.size());
        while step.is_mid_round() {
            let place = places.next()?;
            step = machine.step(step, shoe.card(place, 0, rng));
            score += step.score();
            if step.is_split() {
                step = self.split(chart, shoe, place, &mut results, rng);
            }
        }
        machine.results(score).for_each(|(gain, rounds)| results.record(rounds, 1, gain));
        Some(results)
    }

    /// Plays the round whose hole card is at `place`, and has the machine skip the rest of it.
    #[cold]
    fn split(
        &self,
        chart: &Chart,
        shoe: &mut Shoe,
        place: usize,
        results: &mut Results,
        rng: &mut Rng,
    ) -> Step {
        let start = Progress { dealt: place + 1 - OPENING, running_count: 0 };
        let (gain, end) = Round::new(shoe, rng, start).play(&self.rules, chart);
        results.record(1, 1, gain);
        Step::skipping(end.dealt - place - 1)
    }
}
