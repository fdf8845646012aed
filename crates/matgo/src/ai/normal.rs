//! `normal`: a club player's rules of thumb. It builds and blocks sets, and counts cards.

use cards::hwatu::{Card, CardSet, Kind};

use super::boldest;
use crate::rules::{
    Move, Phase, Points, View, WINNING_SCORE,
    groups::{BONUS, BRIGHTS, GUKJIN, RAIN, Set, family},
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
        Phase::GoOrStop | Phase::Over(_) => Move::Stop,
    }
}

/// What having `card` is worth: for itself, for this seat's sets, and to spoil the other's.
fn value(view: &View, card: Card) -> i32 {
    let (mine, theirs) = (view.mine().captured, view.theirs().captured);
    let plain = match card.kind() {
        Kind::Junk | Kind::Ribbon | Kind::Animal if card != GUKJIN => JUNK,
        Kind::Bright if card == RAIN => 15,
        _ => 2 * JUNK,
    };
    let toward = |group: CardSet, holder: CardSet, rival: CardSet| {
        let is_alive = (group - rival).len() >= 3;
        if is_alive { [4, 12, 35, 35, 60][(group & holder).len()] } else { 0 }
    };
    let group = Set::of(card).map(Set::cards).or(BRIGHTS.contains(card).then_some(BRIGHTS));
    plain + group.map_or(0, |group| toward(group, mine, theirs) + toward(group, theirs, mine))
}

fn open(view: &View) -> Move {
    if let Some(bonus) = (view.hand & BONUS).first() {
        return Move::Play(bonus);
    }
    let choices = view.choices();
    let best = view.hand.iter().max_by_key(|&card| merit(view, card));
    let best = best.filter(|&card| merit(view, card) > 0 || !choices.flip);
    best.map_or(Move::Flip, |card| boldest(card, &choices))
}

fn merit(view: &View, card: Card) -> i32 {
    let values = |cards: CardSet| cards.iter().map(|card| value(view, card));
    let (matches, unseen) = (view.table.matches(card), view.unseen() & family(card));
    let own = value(view, card);
    match (values(matches).max(), values(unseen).max()) {
        // Nobody else can take this month, so it can wait until there is nothing better to do.
        (Some(_), None) => JUNK,
        (Some(best), Some(_)) => own + best,
        (None, None) => 0,
        // With a second card of the month in hand, the discard may yet come back.
        (None, Some(rival)) if (view.hand & family(card)).len() > 1 => -(own + rival) / 2,
        (None, Some(rival)) => -(own + rival),
    }
}

/// Whether there is time to score again, and the other seat is far from a stop.
fn is_safe_to_go(view: &View) -> bool {
    let (mine, theirs) = (view.mine(), view.theirs());
    let open = view.unseen() | view.table.floor;
    let one_card_more = open.iter().map(|card| score(theirs.captured | card)).max().unwrap_or(0);
    let junk_to_come = (Points::best(theirs.captured).counts.junk() + 4).saturating_sub(9).min(4);
    mine.turns_left() >= 2 && one_card_more + junk_to_come < WINNING_SCORE - 2
}
