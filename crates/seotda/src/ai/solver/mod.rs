//! The equilibrium of one two-seat deal, in which a tie or a redeal is worth half the pot.

mod cfr;
mod isomorphism;
mod lanes;
mod matchups;
mod response;
mod strategy;
#[cfg(test)]
mod tests;
mod tree;
mod walk;

use cfr::Solver;
pub use isomorphism::{FACES, HOLDINGS, ISOMORPHISM};
pub use matchups::Hwatu;
pub use response::Evaluation;
use strategy::Strategy;
pub use tree::{NodeId, Sizes, Tree, Turn, distinct_offers, raise_size};

/// The iterations before the first check of exploitability, which itself costs several.
const FIRST_BATCH: u32 = 40;
/// The least and the most that a later batch adds, as shares of the iterations so far.
const GROWTH: (f64, f64) = (0.05, 3.0);

pub struct Solution {
    pub tree: Tree,
    strategy: Strategy,
    pub evaluation: Evaluation,
    pub iterations: u32,
}

impl Solution {
    /// Solves until a best response gains at most `target` antes, or `max_updates` regrets have
    /// been updated. Only arithmetic decides that, so every machine gets the same strategy.
    pub fn of(tree: Tree, cards: &Hwatu, target: f64, max_updates: usize) -> Self {
        let most = u32::try_from(max_updates / tree.cells).unwrap_or(u32::MAX);
        let (mut solver, mut batch) = (Solver::new(&tree, cards), FIRST_BATCH);
        loop {
            solver.run(batch);
            let (strategy, iterations) = (solver.strategy(), solver.iterations);
            let evaluation = response::evaluate(&tree, cards, &strategy);
            let excess = evaluation.exploitability / target;
            if excess <= 1.0 || iterations >= most {
                return Self { tree, strategy, evaluation, iterations };
            }
            // At best, the excess falls as the square of the iterations.
            let growth = (excess.sqrt() - 1.0).clamp(GROWTH.0, GROWTH.1);
            batch = ((growth * f64::from(iterations)).ceil() as u32).min(most - iterations);
        }
    }

    /// How often a face or a holding takes an edge of `turn`.
    pub fn chance(&self, turn: &Turn, edge: usize, held: usize) -> f64 {
        self.strategy.row(turn, edge)(held)
    }

    /// About how much memory it takes.
    pub fn bytes(&self) -> usize {
        self.strategy.bytes() + size_of_val(self.tree.nodes.as_slice())
    }
}
