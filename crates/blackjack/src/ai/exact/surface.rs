//! The dealer's figures for every hand, from those for the hands of up to two cards.
//!
//! A few cards out of a shoe change the dealer's chances smoothly, so Newton's formula of the second
//! order carries them on to longer hands. It weighs 66 shoes where the exact way weighs thousands.

use std::array;

use super::draws::{Draws, Showdown};
use crate::rules::{Pool, Value};

/// All totals up to 16 fare alike.
const TOTALS: std::ops::RangeInclusive<u8> = 16..=21;

pub struct Surface {
    shoe: Pool,
    by_total: Vec<Differences>,
}

/// A shortfall with the whole shoe, and what taking out one card, and two, adds to it.
struct Differences {
    whole: f64,
    first: [f64; 10],
    second: [[f64; 10]; 10],
}

impl Surface {
    pub fn new(draws: &Draws, shoe: Pool) -> Self {
        // A card that the shoe lacks is never taken out, so any figure will do for it.
        let less = |shoe: Pool, card: usize| shoe.less(1, Value::ALL[card]).unwrap_or(shoe);
        let twos = (0..10).flat_map(|a| (0..=a).map(move |b| less(less(shoe, a), b)));
        let shoes = [shoe].into_iter().chain((0..10).map(|card| less(shoe, card))).chain(twos);
        let showdowns = Vec::from_iter(
            shoes.flat_map(|shoe| TOTALS.map(move |points| Showdown { points, shoe })),
        );
        let figures = draws.shortfalls::<1>(&showdowns, Value::Ten);
        let differences = |total: usize| {
            let at = |shoe: usize| figures[shoe * TOTALS.len() + total][0];
            let first = array::from_fn(|card| at(1 + card) - at(0));
            let second =
                |a: usize, b: usize| at(11 + a * (a + 1) / 2 + b) - at(0) - first[a] - first[b];
            let second = array::from_fn(|a| array::from_fn(|b| second(a.max(b), a.min(b))));
            Differences { whole: at(0), first, second }
        };
        Self { shoe, by_total: (0..TOTALS.len()).map(differences).collect() }
    }

    /// As one answer of [`Draws::shortfalls`], for a part of the shoe.
    pub fn shortfalls<const N: usize>(&self, showdown: &Showdown, card: Value) -> [f64; N] {
        let total = usize::from(showdown.points.saturating_sub(*TOTALS.start()));
        let Differences { whole, first, second } = &self.by_total[total];
        let (mut figure, mut steps, out) = (*whole, *first, self.shoe - showdown.shoe);
        let mut take_out = |card: Value, copies: u8| {
            let (before, copies, row) = (figure, f64::from(copies), &second[card.index()]);
            figure += copies * (steps[card.index()] + (copies - 1.0) / 2.0 * row[card.index()]);
            steps = array::from_fn(|other| steps[other] + copies * row[other]);
            before
        };
        // Which cards a hand has is too hard to foresee for a branch to pay.
        for card in Value::ALL {
            take_out(card, out.count(card));
        }
        array::from_fn(|_| take_out(card, 1))
    }
}
