//! How much a strategy can be exploited, by exact best response.

use std::array;

use parlor::Seat;
use serde::Serialize;

use super::{
    matchups::Matchups,
    strategy::Strategy,
    tree::{Tree, Turn},
    walk::{Visitor, Walk},
};

/// A strategy's worth, in antes a deal.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct Evaluation {
    /// What the leader wins, to within the exploitability: midway between the two best responses.
    pub value: f64,
    /// The mean of what a best response gains in each seat.
    pub exploitability: f64,
}

pub fn evaluate(tree: &Tree, cards: &impl Matchups, mut strategy: &Strategy) -> Evaluation {
    let mut best = |seat| cards.mean(&Walk { tree, cards, seat }.values(&mut strategy));
    let (first, second) = (best(Seat(0)), best(Seat(1)));
    Evaluation { value: (first - second) / 2.0, exploitability: (first + second) / 2.0 }
}

/// The rival plays the strategy, and the walking seat its best response.
impl Visitor<f64> for &Strategy {
    fn split<const N: usize>(
        &mut self,
        turn: &Turn,
        range: &[f64; N],
        mut follow: impl FnMut(&mut Self, usize, &[f64; N]),
    ) {
        for edge in 0..turn.edges.len() {
            let chances = self.row(turn, edge);
            follow(self, edge, &array::from_fn(|held| range[held] * chances(held)));
        }
    }

    fn choose<const N: usize>(&mut self, _: &Turn, values: &[[f64; N]]) -> [f64; N] {
        array::from_fn(|held| values.iter().map(|edge| edge[held]).fold(f64::MIN, f64::max))
    }
}
