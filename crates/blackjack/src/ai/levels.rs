//! The four levels.

use parlor::{Level, Opponents, Rng};
use rand::{RngExt, seq::IteratorRandom};

use super::counting::{
    indices,
    ramp::{Ramp, Spread},
};
use crate::rules::{Action, Asking, Blackjack, Choices, Deal, Move, System, Value, View};

/// The units that `hard` bets.
const SPREAD: Spread = Spread { least: 1, most: 8 };

impl Opponents for Blackjack {
    fn choose(level: Level, view: &View, rng: &mut Rng) -> Move {
        match (level, view.asking, &view.deal) {
            (_, Some(Asking::Bet), _) => {
                let bet = u64::from(units(level, view, rng)) * view.unit.unwrap_or(1);
                Move::Bet(bet.clamp(view.least_bet(), view.largest_bet()))
            }
            (Level::Hard, ..) => indices::play(view, Some(System::HI_LO)),
            (Level::Normal, ..) => indices::play(view, None),
            (Level::Easy, Some(Asking::Action(choices)), Some(deal)) => {
                Move::Play(hunch(deal, choices, rng))
            }
            (_, Some(Asking::Action(choices)), _) => {
                Move::Play(choices.iter().choose(rng).unwrap_or(Action::Stay))
            }
            // A good hand feels worth protecting.
            (Level::Easy, _, Some(deal)) if deal.total >= 19 => Move::Insure,
            (Level::Random, ..) if rng.random() => Move::Insure,
            _ => Move::Decline,
        }
    }
}

fn units(level: Level, view: &View, rng: &mut Rng) -> u16 {
    match level {
        Level::Random => rng.random_range(0..=5),
        Level::Easy => rng.random_range(1..=3),
        Level::Normal => 1,
        Level::Hard => Ramp::even(SPREAD, System::HI_LO, view.rules.decks)
            .bet(System::HI_LO.true_count(&view.unseen)),
    }
}

/// Plays as people do who have never seen a chart: afraid to bust, and slow to put up more chips.
fn hunch(deal: &Deal, choices: Choices, rng: &mut Rng) -> Action {
    let (hand, dealer_looks_weak) =
        (deal.holding(), (Value::Two..=Value::Six).contains(&deal.up.into()));
    let wish = match (hand.pair, hand.total.points) {
        (Some(Value::Ace | Value::Eight), _) if choices.has(Action::Split) => Action::Split,
        (_, 10 | 11) if choices.has(Action::Double) && rng.random() => Action::Double,
        (_, ..=11) => Action::Hit,
        (_, ..=16) if hand.total.soft || (!dealer_looks_weak && rng.random()) => Action::Hit,
        _ => Action::Stay,
    };
    if choices.has(wish) { wish } else { Action::Stay }
}
