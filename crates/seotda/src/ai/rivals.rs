//! Players with a fault that can be noticed and beaten, under poker's names for them.

use parlor::{Level, Opponents, Rng};
use rand::RngExt;
use serde::Deserialize;

use super::{
    equity::percentile,
    levels::{BIG_RAISES, betting_by, normal, raise},
};
use crate::rules::{Bet, Move, Seotda, Street, View};

/// The percentile from which a hand is strong.
const STRONG: f64 = 0.75;
/// The percentile below which a hand is weak.
const WEAK: f64 = 0.3;
/// How often the bluffer bets where `normal` would check, and raises where it would fold.
const BLUFFS_FOR_CHECKS: f64 = 0.6;
const BLUFFS_FOR_FOLDS: f64 = 0.15;

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Strategy {
    /// Never folds and never raises.
    CallingStation,
    /// Raises whenever it may.
    Maniac,
    /// Raises with a strong hand, and pays nothing with any other.
    Rock,
    /// Plays as `normal` does, and bluffs far more.
    Bluffer,
    /// Raises to see the last card whatever it holds, and after it plays as the rock does.
    Chaser,
    /// Slow-plays: it only calls with a good hand, and raises with a weak one.
    Trapper,
    #[serde(untagged)]
    Level(Level),
}

impl Strategy {
    pub fn choose(self, view: &View, rng: &mut Rng) -> Move {
        match self {
            Self::Level(level) => Seotda::choose(level, view, rng),
            _ => betting_by(|view, rng| self.bet(view, rng), view, rng),
        }
    }

    fn bet(self, view: &View, rng: &mut Rng) -> Bet {
        let (betting, big) = (&view.public.betting, raise(view, BIG_RAISES));
        match self {
            Self::Maniac => big,
            Self::Chaser if view.public.street == Street::First => big,
            Self::Rock | Self::Chaser if percentile(view) >= STRONG => big,
            Self::Rock | Self::Chaser => betting.give_up(),
            Self::Trapper if percentile(view) < WEAK && view.to_call() == 0 => big,
            Self::Trapper if percentile(view) < WEAK => Bet::Die,
            Self::Bluffer => match normal(view, rng) {
                Bet::Check if rng.random_bool(BLUFFS_FOR_CHECKS) => big,
                Bet::Die if rng.random_bool(BLUFFS_FOR_FOLDS) => big,
                bet => bet,
            },
            _ => betting.stay(),
        }
    }
}
