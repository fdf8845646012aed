//! What the machine did with each card of some shoes, from which their rounds are then read.

use std::{array, iter};

use super::{
    results::Results,
    step::{Cell, Step},
};

/// Shoes that are played side by side, since each step waits for the last one of its own shoe.
pub const LANES: usize = 32;
/// More than the cards of a shoe. A power of two spares an index its check.
pub const PLACES: usize = 512;
pub const WORD: usize = u64::BITS as usize;

/// Each list goes by the number of cards dealt, and then by lane.
pub struct Trace {
    pub steps: [[Step; LANES]; PLACES],
    pub counts: [[i32; LANES]; PLACES],
    /// The rounds that were finished apart, whose cards the machine skipped.
    late: Vec<(usize, usize, Step)>,
    /// The cards that were dealt, once it is closed.
    cut: usize,
}

impl Default for Trace {
    fn default() -> Self {
        let (steps, counts) = ([[Step::START; LANES]; PLACES], [[0; LANES]; PLACES]);
        Self { steps, counts, late: Vec::new(), cut: 0 }
    }
}

impl Trace {
    pub fn start(&mut self, count: i32) {
        self.counts[0] = [count; LANES];
        self.late.clear();
    }

    /// Takes each lane's fork once so many cards are `dealt`, and gives the union of the steps. The
    /// counts there hold only the last card's tag so far. This is apart to become vector code.
    #[inline(never)]
    pub fn take_forks(&mut self, dealt: usize, forks: &[impl Cell; LANES], divisor: u16) -> Step {
        let [before, counts] = self.counts[dealt - 1..].first_chunk_mut().expect("it is a place");
        let mut any = Step::default();
        for (lane, step) in self.steps[dealt].iter_mut().enumerate() {
            counts[lane] += before[lane];
            *step = forks[lane].take(counts[lane], divisor);
            any = any | *step;
        }
        any
    }

    /// The lanes whose step is `least` or more, once so many cards are `dealt`.
    #[inline]
    pub fn lanes_from(&self, least: Step, dealt: usize) -> impl Iterator<Item = usize> + use<> {
        let steps = self.steps[dealt].iter().enumerate();
        ones(steps.fold(0, |bits, (lane, &step)| bits | u32::from(step >= least) << lane).into())
    }

    pub fn add_late(&mut self, lane: usize, dealt: usize, end: Step) {
        self.late.push((lane, dealt, end));
    }

    /// The cards dealt, and the count, before the round that is under way at `dealt`.
    #[cold]
    pub fn start_of_round(&self, lane: usize, dealt: usize) -> (usize, i32) {
        let is_late = |place| self.late.iter().any(|late| (late.0, late.1) == (lane, place));
        let start = (1..dealt).rfind(|&place| self.steps[place][lane].is_over() || is_late(place));
        (start.unwrap_or(0), self.counts[start.unwrap_or(0)][lane])
    }

    /// Enters the late rounds, once the shoes are dealt to the `cut`.
    pub fn close(&mut self, cut: usize) {
        self.late.iter().for_each(|&(lane, dealt, end)| self.steps[dealt][lane] = end);
        self.cut = cut;
    }

    /// All rounds together. The sums are in a form that the compiler turns into vector code.
    /// These few shoes never win or lose the 3,276 bets that would not fit.
    #[inline(never)]
    pub fn results(&self) -> Results {
        let (mut rounds, mut gains, mut squares) = (0_i16, 0_i16, 0);
        for step in self.steps[..=self.cut].as_flattened() {
            let gain = if step.is_over() { step.gain() } else { 0 };
            (rounds, gains) =
                (rounds.wrapping_add(step.is_over().into()), gains.wrapping_add(gain));
            squares += i32::from(gain) * i32::from(gain);
        }
        Results::from_sums(rounds as u64, gains.into(), squares as u128)
    }

    /// For each lane, a bit for each number of cards dealt at which a round ends.
    #[inline]
    pub fn ends(&self) -> [[u64; PLACES / WORD]; LANES] {
        const BLOCK: usize = u16::BITS as usize;
        let mut ends = [[0; PLACES / WORD]; LANES];
        let blocks = &self.steps.as_chunks::<BLOCK>().0[..=self.cut / BLOCK];
        for (first, rows) in (0..PLACES).step_by(BLOCK).zip(blocks) {
            let bits: [u16; LANES] = rows.iter().rfold([0; LANES], |bits, row| {
                array::from_fn(|lane| 2 * bits[lane] + u16::from(row[lane].is_over()))
            });
            for (ends, bits) in ends.iter_mut().zip(bits) {
                ends[first / WORD] |= u64::from(bits) << (first % WORD);
            }
        }
        ends
    }
}

/// The places of the bits that are set, from the lowest.
#[inline]
pub fn ones(mut bits: u64) -> impl Iterator<Item = usize> {
    iter::from_fn(move || {
        let place = (bits != 0).then(|| bits.trailing_zeros() as usize)?;
        bits &= bits - 1;
        Some(place)
    })
}
