//! `hard` where no equilibrium is known: it reads each rival's range from their bets, and makes
//! the move that is worth most against those ranges.

use std::sync::LazyLock;

use cards::hwatu::Card;
use parlor::Seat;

use super::{
    ByMove,
    odds::{HANDS, Odds, completions, standing},
    solver::distinct_offers,
};
use crate::rules::{Betting, DECK, Hand, Move, PerSeat, Street, View, place};

/// How likely a rival is to have bet as they have, with each first card and with each hand.
#[derive(Clone)]
pub struct Range {
    firsts: [f64; DECK],
    hands: [f64; HANDS],
}

impl Range {
    pub fn any() -> Self {
        Self { firsts: [1.0; DECK], hands: [1.0; HANDS] }
    }

    /// Takes in a move on `street` that some cards make with the chance `likelihood`.
    pub fn narrow(&mut self, street: Street, likelihood: impl Fn(&[Card]) -> f64) {
        match street {
            Street::First => Card::seotda().for_each(|c| self.firsts[place(c)] *= likelihood(&[c])),
            Street::Second => {
                let hands = self.hands.iter_mut().zip(Hand::all());
                hands.for_each(|(weight, hand)| *weight *= likelihood(&hand.0));
            }
        }
    }

    /// The chances of one or two cards against this range alone.
    pub fn odds(&self, cards: &[Card]) -> Odds {
        let weights = self.weights();
        let results = completions(cards).flat_map(|own| DUELS[own.index()].iter().zip(weights));
        results.map(|(&result, weight)| result * weight).sum::<Odds>().normalised()
    }

    fn weights(&self) -> [f64; HANDS] {
        let mut weights = self.hands;
        for (weight, hand) in weights.iter_mut().zip(Hand::all()) {
            *weight *= hand.0.map(|card| self.firsts[place(card)]).iter().sum::<f64>();
        }
        weights
    }

    /// What `rival`'s moves say of their cards, if they bet as most people do.
    fn read(view: &View, rival: Seat) -> Self {
        let mut range = Self::any();
        for (before, bet) in view.moves().filter(|(_, bet)| bet.seat == rival) {
            let habit = Habit::at(&before, rival, bet.card);
            range.narrow(bet.card, |cards| habit.makes(bet.mv, standing(cards)));
        }
        range
    }
}

/// The result of each hand against each other one. Hands that share a card have none.
static DUELS: LazyLock<Vec<Vec<Odds>>> = LazyLock::new(|| {
    let duel = |own: Hand, other: Hand| match own.bits() & other.bits() {
        0 => Odds::at(&[own.strength(), other.strength()]),
        _ => Odds::default(),
    };
    Hand::all().map(|own| Hand::all().map(|other| duel(own, other)).collect()).collect()
});

/// How an unknown player is taken to bet at one turn, by the standing of their cards.
struct Habit {
    /// The standing at which they are as likely to raise as not, if they may raise.
    raises_from: Option<f64>,
    /// The same for staying in, if that costs something.
    stays_from: Option<f64>,
    street: Street,
}

impl Habit {
    fn at(betting: &Betting, seat: Seat, street: Street) -> Self {
        let may_raise = Move::ALL.iter().any(|&mv| mv.is_raise() && betting.cost(seat, mv).is_ok());
        let (raises, price) = (f64::from(betting.raises()), betting.price(seat));
        Self {
            raises_from: may_raise.then_some(0.6 + 0.12 * raises),
            stays_from: (price > 0.0).then_some(1.3 * price + 0.08 * raises),
            street,
        }
    }

    fn stays(&self, standing: f64) -> f64 {
        let stubborn = if self.street == Street::First { 1.0 - 0.5 * (1.0 - 0.25) } else { 0.25 };
        self.stays_from.map_or(1.0, |from| ramp(standing - from, stubborn, 1.0))
    }

    fn makes(&self, mv: Move, standing: f64) -> f64 {
        let raises = self.raises_from.map_or(0.0, |from| ramp(standing - from, 0.2, 0.85));
        if mv.is_raise() { raises } else { self.stays(standing) * (1.0 - raises) }
    }
}

/// Goes from `low` to `high` as `excess` passes 0.
fn ramp(excess: f64, low: f64, high: f64) -> f64 {
    low + (high - low) * (0.5 + excess / 0.3).clamp(0.0, 1.0)
}

/// The chance of beating all rivals, taking them one at a time. A draw counts as half.
pub fn chance_of_winning(view: &View) -> f64 {
    let ranges = PerSeat::from_iter(view.rivals().iter().map(|seat| Range::read(view, seat)));
    let wins = |own: Hand| ranges.iter().map(|range| range.odds(&own.0).share(2)).product::<f64>();
    mean(completions(&view.hand).map(wins))
}

/// The chips that each move is expected to gain over folding.
pub fn gains(view: &View) -> ByMove {
    let ranges = view.rivals().iter().map(|seat| (seat, Range::read(view, seat)));
    let ranges = PerSeat::from_iter(ranges);
    let gain = |(mv, cost): (Move, _)| match mv {
        Move::Die => (mv, 0.0),
        _ => (mv, winnings(view, mv, &ranges) - cost as f64),
    };
    distinct_offers(&view.betting).map(gain).collect()
}

/// What `mv` is expected to take from the pot, if each rival then calls or folds.
fn winnings(view: &View, mv: Move, ranges: &[(Seat, Range)]) -> f64 {
    let (after, street) = (view.betting.after(mv), view.street());
    let stake = after.paid(view.seat);
    let answers = PerSeat::from_iter(ranges.iter().map(|(seat, range)| {
        let (habit, mut callers) = (Habit::at(&after, *seat, street), range.clone());
        callers.narrow(street, |cards| habit.stays(standing(cards)));
        let call = after.call_cost(*seat).min(stake.saturating_sub(after.paid(*seat)));
        (range.weights(), callers.weights(), call as f64)
    }));
    let with = |own: Hand| {
        let (mut wins, mut pot) = (1.0, after.pot_up_to(stake) as f64);
        for (everyone, callers, call) in &answers {
            let (mut met, mut lost, mut beaten) = (0.0, 0.0, 0.0);
            for ((duel, any), calling) in DUELS[own.index()].iter().zip(everyone).zip(callers) {
                met += duel.total() * any;
                beaten += duel.share(2) * calling;
                lost += (duel.total() - duel.share(2)) * calling;
            }
            wins *= 1.0 - lost / met;
            pot += call * beaten / (met - lost).max(f64::MIN_POSITIVE);
        }
        wins * pot
    };
    let w = mean(completions(&view.hand).map(with));
    let raise = (after.paid(view.seat) - view.betting.paid(view.seat) - view.to_call) as f64;
    if street == Street::First || mv.is_raise() {
        w - 0.1 * raise
    } else if after.turn().is_some() {
        w * 0.9
    } else {
        w
    }
}

fn mean(values: impl Iterator<Item = f64>) -> f64 {
    let (sum, count) = values.fold((0.0, 0.0), |(sum, count), value| (sum + value, count + 1.0));
    sum / count
}
