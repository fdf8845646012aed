//! The rivals of the career: a level or the bare network, each with one habit that can be beaten.

use cards::hwatu::{Card, CardSet};
use parlor::Rng;
use rand::RngExt;

use super::{
    heuristics::with_doubling,
    levels::{easy, normal, random},
    network::Network,
    search,
};
use crate::rules::{
    Move, Phase, View,
    groups::{BONUS, BRIGHTS, DOUBLES, RIBBONS},
};

/// Plays half its cards at random, and always stops.
pub fn careless(view: &View, rng: &mut Rng) -> Move {
    let is_careless = view.table.phase == Phase::Play && rng.random();
    if is_careless { random::choose(view, rng) } else { easy::choose(view) }
}

pub fn loves_brights(view: &View, _: &mut Rng) -> Move {
    collecting(view, BRIGHTS).unwrap_or_else(|| easy::choose(view))
}

pub fn always_goes(view: &View, _: &mut Rng) -> Move {
    calling(view, Move::Go).unwrap_or_else(|| normal::choose(view))
}

pub fn loves_doubles(view: &View, _: &mut Rng) -> Move {
    collecting(view, DOUBLES | Card::GUKJIN).unwrap_or_else(|| normal::choose(view))
}

pub fn loves_ribbons(view: &View, _: &mut Rng) -> Move {
    collecting(view, RIBBONS).unwrap_or_else(|| normal::choose(view))
}

pub fn always_stops(view: &View, _: &mut Rng) -> Move {
    calling(view, Move::Stop).unwrap_or_else(|| normal::choose(view))
}

/// Plays well, but never shakes or bombs.
pub fn never_doubles(view: &View, _: &mut Rng) -> Move {
    match by_network(view) {
        Move::Shake(card) => Move::Play(card),
        Move::Bomb(month) => {
            let card = (view.hand & CardSet::month(month)).first();
            Move::Play(card.expect("a bomb is made of cards in hand").face())
        }
        mv => mv,
    }
}

/// Plays well, and always stops.
pub fn takes_the_money(view: &View, _: &mut Rng) -> Move {
    calling(view, Move::Stop).unwrap_or_else(|| by_network(view))
}

/// Plays well, and stops only after two goes.
pub fn goes_twice(view: &View, _: &mut Rng) -> Move {
    calling(view, Move::Go).filter(|_| view.mine().goes < 2).unwrap_or_else(|| by_network(view))
}

/// Searches as `hard` does, but is too proud to stop without a go.
pub fn proud(view: &View, rng: &mut Rng) -> Move {
    calling(view, Move::Go)
        .filter(|_| view.mine().goes == 0)
        .unwrap_or_else(|| search::choose(view, &search::QUICK, rng))
}

fn by_network(view: &View) -> Move {
    Network::trained(view.table.rules.players).choose(&view.table, view.hand).0
}

/// `call`, if go or stop is asked.
fn calling(view: &View, call: Move) -> Option<Move> {
    (view.table.phase == Phase::GoOrStop).then_some(call)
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
    use parlor::Game;

    use super::*;
    use crate::rules::{
        groups::month_of,
        tests::{each_position, rng},
    };

    type Style = fn(&View, &mut Rng) -> Move;

    /// How often a style shows a habit, of the times when some legal move would.
    fn rate(style: Style, shows: impl Fn(&View, Move) -> bool) -> f64 {
        let (mut shown, mut chances, mut rng) = (0, 0, rng(0));
        each_position(0..150, |game, seat, _| {
            let view = game.view(seat);
            if (view.hand & BONUS).is_empty() && view.legal().iter().any(|&mv| shows(&view, mv)) {
                let mv = style(&view, &mut rng);
                assert!(view.legal().contains(&mv));
                (shown, chances) = (shown + u32::from(shows(&view, mv)), chances + 1);
            }
        });
        assert!(chances >= 20);
        f64::from(shown) / f64::from(chances)
    }

    #[test]
    fn each_style_can_be_told_from_normal_play() {
        let usual: Style = |view, _| normal::choose(view);
        let takes = |group: CardSet| {
            move |view: &View, mv| {
                let cards = match mv {
                    Move::Play(card) => month_of(card),
                    Move::Bomb(month) => CardSet::month(month),
                    _ => CardSet::EMPTY,
                };
                !(cards & view.table.floor & group).is_empty()
            }
        };
        let collectors: [(Style, _); 3] = [
            (loves_brights, BRIGHTS),
            (loves_doubles, DOUBLES | Card::GUKJIN),
            (loves_ribbons, RIBBONS),
        ];
        for (style, group) in collectors {
            assert!(rate(style, takes(group)) == 1.0 && rate(usual, takes(group)) < 0.8);
        }
        let goes = |view: &View, mv| view.table.phase == Phase::GoOrStop && mv == Move::Go;
        let first_go = |view: &View, mv| goes(view, mv) && view.mine().goes == 0;
        let styles: [Style; 6] =
            [careless, always_stops, takes_the_money, always_goes, goes_twice, proud];
        assert_eq!(styles.map(|style| rate(style, first_go)), [0.0, 0.0, 0.0, 1.0, 1.0, 1.0]);
        assert!((0.05..0.8).contains(&rate(usual, goes)));
        let doubles = |_: &View, mv| matches!(mv, Move::Shake(_) | Move::Bomb(_));
        assert!(rate(never_doubles, doubles) == 0.0 && rate(usual, doubles) > 0.0);
        let captures = takes(CardSet::ALL);
        assert!(rate(careless, captures) < rate(usual, captures) - 0.1);
    }
}
