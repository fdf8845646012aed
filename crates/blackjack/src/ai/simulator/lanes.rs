//! Shoes played side by side by the machine, with the rounds that it cannot play done one by one.

use parlor::Rng;

use super::{
    machine::{GAINS, Machine, Step},
    results::{ByCount, Results},
    round::{Cursor, Round},
    shoe::Shoe,
};
use crate::{
    ai::{hilo, indices::Strategy},
    rules::{Money, OPENING_CARDS, Pool, Rules},
};

/// Shoes that the machine plays side by side: each step waits for the last one of its own shoe.
pub const LANES: usize = 4;
const OPENING: usize = OPENING_CARDS as usize;
/// More rounds than a shoe has. A power of two spares an index its check.
const MOST_ROUNDS: usize = 128;

pub struct Simulator {
    pub(super) rules: Rules,
    /// A round starts only while fewer cards than this have been dealt.
    pub(super) cut: usize,
    pub(super) strategy: Strategy,
    machine: Machine,
}

/// What has come of the rounds so far.
pub struct Totals {
    rounds: u64,
    by_count: ByCount,
    /// A counter's rounds in the machine, by true count and by [`Step::gain`].
    frequencies: [[u64; GAINS + 1]; ByCount::ROWS],
}

/// The last step of a round, and where it left the shoe.
#[derive(Clone, Copy)]
struct RoundEnd {
    step: Step,
    dealt: u16,
    running_count: i32,
}

impl Simulator {
    pub fn new(rules: &Rules, cut: u16, strategy: Strategy) -> Self {
        let machine = Machine::new(rules, &strategy);
        Self { rules: *rules, cut: cut.max(1).into(), strategy, machine }
    }

    /// Plays just so many rounds, from a fresh shoe on. Without counting, all are at a count of 0.
    pub fn play(&self, rounds: u64, rng: &mut Rng) -> ByCount {
        let mut shoes = [(); LANES].map(|()| Shoe::new(Pool::of_decks(self.rules.decks)));
        let mut totals = Totals::new();
        let most_in_lanes = (LANES * self.cut.div_ceil(OPENING)) as u64;
        while totals.rounds + most_in_lanes <= rounds {
            Shoe::shuffle_all(&mut shoes, self.cut, rng);
            self.play_lanes(&mut shoes, &mut totals, rng);
        }
        while totals.rounds < rounds {
            shoes[0].shuffle(self.cut, rng);
            self.play_shoe(&mut shoes[0], Cursor::default(), rounds, &mut totals, rng);
        }
        self.sum_up(totals)
    }

    pub(super) fn sum_up(&self, Totals { mut by_count, frequencies, .. }: Totals) -> ByCount {
        for (count, frequencies) in ByCount::COUNTS.zip(frequencies) {
            for (&gain, rounds) in self.machine.gains().iter().zip(frequencies) {
                by_count.at(count).record(rounds, gain);
            }
        }
        by_count
    }

    /// Plays shuffled shoes to the cut, card by card and side by side.
    pub(super) fn play_lanes(&self, shoes: &mut [Shoe; LANES], totals: &mut Totals, rng: &mut Rng) {
        match self.strategy.counts() {
            true => self.play_counting(shoes, totals, rng),
            false => self.play_flat(shoes, totals, rng),
        }
    }

    /// Plays a shuffled shoe round by round, to the cut or until there are `most` rounds in all.
    fn play_shoe(
        &self,
        shoe: &mut Shoe,
        mut at: Cursor,
        most: u64,
        totals: &mut Totals,
        rng: &mut Rng,
    ) {
        while at.dealt < self.cut && totals.rounds < most {
            let true_count = if self.strategy.counts() { at.true_count(shoe) } else { 0 };
            let gain;
            (gain, at) = Round::new(shoe, rng, at).play(&self.rules, &self.strategy);
            totals.by_count.at(true_count).record(1, gain);
            totals.rounds += 1;
        }
    }

    #[inline(never)]
    fn play_flat(&self, shoes: &mut [Shoe; LANES], totals: &mut Totals, rng: &mut Rng) {
        let mut lanes = [(Step::START, 0); LANES];
        let mut splits = [Results::default(); LANES];
        for place in 0..self.cut {
            for (lane, (step, score)) in lanes.iter_mut().enumerate() {
                *step = self.machine.step(*step, shoes[lane].settled_card(place));
                *score += step.score();
                if step.needs_help() {
                    *step = self.split(&mut shoes[lane], place, &mut splits[lane], rng);
                }
            }
        }
        for ((lane, splits), shoe) in lanes.into_iter().zip(splits).zip(shoes) {
            if let Some(results) = self.finish(shoe, lane, splits, rng) {
                *totals.by_count.at(0) += results;
                totals.rounds += results.rounds;
            } else {
                // A refill needs to know where the round began, which the machine does not.
                self.play_shoe(shoe, Cursor::default(), u64::MAX, totals, rng);
            }
        }
    }

