//! Hints and reviews.

use serde_json::Value;

use crate::{commands::number, flow::assert_in_order, program};

/// Makes the moves of `opening`, then follows the hints, and gives them all.
fn hints(flags: &str, opening: &[&str]) -> Vec<Value> {
    let program = program();
    let mut bot = program.bot(&format!("--json --no-save {flags}"));
    let mut opening = opening.iter();
    while bot.next_ask().is_some() {
        bot.answer("hint");
        bot.next_ask();
        let advised = bot.lines_of("hint").last().unwrap()["move"].as_str().unwrap().to_owned();
        bot.answer(opening.next().copied().unwrap_or(&advised));
    }
    bot.lines_of("hint").into_iter().cloned().collect()
}

/// A hint that names what a call needs advises it just when the share, redeals included, is more.
fn assert_consistent(hint: &Value) {
    let share = number(&hint["win"]) + number(&hint["again"]) / 2.0;
    if hint["reason"].as_str().unwrap().contains("call of") {
        assert_eq!(hint["move"] == "call", share > number(&hint["price"]), "{hint}");
    }
    let best = hint["values"].as_object().unwrap().values().map(number).fold(f64::MIN, f64::max);
    assert_eq!(hint["values"][hint["move"].as_str().unwrap()], best, "{hint}");
}

#[test]
fn a_call_is_never_advised_below_the_price_that_the_hint_names() {
    let mut all = hints("--level hard --seed 21 --rounds 4", &[]);
    // A gusa never wins, so only its redeals can pay for a call.
    all.extend(hints(r#"--seats human,easy --deck "4r 1b 9r 2a""#, &["check", "call", "check"]));
    all.iter().for_each(assert_consistent);
    let by_redeals =
        |hint: &Value| hint["move"] == "call" && number(&hint["win"]) < number(&hint["price"]);
    assert!(all.iter().any(by_redeals));
}

#[test]
fn a_raise_with_a_poor_hand_is_called_a_bluff() {
    let mut all =
        hints("--seats human,easy,normal,hard,normal --chips 3000 --seed 8", &["half", "half"]);
    // With the lowest hand against a check, the equilibrium bluffs part of the time.
    let decks = r#" --deck "5a 2a 6a 8a""#.repeat(12);
    let flags = format!("--seats easy,human --chips 1000000 --seed 1 --rounds 12{decks}");
    all.extend(hints(&flags, &[]));
    all.retain(|hint| !["die", "check", "call"].contains(&hint["move"].as_str().unwrap()));
    all.retain(|hint| number(&hint["win"]) < 0.2);
    assert!(!all.is_empty());
    for hint in all {
        assert_in_order(hint["reason"].as_str().unwrap(), &["A bluff", "to fold"]);
    }
}

/// The review of the first seat, after a sitting with these `answers`.
fn review(flags: &str, answers: &str) -> Value {
    let program = program();
    program.run(&format!("--json {flags}"), answers).success();
    program.run("review --json --seat 0", "").json()
}

#[test]
fn the_levels_are_in_order_of_their_mean_loss() {
    let losses = ["random", "easy", "normal", "hard"].map(|level| {
        let flags = "--seed 5 --rounds 30 --cards 3 --chips 1000000";
        let review = review(&format!("{flags} --seats {level},normal,normal"), "");
        assert!(review["luck"].is_null());
        number(&review["loss"]) / review["decisions"].as_array().unwrap().len() as f64
    });
    assert!(losses.is_sorted_by(|a, b| a > b) && losses[3] == 0.0, "{losses:?}");
}

#[test]
fn folding_the_best_hand_costs_the_pot_and_is_no_bad_luck() {
    let review = review(r#"--seed 1 --level hard --chips 300 --deck "3b 5a 8b 6r""#, "half\ndie\n");
    let last = review["decisions"].as_array().unwrap().last().unwrap();
    assert!(last["grade"] == "blunder" && last["error"] == 0.0, "{review}");
    assert!(number(&last["loss"]) >= 400.0, "{review}");
    assert!(number(&review["luck"]) > 0.0 && review["net"] == -200.0, "{review}");
}

#[test]
fn a_review_does_not_depend_on_cards_that_the_seat_never_saw() {
    let answers = "show 1b,show 2a,show 3b,half,call,call,check,half,die,die,".replace(',', "\n");
    let decisions = |deck: &str| {
        let flags = format!(r#"--seed 1 --cards 3 --seats human,human,human --deck "{deck}""#);
        review(&flags, &answers)["decisions"].clone()
    };
    let first = decisions("1b 2a 3b 4a 5a 6a 7a 8a 9a");
    assert_eq!(first.as_array().unwrap().len(), 4);
    assert_eq!(first, decisions("1b 2a 3b 4a 2r 8b 7a 10a 3r"));
}
