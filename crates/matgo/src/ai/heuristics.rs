//! Rules of thumb that several levels share.

use cards::hwatu::{Card, CardSet};

use crate::rules::{
    Choices, Gukjin, Mission, Move, Table, View,
    groups::{BONUS, month_of},
};

/// The move that plays `card` as a bomb or a shake if it can be one.
pub fn with_doubling(card: Card, choices: &Choices) -> Move {
    match card.month() {
        Some(month) if choices.bombs.find(card).is_some() => Move::Bomb(month),
        _ if choices.shakes.contains(card.face()) => Move::Shake(card.face()),
        _ => Move::Play(card.face()),
    }
}

/// A bonus card, or else the card of most `merit`, unless that gains nothing and a flip is left.
#[inline]
pub fn open(view: &View, merit: impl Fn(Card) -> i32) -> Move {
    if let Some(bonus) = (view.hand & BONUS).first() {
        return Move::Play(bonus);
    }
    let choices = view.choices();
    let best = view.hand.iter().max_by_key(|&card| merit(card));
    let best = best.filter(|&card| !choices.flip || merit(card) > 0);
    best.map_or(Move::Flip, |card| with_doubling(card, &choices))
}

/// 국진 as an animal if the animals score or nearly do, unless it already scores more as 피.
pub fn place_gukjin(view: &View) -> Move {
    let has_animals = view.table.counts(view.seat).animals() >= 4;
    let is_junk_better = view.table.points(view.seat).counts.gukjin() == Some(Gukjin::Junk);
    Move::Gukjin(if has_animals && !is_junk_better { Gukjin::Animal } else { Gukjin::Junk })
}

/// The cards that a mission asks for.
#[inline]
pub fn wanted(table: &Table) -> CardSet {
    table.mission.map_or(CardSet::EMPTY, Mission::cards)
}

/// What playing `card` does for a mission of the `wanted` cards, in halves of a card: it may take
/// some, or leave one to be taken.
pub fn for_mission(card: Card, floor: CardSet, wanted: CardSet) -> i8 {
    let (month, matches) = (month_of(card), floor & month_of(card));
    match matches.is_empty() {
        true => -i8::from(!(month & wanted).is_empty()),
        false => 2 * ((matches | card) & wanted).len() as i8,
    }
}
