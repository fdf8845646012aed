//! `random`: any legal move.

use cards::hwatu::CardSet;
use parlor::Rng;
use rand::RngExt;

use crate::rules::{Choices, Move, Phase, Table, groups, legal};

#[inline(always)]
pub fn choose(table: &Table, hand: CardSet, rng: &mut Rng) -> Move {
    let mut below = |count: usize| rng.random_range(0..count as u32) as usize;
    if table.phase != Phase::Play {
        let legal = legal(table, table.to_move, hand);
        return legal[below(legal.len())];
    }
    // The same as choosing from `legal`, without the time that it takes to list the moves.
    let choices = Choices::new(table, table.to_move, hand);
    let plays = choices.plays.len();
    let nth = below(plays + choices.special_count());
    let mv = match nth.checked_sub(plays) {
        None => groups::nth(choices.plays, nth).map(Move::Play),
        Some(nth) => choices.specials().nth(nth),
    };
    mv.expect("the number is that of a move")
}
