//! Whole rounds with known answers, over the line protocol.

use serde::Deserialize;
use serde_json::json;

use crate::program;

#[derive(Deserialize)]
struct Case {
    name: String,
    chips: Vec<u64>,
    ante: u64,
    decks: Vec<String>,
    moves: Vec<String>,
    legal: Vec<Vec<String>>,
    net: Vec<i64>,
}

#[test]
fn every_case_offers_its_moves_and_pays_its_chips() {
    check(include_str!("../cases/rounds.jsonl"), 100, 2);
}

#[test]
fn every_three_card_case_does_too() {
    check(include_str!("../cases/three_cards.jsonl"), 60, 3);
}

fn check(cases: &str, count: usize, cards: u8) {
    let (program, cases) = (program(), cases.lines());
    assert_eq!(cases.clone().count(), count);
    for line in cases {
        let Case { name, chips, ante, decks, moves, legal, net } =
            serde_json::from_str(line).unwrap();
        let seats = vec!["human"; chips.len()].join(",");
        let chips = Vec::from_iter(chips.iter().map(u64::to_string)).join("/");
        let decks = String::from_iter(decks.iter().map(|deck| format!(" --deck \"{deck}\"")));
        let flags = format!(
            "--json --no-save --cards {cards} --seats {seats} --chips {chips} --ante {ante}{decks}"
        );
        let lines = program.run(&flags, moves.join("\n") + "\n").json_lines();
        let offered = lines.iter().filter(|line| line["type"] == "ask").map(|ask| {
            let mut moves: Vec<String> = serde_json::from_value(ask["legal"].clone()).unwrap();
            moves.sort();
            moves
        });
        assert_eq!(Vec::from_iter(offered), legal, "{name}");
        assert_eq!(lines.last(), Some(&json!({ "type": "result", "net": net })), "{name}");
    }
}
