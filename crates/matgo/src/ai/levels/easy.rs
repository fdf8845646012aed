//! `easy`: the most valuable capture in sight, and never a go. It plays every hand.

use cards::hwatu::{Card, CardSet, Kind};

use crate::ai::heuristics::{place_gukjin, wanted, with_doubling};
use crate::rules::{
    Move, Phase, View,
    groups::{BONUS, month_of},
};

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
        Phase::Play => open(view),
        Phase::Take { card, .. } => {
            best_of(view, view.table.matches(card)).map_or(Move::Stop, Move::Take)
        }
        Phase::Join => Move::Join,
        Phase::Push => Move::Collect,
        Phase::Gukjin => place_gukjin(view),
        Phase::GoOrStop | Phase::Chongtong | Phase::Over(_) => Move::Stop,
    }
}

fn open(view: &View) -> Move {
    if let Some(bonus) = (view.hand & BONUS).first() {
        return Move::Play(bonus);
    }
    let (choices, value) = (view.choices(), |card| value(view, card));
    let gain = |card: Card| {
        let matches = view.table.matches(card);
        let bomb = choices.bombs & month_of(card);
        match best_of(view, matches) {
            None => -value(card),
            Some(_) if matches.len() == 3 || !bomb.is_empty() => {
                (matches | bomb | card).iter().map(value).sum()
            }
            Some(best) => value(card) + value(best),
        }
    };
    let best = view.hand.iter().max_by_key(|&card| gain(card));
    best.filter(|&card| gain(card) > 0 || !choices.flip)
        .map_or(Move::Flip, |card| with_doubling(card, &choices))
}
