//! `hard`: guess the hidden cards, and play every candidate out on the same guesses.
//!
//! The worse half of the candidates is dropped in stages, so that most of the work goes to the
//! close calls. The budget is counted in turns played out, so a seed repeats on any machine.

use parlor::{Rng, Seat};

use super::{
    guess::Guesser,
    instinct::{Instinct, POINTS_PER_RATING, Policy, Sight, play_out},
};
use crate::rules::{Ending, Move, Phase, Table, View, groups::BONUS, other};

/// The turns of its own that `hard` plays out for one decision.
const BUDGET: usize = 30_000;
/// The guesses on which the coach plays out each move.
const APPRAISAL: usize = 4_000;
/// How many guesses the instinct's own opinion counts as.
const INSTINCT_WEIGHT: f32 = 300.0;
/// What a win is worth beyond its payment, in points.
const WIN_BONUS: f32 = 20.0;
/// Beyond this many points a payment counts for less and less. One freak guess then cannot
/// outweigh all the others.
const LARGE_PAYMENT: f32 = 64.0;

/// What a finished round is worth to `seat`, in points before the carry.
pub(super) fn utility(table: &Table, seat: Seat) -> f32 {
    let points = table.net(seat) as f32 / f32::from(table.carry);
    let damped = match points.abs() {
        size if size > LARGE_PAYMENT => 2.0 * (LARGE_PAYMENT * size).sqrt() - LARGE_PAYMENT,
        size => size,
    };
    let bonus = match table.ending().and_then(Ending::winner) {
        Some(winner) if winner == seat => WIN_BONUS,
        Some(_) => -WIN_BONUS,
        None => 0.0,
    };
    damped.copysign(points) + bonus
}

/// Each legal move, with the head start that the instinct gives it.
fn candidates(view: &View) -> Vec<(Move, f32)> {
    let instinct = Instinct::new(Sight::of(&view.table, view.hand), Policy::learned());
    let is_rated = view.table.phase == Phase::Play;
    let rating = |mv| match mv {
        Move::Play(card) if BONUS.contains(card) => None,
        _ => is_rated.then(|| instinct.rate(mv)),
    };
    let legal = view.legal();
    // The instinct would play a bonus card before anything else.
    let top = legal.iter().filter_map(|&mv| rating(mv)).fold(0.0, f32::max) + 1.0;
    let head_start = |mv| INSTINCT_WEIGHT * POINTS_PER_RATING * rating(mv).unwrap_or(top);
    legal.iter().map(|&mv| (mv, head_start(mv))).collect()
}

pub fn choose(view: &View, rng: &mut Rng) -> Move {
    let mut candidates = candidates(view);
    if let [(only, _)] = candidates[..] {
        return only;
    }
    let (guesser, policy) = (Guesser::new(view, rng), Policy::learned());
    let stages = candidates.len().next_power_of_two().ilog2() as usize;
    let playouts = BUDGET / usize::from(view.mine().turns_left() + 1) / stages;
    while candidates.len() > 1 {
        for _ in 0..playouts / candidates.len() {
            let round = guesser.guess(rng);
            for (mv, total) in &mut candidates {
                *total += utility(&play_out(round, *mv, policy), view.seat);
            }
        }
        candidates.sort_by(|(_, a), (_, b)| b.total_cmp(a));
        candidates.truncate(candidates.len().div_ceil(2));
    }
    candidates[0].0
}

/// What is expected of a move, if both seats play on by instinct.
#[derive(Clone, Copy, Debug)]
pub struct Prospect {
    pub mv: Move,
    /// The mean gain, with the carry.
    pub points: f64,
    /// The chances that this seat wins, and that the other does.
    pub win: f64,
    pub loss: f64,
    utility: f64,
}

/// Every legal move: `hard`'s choice, and then the others from the best down.
pub fn appraise(view: &View, rng: &mut Rng) -> Vec<Prospect> {
    let best = choose(view, rng);
    let (guesser, policy) = (Guesser::new(view, rng), Policy::learned());
    let blank = |mv| Prospect { mv, points: 0.0, win: 0.0, loss: 0.0, utility: 0.0 };
    let mut prospects = Vec::from_iter(view.legal().into_iter().map(blank));
    for _ in 0..APPRAISAL {
        let round = guesser.guess(rng);
        for prospect in &mut prospects {
            let table = play_out(round, prospect.mv, policy);
            let winner = table.ending().and_then(Ending::winner);
            prospect.points += table.net(view.seat) as f64;
            prospect.win += f64::from(winner == Some(view.seat));
            prospect.loss += f64::from(winner == Some(other(view.seat)));
            prospect.utility += f64::from(utility(&table, view.seat));
        }
    }
    for Prospect { points, win, loss, .. } in &mut prospects {
        [points, win, loss].into_iter().for_each(|sum| *sum /= APPRAISAL as f64);
    }
    prospects
        .sort_by(|a, b| (b.mv == best).cmp(&(a.mv == best)).then(b.utility.total_cmp(&a.utility)));
    prospects
}
