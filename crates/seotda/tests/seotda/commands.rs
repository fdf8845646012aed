//! `judge`, `odds`, `solve`, `arena`, and the line protocol's fields.

use serde_json::{Value, json};

use crate::{flow::assert_in_order, program};

fn report(arguments: &str) -> Value {
    program().run(&format!("{arguments} --json"), "").json()
}

pub fn number(value: &Value) -> f64 {
    value.as_f64().unwrap()
}

#[test]
fn judge_takes_the_table_as_a_whole() {
    let tables = [
        (r#""3광 7열" "9열 9띠""#, json!([["땡잡이", "9땡"], "win", [0]])),
        (r#""3b 7a" "9a 9r" "1b 8b""#, json!([["땡잡이", "9땡", "18광땡"], "win", [2]])),
        (r#""3b 7a" "2a 2r" "4a 9a""#, json!([["땡잡이", "2땡", "멍구사"], "replay", [0, 1, 2]])),
        (r#""2a 5a" "1b 3r" "5r 2r""#, json!([["7끗", "4끗", "7끗"], "tie", [0, 2]])),
        (r#""4r 9r""#, json!([["구사"], "win", [0]])),
    ];
    for (hands, expected) in tables {
        let report = report(&format!("judge {hands}"));
        assert_eq!(json!([report["hands"], report["outcome"], report["seats"]]), expected);
    }
}

#[test]
fn hands_may_be_written_as_people_write_them() {
    for (typed, same_as) in [
        ("judge 알리 독사", r#"judge "1r 2a" "1b 4a""#),
        ("judge 38광땡 장땡", r#"judge "3b 8b" "10a 10r""#),
        (r#"judge "1월 2월" "5 5""#, r#"judge "1r 2a" "5a 5r""#),
        ("judge 3광7열 9열9띠", r#"judge "3b 7a" "9a 9r""#),
        ("odds 장땡", r#"odds "10a 10r""#),
        ("odds 1b 2a", r#"odds "1b 2a""#),
    ] {
        assert_eq!(program().run(typed, "").success(), program().run(same_as, "").success());
    }
}

#[test]
fn chips_that_can_be_read_in_two_ways_are_refused_with_both_spellings() {
    for command in ["--lang en", "--lang ko", "arena --seats easy,easy --games 2"] {
        let run = program().run(&format!("{command} --chips 2,500"), "");
        run.assert_refused(2, &["--chips", "2500", "2/500"]);
    }
}

#[test]
fn judge_says_why_a_power_did_nothing() {
    let said = program().run(r#"judge "3b 7a" "10a 10r""#, "").success();
    assert_in_order(&said, &["장땡이 망통보다 높습니다 (땡 > 끗).\n땡잡이는 장땡에는 통하지 않아"]);
}

#[test]
fn bad_cards_and_amounts_are_refused_by_name() {
    let refusals: [(&str, &[&str]); 15] = [
        (r#"judge "3b 7a" "3b 8b""#, &["3광"]),
        (r#"judge "3b 11b""#, &["11광"]),
        (r#"judge "2b 3b""#, &["2b"]),
        ("judge 3b", &["two cards"]),
        ("judge 1b,1r 2a,2r 3b,3r 4a,4r 5a,5r 6a,6r", &["1 to 5"]),
        ("odds 1b,2a,3b", &["one or two"]),
        ("odds 1b --players 6", &["--players", "2 to 5"]),
        ("--players 6", &["--players", "2 to 5"]),
        ("--players 3 --seats human,easy", &["--players", "--seats"]),
        ("solve --target 0", &["--target", "0.00005"]),
        ("--chips 5,6,7", &["--chips", "2 seats"]),
        ("--chips 0", &["--chips", "1,000,000,000"]),
        ("--ante 1000000001", &["--ante", "1,000,000,000"]),
        ("--deck 1b,1b", &["--deck", "1광"]),
        ("arena --seats easy,easy,easy,easy,easy,easy", &["2 to 5"]),
    ];
    for (arguments, words) in refusals {
        program().run(&format!("{arguments} --lang en"), "").assert_refused(2, words);
    }
}

#[test]
fn odds_are_exact_and_add_up() {
    assert_eq!(report("odds 3b,8b"), json!({ "win": 1.0, "tie": 0.0, "replay": 0.0, "lose": 0.0 }));
    // 장땡 loses only to the three 광땡 among the 153 other hands.
    assert_eq!(number(&report("odds 10a,10r")["lose"]), 3.0 / 153.0);
    let odds = report("odds 4a --players 5");
    let sum: f64 = ["win", "tie", "replay", "lose"].iter().map(|field| number(&odds[field])).sum();
    assert!((sum - 1.0).abs() < 1e-12);
}

#[test]
fn solve_reaches_its_target() {
    let solved = report("solve --target 0.001");
    assert!((0.0..=0.001).contains(&number(&solved["exploitability"])));
    assert!((number(&solved["value"]) + 0.1413).abs() < 0.001 && number(&solved["seconds"]) > 0.0);
    let with_bonus = report("solve --target 0.001 --ttaeng");
    assert!(number(&with_bonus["exploitability"]) <= 0.001);
    assert_ne!(with_bonus["value"], solved["value"]);
}

#[test]
fn each_level_beats_the_one_below() {
    for seats in ["easy,random", "normal,easy", "normal,easy,easy --ttaeng"] {
        let report = report(&format!("arena --seats {seats} --games 8000 --seed 3"));
        assert!(number(&report["mean"][0]) > number(&report["ci95"][0]), "{report}");
    }
}

#[test]
fn the_arena_repeats_on_any_number_of_threads() {
    let arena = |threads: u8| {
        let flags = "--seats hard,easy --chips 500 --games 1000 --seed 1";
        report(&format!("arena {flags} --threads {threads}"))["mean"].clone()
    };
    assert_eq!(arena(1), arena(4));
}

#[test]
fn the_protocol_shows_a_seat_its_own_cards_and_a_hint_its_figures() {
    let flags = r#"--json --seats human,human --chips 900,300 --deck "3b 9a 7a 9r""#;
    let lines = program().run(flags, "check\ncheck\nhalf\nhint\ndie\n").json_lines();
    let view = &lines.iter().rfind(|line| line["type"] == "ask").unwrap()["view"];
    let seen = json!([view["hand"], view["pot"], view["chips"], view["to_call"]]);
    assert_eq!(seen, json!([["9열", "9띠"], 300, [700, 200], 100]));
    let hint = lines.iter().find(|line| line["type"] == "hint").unwrap();
    assert!(hint["price"] == 0.25 && number(&hint["win"]) > 0.5 && hint["mix"]["die"].is_null());
    let public = lines.iter().filter(|line| line["type"] != "ask");
    assert!(public.map(Value::to_string).all(|line| !line.contains(['광', '열', '띠'])));
}
