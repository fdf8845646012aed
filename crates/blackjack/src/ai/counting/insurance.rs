//! When a counter insures.

use super::{counts, middle};
use crate::rules::{DECK_SIZE, Pool, Rules, System, Value};

/// The running count from which the one system that does not balance insures.
const KO_INSURANCE: i32 = 3;

/// What insurance gains at `true_count`, per chip of the main bet.
pub fn gain(system: System, decks: u8, true_count: i32) -> f64 {
    let (shoe, tag) = (Pool::of_decks(decks).without(Value::Ace), |card| system.tag(card).as_f64());
    let mean =
        |power| shoe.values().map(|card| shoe.chance(card) * tag(card).powi(power)).sum::<f64>();
    // The mean tag of the unseen cards. A running count is taken halfway through the shoe.
    let unseen = match system.is_balanced() {
        true => -middle(true_count) / f64::from(DECK_SIZE),
        false => (system.pivot().as_f64() - f64::from(true_count)) / f64::from(shoe.size() / 2),
    };
    // Each rank grows by as much as its tag differs from the mean.
    let growth = (tag(Value::Ten) - mean(1)) * (unseen - mean(1)) / (mean(2) - mean(1).powi(2));
    Rules::insurance_ev(shoe.chance(Value::Ten) * (1.0 + growth))
}

/// The true count from which insurance pays, if the system can tell.
pub fn index(system: System, decks: u8) -> Option<i32> {
    if !system.is_balanced() {
        return Some(KO_INSURANCE);
    }
    let pays = |&count: &i32| gain(system, decks, count) > 0.0;
    counts(Some(system)).rev().take_while(pays).last()
}
