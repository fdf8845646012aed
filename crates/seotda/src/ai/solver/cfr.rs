//! Counterfactual regret minimisation.

use std::array;

use arrayvec::ArrayVec;
use parlor::Seat;

use super::{
    Strategy,
    matchups::Matchups,
    tree::{MOST_EDGES, Node, NodeId, Tree, Turn},
    walk::{Visitor, Walk},
};

pub struct Solver<'a, M> {
    tree: &'a Tree,
    cards: &'a M,
    tables: Tables,
    iterations: u32,
}

#[derive(Default)]
struct Tables {
    regrets: Vec<f32>,
    current: Vec<f32>,
    sums: Vec<f32>,
    keep: f32,
    weight: f32,
    tremble: f32,
}

impl<'a, M: Matchups> Solver<'a, M> {
    pub fn new(tree: &'a Tree, cards: &'a M) -> Self {
        let zeros = || vec![0.0; tree.cells];
        let mut tables =
            Tables { regrets: zeros(), current: zeros(), sums: zeros(), ..Tables::default() };
        for node in &tree.nodes {
            if let Node::Turn(turn) = node {
                tables.current[turn.cells.clone()].fill(1.0 / turn.edges.len() as f32);
            }
        }
        Self { tree, cards, tables, iterations: 0 }
    }

    pub fn iterations(&self) -> u32 {
        self.iterations
    }

    pub fn run(&mut self, iterations: u32) {
        for _ in 0..iterations {
            self.iterations += 1;
            let t = self.iterations as f32;
            let a = t * t.sqrt();
            self.tables.keep = a / (a + 1.0);
            self.tables.weight = if t <= 8.0 { 0.0 } else { t * t * t / 1e6 };
            self.tables.tremble = if t <= 8.0 { 0.05 } else { 0.0 };
            for seat in Seat::all(2) {
                Walk { tree: self.tree, cards: self.cards, seat }.values(&mut self.tables);
            }
        }
    }

    pub fn strategy(&self) -> Strategy {
        let Tables { current, sums, weight, .. } = &self.tables;
        let mut chances =
            Vec::from_iter(sums.iter().zip(current).map(|(sum, now)| sum + now * weight * 1e-3));
        for node in &self.tree.nodes {
            if let Node::Turn(turn) = node {
                let rows = &mut chances[turn.cells.clone()];
                let width = rows.len() / turn.edges.len();
                let mut totals = vec![0.0; width];
                for row in rows.chunks(width) {
                    totals.iter_mut().zip(row).for_each(|(total, part)| *total += part);
                }
                for row in rows.chunks_mut(width) {
                    row.iter_mut().zip(&totals).for_each(|(part, total)| *part /= total);
                }
            }
        }
        Strategy(chances)
    }
}

fn rows<'a, const N: usize>(table: &'a mut [f32], turn: &Turn) -> &'a mut [[f32; N]] {
    table[turn.cells.clone()].as_chunks_mut().0
}

impl Visitor<f32> for Tables {
    fn own_turn<const N: usize>(
        &mut self,
        turn: &Turn,
        mut below: impl FnMut(&mut Self, NodeId) -> [f32; N],
    ) -> [f32; N] {
        let mut values = ArrayVec::<_, MOST_EDGES>::new();
        turn.edges.iter().for_each(|edge| values.push(below(self, edge.to)));
        let (regrets, current) =
            (rows::<N>(&mut self.regrets, turn), rows::<N>(&mut self.current, turn));
        let mut worth = [0.0; N];
        for (values, chances) in values.iter().zip(&*current) {
            (0..N).for_each(|held| worth[held] += values[held] * chances[held]);
        }
        let mut totals = [0.0; N];
        let keep = self.keep;
        for ((values, regrets), chances) in values.iter().zip(regrets).zip(&mut *current) {
            for held in 0..N {
                let gain = values[held] - worth[held];
                let old = regrets[held];
                regrets[held] = old * if old > 0.0 { keep } else { 0.5 } + gain;
                let hope = regrets[held];
                chances[held] = if hope > 1e-15 { hope } else { 1e-15 };
                totals[held] += chances[held];
            }
        }
        let scales = totals.map(|total: f32| 1.0 / total);
        for chances in current {
            for held in 0..N {
                let chance = chances[held] * scales[held];
                chances[held] = if chance > 1e-6 { chance } else { 0.0 };
            }
        }
        worth
    }

    fn follow<const N: usize>(
        &mut self,
        turn: &Turn,
        edge: usize,
        range: &[f32; N],
    ) -> Option<[f32; N]> {
        let chances = &rows::<N>(&mut self.current, turn)[edge];
        let (tremble, weight) = (self.tremble, self.weight);
        let part: [f32; N] = array::from_fn(|held| range[held] * (chances[held] + tremble));
        if !part.iter().fold(false, |any, &reach| any | (reach > 0.0)) {
            return None;
        }
        let sums = &mut rows::<N>(&mut self.sums, turn)[edge];
        (0..N).for_each(|held| sums[held] += weight * part[held]);
        Some(part)
    }
}
