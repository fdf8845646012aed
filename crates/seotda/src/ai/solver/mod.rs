//! The equilibrium of one two-seat deal, in which a tie or a replay is worth half the pot.

mod cfr;
mod matchups;
mod response;
#[cfg(test)]
mod tests;
mod tree;
mod walk;

use cards::hwatu::Card;

use cfr::Solver;
use matchups::{FACES, HOLDINGS, HWATU};
pub use response::Appraisal;
pub use tree::{Edge, Tree, Turn, distinct_offers, raise_size};

use crate::rules::{Betting, Hand};

/// For every choice of a tree, how often each holding takes each edge.
pub struct Strategy(Vec<f32>);

impl Strategy {
    fn row(&self, turn: &Turn, edge: usize) -> &[f32] {
        let width = turn.cells.len() / turn.edges.len();
        &self.0[turn.cells.start + edge * width..][..width]
    }
}

pub struct Solution {
    pub tree: Tree,
    strategy: Strategy,
    pub iterations: u32,
}

impl Solution {
    /// Solves the deal that starts at `opening` until a best response gains at most `target`
    /// antes. Only arithmetic decides when that is, so every machine gets the same strategy.
    pub fn of(opening: Betting, target: f64) -> Self {
        let tree = Tree::of(opening, [FACES, HOLDINGS]);
        let mut solver = Solver::new(&tree, &*HWATU);
        let strategy = loop {
            solver.run((solver.iterations() / 10).max(20));
            let strategy = solver.strategy();
            let e = response::exploitability(&tree, &*HWATU, &strategy);
            if e <= target || solver.iterations() > 3000 {
                break strategy;
            }
        };
        Self { iterations: solver.iterations(), tree, strategy }
    }

    pub fn appraise(&self) -> Appraisal {
        response::appraise(&self.tree, &*HWATU, &self.strategy)
    }

    /// How often `hand`, which has the cards dealt so far, takes an edge of `turn`.
    pub fn chance(&self, turn: &Turn, edge: usize, hand: &[Card]) -> f64 {
        let held = match *hand {
            [first, second] => HWATU.holding(Hand([first, second])),
            _ => HWATU.face(hand[0]),
        };
        self.strategy.row(turn, edge)[held].into()
    }
}
