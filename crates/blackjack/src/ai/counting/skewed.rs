//! What each play is worth at any true count.
//!
//! Every hand is valued exactly in three shoes: a full one, and two that are skewed along the
//! system's tags. A parabola through the three values gives the value at any count. The shoes are
//! full-sized, because at one true count the unseen cards are, on average, in the same proportions.

use super::middle;
use crate::{
    ai::{
        chart::{ActionEvs, Average, Row, RowEvs},
        exact::Dealer,
    },
    rules::{Pool, Rules, System, Value},
};

/// The cards that each deck gains or loses of the rank with the largest tag.
const SKEWS: [f64; 3] = [-1.0, 0.0, 1.0];
/// The decks of a shoe that is skewed where the table's own would take parts of cards.
const FINE_DECKS: u8 = 12;

/// The rows' values against one up card, in a shoe of each of [`SKEWS`].
pub struct SkewedShoes([Vec<RowEvs>; SKEWS.len()]);

impl SkewedShoes {
    pub fn new(rules: &Rules, system: System, up: Value, wanted: &dyn Fn(Row) -> bool) -> Self {
        let (dealer, tag) = (Dealer::new(rules, up), |card| system.tag(card).as_f64());
        let largest =
            Value::ALL.into_iter().fold(0.0, |largest, card| tag(card).abs().max(largest));
        let copies =
            |decks: u8, skew: f64, card| f64::from(decks) * (4.0 - skew * tag(card) / largest);
        let evs = |decks, skew| {
            let shoe = Pool::of_ranks(|card| copies(decks, skew, card).round() as u8);
            RowEvs::all(&dealer, shoe, Some(system), wanted)
        };
        if Value::ALL.iter().all(|&card| copies(rules.decks, 1.0, card).fract() == 0.0) {
            return Self(SKEWS.map(|skew| evs(rules.decks, skew)));
        }
        // The values are the table's own, and how they change with the count is the finer shoe's.
        let (own, fine) = (evs(rules.decks, 0.0), SKEWS.map(|skew| evs(FINE_DECKS, skew)));
        Self(fine.each_ref().map(|rows| {
            Vec::from_iter(rows.iter().zip(&fine[1]).zip(&own).map(|((row, from), to)| RowEvs {
                any_cards: row.any_cards.shifted(&from.any_cards, &to.any_cards),
                two_cards: row.two_cards.shifted(&from.two_cards, &to.two_cards),
            }))
        }))
    }

    /// One row's values over hands of any size and of two cards.
    pub fn evs(&self, row: usize, true_count: i32) -> (ActionEvs, ActionEvs) {
        let rows = self.0.each_ref().map(|rows| &rows[row]);
        let at_the_count = |points| interpolate(points, middle(true_count));
        (at_the_count(rows.map(|row| &row.any_cards)), at_the_count(rows.map(|row| &row.two_cards)))
    }
}

/// The values at `true_count`, on the polynomial through `points` (Lagrange's formula).
fn interpolate(points: [&Average; SKEWS.len()], true_count: f64) -> ActionEvs {
    let mut sums = ActionEvs::default();
    for point in points {
        let Some(own) = point.true_count() else { continue };
        let others = points.iter().filter_map(|other| other.true_count()).filter(|&at| at != own);
        let weight: f64 = others.map(|other| (true_count - other) / (own - other)).product();
        sums.iter_mut().zip(point.evs()).for_each(|(sum, ev)| *sum += weight * ev);
    }
    sums
}
