//! Whole rounds with known answers, over the line protocol.

use serde::Deserialize;
use serde_json::json;

use crate::program;

#[derive(Deserialize)]
struct Case {
    name: String,
    chips: Vec<u64>,
    cards: Option<u8>,
    ante: u64,
    decks: Vec<String>,
    moves: Vec<String>,
    legal: Vec<Vec<String>>,
    net: Vec<i64>,
}

#[test]
fn every_case_offers_its_moves_and_pays_its_chips() {
    check(include_str!("../cases/rounds.jsonl"), 100, "");
    check(include_str!("../cases/three_cards.jsonl"), 60, "--cards 3");
    check(include_str!("../cases/ttaeng.jsonl"), 22, "--ttaeng");
}

fn check(cases: &str, count: usize, table: &str) {
    let (program, cases) = (program(), cases.lines());
    assert_eq!(cases.clone().count(), count);
    for line in cases {
        let case: Case = serde_json::from_str(line).unwrap();
        let Case { name, chips, cards, ante, decks, moves, legal, net } = case;
        let seats = vec!["human"; chips.len()].join(",");
        let chips = Vec::from_iter(chips.iter().map(u64::to_string)).join("/");
        let mut flags =
            format!("--json --no-save {table} --seats {seats} --chips {chips} --ante {ante}");
        flags.extend(cards.map(|cards| format!(" --cards {cards}")));
        flags.extend(decks.iter().map(|deck| format!(" --deck \"{deck}\"")));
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
