//! Runs a compiled program on shoes. The player never runs short of chips.

use std::array;

use arrayvec::ArrayVec;
use parlor::Rng;

use super::{
    compiler::{Program, compile},
    results::{ByCount, Results},
    shoe::Shoe,
    step::{Cell, Detour, Fork, Step},
};
use crate::{
    ai::counting::indices::Strategy,
    rules::{MAX_HANDS, Pool, Rules, Value},
};

/// Shoes that are played side by side, since each step waits for the last one of its own shoe.
pub const LANES: usize = 8;
/// More than the cards of a shoe, or the rounds of all lanes. A power of two spares an index its check.
const ROOM: usize = 1024;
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
    cut: u16,
    /// For each number of cards dealt, one over the number left, in fixed point.
    reciprocals: [i64; ROOM],
}

/// Where a lane stands.
#[derive(Clone, Copy, Default)]
pub struct Cursor {
    step: Step,
    pub lane: u16,
    dealt: u16,
    /// The running count times 52, with every card dealt in it.
    count: i32,
}

impl<C: Cell> Simulator for Machine<C> {
    fn play(&self, rounds: u64, rng: &mut Rng) -> ByCount {
        let (mut shoes, mut ends) = (self.shoes(), [Cursor::default(); ROOM]);
        let (mut results, mut left) = (ByCount::default(), rounds as usize);
        while left > 0 {
            let mut played = self.play_shoes(&mut shoes, &mut ends, rng);
            if played.len() > left {
                // Shoe by shoe, since the rounds that end first are not typical.
                played.sort_by_key(|end| end.lane);
                played = &mut played[..left];
            }
            self.rounds(played).for_each(|(count, gain)| results.add(count, Results::of(gain)));
            left -= played.len();
        }
        results
    }
}

impl<C: Cell> Machine<C> {
    pub fn new(rules: &Rules, cut: u16, strategy: &Strategy) -> Self {
        let left = |dealt| (i64::from(rules.shoe_size()) - dealt as i64).max(1);
        let reciprocals = array::from_fn(|dealt| (1 << FIXED_POINT) / left(dealt));
        Self { program: compile(rules, strategy), rules: *rules, cut: cut.max(1), reciprocals }
    }

    pub fn shoes(&self) -> [Shoe; LANES] {
        array::from_fn(|_| Shoe::new(Pool::of_decks(self.rules.decks)))
    }

    /// Shuffles the shoes, plays them to the cut, and lists where each round ended.
    #[inline(never)]
    pub fn play_shoes<'a>(
        &self,
        shoes: &mut [Shoe; LANES],
        ends: &'a mut [Cursor; ROOM],
        rng: &mut Rng,
    ) -> &'a mut [Cursor] {
        Shoe::shuffle_all(shoes, self.cut.into(), rng);
        let (mut steps, mut counts, mut rounds) = ([Step::START; LANES], [0; LANES], 0);
        let (table, tags, size) = (&*self.program.table, self.program.tags, self.rules.shoe_size());
        for place in 0..self.cut {
            for (lane, shoe) in shoes.iter_mut().enumerate() {
                let card = shoe.settled_card(place.into());
                counts[lane] += if C::COUNTS { tags[card.index()] } else { 0 };
                let cell = &table[usize::from(steps[lane].0) + card.index()];
                let step = cell.take(counts[lane], (size - place).into());
                let mut at =
                    Cursor { step, lane: lane as u16, dealt: place + 1, count: counts[lane] };
                steps[lane] = step;
                if step >= Step::DETOUR {
                    at = self.finish(at, shoe, &ends[..rounds], rng);
                    steps[lane] = Step::skipping(at.dealt - place - 1);
                }
                // Every step is written, and the list grows only if it ended a round: no branch.
                ends[rounds % ROOM] = at;
                rounds += usize::from(at.step.is_over());
            }
        }
        for lane in (0..LANES).filter(|&lane| steps[lane] >= Step::DEALER) {
            let (step, count) = (steps[lane], counts[lane]);
            let at = Cursor { step, lane: lane as u16, dealt: self.cut, count };
            ends[rounds] = self.finish(at, &mut shoes[lane], &ends[..rounds], rng);
            rounds += 1;
        }
        &mut ends[..rounds]
    }

    /// For each of these `ends`, the true count before its round and the round's gain.
    #[inline]
    pub fn rounds(&self, ends: &[Cursor]) -> impl Iterator<Item = (i32, i32)> {
        ends.iter().scan([0; LANES], |counts, end| {
            let quotient = i64::from(end.count) * self.reciprocals[usize::from(end.dealt) % ROOM];
            let after = ((quotient + ROUNDING) >> FIXED_POINT) as i32;
            let before = std::mem::replace(&mut counts[usize::from(end.lane) % LANES], after);
            Some((if C::COUNTS { before } else { 0 }, end.step.gain()))
        })
    }

    /// Plays the rest of one round, detours and all.
    #[cold]
    #[inline(never)]
    fn finish(&self, mut at: Cursor, shoe: &mut Shoe, ends: &[Cursor], rng: &mut Rng) -> Cursor {
        let start = ends.iter().rfind(|end| end.lane == at.lane).copied().unwrap_or_default();
        let size = self.rules.shoe_size();
        // A refill puts the cards of the earlier rounds back among the unseen ones.
        let true_count = |at: Cursor| {
            let back = if at.dealt > size { start } else { Cursor::default() };
            (at.count - back.count, i32::from(size + back.dealt + 1 - at.dealt))
        };
        let mut deal = |at: &mut Cursor| {
            let card: Value = shoe.card(at.dealt.into(), start.dealt.into(), rng);
            (at.dealt, at.count) = (at.dealt + 1, at.count + self.program.tags[card.index()]);
            let (count, unseen) = true_count(*at);
            at.step = self.program.table[usize::from(at.step.0) + card.index()].take(count, unseen);
        };
        let (mut gain, mut hands, mut starts) = (0, 1, [Step::START; 2]);
        let mut finished = ArrayVec::<Step, MAX_HANDS>::new();
        while finished.len() < hands {
            let detour = at.step.0.checked_sub(Step::DETOUR.0).map(usize::from);
            match detour.map(|number| self.program.detours[number]) {
                None if at.step >= Step::PLAYER => deal(&mut at),
                Some(Detour::Fork(fork)) => at.step = fork.take(true_count(at).0, true_count(at).1),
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
                deal(&mut at);
            }
            (gain, end) = (gain + at.step.gain(), if at.dealt > end.dealt { at } else { end });
        }
        Cursor { step: Step::over(gain), ..end }
    }
}
