//! Discounted counterfactual regret minimisation (Brown and Sandholm, 2019), with two changes.
//!
//! Lines that the rival avoids are walked only now and then, which is enough to play them
//! sensibly. And a turn's regrets grow by the square root of what is at stake there: in full, the
//! wild first iterations would outweigh all that follow at a turn that is later seldom reached.

use parlor::Seat;

use super::{
    matchups::Matchups,
    strategy::Strategy,
    tree::{Node, Tree, Turn},
    walk::{Visitor, Walk},
};

/// What a lower regret counts as, so that a turn's regrets can always be made into chances.
const MIN_REGRET: f32 = 1e-10;
/// The share of a negative regret that an iteration keeps.
const KEEP_NEGATIVE: f32 = 0.6;
/// Iteration t keeps t² / (t² + this) of a positive regret, and counts t^3.5 in the average.
const DISCOUNT_DELAY: f32 = 5.0;
/// A move that is rarer than this over the number of iterations is left from the first of them.
const TRACE: f32 = 0.1;
/// The least chance with which a holding comes down a line that is walked.
const TREMBLE: f32 = 1e-6;
/// One iteration in this many walks every line.
const FULL_WALK_PERIOD: u32 = 8;

pub struct Solver<'a, M> {
    tree: &'a Tree,
    cards: &'a M,
    pub iterations: u32,
    /// For each holding on each edge. The current strategy is in proportion to the positive ones.
    regrets: Vec<f32>,
    /// The average strategy is in proportion to these.
    sums: Vec<f32>,
    /// The share of a positive regret that this iteration keeps.
    keep: f32,
    /// What this iteration counts for in the average.
    weight: f32,
}

impl<'a, M: Matchups> Solver<'a, M> {
    pub fn new(tree: &'a Tree, cards: &'a M) -> Self {
        let (regrets, sums) = (vec![0.0; tree.cells], vec![0.0; tree.cells]);
        Self { tree, cards, iterations: 0, regrets, sums, keep: 0.0, weight: 0.0 }
    }

    pub fn run(&mut self, iterations: u32) {
        for _ in 0..iterations {
            self.iterations += 1;
            let t = self.iterations as f32;
            self.keep = t * t / (t * t + DISCOUNT_DELAY);
            self.weight = t * t * t * t.sqrt();
            for seat in Seat::all(2) {
                Walk { tree: self.tree, cards: self.cards, seat }.values(self);
            }
        }
    }

    /// The average of the iterations so far, of which there must be one.
    pub fn strategy(&self) -> Strategy {
        let trace = TRACE / self.iterations as f32;
        let mut chances = self.sums.clone();
        for node in &self.tree.nodes {
            let Node::Turn(turn) = node else { continue };
            let rows = &mut chances[turn.cells.clone()];
            normalise(rows, turn.width);
            rows.iter_mut().filter(|chance| **chance < trace).for_each(|chance| *chance = 0.0);
            normalise(rows, turn.width);
        }
        Strategy::new(&chances)
    }
}

/// Makes each column of `rows` add up to 1.
fn normalise(rows: &mut [f32], width: usize) {
    let mut totals = vec![0.0; width];
    for row in rows.chunks(width) {
        totals.iter_mut().zip(row).for_each(|(total, part)| *total += part);
    }
    for row in rows.chunks_mut(width) {
        row.iter_mut().zip(&totals).for_each(|(part, total)| *part /= total);
    }
}

#[inline]
fn rows<'a, const N: usize>(table: &'a mut [f32], turn: &Turn) -> &'a mut [[f32; N]] {
    table[turn.cells.clone()].as_chunks_mut().0
}

/// Unlike `f32::max`, this is one instruction.
#[inline]
fn at_least(floor: f32, value: f32) -> f32 {
    if value > floor { value } else { floor }
}

#[inline]
fn positive(regret: f32) -> f32 {
    at_least(MIN_REGRET, regret)
}

/// `amounts`, each divided by the total of its holding's positive `regrets`.
#[inline]
fn per_regret<const N: usize>(amounts: &[f32; N], regrets: &[[f32; N]]) -> [f32; N] {
    let mut totals = [0.0; N];
    for regrets in regrets {
        (0..N).for_each(|held| totals[held] += positive(regrets[held]));
    }
    (0..N).for_each(|held| totals[held] = amounts[held] / totals[held]);
    totals
}

/// How far `values` are from `worth` in all, added up in parts that vector instructions can take.
#[inline]
fn distance<const N: usize>(values: &[f32; N], worth: &[f32; N]) -> f32 {
    let mut parts = [0.0; 4];
    for (values, worth) in values.as_chunks::<4>().0.iter().zip(worth.as_chunks::<4>().0) {
        (0..4).for_each(|at| parts[at] += (values[at] - worth[at]).abs());
    }
    parts.iter().sum()
}

impl<M> Visitor<f32> for Solver<'_, M> {
    fn split<const N: usize>(
        &mut self,
        turn: &Turn,
        range: &[f32; N],
        mut follow: impl FnMut(&mut Self, usize, &[f32; N]),
    ) {
        let (shares, mut part) = (per_regret(range, rows(&mut self.regrets, turn)), [0.0; N]);
        let walks_every_line = self.iterations % FULL_WALK_PERIOD == 1;
        for edge in 0..turn.edges.len() {
            let regrets = &rows::<N>(&mut self.regrets, turn)[edge];
            (0..N).for_each(|held| part[held] = shares[held] * positive(regrets[held]));
            if !part.iter().fold(walks_every_line, |any, &reach| any | (reach > TREMBLE)) {
                continue;
            }
            let (weight, sums) = (self.weight, &mut rows::<N>(&mut self.sums, turn)[edge]);
            for held in 0..N {
                sums[held] += weight * part[held];
                part[held] = at_least(TREMBLE, part[held]);
            }
            follow(self, edge, &part);
        }
    }

    fn choose<const N: usize>(&mut self, turn: &Turn, values: &[[f32; N]]) -> [f32; N] {
        let (keep, regrets, mut worth) = (self.keep, rows::<N>(&mut self.regrets, turn), [0.0; N]);
        for (values, regrets) in values.iter().zip(&*regrets) {
            (0..N).for_each(|held| worth[held] += values[held] * positive(regrets[held]));
        }
        let worth = per_regret(&worth, regrets);
        let at_stake: f32 = values.iter().map(|values| distance(values, &worth)).sum();
        let step = 1.0 / positive(at_stake).sqrt();
        for (values, regrets) in values.iter().zip(regrets) {
            for held in 0..N {
                let regret = regrets[held];
                let kept = at_least(0.0, regret) * (keep - KEEP_NEGATIVE) + regret * KEEP_NEGATIVE;
                regrets[held] = kept + step * (values[held] - worth[held]);
            }
        }
        worth
    }
}
