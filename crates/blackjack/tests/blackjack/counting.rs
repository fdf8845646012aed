//! `chart --count`, `simulate --count`, `plan`, and counting at the table.

use serde_json::{Value, json};

use crate::{assert_has, figure, play, program, report};

#[test]
fn the_chart_lists_each_index_with_its_move() {
    let chart = report("chart --count hi-lo --h17");
    let entry = |hand: &str, up: &str| {
        let mut indices = chart["indices"].as_array().unwrap().iter();
        let entry = indices.find(|entry| entry["hand"] == hand && entry["up"] == up).unwrap();
        (entry["index"].as_i64().unwrap(), entry["move"].as_str().unwrap())
    };
    assert_eq!(entry("insurance", "A"), (3, "insure"));
    assert_eq!([entry("16", "T"), entry("11", "A")], [(0, "stay"), (-1, "double")]);
    assert_eq!([entry("T,T", "5").1, entry("A,8", "5").1], ["split", "double"]);
}

#[test]
fn a_ramp_earns_what_the_plan_promises() {
    let table = "--decks 1 --chips 5000 --rounds 1000000";
    let plan = report(&format!("plan {table} --seed 1 --spread 1-8 --risk 10%"));
    let (ramp, unit) = (plan["ramp"].to_string().replace(['[', ']'], ""), &plan["unit"]);
    let played = report(&format!("simulate {table} --seed 2 --count --ramp {ramp} --bet {unit}"));
    let gap = figure(&plan, "mean_gain") - figure(&played, "mean_gain");
    assert!(gap.abs() < 1.5 * figure(&plan, "mean_gain_ci95"), "{plan} {played}");
    assert!((0.08..=0.1).contains(&figure(&plan, "risk_of_ruin")), "{plan}");
    assert!((figure(&plan, "n0") * figure(&plan, "score") - 1e6).abs() < 1e-3);
    let shares = plan["counts"].as_array().unwrap().iter().map(|count| figure(count, "share"));
    assert!((shares.sum::<f64>() - 1.0).abs() < 1e-9);
}

#[test]
fn a_plan_says_when_there_is_none() {
    let unbeatable = play("plan --payout 6:5 --spread 1-2 --rounds 300000 --seed 1", "");
    assert_has(&unbeatable, "cannot be beaten");
    let too_poor = play("plan --decks 1 --chips 20 --rounds 300000 --seed 1", "");
    assert_has(&too_poor, "A bankroll of 20 is too small");
}

#[test]
fn a_ramp_may_sit_rounds_out() {
    let waiting = report("simulate --count hi-lo --ramp 0 0 1 --rounds 300000 --seed 1");
    assert_eq!((&waiting["rounds"], &waiting["ramp"]), (&json!(300_000), &json!([0, 0, 1])));
    assert!((0.1..0.2).contains(&figure(&waiting, "mean_bet")), "{waiting}");
    for ramp in ["0,0", "1,x", "1,1001", "1,2,000", "1,050", "1,,4", &"1,".repeat(22)] {
        let arguments = format!("simulate --count --ramp {ramp}");
        program().run(&arguments, "").assert_refused(2, &["--ramp", "1,000"]);
    }
}

#[test]
fn a_ramp_is_read_as_it_was_meant() {
    for typed in ["1,2,1,000", "1, 2, 1,000", "1/2/1000", "5,5 --ramp 1,2,1000,"] {
        let played = report(&format!("simulate --decks 1 --rounds 1 --count --ramp {typed}"));
        assert_eq!(played["ramp"], json!([1, 2, 1000]), "{typed}");
    }
}

#[test]
fn count_gives_the_count_of_the_cards_seen_and_makes_the_round_practice() {
    let output = play("casino --decks 1 --bet 1 --deck \"5 6 4 K\"", "count\n카운트\n");
    assert_eq!(output.matches("Running count +3, decks left 0.94, true count +3.\n").count(), 2);
    let program = program();
    program.run("casino --rounds 1", "count\n1\nn\ns\n").success();
    assert_eq!(program.run("stats --json", "").json()["practice_rounds"], Value::from(1));
}

#[test]
fn the_quiz_asks_for_the_count_and_shows_only_the_tray() {
    let arguments = "casino --quiz --bet 1 --deck \"5 9 4 T 6 T 6 8\"";
    let output = play(arguments, "s\n\ns\nmany\n+2\n");
    assert_eq!(output.matches("Discards ").count(), 2);
    assert_has(&output, "Running count? : +2\nRight. The running count is +2.\n");
    assert_has(&play(arguments, "s\n\ns\n-1\n"), "Wrong. The running count is +2.\n");
}
