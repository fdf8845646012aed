//! Counting systems other than Hi-Lo, a player's own ramp, and reviews by them.

use parlor::testing::Program;
use serde_json::{Value, json};

use crate::{assert_has, figure, play, program, report};

const PUBLISHED: [(&str, f64, f64); 7] = [
    ("hi-lo", 0.97, 0.76),
    ("ko", 0.98, 0.78),
    ("hi-opt-1", 0.88, 0.85),
    ("hi-opt-2", 0.91, 0.91),
    ("omega-2", 0.92, 0.85),
    ("zen", 0.96, 0.85),
    ("halves", 0.99, 0.72),
];

#[test]
fn the_correlations_are_the_published_ones() {
    let counts = report("counts --count -1,0,0,0,1,0,0,0,0,0");
    let systems = counts["systems"].as_array().unwrap();
    for (system, (name, betting, insurance)) in systems.iter().zip(PUBLISHED) {
        assert_eq!(system["name"], name);
        assert!((figure(system, "betting_correlation") - betting).abs() < 0.015, "{system}");
        assert!((figure(system, "insurance_correlation") - insurance).abs() < 0.015, "{system}");
    }
    assert_eq!(systems[6]["tags"], json!([-1, 0.5, 1, 1, 1.5, 1, 0.5, 0, -0.5, -1]));
    assert!((0.5..0.6).contains(&figure(&systems[7], "betting_correlation")));
}

#[test]
fn bad_tags_systems_and_ramps_are_refused_with_their_cause() {
    let refusals = [
        ("chart --count red-seven", "hi-opt-2"),
        ("chart --count=-1,1,1,1,1,1,0,0,-1", "not 9"),
        ("chart --count=-1,1,1,1,1,1,1,0,0,-1", "adds up to 4"),
        ("chart --count=-1,1,1,x,1,1,0,0,0,-1", "'x' is no tag"),
        ("chart --count=-99,99,0,0,0,0,0,0,0,0", "-20 to 20"),
        ("chart --count=0,0,0,0,0,0,0,0,0,0", "all 0"),
        ("plan --ramp 0,0", "never bets"),
        ("plan --ramp 1,2 --ramp-from 20", "20 to 21"),
        ("plan --ramp-from -2", "--ramp"),
        ("plan --ramp 1,2 --spread 1-4", "--spread"),
        ("plan --bet 7 --min-bet 5", "multiple"),
        ("review --ramp 1,2 --count zen", "--bet"),
        ("drill --true-count --count ko", "running count"),
    ];
    for (arguments, cause) in refusals {
        program().run(arguments, "").assert_refused(2, &[cause]);
    }
}

#[test]
fn each_kind_of_system_earns_what_its_plan_promises() {
    for name in ["ko", "omega-2", "halves"] {
        let table = format!("--count {name} --decks 2 --chips 50000 --rounds 1500000");
        let plan = report(&format!("plan {table} --seed 1 --min-bet 25"));
        let (ramp, from, unit) =
            (plan["ramp"].to_string().replace(['[', ']'], ""), &plan["ramp_from"], &plan["unit"]);
        assert!(unit.as_u64().is_some_and(|unit| unit > 0 && unit % 25 == 0), "{plan}");
        let played = report(&format!(
            "simulate {table} --seed 2 --ramp {ramp} --ramp-from {from} --bet {unit}"
        ));
        let gap = figure(&plan, "mean_gain") - figure(&played, "mean_gain");
        assert!(gap.abs() < 2.0 * figure(&plan, "mean_gain_ci95"), "{plan} {played}");
    }
}

#[test]
fn a_plan_rates_the_players_own_ramp_and_a_trip() {
    let table = "--decks 1 --rounds 400000 --seed 1 --chips 2000 --bet 10";
    let plan = report(&format!("plan {table} --ramp 1,1,2,6 --ramp-from -1 --hours 16"));
    let played = report(&format!("simulate {table} --count --ramp 1,2,6"));
    assert_eq!(
        [&plan["ramp"], &plan["ramp_from"], &plan["mean_gain"]],
        [&json!([1, 1, 2, 6]), &json!(-1), &played["mean_gain"]]
    );
    assert!(
        figure(&plan, "trip_risk") < figure(&plan, "risk_of_ruin")
            && figure(&plan, "trip_ahead") > 0.5,
        "{plan}"
    );
    assert_has(&play(&format!("plan {table} --ramp 8,1"), ""), "This ramp does not beat the table");
    let poor = report("plan --decks 1 --rounds 400000 --seed 1 --chips 2000 --min-bet 100");
    assert!(poor["unit"] == 0 && figure(&poor, "chips_needed") > 2000.0, "{poor}");
}

