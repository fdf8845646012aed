//! `normal`: a club player's rules of thumb. It builds and blocks sets, and counts cards.

use cards::hwatu::{Card, CardSet, Combo, Kind};

use super::heuristics::{place_gukjin, with_doubling};
use crate::rules::{
    Move, Phase, View,
    groups::{BONUS, BRIGHTS, month_of},
    score,
};

/// What a plain 피 is worth. Every other figure here is on the same scale.
const JUNK: i32 = 10;

pub fn choose(view: &View) -> Move {
    match view.table.phase {
        Phase::Play => open(view),
        Phase::Take { card, .. } => {
            let best = view.table.matches(card).iter().max_by_key(|&card| value(view, card));
            best.map_or(Move::Stop, |card| Move::Take(card.face()))
        }
        Phase::GoOrStop if is_safe_to_go(view) => Move::Go,
        Phase::Gukjin => place_gukjin(view),
        Phase::GoOrStop | Phase::Chongtong | Phase::Over(_) => Move::Stop,
    }
}

/// What having `card` is worth: for itself, for this seat's sets, and to spoil the other's.
fn value(view: &View, card: Card) -> i32 {
    let plain = match card.kind() {
        Kind::Junk | Kind::Ribbon | Kind::Animal if card != Card::GUKJIN => JUNK,
        Kind::Bright if card == Card::RAIN => 15,
        _ => 2 * JUNK,
    };
    let toward = |group: CardSet, seat| {
        let held = view.table.sides[seat].captured;
        let is_alive = (group - (view.table.captured() - held)).len() >= 3;
        if is_alive { [4, 12, 35, 35, 60][(group & held).len()] } else { 0 }
    };
    let group = Combo::of(card).map(Combo::cards).or(BRIGHTS.contains(card).then_some(BRIGHTS));
    let for_anyone = |group| {
        toward(group, view.seat) + view.others().map(|seat| toward(group, seat)).max().unwrap_or(0)
    };
    plain + group.map_or(0, for_anyone)
}

fn open(view: &View) -> Move {
    if let Some(bonus) = (view.hand & BONUS).first() {
        return Move::Play(bonus);
    }
    let choices = view.choices();
    let best = view.hand.iter().max_by_key(|&card| merit(view, card));
    let best = best.filter(|&card| merit(view, card) > 0 || !choices.flip);
    best.map_or(Move::Flip, |card| with_doubling(card, &choices))
}

fn merit(view: &View, card: Card) -> i32 {
    let values = |cards: CardSet| cards.iter().map(|card| value(view, card));
    let (matches, unseen) = (view.table.matches(card), view.unseen() & month_of(card));
    let own = value(view, card);
    match (values(matches).max(), values(unseen).max()) {
        // Nobody else can take this month, so it can wait until there is nothing better to do.
        (Some(_), None) => JUNK,
        (Some(best), Some(_)) => own + best,
        (None, None) => 0,
        // With a second card of the month in hand, the discard may yet come back.
        (None, Some(rival)) if (view.hand & month_of(card)).len() > 1 => -(own + rival) / 2,
        (None, Some(rival)) => -(own + rival),
    }
}

/// Whether there is time to score again, and every other seat is far from a stop.
fn is_safe_to_go(view: &View) -> bool {
    let (table, open) = (&view.table, view.unseen() | view.table.floor);
    let is_far = |seat| {
        let with = |card| score(table.counts_of(table.sides[seat].captured | card));
        let one_card_more = open.iter().map(with).max().unwrap_or(0);
        let junk_to_come = (table.points(seat).counts.junk() + 4).saturating_sub(9).min(4);
        one_card_more + junk_to_come < table.rules.stop_at - 2 * table.rules.stop_at / 7
    };
    table.turns_left(view.seat) >= 2 && view.others().all(is_far)
}
