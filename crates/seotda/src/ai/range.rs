//! The hands that a rival may hold, and the chances against them.

use cards::hwatu::Card;
use parlor::Rng;
use rand::{RngExt, seq::IndexedRandom};

use super::{
    odds::{Odds, completions},
    solver::{FACES, HOLDINGS, HWATU, Matchups},
};
use crate::rules::{Hand, PerSeat, Street};

/// The tables that are dealt out for the chances against several ranges: enough for about 1%.
const TABLES: usize = 10_000;

/// How likely a rival is to have bet as they have, with each first card and with each two.
#[derive(Clone)]
pub struct Range {
    faces: [f64; FACES],
    holdings: [f64; HOLDINGS],
}

impl Range {
    pub fn any() -> Self {
        Self { faces: [1.0; FACES], holdings: [1.0; HOLDINGS] }
    }

    /// Takes in a move on `street` that some cards make with the chance `likelihood`.
    pub fn narrow(&mut self, street: Street, likelihood: impl Fn(&[Card]) -> f64) {
        match street {
            Street::First => {
                let faces = self.faces.iter_mut().zip(HWATU.card_of_each_face());
                faces.for_each(|(weight, &card)| *weight *= likelihood(&[card]));
            }
            Street::Second => {
                let holdings = self.holdings.iter_mut().zip(HWATU.hand_of_each_holding());
                holdings.for_each(|(weight, hand)| *weight *= likelihood(&hand.0));
            }
        }
    }

    /// The weight of one hand of each holding, in whichever order it was dealt.
    pub fn weights(&self) -> [f64; HOLDINGS] {
        let mut weights = HWATU.spread(&self.faces);
        weights.iter_mut().zip(self.holdings).for_each(|(weight, second)| *weight *= second);
        weights
    }

    /// The exact chances of one or two cards against this range alone.
    pub fn odds(&self, cards: &[Card]) -> Odds {
        let weights = self.weights();
        let duels = completions(cards).flat_map(|own| {
            Hand::all().filter(move |other| own.bits() & other.bits() == 0).map(move |other| {
                Odds::at(&[own.strength(), other.strength()]) * weights[HWATU.holding(other)]
            })
        });
        duels.sum::<Odds>().normalised()
    }
}

/// The chances of one or two cards against all of `ranges`, by dealing tables from them.
pub fn odds_against(ranges: &[Range], cards: &[Card], rng: &mut Rng) -> Odds {
    if let [range] = ranges {
        return range.odds(cards);
    }
    let (owns, hands) = (Vec::from_iter(completions(cards)), Vec::from_iter(Hand::all()));
    let running_totals = PerSeat::from_iter(ranges.iter().map(|range| {
        let (weights, mut total) = (range.weights(), 0.0);
        Vec::from_iter(hands.iter().map(|&hand| {
            total += weights[HWATU.holding(hand)];
            total
        }))
    }));
    // A table that holds a card twice is thrown away whole, which keeps the others in proportion.
    let deal = || {
        let own = owns.choose(rng)?;
        let (mut table, mut used) = (PerSeat::from_iter([own.strength()]), own.bits());
        for totals in &running_totals {
            let lot = rng.random::<f64>() * totals.last()?;
            let hand = hands.get(totals.partition_point(|&total| total < lot))?;
            (used & hand.bits() == 0).then(|| table.push(hand.strength()))?;
            used |= hand.bits();
        }
        Some(Odds::at(&table))
    };
    std::iter::repeat_with(deal).flatten().take(TABLES).sum::<Odds>().normalised()
}
