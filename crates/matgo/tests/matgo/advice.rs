//! Hints and reviews.

use serde_json::Value;

use crate::{output, program};

#[test]
fn a_hint_ranks_every_move_and_prices_a_go() {
    let mut bot = program().bot("--no-save --seed 2 --seats human,random");
    while let Some(ask) = bot.next_ask() {
        bot.answer("hint");
        bot.next_ask();
        let hint: Value = (*bot.lines_of("hint").last().unwrap()).clone();
        assert_eq!(hint["moves"].as_array().map(Vec::len), ask["legal"].as_array().map(Vec::len));
        assert_eq!(hint["moves"][0]["move"], hint["move"]);
        if ask["legal"][0] == "go" {
            assert_eq!(hint["stop_pays"], ask["view"]["stop_pays"]);
            return assert!(hint["go_expects"].is_number() && hint["gobak_risk"].is_number());
        }
        bot.answer(hint["move"].as_str().unwrap());
    }
    panic!("go or stop was never asked");
}

#[test]
fn a_review_puts_the_levels_in_order() {
    let program = program();
    program.run("--json --seats hard,normal,random --seed 1 --rounds 1", "").success();
    let [hard, normal, random] = [0, 1, 2].map(|seat| {
        let review = program.run(&format!("review --json --seat {seat}"), "").json();
        review["loss"].as_f64().unwrap() / review["decisions"].as_array().unwrap().len() as f64
    });
    assert!(hard < 0.5 && hard < normal && normal < random, "{hard} {normal} {random}");
}

#[test]
fn a_hint_names_the_set_before_the_junk() {
    let hand = "1띠 1피 2피 6띠 6피 9피 10띠 12열 12쌍 7피";
    let others = "4열 4피 5열 5띠 5피 2열 7열 7띠 3광 12광 9띠 10열 6열 8광 8피 3피 4띠 11피";
    for (lang, set) in [("en", "cheongdan"), ("ko", "청단")] {
        let flags =
            format!("--seed 1 --lang {lang} --seats human,normal --deck \"{hand} {others}\"");
        let output = output(&flags, "hint\n");
        let best =
            output.lines().skip_while(|line| !line.ends_with("hint")).find(|it| it.contains('%'));
        assert!(best.is_some_and(|row| row.contains("[7]") && row.contains(set)), "{output}");
    }
}

#[test]
fn a_review_costs_what_the_hints_said_in_points_that_can_be_paid() {
    let (program, mut given_up) = (program(), 0.0);
    let mut bot = program.bot("--seed 4 --seats human,easy --cap 10");
    while let Some(ask) = bot.next_ask() {
        bot.answer("hint");
        bot.next_ask();
        let moves = bot.lines_of("hint").last().unwrap()["moves"].as_array().unwrap().clone();
        let points = |priced: &Value| priced["points"].as_f64().unwrap();
        assert!(moves.iter().all(|priced| points(priced).abs() <= 10.0), "{moves:?}");
        let made = moves.iter().find(|priced| priced["move"] == ask["legal"][0]).unwrap();
        given_up += points(&moves[0]) - points(made);
        bot.answer(made["move"].as_str().unwrap());
    }
    let loss = program.run("review --json", "").json()["loss"].as_f64().unwrap();
    assert!(given_up > 1.0 && (loss - given_up).abs() < 0.05, "{loss} {given_up}");
}
