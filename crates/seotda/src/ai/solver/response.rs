//! How much a strategy can be exploited, by exact best response.

use std::array;

use parlor::Seat;
use serde::Serialize;

use super::{
    Strategy,
    matchups::Matchups,
    tree::{NodeId, Tree, Turn},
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
    fn own_turn<const N: usize>(
        &mut self,
        turn: &Turn,
        mut below: impl FnMut(&mut Self, NodeId) -> [f64; N],
    ) -> [f64; N] {
        let mut worth = [if self.is_best { f64::MIN } else { 0.0 }; N];
        for (at, edge) in turn.edges.iter().enumerate() {
            let (values, chances) = (below(self, edge.to), self.strategy.row(turn, at));
            worth = array::from_fn(|held| match self.is_best {
                true => worth[held].max(values[held]),
                false => worth[held] + values[held] * f64::from(chances[held]),
            });
        }
        worth
    }

    fn follow<const N: usize>(
        &mut self,
        turn: &Turn,
        edge: usize,
        range: &[f64; N],
    ) -> Option<[f64; N]> {
        let chances = &self.strategy.row(turn, edge)[..N];
        let part: [f64; N] = array::from_fn(|held| range[held] * f64::from(chances[held]));
        part.iter().any(|&reach| reach > 0.0).then_some(part)
    }
}
