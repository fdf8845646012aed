//! The single rounds of `tests/cases`, under the rules that their flags give.

use cards::{Deck, hwatu::Card};
use clap::Parser;
use parlor::Game;
use serde::Deserialize;
use serde_json::json;

use super::RulesFlags;
use crate::rules::{
    Move, Options, Outcome,
    tests::{dealt, rng},
};

#[derive(Parser)]
struct Flags {
    #[command(flatten)]
    rules: RulesFlags,
}

#[derive(Deserialize)]
struct Case {
    name: String,
    rules: String,
    seats: Option<usize>,
    #[serde(default)]
    flags: Vec<String>,
    deck: Deck<Card>,
    moves: Vec<Move>,
    #[serde(flatten)]
    outcome: Outcome,
}

#[test]
fn every_round_ends_as_it_should() {
    let rounds = include_str!("../../tests/cases/rounds.jsonl").lines();
    for line in rounds.chain(include_str!("../../tests/cases/house_rounds.jsonl").lines()) {
        let Case { name, rules, seats, flags, deck, moves, outcome } =
            serde_json::from_str(line).unwrap();
        let words = ["matgo".into(), "--rules".into(), rules].into_iter().chain(flags);
        let options = Flags::parse_from(words).rules.options(seats.unwrap_or(2)).unwrap();
        let mut game = dealt(&Options { decks: vec![deck], ..options }, &mut rng(0)).0;
        for mv in moves {
            assert!(game.legal().contains(&mv), "{name}: {mv}");
            game.apply(mv, &mut ()).unwrap();
        }
        // JSON does not tell twins apart.
        assert_eq!(json!(game.outcome()), json!(outcome), "{name}");
    }
}