    /// Plays out the round that the cut fell in, and adds `score` to `results`, unless the shoe
    /// runs out.
    fn finish(
        &self,
        shoe: &mut Shoe,
        (mut step, mut score): (Step, u64),
        mut results: Results,
        rng: &mut Rng,
    ) -> Option<Results> {
        let mut places = self.cut..shoe.size();
        while step.is_mid_round() {
            let place = places.next()?;
            step = self.machine.step(step, shoe.card(place, 0, rng));
            score += step.score();
            if step.needs_help() {
                step = self.split(shoe, place, &mut results, rng);
            }
        }
        for (&gain, rounds) in self.machine.gains().iter().zip(score.to_le_bytes()) {
            results.record(rounds.into(), gain);
        }
        Some(results)
    }

    /// Plays the flat bettor's round whose hole card is at `place`.
    #[cold]
    fn split(&self, shoe: &mut Shoe, place: usize, results: &mut Results, rng: &mut Rng) -> Step {
        let start = Cursor { dealt: place + 1 - OPENING, running_count: 0 };
        let (gain, step) = self.take_over(shoe, start, rng);
        results.record(1, gain);
        step
    }

    /// Plays a round that the machine has only opened. The step skips the rest of its cards.
    fn take_over(&self, shoe: &mut Shoe, start: Cursor, rng: &mut Rng) -> (Money, Step) {
        let (gain, end) = Round::new(shoe, rng, start).play(&self.rules, &self.strategy);
        (gain, Step::skipping(end.dealt - start.dealt - OPENING))
    }

    /// Each step is written to the lane's list of round ends, which grows only if a round did end:
    /// that needs no branch. The list then gives each round the count that it began at.
    #[inline(never)]
    fn play_counting(&self, shoes: &mut [Shoe; LANES], totals: &mut Totals, rng: &mut Rng) {
        let before_all = RoundEnd { step: Step::START, dealt: 0, running_count: 0 };
        let mut ends = [[before_all; MOST_ROUNDS]; LANES];
        let mut lanes = [(Step::START, 0, 1); LANES];
        let size = shoes[0].size();
        for place in 0..self.cut {
            for (lane, (step, running_count, ended)) in lanes.iter_mut().enumerate() {
                let card = shoes[lane].settled_card(place);
                *running_count += hilo::tag(card);
                *step = self.machine.step(*step, card);
                if step.needs_help() {
                    *step = self.machine.decide(*step, *running_count, size - place);
                    if step.needs_help() {
                        let start = ends[lane][*ended - 1].cursor();
                        *step = self.split_or_insure(&mut shoes[lane], start, totals, rng);
                    }
                }
                ends[lane][*ended % MOST_ROUNDS] = RoundEnd {
                    step: *step,
                    dealt: place as u16 + 1,
                    running_count: *running_count,
                };
                *ended += usize::from(step.is_between_rounds());
            }
        }
        for (((step, _, ended), ends), shoe) in lanes.into_iter().zip(&ends).zip(shoes) {
            for round in ends[..ended].windows(2) {
                let (true_count, gain) = (round[0].cursor().true_count(shoe), round[1].step.gain());
                totals.frequencies[ByCount::row(true_count)][gain] += 1;
                totals.rounds += u64::from(gain < GAINS);
            }
            if step.is_mid_round() {
                self.play_shoe(shoe, ends[ended - 1].cursor(), u64::MAX, totals, rng);
            }
        }
    }

    /// Plays a counter's round from `start`.
    #[cold]
    fn split_or_insure(
        &self,
        shoe: &mut Shoe,
        start: Cursor,
        totals: &mut Totals,
        rng: &mut Rng,
    ) -> Step {
        let (gain, step) = self.take_over(shoe, start, rng);
        totals.by_count.at(start.true_count(shoe)).record(1, gain);
        totals.rounds += 1;
        step
    }
}

impl Totals {
    pub fn new() -> Self {
        Self {
            rounds: 0,
            by_count: ByCount::default(),
            frequencies: [[0; GAINS + 1]; ByCount::ROWS],
        }
    }
}

impl RoundEnd {
    #[inline]
    fn cursor(self) -> Cursor {
        Cursor { dealt: self.dealt.into(), running_count: self.running_count }
    }
}
