//! `random`: any legal move.

use parlor::Rng;
use rand::RngExt;

use crate::rules::{Move, Phase, View, groups};

#[inline]
pub fn choose(view: &View, rng: &mut Rng) -> Move {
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
