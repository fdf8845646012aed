//! What a solve gives.

use super::tree::Turn;

/// For every turn of a tree, how often each holding takes each edge, in 65,535ths.
pub struct Strategy(Vec<u16>);

const CERTAIN: f32 = u16::MAX as f32;

impl Strategy {
    pub fn new(chances: &[f32]) -> Self {
        Self(chances.iter().map(|chance| (chance * CERTAIN + 0.5) as u16).collect())
    }

    /// The chance of `edge` with each holding.
    pub fn row(&self, turn: &Turn, edge: usize) -> impl Fn(usize) -> f64 {
        let row = &self.0[turn.cells.start + edge * turn.width..][..turn.width];
        |held| f64::from(row[held]) * (1.0 / f64::from(CERTAIN))
    }

    pub fn bytes(&self) -> usize {
        size_of_val(self.0.as_slice())
    }
}
