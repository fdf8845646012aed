//! The four levels.

use parlor::{Level, Opponents, Rng};
use rand::seq::IteratorRandom;

use super::{duel, party};
use crate::rules::{Br31, Move, View};

/// The end is near when this many full turns are left.
const TURNS_IN_SIGHT: u32 = 3;

impl Opponents for Br31 {
    fn choose(level: Level, view: &View, rng: &mut Rng) -> Move {
        if view.choosing_order {
            return if duel::is_lost(view) { Move::GoSecond } else { Move::GoFirst };
        }
        let count = match (level, is_near_the_end(view), view.seats) {
            (Level::Random, ..) => view.counts().choose(rng),
            (Level::Easy, ..) | (Level::Normal, false, _) => view.safe_counts().choose(rng),
            (Level::Normal | Level::Hard, _, 2) => duel::best_count(view),
            (Level::Normal, ..) => party::perfect_counts(view).into_iter().choose(rng),
            (Level::Hard, ..) => party::best_count(view),
        };
        // When no count is safe, the smallest allowed one ends the game.
        Move::Say(count.or(view.counts().next()).expect("every variant allows some count"))
    }
}

pub fn is_near_the_end(view: &View) -> bool {
    view.left() <= TURNS_IN_SIGHT * (view.variant.max.numbers() + 1)
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use parlor::{Purpose, Seed};

    use super::*;
    use crate::rules::Variant;

    fn choices(level: Level, total: u32) -> String {
        let view = View { total, ..View::opening(Variant::default(), 2) };
        let moves =
            (0..60).map(|n| Br31::choose(level, &view, &mut Seed(1).rng(Purpose::Decision, 0, n)));
        BTreeSet::from_iter(moves.map(|mv| mv.to_string())).into_iter().collect()
    }

    #[test]
    fn each_level_sees_further_than_the_one_below() {
        assert_eq!([choices(Level::Random, 28), choices(Level::Easy, 28)], ["123", "12"]);
        assert_eq!([choices(Level::Easy, 20), choices(Level::Normal, 20)], ["123", "2"]);
        assert_eq!([choices(Level::Normal, 3), choices(Level::Hard, 3)], ["123", "3"]);
    }
}
