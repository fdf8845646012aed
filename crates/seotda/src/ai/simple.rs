//! `easy` and `normal`.

use parlor::Rng;
use rand::RngExt;

use super::odds::{Odds, standing};
use crate::rules::{Move, Street, View};

const BIG_RAISES: &[Move] = &[Move::Half, Move::AllIn];
const SMALL_RAISES: &[Move] = &[Move::Quarter, Move::Ping, Move::Double];
/// How often `normal` bets a poor hand when nobody else has bet.
const BLUFFS: f64 = 0.12;

/// Bets by how good its cards are, whatever the price.
pub fn easy(view: &View) -> Move {
    match standing(&view.hand) {
        0.85.. => raise(view, BIG_RAISES),
        0.6.. => raise(view, &[Move::Ping]),
        0.3.. => view.betting.stay(),
        _ => give_up(view),
    }
}

/// Weighs its exact odds against the price, and sometimes bluffs.
pub fn normal(view: &View, rng: &mut Rng) -> Move {
    let players = view.live.count();
    // A rival who raises on both cards is taken to hold the best of three unknown hands.
    let warnings = view.history.iter().filter(|bet| {
        bet.card == Street::Second && bet.mv.is_raise() && view.rivals().contains(bet.seat)
    });
    let share = Odds::of(&view.hand, players).share(players);
    let beats_one = standing(&view.hand);
    let share = warnings.fold(share, |share, _| share * beats_one * beats_one);
    let even = 1.0 / players as f64;
    let lead = (share - even) / (1.0 - even);
    match lead {
        _ if lead > 0.45 => raise(view, BIG_RAISES),
        _ if lead > 0.15 => raise(view, SMALL_RAISES),
        ..0.0 if view.to_call == 0 && rng.random_bool(BLUFFS) => raise(view, BIG_RAISES),
        _ if share >= view.price() => view.betting.stay(),
        _ => give_up(view),
    }
}

/// The first of `wanted` that is on offer, or else a check or a call.
fn raise(view: &View, wanted: &[Move]) -> Move {
    let offered = wanted.iter().find(|&&mv| view.betting.cost(view.seat, mv).is_ok());
    offered.copied().unwrap_or(view.betting.stay())
}

fn give_up(view: &View) -> Move {
    if view.to_call == 0 { Move::Check } else { Move::Die }
}
