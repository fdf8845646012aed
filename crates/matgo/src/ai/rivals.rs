//! The rivals of the career: a level or the bare network, each with one habit that can be beaten.

use cards::hwatu::{Card, CardSet};
use parlor::Rng;
use rand::RngExt;
use serde::Deserialize;

use super::{
    heuristics::with_doubling,
    levels::{easy, normal, random},
    network::greedy,
    search,
};
use crate::rules::{
    Move, Phase, View,
    groups::{BONUS, BRIGHTS, DOUBLES, RIBBONS},
};

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Strategy {
    Careless,
    LovesBrights,
    AlwaysGoes,
    LovesDoubles,
    LovesRibbons,
    AlwaysStops,
    NeverDoubles,
    TakesTheMoney,
    GoesTwice,
    Proud,
    AlwaysJoins,
}

impl Strategy {
    /// The move of its habit, where that applies, and otherwise that of its usual play.
    pub fn choose(self, view: &View, rng: &mut Rng) -> Move {
        use Strategy::*;
        let (phase, goes) = (view.table.phase, view.mine().goes);
        let habit = match self {
            Careless if phase == Phase::Play && rng.random() => {
                Some(random::choose(&view.table, view.hand, rng))
            }
            LovesBrights => collecting(view, BRIGHTS),
            LovesDoubles => collecting(view, DOUBLES | Card::GUKJIN),
            LovesRibbons => collecting(view, RIBBONS),
            AlwaysJoins if phase == Phase::Join => Some(Move::Join),
            _ if phase != Phase::GoOrStop => None,
            AlwaysStops | TakesTheMoney => Some(Move::Stop),
            AlwaysGoes => Some(Move::Go),
            GoesTwice => (goes < 2).then_some(Move::Go),
            Proud => (goes == 0).then_some(Move::Go),
            Careless | NeverDoubles | AlwaysJoins => None,
        };
        habit.unwrap_or_else(|| match self {
            Careless | LovesBrights => easy::choose(view),
            AlwaysGoes | LovesDoubles | LovesRibbons | AlwaysStops | AlwaysJoins => {
                normal::choose(view)
            }
            _ if phase == Phase::Join => normal::choose(view),
            NeverDoubles => without_doubling(greedy(&view.table, view.hand), view.hand),
            TakesTheMoney | GoesTwice => greedy(&view.table, view.hand),
            Proud => search::choose(view, &search::QUICK, rng),
        })
    }
}

fn without_doubling(mv: Move, hand: CardSet) -> Move {
    let card = match mv {
        Move::Shake(card) => Some(card),
        Move::Bomb(month) => (hand & CardSet::month(month)).first(),
        _ => None,
    };
    card.map_or(mv, |card| Move::Play(card.face()))
}

/// A move that takes one of `favourites` from the floor, if there is one.
fn collecting(view: &View, favourites: CardSet) -> Option<Move> {
    let wanted = |card| view.table.matches(card) & favourites;
    match view.table.phase {
        Phase::Play if (view.hand & BONUS).is_empty() => {
            let card = view.hand.iter().find(|&card| !wanted(card).is_empty())?;
            Some(with_doubling(card, &view.choices()))
        }
        Phase::Take { card, .. } => wanted(card).first().map(Move::Take),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::{Strategy::*, *};
    use crate::rules::tests::{any_table, each_decision, rng};

    /// How often a strategy, or else `normal`, shows a habit, of the times when some legal move would.
    fn rate(strategy: Option<Strategy>, shows: impl Fn(&View, Move) -> bool) -> f64 {
        let (mut shown, mut chances, mut rng) = (0, 0, rng(0));
        each_decision(any_table, 0..150, |_, _, view| {
            if (view.hand & BONUS).is_empty() && view.legal().iter().any(|&mv| shows(view, mv)) {
                let mv = strategy.map_or(normal::choose(view), |it| it.choose(view, &mut rng));
                assert!(view.legal().contains(&mv));
                (shown, chances) = (shown + u32::from(shows(view, mv)), chances + 1);
            }
        });
        assert!(chances >= 20);
        f64::from(shown) / f64::from(chances)
    }

    #[test]
    fn each_strategy_can_be_told_from_normal_play() {
        let takes = |group: CardSet| {
            move |view: &View, mv: Move| {
                matches!(mv, Move::Play(_) | Move::Bomb(_))
                    && !(mv.month() & view.table.floor & group).is_empty()
            }
        };
        let collectors = [
            (LovesBrights, BRIGHTS),
            (LovesDoubles, DOUBLES | Card::GUKJIN),
            (LovesRibbons, RIBBONS),
        ];
        for (strategy, group) in collectors {
            assert!(rate(Some(strategy), takes(group)) == 1.0 && rate(None, takes(group)) < 0.8);
        }
        let goes = |view: &View, mv| view.table.phase == Phase::GoOrStop && mv == Move::Go;
        let first_go = |view: &View, mv| goes(view, mv) && view.mine().goes == 0;
        let strategies = [Careless, AlwaysStops, TakesTheMoney, AlwaysGoes, GoesTwice, Proud];
        assert_eq!(strategies.map(|it| rate(Some(it), first_go)), [0.0, 0.0, 0.0, 1.0, 1.0, 1.0]);
        assert!((0.05..0.8).contains(&rate(None, goes)));
        let doubles = |_: &View, mv| matches!(mv, Move::Shake(_) | Move::Bomb(_));
        assert!(rate(Some(NeverDoubles), doubles) == 0.0 && rate(None, doubles) > 0.0);
        let captures = takes(CardSet::ALL);
        assert!(rate(Some(Careless), captures) < rate(None, captures) - 0.1);
    }
}
