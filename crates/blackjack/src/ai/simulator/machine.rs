//! Runs a compiled program on shoes. The player never runs short of chips.

use std::{array, mem};

use arrayvec::ArrayVec;
use parlor::Rng;

use super::{
    compiler::{COUNT_SCALE, Program, compile},
    results::{ByCount, Results},
    shoe::Shoe,
    step::{Cell, Detour, Fork, GAINS, Step},
    trace::{LANES, PLACES, Trace, WORD, ones},
};
use crate::{
    ai::counting::{indices::Strategy, ramp::reach},
    rules::{Count, DECK_SIZE, MAX_HANDS, Pool, Rules},
};

/// More than the true counts that any tags can give.
const COUNTS: usize = 4096;
/// The bits of a reciprocal's fraction, and what keeps its error from rounding a whole quotient down.
const FIXED_POINT: u32 = 40;
const ROUNDING: i64 = 1 << 24;

pub trait Simulator: Sync {
    /// Plays just so many rounds, from fresh shoes on. Without counting, all are at a count of 0.
    fn play(&self, rounds: u64, rng: &mut Rng) -> ByCount;
}

/// A round starts only while fewer cards than `cut` have been dealt.
pub fn simulator(rules: &Rules, cut: u16, strategy: &Strategy) -> Box<dyn Simulator> {
    match strategy.system {
        Some(_) => Box::new(Machine::<Fork>::new(rules, cut, strategy)),
        None => Box::new(Machine::<Step>::new(rules, cut, strategy)),
    }
}

pub struct Machine<C> {
    program: Program<C>,
    rules: Rules,
    cut: usize,
    /// The running count of a fresh shoe, and the furthest true count that is told apart.
    first_count: i32,
    reach: i32,
    /// Where the tallies of each true count start. The negative counts come last.
    rows: [u32; COUNTS],
    /// For each number of cards seen, what makes a true count of a running count, in two forms.
    divisors: [u16; PLACES],
    reciprocals: [i64; PLACES],
}

/// Where a lane stands.
#[derive(Clone, Copy)]
struct Cursor {
    step: Step,
    dealt: usize,
    /// The running count, with every card dealt in it.
    count: i32,
}

impl<C: Cell> Simulator for Machine<C> {
    fn play(&self, rounds: u64, rng: &mut Rng) -> ByCount {
        let (mut shoes, mut trace) = (self.shoes(), Trace::default());
        let (mut tallies, mut left) = (vec![0; GAINS * (2 * self.reach as usize + 1)], rounds);
        let (mut flat, rows) = (Results::default(), &self.rows);
        let mut tally = |count: i32, end: Step| {
            tallies[rows[count as usize % COUNTS] as usize + end.gain_number()] += 1
        };
        while left > 0 {
            self.play_shoes(&mut shoes, &mut trace, rng);
            let mut played = 0;
            if left < (LANES * self.cut) as u64 {
                self.for_each_round(&trace, |_, count, end| {
                    if played < left {
                        tally(count, end);
                        played += 1;
                    }
                });
            } else if C::COUNTS {
                self.for_each_round(&trace, |_, count, end| {
                    tally(count, end);
                    played += 1;
                });
            } else {
                let all = trace.results();
                flat += all;
                played = all.rounds;
            }
            left -= played;
        }
        let results = |tally: &[u64]| {
            tally.iter().zip(Step::GAINS).map(|(&rounds, gain)| Results::of(rounds, gain)).sum()
        };
        let mut by_count = ByCount(tallies.chunks(GAINS).map(results).collect());
        by_count.0[0] += flat;
        by_count
    }
}

impl<C: Cell> Machine<C> {
    pub fn new(rules: &Rules, cut: u16, strategy: &Strategy) -> Self {
        let (system, size) = (strategy.system, usize::from(rules.shoe_size()));
        let is_divided = system.is_none_or(|system| system.is_balanced());
        let cards =
            |seen| if is_divided { size.saturating_sub(seen).max(1) } else { DECK_SIZE.into() };
        let divisors: [i32; PLACES] = array::from_fn(|seen| {
            cards(seen) as i32 * Count::ONE.0 * COUNT_SCALE / i32::from(DECK_SIZE)
        });
        let first = system.map(|system| system.running_count(&Pool::of_decks(rules.decks)));
        let reach = system.map_or(0, |system| reach(system, rules.decks));
        let row = |count: i32| (count.clamp(-reach, reach) + reach) as u32 * GAINS as u32;
        Self {
            program: compile(rules, strategy),
            rules: *rules,
            cut: cut.max(1).into(),
            first_count: COUNT_SCALE * first.unwrap_or_default().0,
            reach,
            rows: array::from_fn(|nth| {
                row(if nth < COUNTS / 2 { nth as i32 } else { nth as i32 - COUNTS as i32 })
            }),
            divisors: divisors.map(|divisor| divisor as u16),
            reciprocals: divisors.map(|divisor| (1 << FIXED_POINT) / i64::from(divisor)),
        }
    }

    pub fn shoes(&self) -> [Shoe; LANES] {
        array::from_fn(|_| Shoe::new(Pool::of_decks(self.rules.decks)))
    }

