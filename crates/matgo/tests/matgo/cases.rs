//! The sittings of `tests/cases`.

use serde_json::Value;

use crate::{program, strings};

fn sorted(list: &Value) -> Vec<&str> {
    let mut list = strings(list);
    list.sort_unstable();
    list
}

/// Plays a sitting, and checks how each round began and ended.
fn check(case: &Value) {
    let rounds = case["rounds"].as_array().unwrap();
    let (name, rules) = (&case["name"], case["rules"].as_str().unwrap());
    let decks = rounds.iter().flat_map(|round| [round.get("deck"), round.get("pile")]).flatten();
    let decks = String::from_iter(decks.map(|deck| format!(" --deck {deck}")));
    let moves = Vec::from_iter(rounds.iter().flat_map(|round| strings(&round["moves"])));
    let seats = case["seats"].as_u64().unwrap_or(2) as usize;
    let (humans, flags) = (vec!["human"; seats].join(","), case.get("flags").map(strings));
    let flags = String::from_iter(flags.iter().flatten().map(|flag| format!(" \"{flag}\"")));
    let count = rounds.len();
    let table = format!("--seats {humans} --rules {rules} {flags} --rounds {count}{decks}");
    let lines =
        program().run(&format!("--json --no-save {table}"), moves.join("\n") + "\n").json_lines();
    let count = |kind: &str| lines.iter().filter(|line| line["type"] == kind).count();
    assert_eq!(["ask", "error", "result"].map(count), [moves.len(), 0, rounds.len()], "{name}");
    for (round, lines) in rounds.iter().zip(lines.split_inclusive(|it| it["type"] == "result")) {
        let check = |field: &str, found: &Value| {
            assert!(round.get(field).is_none_or(|it| it == found), "{name}: {field} is {found}");
        };
        let events = |name| lines.iter().filter(move |line| line["event"] == name);
        let (deal, result) = (events("deal").next().unwrap(), lines.last().unwrap());
        ["leader", "carry"].into_iter().for_each(|field| check(field, &deal[field]));
        ["winner", "net"].into_iter().for_each(|field| check(field, &result[field]));
        lines.iter().flat_map(|it| it.get("view")).for_each(|it| check("pushes", &it["pushes"]));
        let playing = [&round["leader"]].into_iter().chain(events("join").map(|it| &it["seat"]));
        check("playing", &playing.cloned().collect());
        for seat in (0..seats).filter(|_| round.get("captured").is_some()) {
            let [found, expected] = [result, round].map(|it| sorted(&it["captured"][seat]));
            assert_eq!(found, expected, "{name}");
        }
    }
}

#[test]
fn every_sitting_at_every_table_ends_as_it_should() {
    let files =
        [include_str!("../cases/sittings.jsonl"), include_str!("../cases/table_sittings.jsonl")];
    for line in files.into_iter().flat_map(str::lines) {
        check(&serde_json::from_str(line).unwrap());
    }
}
