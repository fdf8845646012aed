//! `solve`, `arena`, and the line protocol's fields.

use serde_json::{Value, json};

use crate::program;

fn report(arguments: &str) -> Value {
    program().run(&format!("{arguments} --json"), "").json()
}

#[test]
fn solve_knows_the_openings() {
    assert_eq!(report("solve"), json!({ "first_wins": true, "openings": [2] }));
    assert_eq!(report("solve --no-repeat"), json!({ "first_wins": true, "openings": [1, 2, 3] }));
    assert_eq!(report("solve --target 21"), json!({ "first_wins": false, "openings": [] }));
    assert_eq!(report("solve --target 1,000,000 --max 100")["openings"], json!([99]));
}

#[test]
fn each_level_beats_the_one_below_and_hard_survives_a_party() {
    for seats in
        ["easy,random", "normal,easy", "hard,normal", "hard,easy,easy", "hard,normal,normal,normal"]
    {
        let report = report(&format!("arena --seats {seats} --games 6000 --seed 3"));
        let mean: Vec<f64> = serde_json::from_value(report["mean"].clone()).unwrap();
        let fair_share = mean.iter().sum::<f64>() / mean.len() as f64;
        assert!(mean[0] - report["ci95"][0].as_f64().unwrap() > fair_share, "{report}");
    }
}

#[test]
fn the_arena_plays_whole_rotations_and_repeats_on_any_number_of_threads() {
    let arena = |threads: u8| {
        let flags = "--seats easy,random,easy --games 4000 --seed 1";
        let report = report(&format!("arena {flags} --threads {threads}"));
        ["games", "draws", "wins", "mean", "ci95"].map(|field| report[field].clone())
    };
    assert_eq!(arena(1), arena(3));
    assert_eq!(arena(1)[0], 4002);
    program().run("arena --seats human,easy", "").assert_refused(2, &["human"]);
    program().run("arena --seats easy --lang en", "").assert_refused(2, &["2 to 8"]);
}

#[test]
fn a_misplaced_flag_is_shown_its_place() {
    for (arguments, place) in [
        ("--games=5", "br31 arena --games"),
        ("--threads 1 --lang en", "br31 arena --threads"),
        ("solve --level hard", "br31 --level"),
        ("--stats", "br31 stats"),
    ] {
        program().run(arguments, "").assert_refused(2, &[place]);
    }
}

#[test]
fn the_protocol_asks_only_for_counts() {
    let lines = program().run("--json --target 4 --no-repeat --level hard", "1\n3\n").json_lines();
    let asked = |ask: &Value| json!([ask["legal"], ask["view"]["total"], ask["view"]["last"]]);
    assert_eq!(asked(&lines[0]), json!([["1", "2", "3"], 0, null]));
    assert_eq!(asked(&lines[3]), json!([["1", "3"], 3, 2]));
    assert_eq!(lines.last(), Some(&json!({ "type": "result", "loser": 0 })));
}

#[test]
fn the_example_bot_plays() {
    parlor::testing::check_example_bot(&program());
}

#[test]
fn a_review_charges_a_game_for_each_win_thrown_away() {
    let program = program();
    program.run("--seats human,hard --target 6", "Ann\n2\n1\n").success();
    let journal = std::fs::read(&program.journals()[0]).unwrap();
    let review = program.run("review --json", "").json();
    assert_eq!([&review["net"], &review["loss"], &review["luck"]], [-1.0, 1.0, 0.0]);
    let first = &review["decisions"][0];
    assert_eq!([&first["move"], &first["best"], &first["grade"]], ["2", "1", "blunder"]);
    assert_eq!(review["decisions"][1]["loss"], 0.0);

    let quiz = program.run("review --quiz --lang en", "3\n1\n").success();
    assert!(quiz.contains("That costs 1 game.") && quiz.contains("Right."), "{quiz}");
    assert!(program.run("stats --lang en", "").success().contains("by review: 0.5"));
    assert_eq!(std::fs::read(&program.journals()[0]).unwrap(), journal);
    program.run("review --round 2 --lang en", "").assert_refused(2, &["--round", "1 to 1"]);
}

#[test]
fn damage_to_the_stored_reviews_costs_only_its_own_line() {
    let program = program();
    let path = program.home().join("br31/.reviews");
    for damage in [&b"\xff\n{\"version\":1,\"sitt"[..], b""] {
        program.run("--seats human,hard --target 6", "Ann\n2\n1\n").success();
        program.run("review", "").success();
        std::fs::write(&path, [&std::fs::read(&path).unwrap(), damage].concat()).unwrap();
    }
    let stats = program.run("stats --json --lang en", "");
    assert!(stats.err.contains(".reviews") && stats.err.contains("2, from line 2"), "{stats:?}");
    assert_eq!(stats.json()["tables"][0]["reviewed"], serde_json::json!([0.5, 0.5]));
}

#[cfg(windows)]
#[test]
fn the_path_of_a_bot_keeps_its_backslashes() {
    let run = program().run(r"--seats bot,easy --lang en --bot C:\Users\sam\bot.exe", "");
    run.assert_refused(1, &[r"C:\Users\sam\bot.exe"]);
}

#[test]
fn the_mean_loss_puts_the_levels_in_order() {
    let losses = ["random", "easy", "normal", "hard"].map(|level| {
        let program = program();
        program.run(&format!("--seats {level},random --rounds 400 --seed 5 --json"), "").success();
        let review = program.run("review --json", "").json();
        assert_eq!(review["luck"], 0.0);
        review["loss"].as_f64().unwrap() / review["decisions"].as_array().unwrap().len() as f64
    });
    assert!(losses.is_sorted_by(|a, b| a > b) && losses[3] == 0.0, "{losses:?}");
}

#[test]
fn the_coach_speaks_after_a_mistake_only_and_makes_the_round_practice() {
    let program = program();
    let flags = "--seats human,hard --target 10 --coach --lang en";
    let output = program.run(flags, "Ann\n1\n1\n3\n3\n").success();
    assert_eq!(output.matches("Coach: ").count(), 1, "{output}");
    assert_eq!(program.run("stats --json", "").json()["practice_rounds"], 1);
}
