//! The equilibrium of one two-seat deal, in which a tie or a replay is worth half the pot.

mod cfr;
mod lanes;
mod matchups;
mod response;
#[cfg(test)]
mod tests;
mod tree;
mod walk;

use cards::hwatu::Card;

use cfr::Solver;
pub use matchups::{FACES, HOLDINGS, HWATU, Matchups};
pub use response::Appraisal;
pub use tree::{Edge, Tree, Turn, distinct_offers, raise_size};

use crate::rules::{Betting, Hand};

const FIRST_BATCH: u32 = 40;
/// More than any target that may be asked for takes.
const MOST_ITERATIONS: u32 = 5_000;

/// For every choice of a tree, how often each holding takes each edge.
pub struct Strategy(Vec<f32>);

impl Strategy {
    fn row(&self, turn: &Turn, edge: usize) -> &[f32] {
        &self.0[turn.cells.start + edge * turn.width()..][..turn.width()]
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
        let mut batch = FIRST_BATCH;
        let strategy = loop {
            solver.run(batch);
            let strategy = solver.strategy();
            let excess = response::exploitability(&tree, &*HWATU, &strategy) / target;
            if excess <= 1.0 || solver.iterations() >= MOST_ITERATIONS {
                break strategy;
            }
            // A check costs several iterations. At best, the excess falls as their number squared.
            let more = (excess.sqrt() - 1.0).clamp(0.05, 3.0);
            batch = (more * f64::from(solver.iterations())).ceil() as u32;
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
