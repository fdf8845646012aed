//! `review` and `--coach`.

use parlor::{Samples, testing::Program};
use serde_json::Value;

use crate::{assert_has, figure, play, program, report};

fn review(program: &Program) -> Value {
    program.run("review --json", "").json()
}

#[test]
fn a_loss_is_the_difference_that_advise_gives() {
    let program = program();
    program.run("casino --deck T A 6 9 8 6 8 T 3 5 9", "20\ny\ns\n\n10\np\nh\ns\ns\n").success();
    let review = review(&program);
    let losses = review["decisions"].as_array().unwrap().iter().map(|made| figure(made, "loss"));
    let gap = |position: &str, best: &str, made: &str| {
        let ev = &report(&format!("advise {position}"))["ev"];
        figure(ev, best) - figure(ev, made)
    };
    let insurance = 20.0 * (0.5 - 1.5 * 95.0 / 309.0);
    let stayed = 20.0 * gap("--hand T,6 --up A", "hit", "stay");
    let not_doubled = 10.0 * gap("--hand 8,3 --up 6 --seen T,A,6,9,8", "double", "hit");
    let expected = [insurance, stayed, 0.0, not_doubled, 0.0, 0.0];
    assert_eq!(losses.len(), expected.len());
    losses.zip(expected).for_each(|(loss, due)| assert!((loss - due).abs() < 1e-9, "{review}"));
}

#[test]
fn luck_averages_nothing_however_bad_the_play() {
    let tables =
        ["", "casino --seats hard,human --bet 1 --surrender --chips 10000 --penetration 0"];
    for (table, rounds) in tables.into_iter().zip([400, 800]) {
        let (program, mut asked) = (program(), 0);
        // Each of the legal moves is played by turns.
        program.bot(&format!("{table} --seed 1 --rounds {rounds}")).play_out(|ask| {
            let legal = ask["legal"].as_array().unwrap();
            asked += 1;
            legal[asked % legal.len()].as_str().unwrap().into()
        });
        let mut results = Samples::default();
        for round in program.run("replay --json", "").json()["rounds"].as_array().unwrap() {
            let net = &round["result"]["net"];
            results.push(net.as_f64().or(net[1].as_f64()).unwrap());
        }
        let (review, error) = (review(&program), results.ci95() * f64::from(rounds));
        let (luck, loss) = (figure(&review, "luck"), figure(&review, "loss"));
        // The losses are so large that luck would be out of bounds without them.
        assert!(luck.abs() < error && loss > 2.0 * error, "{luck} {loss} {error}");
    }
}

#[test]
fn luck_is_the_result_beyond_what_best_play_expects() {
    let program = program();
    program.run("casino --bet 100 --deck T 6 T 9 5", "s\n").success();
    // A fresh shoe never makes insurance pay, so `edge` is all that best play expects.
    let due = figure(&report("edge"), "edge_percent");
    assert!((figure(&review(&program), "luck") - due).abs() < 1e-9);
}

#[test]
fn the_coach_and_the_review_say_why() {
    let why = "On 7 you win only if the dealer busts";
    assert_has(&play("--coach --deck 3 J 4 9", "s\n"), why);
    assert_has(&play("--deck 3 J 4 9", "s\nreview\n"), "(hard 7) against J");
    let program = program();
    program.run("casino --bet 10 --deck 3 J 4 9", "s\n").success();
    assert_has(&program.run("review --quiz", "s\nh\n").success(), why);
}
