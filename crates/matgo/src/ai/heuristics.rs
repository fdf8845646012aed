//! Rules of thumb that several levels share.

use cards::hwatu::Card;

use crate::rules::{Choices, Gukjin, Move, View};

/// The move that plays `card` as a bomb or a shake if it can be one.
pub fn with_doubling(card: Card, choices: &Choices) -> Move {
    match card.month() {
        Some(month) if choices.bombs.find(card).is_some() => Move::Bomb(month),
        _ if choices.shakes.contains(card.face()) => Move::Shake(card.face()),
        _ => Move::Play(card.face()),
    }
}

/// 국진 as an animal if the animals score or nearly do, unless it already scores more as 피.
pub fn place_gukjin(view: &View) -> Move {
    let has_animals = view.table.counts(view.seat).animals() >= 4;
    let is_junk_better = view.table.points(view.seat).gukjin() == Some(Gukjin::Junk);
    Move::Gukjin(if has_animals && !is_junk_better { Gukjin::Animal } else { Gukjin::Junk })
}