    /// Shuffles the shoes and plays them to the cut.
    #[inline(never)]
    pub fn play_shoes(&self, shoes: &mut [Shoe; LANES], trace: &mut Trace, rng: &mut Rng) {
        // The last round goes a few cards past the cut, and those are cheaper shuffled with the rest.
        Shoe::shuffle_all(shoes, (self.cut + 4).min(self.rules.shoe_size().into()), rng);
        trace.start(self.first_count);
        let mut dealt = 0;
        while dealt < self.cut {
            dealt = self.run(shoes, dealt, trace);
            let needs_finishing = if dealt < self.cut { Step::DETOUR } else { Step::DEALER };
            for lane in trace.lanes_from(needs_finishing, dealt) {
                let (step, count) = (trace.steps[dealt][lane], trace.counts[dealt][lane]);
                let at = Cursor { step, dealt, count };
                let end =
                    self.finish(at, &mut shoes[lane], || trace.start_of_round(lane, dealt), rng);
                trace.add_late(lane, end.dealt.min(self.cut), end.step);
                trace.steps[dealt][lane] = Step::skipping((end.dealt - dealt) as u16);
            }
        }
        trace.close(self.cut);
    }

    /// Deals a card to each lane in turn, until the cut or a detour, and returns the cards then
    /// dealt. Most of the time is spent here, so no branch and no address written depends on a card.
    #[inline(never)]
    fn run(&self, shoes: &[Shoe; LANES], from: usize, trace: &mut Trace) -> usize {
        let (table, tags) = (&*self.program.table, self.program.tags);
        let mut forks = [C::default(); LANES];
        for before in from..self.cut.min(PLACES - 1) {
            let (after, mut any) = (before + 1, Step::START);
            for (lane, shoe) in shoes.iter().enumerate() {
                let card = shoe.settled_card(before);
                let cell = table[trace.steps[before][lane].cell(card)];
                if C::COUNTS {
                    (forks[lane], trace.counts[after][lane]) = (cell, tags[card.index()]);
                } else {
                    (trace.steps[after][lane], any) = (cell.upper(), any | cell.upper());
                }
            }
            if C::COUNTS {
                // A decision has the hole card unseen, so it has seen one card fewer than are dealt.
                any = trace.take_forks(after, &forks, self.divisors[before]);
            }
            if any >= Step::DETOUR {
                return after;
            }
        }
        self.cut
    }

    /// Gives `each` the lane of each round, the true count before it, and the step that ended it.
    /// It goes shoe by shoe, since the rounds that end first are not typical.
    #[inline]
    pub fn for_each_round(&self, trace: &Trace, mut each: impl FnMut(usize, i32, Step)) {
        let true_count = |lane: usize, seen: usize| {
            let quotient = i64::from(trace.counts[seen][lane]) * self.reciprocals[seen];
            ((quotient + ROUNDING) >> FIXED_POINT) as i32
        };
        for (lane, ends) in trace.ends().iter().enumerate() {
            let mut count = if C::COUNTS { true_count(0, 0) } else { 0 };
            for (word, &bits) in ends.iter().enumerate() {
                for dealt in ones(bits).map(|bit| (WORD * word + bit) % PLACES) {
                    let next = if C::COUNTS { true_count(lane, dealt) } else { 0 };
                    each(lane, mem::replace(&mut count, next), trace.steps[dealt][lane]);
                }
            }
        }
    }

    #[inline(always)]
    fn deal(
        &self,
        at: Cursor,
        shoe: &mut Shoe,
        start: impl Fn() -> (usize, i32),
        rng: &mut Rng,
    ) -> Cursor {
        let card = shoe.card(at.dealt, || start().0, rng);
        let at =
            Cursor { dealt: at.dealt + 1, count: at.count + self.program.tags[card.index()], ..at };
        Cursor { step: self.take(self.program.table[at.step.cell(card)], at, start), ..at }
    }

    #[inline(always)]
    fn take(&self, cell: impl Cell, at: Cursor, start: impl Fn() -> (usize, i32)) -> Step {
        // A refill puts the cards of the earlier rounds back among the unseen ones.
        let is_refilled = C::COUNTS && at.dealt > usize::from(self.rules.shoe_size());
        let (cards, count) = if is_refilled { start() } else { (0, self.first_count) };
        let seen = if C::COUNTS { at.dealt - cards - 1 } else { 0 };
        cell.take(at.count - count + self.first_count, self.divisors[seen % PLACES])
    }

    /// Plays the rest of one round, detours and all. `start` gives the cards and the count before it.
    #[inline(never)]
    fn finish(
        &self,
        mut at: Cursor,
        shoe: &mut Shoe,
        start: impl Fn() -> (usize, i32),
        rng: &mut Rng,
    ) -> Cursor {
        let (mut gain, mut hands, mut starts) = (0, 1, [Step::START; 2]);
        let mut finished = ArrayVec::<Step, MAX_HANDS>::new();
        while finished.len() < hands {
            let detour = at.step.0.checked_sub(Step::DETOUR.0).map(usize::from);
            match detour.map(|number| self.program.detours[number]) {
                None if at.step >= Step::PLAYER => at = self.deal(at, shoe, &start, rng),
                Some(Detour::Fork(fork)) => at.step = self.take(fork, at, &start),
                Some(Detour::Insure(insurance, step)) => (gain, at.step) = (insurance, step),
                hand_ends => {
                    match hand_ends {
                        Some(Detour::Split(steps)) => (hands, starts) = (hands + 1, steps),
                        _ => finished.push(at.step),
                    }
                    at.step = starts[usize::from(hands == usize::from(self.rules.max_hands))];
                }
            }
        }
        // Each hand meets the same cards of the dealer's.
        let mut end = at;
        for step in finished {
            let mut at = Cursor { step, ..at };
            while !at.step.is_over() {
                // No count matters to the dealer.
                let card = shoe.card(at.dealt, || start().0, rng);
                (at.step, at.dealt) =
                    (self.program.table[at.step.cell(card)].upper(), at.dealt + 1);
            }
            (gain, end) =
                (gain + i32::from(at.step.gain()), if at.dealt > end.dealt { at } else { end });
        }
        Cursor { step: Step::over(gain), ..end }
    }
}
