//! The hole cards that a rival may hold.

use std::array;

use cards::hwatu::Card;

use super::solver::{FACES, HOLDINGS, ISOMORPHISM};
use crate::rules::{Hand, Street};

/// How likely a rival is to have bet as they have, with each first hole card and with each two.
#[derive(Clone)]
pub struct Range {
    faces: [f64; FACES],
    holdings: [f64; HOLDINGS],
}

impl Range {
    pub fn any() -> Self {
        Self { faces: [1.0; FACES], holdings: [1.0; HOLDINGS] }
    }

    /// Takes in a bet on `street`. `likelihood` is its chance with each face or holding, by place.
    pub fn narrow(&mut self, street: Street, likelihood: impl Fn(usize) -> f64) {
        let weights: &mut [f64] = match street {
            Street::First => &mut self.faces,
            Street::Second => &mut self.holdings,
        };
        weights.iter_mut().enumerate().for_each(|(at, weight)| *weight *= likelihood(at));
    }

    pub fn is_empty(&self) -> bool {
        self.faces == [0.0; FACES] || self.holdings == [0.0; HOLDINGS]
    }

    /// The weight of a first hole card, before the second is dealt.
    pub fn of_first(&self, card: Card) -> f64 {
        self.faces[ISOMORPHISM.face(card)]
    }

    /// The weight of two hole cards, in whichever order they were dealt.
    pub fn of_both(&self, hole: Hand) -> f64 {
        let [first, second] = hole.0.map(|card| self.of_first(card));
        (first + second) * self.holdings[ISOMORPHISM.holding(hole)]
    }

    /// [`of_both`](Self::of_both) for one hand of each holding.
    pub fn by_holding(&self) -> [f64; HOLDINGS] {
        let faces = &ISOMORPHISM.faces_of_holding;
        array::from_fn(|at| {
            (self.faces[faces[at][0]] + self.faces[faces[at][1]]) * self.holdings[at]
        })
    }
}
