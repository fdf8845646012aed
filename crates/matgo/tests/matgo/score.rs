//! `matgo score`, for one round and for an evening.

use std::{
    io::{BufRead, BufReader, Write},
    process::Stdio,
};

use serde_json::{Value, json};

use crate::program;

fn rows(table: &str) -> impl Iterator<Item = Vec<&str>> {
    table.lines().skip(1).map(|line| line.split('\t').collect())
}

fn bill(arguments: &str) -> Value {
    program().run(&format!("{arguments} --json"), "").json()
}

#[test]
fn every_bill_of_three_and_under_house_rules_is_right() {
    for row in rows(include_str!("../cases/house_scores.tsv")) {
        let [name, winner, first, second, flags, score, payment, payments] = row[..] else {
            panic!("{row:?}")
        };
        let second = if second.is_empty() { String::new() } else { format!("--loser {second}") };
        let bill = bill(&format!("score --winner {winner} --loser {first} {second} {flags}"));
        let each =
            Vec::from_iter(bill["payments"].as_array().unwrap().iter().map(Value::to_string));
        let found = [bill["score"].to_string(), bill["payment"].to_string(), each.join(" ")];
        assert_eq!(found, [score, payment, payments], "{name}");
    }
}

#[test]
fn captures_are_read_as_people_write_them() {
    for row in rows(include_str!("../cases/typed.tsv")) {
        assert_eq!(bill(row[0]), bill(row[1]), "{}", row[0]);
    }
    for (typed, score) in [
        ("광 3장", 3),
        ("광 3장 비광", 2),
        ("오광", 15),
        ("홍단 1띠 2띠", 3),
        ("띠 10장", 15),
        ("쌍피 2장 B3 1피 1피 2피", 1),
        ("피 ９장 국진", 2),
        ("피 5 --winner 피 7", 3),
    ] {
        assert_eq!(bill(&format!("score --winner {typed}"))["score"], score, "{typed}");
    }
    assert_eq!(
        bill("score --winner 고도리 --loser 1b --loser 1j --stake 500")["money"],
        json!([2500, 2500])
    );
}

#[test]
fn too_low_a_score_gets_a_warning_that_shows_the_reading() {
    let finished = program().run("score --winner 3광 홍단", "");
    assert!(finished.err.contains("광 1장") && finished.err.contains("'광 3장'"));
    assert!(finished.success().contains("승자: 광 1장, 열끗 0장, 띠 3장 (홍단), 피 0장"));
}

#[test]
fn impossible_captures_are_refused_with_the_cause() {
    for (arguments, words) in [
        ("bright 6", "only 5 brights"),
        ("bright 3 --loser bright 3", "only 5 brights"),
        ("junk 4000000000 junk 4000000000", "only 33 junk"),
        ("hongdan, ribbon 2", "a count includes them"),
        ("hongdan --loser 1r", "more often"),
        ("12", "'12' alone"),
        ("godori --loser 1j --loser 2j --gobak", "1 or 2"),
        ("godori --gobak 2", "second --loser"),
        ("godori --loser 1j --loser 2j --loser 3j", "at most twice"),
    ] {
        program()
            .run(&format!("score --lang en --winner {arguments}"), "")
            .assert_refused(2, &[words]);
    }
}

/// Each line is a round, with its answers between slashes.
const BEFORE_THE_KILL: &str = "엄마 아빠 민수/100원
엄마/홍단//
나가리
아빠/피 12장//3/7장/
민수/광 3//1/1/무르기/없음/
2/고도리///
무르기
3/고도리///
1/피 13 청단/2고";
const AFTER_THE_KILL: &str = "한 번/5/0/아빠
0
나가리
민수/총통
아빠/광 4장, 띠 5/1//1/0/
끝";

#[test]
fn a_family_keeps_the_score_of_ten_rounds_through_a_wrong_entry_and_a_kill() {
    let (program, typed) = (program(), |rounds: &str| rounds.replace('/', "\n") + "\n");
    let mut child =
        program.command("score").stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    child.stdin.as_mut().unwrap().write_all(typed(BEFORE_THE_KILL).as_bytes()).unwrap();
    let (mut output, mut seen) = (BufReader::new(child.stdout.take().unwrap()), Vec::new());
    while !String::from_utf8_lossy(&seen)
        .rsplit_once("2고\n")
        .is_some_and(|(_, next)| next.ends_with(':'))
    {
        assert!(output.read_until(b':', &mut seen).unwrap() > 0);
    }
    child.kill().and_then(|()| child.wait()).unwrap();
    assert!(String::from_utf8_lossy(&seen).contains("5판째를 지웠습니다"));

    let rest = program.run("score --resume", typed(AFTER_THE_KILL)).success();
    assert!(rest.contains("6판째 승자: 엄마") && rest.contains("아빠: 고박"), "{rest}");
    let settlement =
        "정산 (10판)\n  아빠가 엄마에게 14점 (1,400원)\n  아빠가 민수에게 38점 (3,800원)\n";
    assert!(rest.ends_with(settlement), "{rest}");
    assert!(program.run("score --resume", "").success().ends_with(settlement));
    assert_eq!(program.run("stats --json", "").json()["rounds"], 0);
}

#[test]
fn the_first_format_of_an_evening_still_reads() {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/journals/evening-v1.jsonl");
    let output =
        program().run(&format!("score --no-save --lang en --resume \"{path}\""), "").success();
    assert!(output.ends_with("After 3 rounds\n  Ben pays Ann 54 points (5,400 KRW)\n"), "{output}");
}

#[test]
fn the_score_sheet_offers_no_hint() {
    let output = program().run("score --lang en", "Ann Ben\n\n?\n").success();
    assert!(output.contains("this list") && !output.contains("best move"), "{output}");
}
