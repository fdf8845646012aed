//! `easy`: the most valuable capture in sight, and never a go. It plays every hand.

use cards::hwatu::{Card, CardSet, Kind};

use crate::ai::heuristics::{open, place_gukjin, wanted};
use crate::rules::{Move, Phase, View, groups::month_of};

fn value(view: &View, card: Card) -> i32 {
    match card.kind() {
        _ if wanted(&view.table).contains(card) => 10,
        Kind::Bright => 8,
        Kind::Double | Kind::Bonus => 5,
        Kind::Animal => 4,
        Kind::Ribbon => 3,
        Kind::Junk => 2,
    }
}

fn best_of(view: &View, cards: CardSet) -> Option<Card> {
    cards.iter().max_by_key(|&card| value(view, card)).map(Card::face)
}

pub fn choose(view: &View) -> Move {
    match view.table.phase {
        Phase::Play => {
            let bombs = view.choices().bombs;
            open(view, |card| gain(view, card, bombs & month_of(card)))
        }
        Phase::Take { card, .. } => {
            best_of(view, view.table.matches(card)).map_or(Move::Stop, Move::Take)
        }
        Phase::Join => Move::Join,
        Phase::Push => Move::Collect,
        Phase::Gukjin => place_gukjin(view),
        Phase::GoOrStop | Phase::Chongtong | Phase::Over(_) => Move::Stop,
    }
}

/// What playing `card` takes, with the cards of its `bomb` if it has one, or else what it gives up.
fn gain(view: &View, card: Card, bomb: CardSet) -> i32 {
    let (matches, value) = (view.table.matches(card), |card| value(view, card));
    match best_of(view, matches) {
        None => -value(card),
        Some(_) if matches.len() == 3 || !bomb.is_empty() => {
            (matches | bomb | card).iter().map(value).sum()
        }
        Some(best) => value(card) + value(best),
    }
}
