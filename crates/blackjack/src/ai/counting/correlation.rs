//! How closely a system's tags follow what each card is really worth.

use crate::{
    ai::exact::house_edge,
    rules::{Pool, Rules, System, Value},
};

/// The exact effect of removing `card` on the next round. Only differences between cards count.
pub fn effect_on_bets(rules: &Rules, card: Value) -> f64 {
    let edge = house_edge(rules, Pool::of_decks(rules.decks).without(card));
    -edge.expect("a shoe lasts a round").share
}

pub fn effect_on_insurance(rules: &Rules, card: Value) -> f64 {
    Rules::insurance_ev(Pool::of_decks(rules.decks).without(card).chance(Value::Ten))
}

/// Pearson's correlation of the tags with an `effect` of removal, over the cards of a deck.
pub fn correlation(system: &System, effect: &dyn Fn(Value) -> f64) -> f64 {
    let deck = Pool::of_decks(1);
    let mean = |figure: &dyn Fn(Value) -> f64| {
        deck.values().map(|card| deck.chance(card) * figure(card)).sum::<f64>()
    };
    let tag = |card| system.tag(card).as_f64();
    let covariance = |a: &dyn Fn(Value) -> f64, b: &dyn Fn(Value) -> f64| {
        let (mean_a, mean_b) = (mean(a), mean(b));
        mean(&|card| (a(card) - mean_a) * (b(card) - mean_b))
    };
    covariance(&tag, effect) / (covariance(&tag, &tag) * covariance(effect, effect)).sqrt()
}
