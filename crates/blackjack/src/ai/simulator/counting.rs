//! A counter's shoes in the machine.
//!
//! Every step is written to the end of a list, which grows only if the step ended a round: that
//! needs no branch. Afterwards the list gives each round the count that it began at.

use std::array;

use parlor::Rng;

use super::{
    fork::{Fork, LANES, PackedCursor},
    machine::Machine,
    results::{ByCount, Results},
    round::{Cursor, Round, Setup},
    shoe::Shoe,
    step::{GAINS, ROW, Step},
};
use crate::rules::Value;

/// More rounds than all lanes have. A power of two spares an index its check.
const MOST_ROUNDS: usize = 128 * LANES;
/// The bits of a reciprocal's fraction, and what is added so that its error cannot round a whole
/// quotient down.
const FIXED_POINT: u32 = 32;
const ROUNDING: i64 = 1 << 16;

/// The last step of each round so far, of all lanes, and where it left its shoe.
struct RoundEnds {
    steps: [Step; MOST_ROUNDS],
    cursors: [PackedCursor; MOST_ROUNDS],
    count: usize,
}

impl RoundEnds {
    /// Keeps a step only if it did end a round.
    #[inline]
    fn offer(&mut self, step: Step, cursor: PackedCursor) {
        let place = self.count % MOST_ROUNDS;
        (self.steps[place], self.cursors[place]) = (step, cursor);
        self.count += usize::from(step.is_between_rounds());
    }

    /// Where the round began that `lane` is in.
    fn round_start(&self, lane: usize) -> Cursor {
        let last = self.cursors[..self.count].iter().rfind(|cursor| cursor.lane() == lane);
        last.map_or(Cursor::default(), |cursor| cursor.unpack())
    }
}

/// The state of each lane. All have dealt the same number of cards.
#[derive(Clone, Copy)]
struct Lanes {
    steps: [Step; LANES],
    cursors: [PackedCursor; LANES],
}

/// Plays batch after batch of shoes. What the machine plays is tallied, and added up at the end.
pub struct Counter<'a> {
    setup: &'a Setup,
    machine: &'a Machine<Fork>,
    increments: [i32; Value::ALL.len()],
    ends: RoundEnds,
    /// For each number of cards dealt, one over the number left, in fixed point.
    reciprocals: Vec<i64>,
    /// The rounds by their true count, as a byte, and by their [`Step::gain`].
    tally: [[u64; ROW]; 1 << u8::BITS],
}

impl<'a> Counter<'a> {
    pub fn new(setup: &'a Setup, machine: &'a Machine<Fork>) -> Self {
        let ends =
            RoundEnds { steps: [Step::START; _], cursors: [PackedCursor::start(0); _], count: 0 };
        let size = i64::from(setup.rules.shoe_size());
        let reciprocals =
            (0..=size).map(|dealt| (1 << FIXED_POINT) / (size - dealt).max(1)).collect();
        Self {
            setup,
            machine,
            reciprocals,
            increments: Value::ALL.map(PackedCursor::increment),
            ends,
            tally: [[0; _]; _],
        }
    }

    /// Plays shuffled shoes to the cut, and returns the number of rounds that it only tallied.
    pub fn play(&mut self, shoes: &mut [Shoe; LANES], results: &mut ByCount, rng: &mut Rng) -> u64 {
        let mut lanes =
            Lanes { steps: [Step::START; _], cursors: array::from_fn(PackedCursor::start) };
        let size = shoes[0].size();
        self.ends.count = 0;
        while lanes.cursors[0].dealt() < self.setup.cut {
            lanes = self.run(shoes, lanes);
            for (step, cursor) in
                lanes.steps.iter_mut().zip(lanes.cursors).filter(|(step, _)| step.hands_over())
            {
                let start = self.ends.round_start(cursor.lane());
                let (gain, end) =
                    Round::new(&mut shoes[cursor.lane()], rng, start).play(self.setup);
                results.add(start.true_count(size), Results::of(1, gain));
                *step = Step::skipping(end.dealt - cursor.dealt());
                self.ends.offer(*step, cursor);
            }
        }
        for (lane, shoe) in
            shoes.iter_mut().enumerate().filter(|&(lane, _)| lanes.steps[lane].is_mid_round())
        {
            self.setup.play_shoe(shoe, self.ends.round_start(lane), u64::MAX, results, rng);
        }
        self.tally_rounds()
    }

    /// Deals to the cut, or until a lane hands over. With no call in it, its state stays in registers.
    #[inline(never)]
    fn run(&mut self, shoes: &[Shoe; LANES], Lanes { mut steps, mut cursors }: Lanes) -> Lanes {
        let (machine, size) = (self.machine, shoes[0].size());
        for place in cursors[0].dealt()..self.setup.cut {
            for lane in 0..LANES {
                let card = shoes[lane].settled_card(place);
                cursors[lane].advance(self.increments[card.index()]);
                steps[lane] = machine.step(steps[lane], card).take(cursors[lane], size - place);
                self.ends.offer(steps[lane], cursors[lane]);
            }
            if steps.iter().any(|step| step.hands_over()) {
                break;
            }
        }
        Lanes { steps, cursors }
    }

    /// A true count is found by multiplying, since a division would take most of the time.
    #[inline(never)]
    fn tally_rounds(&mut self) -> u64 {
        let (RoundEnds { steps, cursors, count }, mut true_counts, mut rounds) =
            (&self.ends, [0_u8; LANES], 0);
        for (step, cursor) in steps[..*count].iter().zip(cursors) {
            let true_count = &mut true_counts[cursor.lane()];
            self.tally[usize::from(*true_count)][step.gain()] += 1;
            rounds += u64::from(step.gain() < GAINS);
            let quotient = i64::from(cursor.scaled_count()) * self.reciprocals[cursor.dealt()];
            *true_count = ((quotient + ROUNDING) >> FIXED_POINT) as u8;
        }
        rounds
    }

    /// Adds the tallied rounds to `results`.
    pub fn finish(&self, results: &mut ByCount) {
        for (byte, rounds) in (0..=u8::MAX).zip(&self.tally) {
            for (&gain, &rounds) in self.machine.gains().iter().zip(rounds) {
                results.add(byte.cast_signed().into(), Results::of(rounds, gain));
            }
        }
    }
}
