//! How much a strategy can be exploited, by exact best response.

use std::array;

use parlor::Seat;
use serde::Serialize;

use super::{
    Strategy,
    matchups::Matchups,
    tree::{Tree, Turn},
    walk::{Visitor, Walk},
};

/// A strategy's worth, in antes a deal.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct Appraisal {
    /// What the leader wins when both seats play it.
    pub value: f64,
    /// The mean of what a best response gains in each seat.
    pub exploitability: f64,
}

pub fn appraise(tree: &Tree, cards: &impl Matchups, strategy: &Strategy) -> Appraisal {
    let value = winnings(tree, cards, Seat(0), Reply { strategy, is_best: false });
    Appraisal { value, exploitability: exploitability(tree, cards, strategy) }
}

pub fn exploitability(tree: &Tree, cards: &impl Matchups, strategy: &Strategy) -> f64 {
    let best = |seat| winnings(tree, cards, seat, Reply { strategy, is_best: true });
    (best(Seat(0)) + best(Seat(1))) / 2.0
}

fn winnings(tree: &Tree, cards: &impl Matchups, seat: Seat, mut reply: Reply) -> f64 {
    cards.mean(&Walk { tree, cards, seat }.values(&mut reply))
}

/// Plays against `strategy`: as well as can be, or by the same strategy.
struct Reply<'a> {
    strategy: &'a Strategy,
    is_best: bool,
}

impl Visitor<f64> for Reply<'_> {
    fn split<const N: usize>(
        &mut self,
        turn: &Turn,
        range: &[f64; N],
        mut follow: impl FnMut(&mut Self, usize, &[f64; N]),
    ) {
        for edge in 0..turn.edges.len() {
            let chances = &self.strategy.row(turn, edge)[..N];
            follow(self, edge, &array::from_fn(|held| range[held] * f64::from(chances[held])));
        }
    }

    fn choose<const N: usize>(&mut self, turn: &Turn, values: &[[f64; N]]) -> [f64; N] {
        let mut worth = [if self.is_best { f64::MIN } else { 0.0 }; N];
        for (edge, values) in values.iter().enumerate() {
            let chances = &self.strategy.row(turn, edge)[..N];
            for held in 0..N {
                worth[held] = match self.is_best {
                    true => worth[held].max(values[held]),
                    false => worth[held] + values[held] * f64::from(chances[held]),
                };
            }
        }
        worth
    }
}
