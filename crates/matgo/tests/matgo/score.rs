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
민수/광 3///1/1/무르기/없음/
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

/// What an evening prints for these answers, which are between bars.
fn evening(flags: &str, answers: &str) -> String {
    program()
        .run(&format!("score --stake 100 {flags}"), answers.replace('|', "\n") + "\n끝\n")
        .success()
}

#[test]
fn an_evening_reads_captures_as_one_bill_does_and_asks_about_the_rain_bright() {
    for (flags, answers, points) in [
        ("", "3광, 홍단, 고도리|n|||광 0|", 22),
        ("", "광 3 홍단 고도리|네|||0|", 20),
        ("", "비삼광 홍단 고도리|||1광|", 10),
        ("", "1광 3광 8광 고도리|||1|", 8),
        ("", "광 3 고도리|무르기|1|16피||9피|", 7),
        ("", "광 3, 피 13|y|5띠 피 16|||7|", 16),
        ("", "2열 4열 8열, 5띠, 피 12|2열 4열 8열, 띠 5장, 피 12|||9|", 9),
        ("--cap 20", "오광|||", 20),
        ("--cap 8", "총통", 8),
    ] {
        let output = evening(flags, &format!("엄마 아빠|1|{answers}"));
        assert!(output.contains(&format!("아빠가 엄마에게 {points}점")), "{output}");
    }
}

#[test]
fn only_commas_or_else_spaces_part_the_names() {
    let output = evening("--lang en", "A/B, Ben|a/b|chongtong");
    assert!(output.ends_with("After 1 round\n  Ben pays A/B 10 points (1,000 KRW)\n"), "{output}");
}

#[test]
fn the_score_sheet_offers_no_hint() {
    let output = program().run("score --lang en", "Ann Ben\n\n?\n").success();
    assert!(output.contains("this list") && !output.contains("best move"), "{output}");
}
