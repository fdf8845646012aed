//! The four levels.

use arrayvec::ArrayVec;
use parlor::{Game, Level, Opponents, Rng, Seat};
use rand::{RngExt, seq::IndexedRandom};

use super::{
    equity::{percentile, usual_keep},
    field::unread_chances,
    pricing,
};
use crate::rules::{Bet, BetRecord, Hand, Move, Phase, Seotda, Street, View};

pub const BIG_RAISES: &[Bet] = &[Bet::Half, Bet::AllIn];
const SMALL_RAISES: &[Bet] = &[Bet::Quarter, Bet::Ping, Bet::Double];

/// The percentiles from which `easy` makes a big raise, opens with a ping, and stays in.
const EASY_RAISES: f64 = 0.85;
const EASY_OPENS: f64 = 0.6;
const EASY_STAYS: f64 = 0.3;
/// How far from an even share to a sure win `normal` must be for a big raise, and for a small one.
const BIG_LEAD: f64 = 0.45;
const SMALL_LEAD: f64 = 0.05;
/// How often `normal` takes a raise on the last card for a bluff.
const SUSPICION: f64 = 0.25;
/// How much more of a lead `normal` wants for each raise that has been made.
const LEAD_PER_RAISE: f64 = 0.12;
/// How much less it wants once all the others have checked.
const LEAD_FROM_CHECKS: f64 = 0.3;
/// How often `normal` bets a poor hand when nobody else has bet.
const BLUFF_RATE: f64 = 0.1;

impl Opponents for Seotda {
    const HAS_AUTO: bool = true;

    fn choose(level: Level, view: &View, rng: &mut Rng) -> Move {
        match (level, view.public.phase) {
            (Level::Random, _) => view.legal().choose(rng).copied().unwrap_or(Bet::Die.into()),
            (Level::Easy, Phase::Bet) => easy(view).into(),
            (Level::Easy, Phase::Show) => Move::Show(view.hand[0]),
            (Level::Easy, Phase::Keep) => {
                Hand::best_by_rank(&view.hand).map_or(Bet::Die.into(), Move::Keep)
            }
            (Level::Normal, _) => betting_by(normal, view, rng),
            (Level::Hard, _) => pricing::best_move(view, rng),
        }
    }

    fn choose_at_random(&self, seat: Seat, rng: &mut Rng) -> Move {
        let offers = ArrayVec::<_, { Bet::ALL.len() }>::from_iter(self.betting().offers());
        offers.choose(rng).map_or_else(
            || Self::choose(Level::Random, &self.view(seat), rng),
            |&(bet, _)| bet.into(),
        )
    }
}

/// The move of a player who bets by `bet`, shows either card, and keeps the usual two.
pub fn betting_by(bet: impl Fn(&View, &mut Rng) -> Bet, view: &View, rng: &mut Rng) -> Move {
    match (view.public.phase, &*view.hand) {
        (Phase::Show, hand) => Move::Show(hand[usize::from(rng.random_bool(0.5))]),
        (Phase::Keep, &[a, b, c]) => Move::Keep(usual_keep([a, b, c])),
        _ => bet(view, rng).into(),
    }
}

/// Bets by how good its cards are, whatever the price.
fn easy(view: &View) -> Bet {
    match percentile(view) {
        EASY_RAISES.. => raise(view, BIG_RAISES),
        EASY_OPENS.. => raise(view, &[Bet::Ping]),
        EASY_STAYS.. => view.public.betting.stay(),
        _ => view.public.betting.give_up(),
    }
}

/// Weighs its odds against the price, and sometimes bluffs.
pub fn normal(view: &View, rng: &mut Rng) -> Bet {
    let (public, players) = (&view.public, view.public.live().count());
    let unread = unread_chances(view).share;
    // A rival who raises on the last card is taken to hold the best of three unknown hands.
    let late_raises = public.history.iter().filter(|record| {
        record.street == Street::Second
            && record.bet.is_raise()
            && view.rivals().contains(record.seat)
    });
    let beats_one = percentile(view);
    let share = late_raises.fold(unread, |share, _| share * beats_one * beats_one);
    let calling_share = share + SUSPICION * (unread - share);
    let even = 1.0 / players as f64;
    let is_check = |record: &&BetRecord| record.street == public.street && record.bet == Bet::Check;
    let has_all_checked = public.history.iter().filter(is_check).count() == players - 1;
    let lead = (share - even) / (1.0 - even) - LEAD_PER_RAISE * f64::from(public.betting.raises())
        + if has_all_checked && view.to_call() == 0 { LEAD_FROM_CHECKS } else { 0.0 };
    match lead {
        _ if lead > BIG_LEAD => raise(view, BIG_RAISES),
        _ if lead > SMALL_LEAD => raise(view, SMALL_RAISES),
        ..0.0 if view.to_call() == 0 && rng.random_bool(BLUFF_RATE) => raise(view, BIG_RAISES),
        _ if calling_share >= public.betting.pot_odds(view.seat) => public.betting.stay(),
        _ => public.betting.give_up(),
    }
}

/// The first of `wanted` that is on offer, or else a check or a call.
pub fn raise(view: &View, wanted: &[Bet]) -> Bet {
    let betting = &view.public.betting;
    let is_offered = |&bet: &Bet| betting.cost(view.seat, bet).is_ok();
    wanted.iter().copied().find(is_offered).unwrap_or(betting.stay())
}
