//! A flat bettor's shoes in the machine.

use parlor::Rng;

use super::{
    machine::Machine,
    results::{ByCount, Results},
    round::{Cursor, Round, Setup},
    shoe::{GROUP, Shoe},
    step::Step,
};
use crate::rules::OPENING_CARDS;

/// Shoes that are played side by side, since each step waits for the last one of its own shoe.
pub const LANES: usize = GROUP;

#[inline(never)]
pub fn play(
    setup: &Setup,
    machine: &Machine<Step>,
    shoes: &mut [Shoe; LANES],
    results: &mut ByCount,
    rng: &mut Rng,
) {
    let mut lanes = [(Step::START, 0); LANES];
    let mut splits = [Results::default(); LANES];
    for place in 0..setup.cut {
        for (lane, (step, score)) in lanes.iter_mut().enumerate() {
            *step = *machine.step(*step, shoes[lane].settled_card(place));
            *score += step.score();
            if step.hands_over() {
                *step = split(setup, &mut shoes[lane], place, &mut splits[lane], rng);
            }
        }
    }
    for ((lane, splits), shoe) in lanes.into_iter().zip(splits).zip(shoes) {
        match finish(setup, machine, shoe, lane, splits, rng) {
            Some(all) => results.add(0, all),
            // A refill needs to know where the round began, which the machine does not.
            None => setup.play_shoe(shoe, Cursor::default(), u64::MAX, results, rng),
        }
    }
}

/// Plays out the round that the cut fell in, and adds `score` to `results`, unless the shoe runs out.
fn finish(
    setup: &Setup,
    machine: &Machine<Step>,
    shoe: &mut Shoe,
    (mut step, mut score): (Step, u64),
    mut results: Results,
    rng: &mut Rng,
) -> Option<Results> {
    let mut places = setup.cut..shoe.size();
    while step.is_mid_round() {
        let place = places.next()?;
        step = *machine.step(step, shoe.card(place, 0, rng));
        score += step.score();
        if step.hands_over() {
            step = split(setup, shoe, place, &mut results, rng);
        }
    }
    for (&gain, rounds) in machine.gains().iter().zip(score.to_le_bytes()) {
        results += Results::of(rounds.into(), gain);
    }
    Some(results)
}

/// Plays the round whose hole card is at `place`, and has the machine skip the rest of it.
#[cold]
fn split(
    setup: &Setup,
    shoe: &mut Shoe,
    place: usize,
    results: &mut Results,
    rng: &mut Rng,
) -> Step {
    let start = Cursor { dealt: place + 1 - usize::from(OPENING_CARDS), running_count: 0 };
    let (gain, end) = Round::new(shoe, rng, start).play(setup);
    *results += Results::of(1, gain);
    Step::skipping(end.dealt - place - 1)
}
