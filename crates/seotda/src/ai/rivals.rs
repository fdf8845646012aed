//! Players with a fault that can be noticed and beaten, under poker's names for them.

use parlor::Rng;
use rand::RngExt;

use super::{
    equity::percentile,
    levels::{BIG_RAISES, betting_by, normal, raise},
};
use crate::rules::{Bet, Move, Street, View};

/// The percentile from which a hand is strong.
const STRONG: f64 = 0.75;
/// The percentile below which a hand is weak.
const WEAK: f64 = 0.3;
/// How often the bluffer bets where `normal` would check, and raises where it would fold.
const BLUFFS_FOR_CHECKS: f64 = 0.6;
const BLUFFS_FOR_FOLDS: f64 = 0.15;

/// Never folds and never raises.
pub fn calling_station(view: &View, rng: &mut Rng) -> Move {
    betting_by(|view, _| view.public.betting.stay(), view, rng)
}

/// Raises whenever it may.
pub fn maniac(view: &View, rng: &mut Rng) -> Move {
    betting_by(|view, _| raise(view, BIG_RAISES), view, rng)
}

/// Raises with a strong hand, and pays nothing with any other.
pub fn rock(view: &View, rng: &mut Rng) -> Move {
    let bet = |view: &View, _: &mut Rng| match percentile(view) {
        STRONG.. => raise(view, BIG_RAISES),
        _ => view.public.betting.give_up(),
    };
    betting_by(bet, view, rng)
}

/// Plays as `normal` does, and bluffs far more.
pub fn bluffer(view: &View, rng: &mut Rng) -> Move {
    let bet = |view: &View, rng: &mut Rng| match normal(view, rng) {
        Bet::Check if rng.random_bool(BLUFFS_FOR_CHECKS) => raise(view, BIG_RAISES),
        Bet::Die if rng.random_bool(BLUFFS_FOR_FOLDS) => raise(view, BIG_RAISES),
        bet => bet,
    };
    betting_by(bet, view, rng)
}

/// Raises to see the last card whatever it holds, and after it plays as the rock does.
pub fn chaser(view: &View, rng: &mut Rng) -> Move {
    if view.public.street == Street::First { maniac(view, rng) } else { rock(view, rng) }
}

/// Slow-plays: it only calls with a good hand, and raises with a weak one.
pub fn trapper(view: &View, rng: &mut Rng) -> Move {
    let bet = |view: &View, _: &mut Rng| match percentile(view) {
        WEAK.. => view.public.betting.stay(),
        _ if view.to_call() == 0 => raise(view, BIG_RAISES),
        _ => Bet::Die,
    };
    betting_by(bet, view, rng)
}
