//! The four levels, and the sums behind them.

pub mod equilibrium;
mod habit;
pub mod odds;
pub mod range;
pub mod reading;
mod simple;
pub mod solver;
#[cfg(test)]
mod tests;

use arrayvec::ArrayVec;
use parlor::{Level, Rng};
use rand::{RngExt, seq::IteratorRandom};

use crate::rules::{Move, View};
use equilibrium::Spot;

/// A number for each of some moves.
pub type ByMove = ArrayVec<(Move, f64), { Move::ALL.len() }>;

pub fn choose(level: Level, view: &View, rng: &mut Rng) -> Move {
    match level {
        Level::Random => view.betting.offers().choose(rng).map_or(Move::Die, |(mv, _)| mv),
        Level::Easy => simple::easy(view),
        Level::Normal => simple::normal(view, rng),
        Level::Hard => Plan::of(view).pick(rng),
    }
}

/// How `hard` sees its choice.
pub enum Plan {
    /// How often the equilibrium makes each move.
    Mix(ByMove),
    /// Without an equilibrium, the move that fares best against the rivals' ranges.
    Read(Move),
}

impl Plan {
    pub fn of(view: &View) -> Self {
        match Spot::of(view) {
            Some(spot) => Self::Mix(spot.mix(view)),
            None => Self::Read(reading::best(view)),
        }
    }

    pub fn pick(&self, rng: &mut Rng) -> Move {
        match self {
            Self::Read(mv) => *mv,
            Self::Mix(mix) => {
                let mut left: f64 = rng.random();
                let runs_out = |(_, chance): &&(Move, f64)| {
                    left -= chance;
                    left < 0.0
                };
                mix.iter().find(runs_out).or(mix.first()).map_or(Move::Die, |&(mv, _)| mv)
            }
        }
    }
}