#[test]
fn a_drill_counts_by_the_system() {
    let program = program();
    for (system, first, tags) in [("ko", -20.0, "234567"), ("hi-opt-1", 0.0, "3456")] {
        let (mut bot, mut count) =
            (program.bot(&format!("drill --count {system} --seed 1 --rounds 8")), first);
        bot.play_out(|ask| {
            for card in ask["view"]["cards"]
                .as_array()
                .unwrap()
                .iter()
                .map(|card| &card.as_str().unwrap()[..1])
            {
                let is_high = "1JQK".contains(card) || (card == "A" && system == "ko");
                count += f64::from(tags.contains(card)) - f64::from(is_high);
            }
            count.to_string()
        });
        assert_eq!(bot.lines.last().unwrap()["right"], 8);
    }
    assert_has(
        &play("drill --indices --count ko --seed 1", "hint\n"),
        "at a running count of +3 or more",
    );
    let result = program.run("drill --count halves --seed 1 --json --no-save", "0\n").json_lines()
        [1]
    .clone();
    assert_has(&play("drill --count halves --seed 1", &format!("{}\n", result["count"])), "Right.");
}

fn decisions(program: &Program, flags: &str) -> Vec<Value> {
    program.run(&format!("review --json {flags}"), "").json()["decisions"]
        .as_array()
        .unwrap()
        .clone()
}

#[test]
fn a_play_of_the_chart_or_of_an_index_is_fine_at_worst() {
    let grade = |deck: &str, last: &str, flags: &str| {
        let program = program();
        program
            .run(&format!("casino --decks 1 --bet 10 --deck {deck}"), format!("s\n\n{last}\ns\n"))
            .success();
        decisions(&program, flags)[1].clone()
    };
    // With every five gone, hitting 16 is a loss, though the chart does it.
    let by_the_chart = grade("5 5 5 5 7 T T 6 9 T", "h", "");
    assert!(
        figure(&by_the_chart, "loss") > 0.4 && by_the_chart["grade"] == "fine",
        "{by_the_chart}"
    );
    // With every six gone, the count is high and hitting 16 is safer than ever.
    let [uncounted, counted] =
        ["", "--count hi-lo"].map(|flags| grade("6 6 6 6 7 9 T 7 9", "s", flags));
    assert!(uncounted["grade"] == "mistake" && uncounted["true_count"].is_null(), "{uncounted}");
    assert_eq!([&counted["grade"], &counted["true_count"]], [&json!("fine"), &json!(3)]);
}

#[test]
fn the_quiz_asks_for_the_bet_of_the_ramp() {
    let program = program();
    program.run("casino --decks 1 --deck 5 5 5 5 6 4 A 9 K 9", "10\ns\n\n10\n").success();
    let quiz = program.run("review --quiz --count --ramp 1,2,4,8 --bet 10", "d\n\n20\n80\n");
    let quiz = quiz.success();
    assert_has(&quiz, ": 20\nThat is not it.");
    assert_has(&quiz, ": 80\nRight. In the game, Bet 10 (blunder)");
}

#[test]
fn bets_are_graded_against_a_ramp() {
    let rating = |bets: [u8; 2]| {
        let program = program();
        let answers = format!("{}\ns\n\n{}\n", bets[0], bets[1]);
        program.run("casino --decks 1 --deck 5 5 5 5 6 4 A 9 K 9", answers).success();
        assert_eq!(decisions(&program, "--count hi-lo").len(), 1);
        let review = program.run("review --json --count hi-lo --ramp 1,2,4,8 --bet 10", "").json();
        let bets = [0, 2].map(|nth| review["decisions"][nth].clone());
        assert_eq!(bets.each_ref().map(|bet| &bet["best"]), ["bet 10", "bet 80"]);
        (
            bets.each_ref().map(|bet| (bet["grade"].clone(), figure(bet, "loss") > 0.0)),
            figure(&review, "expected"),
        )
    };
    let (planned, backwards) = (rating([10, 80]), rating([80, 10]));
    assert_eq!(planned.0, [(json!("best"), false), (json!("best"), false)]);
    // A fresh single deck has almost no edge, so only the second bet is sure to cost anything.
    assert_eq!(
        (&backwards.0[0].0, &backwards.0[1]),
        (&json!("blunder"), &(json!("blunder"), true))
    );
    assert!(planned.1 > 1.0 && (planned.1 - backwards.1).abs() < 0.5);
}
