//! The four levels. Each is given its seat's view and nothing else.

mod easy;
mod guess;
mod instinct;
mod normal;
pub mod search;
#[cfg(test)]
mod tests;

use cards::hwatu::Card;
use parlor::{Level, Rng, Seat};
use rand::RngExt;

use crate::rules::{Choices, Gukjin, Move, Phase, Table, View, groups};

/// What a win is worth beyond its payment, in points.
const WIN_BONUS: f32 = 45.0;
/// Beyond this many points a payment counts for less and less. One freak guess then cannot
/// outweigh all the others.
const LARGE_PAYMENT: f32 = 64.0;

/// What a finished round is worth to `seat`, in points before the carry.
fn utility(table: &Table, seat: Seat) -> f32 {
    let points = table.net()[seat] as f32 / f32::from(table.carry);
    let damped = match points.abs() {
        size if size > LARGE_PAYMENT => 2.0 * (LARGE_PAYMENT * size).sqrt() - LARGE_PAYMENT,
        size => size,
    };
    let bonus = match table.winner() {
        Some(winner) if winner == seat => WIN_BONUS,
        Some(_) => -WIN_BONUS,
        None => 0.0,
    };
    damped.copysign(points) + bonus
}

pub fn choose(level: Level, view: &View, rng: &mut Rng) -> Move {
    match level {
        Level::Random => any_move(view, rng),
        Level::Easy => easy::choose(view),
        Level::Normal => normal::choose(view),
        Level::Hard => search::choose(view, rng),
    }
}

fn any_move(view: &View, rng: &mut Rng) -> Move {
    let mut below = |count: usize| rng.random_range(0..count as u32) as usize;
    if view.table.phase != Phase::Play {
        let legal = view.legal();
        return legal[below(legal.len())];
    }
    // The same as choosing from `legal`, without the time that it takes to list the moves.
    let choices = view.choices();
    let plays = choices.plays.len();
    let nth = below(plays + choices.special_count());
    let mv = match nth.checked_sub(plays) {
        None => groups::nth(choices.plays, nth).map(Move::Play),
        Some(nth) => choices.specials().nth(nth),
    };
    mv.expect("the number is that of a move")
}

/// 국진 as an animal if that scores or nearly does, and otherwise as 피.
fn gukjin_by_counting(view: &View) -> Move {
    let has_animals = view.table.counts(view.seat).animals() >= 4;
    let is_junk_better = view.table.points(view.seat).gukjin() == Some(Gukjin::Junk);
    Move::Gukjin(if has_animals && !is_junk_better { Gukjin::Animal } else { Gukjin::Junk })
}

/// The move that plays `card` for the most: as a bomb or a shake if it can be one.
fn boldest(card: Card, choices: &Choices) -> Move {
    match card.month() {
        Some(month) if choices.bombs.find(card).is_some() => Move::Bomb(month),
        _ if choices.shakes.contains(card.face()) => Move::Shake(card.face()),
        _ => Move::Play(card.face()),
    }
}
