//! `matgo score`, for one round.

use serde_json::{Value, json};

use crate::{assert_refused, json, program};

fn rows(table: &str) -> impl Iterator<Item = Vec<&str>> {
    table.lines().skip(1).map(|line| line.split('\t').collect())
}

#[test]
fn every_payment_is_right() {
    for row in rows(include_str!("../cases/scores.tsv")) {
        let [name, winner, loser, go, shakes, gobak, carry, score, payment] = row[..] else {
            panic!("{row:?}")
        };
        let loser = if loser == "-" { String::new() } else { format!("--loser \"{loser}\"") };
        let gobak = if gobak == "1" { "--gobak" } else { "" };
        let calls = format!("--go {go} --shakes {shakes} {gobak} --carry {carry}");
        let bill = json(&format!("score --winner \"{winner}\" {loser} {calls}"));
        let found = [bill["score"].to_string(), bill["payment"].to_string()];
        assert_eq!(found, [score, payment], "{name}");
    }
}

#[test]
fn every_bill_of_three_and_under_house_rules_is_right() {
    for row in rows(include_str!("../cases/house_scores.tsv")) {
        let [name, winner, first, second, flags, score, payment, payments] = row[..] else {
            panic!("{row:?}")
        };
        let second = if second.is_empty() { String::new() } else { format!("--loser {second}") };
        let bill = json(&format!("score --winner {winner} --loser {first} {second} {flags}"));
        let each =
            Vec::from_iter(bill["payments"].as_array().unwrap().iter().map(Value::to_string));
        let found = [bill["score"].to_string(), bill["payment"].to_string(), each.join(" ")];
        assert_eq!(found, [score, payment, payments], "{name}");
    }
}

#[test]
fn captures_are_read_as_people_write_them() {
    for row in rows(include_str!("../cases/typed.tsv")) {
        assert_eq!(json(row[0]), json(row[1]), "{}", row[0]);
    }
    for (typed, score) in [
        ("광 3장", 3),
        ("광 3장 비광", 2),
        ("광 세 장, 십끗 다섯 장", 4),
        ("육청단 구청단 십청단", 3),
        ("오광", 15),
        ("홍단 1띠 2띠", 3),
        ("띠 10장", 15),
        ("쌍피 2장 B3 1피 1피 2피", 1),
        ("피 ９장 국진", 2),
        ("피 5 --winner 피 7", 3),
    ] {
        assert_eq!(json(&format!("score --winner {typed}"))["score"], score, "{typed}");
    }
    assert_eq!(json("score --winner 광 석 장 --loser 광 없음")["payment"], 6);
    let of_three = json("score --winner 고도리 --loser 1b --loser 1j --stake 500");
    assert_eq!(of_three["money"], json!([2500, 2500]));
}

#[test]
fn a_count_is_told_from_a_card_or_the_bill_is_refused() {
    let tables =
        [include_str!("../cases/score_readings.tsv"), include_str!("../cases/more_readings.tsv")];
    for row in tables.into_iter().flat_map(rows) {
        let (typed, says) = (row[0], row.get(2).copied().unwrap_or_default());
        let finished = program().run(&format!("score --json {typed}"), "");
        if row[1] == "refused" {
            finished.assert_refused(2, &Vec::from_iter(says.split(", ")));
        } else {
            assert!(!finished.out.is_empty(), "{typed}: {}", finished.err);
            let payments =
                Vec::from_iter(row[1].split(' ').map(|each| each.parse::<u64>().unwrap()));
            assert_eq!(finished.json()["payments"], json!(payments), "{typed}");
        }
    }
}

#[test]
fn a_bill_says_what_it_read_and_warns_of_too_low_a_score() {
    let finished = program().run("score --winner 3광 홍단 --loser 피 9 광박 --cap 10", "");
    assert!(finished.err.contains("6점으로는 날 수 없습니다"));
    let output = finished.success();
    let read = "승자: 광 3장, 열끗 0장, 띠 3장 (홍단), 피 0장\n패자: 피 9장, 광박\n";
    assert!(output.starts_with(read) && output.contains("(6 ×2, 상한 10)"), "{output}");
}

#[test]
fn impossible_captures_are_refused_with_the_cause() {
    for (arguments, words) in [
        ("bright 6", "only 5 brights"),
        ("bright 3 --loser bright 3", "only 5 brights"),
        ("junk 4000000000 junk 4000000000", "only 31 junk"),
        ("hongdan, ribbon 2", "a count includes them"),
        ("hongdan --loser 1r", "more often"),
        ("12", "'12' alone"),
        ("godori --loser 1j --loser 2j --gobak", "1 or 2"),
        ("godori --gobak 2", "second --loser"),
        ("godori --loser 1j --loser 2j --loser 3j", "at most twice"),
    ] {
        assert_refused(&format!("score --winner {arguments}"), &[words]);
    }
}
