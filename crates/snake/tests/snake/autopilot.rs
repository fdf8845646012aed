//! `auto`, and `hint` through the line protocol.

use crate::{assert_has, program};

/// Wins a game by making at most `steps` moves of each hint's plan, and returns the moves.
pub fn follow_hints(flags: &str, steps: usize) -> Vec<String> {
    let program = program();
    let (mut bot, mut moves) = (program.bot(flags), Vec::new());
    let mut ask = bot.next_ask();
    while ask.is_some() {
        bot.answer("hint");
        bot.next_ask();
        let hint = bot.lines[bot.lines.len() - 2].clone();
        assert_eq!(hint["move"], hint["plan"][0]);
        for way in hint["plan"].as_array().unwrap().iter().take(steps) {
            moves.push(way.as_str().unwrap().to_owned());
            bot.answer(way.as_str().unwrap());
            ask = bot.next_ask();
        }
    }
    assert_eq!(bot.lines_of("result")[0]["won"], true, "{flags}");
    assert!(bot.lines_of("error").is_empty(), "{flags}");
    moves
}

#[test]
fn following_hint_wins() {
    for flags in ["", "--size 7x5 --length 6", "--size 5 --wrap --length 1", "--size 4x7 --wrap"] {
        follow_hints(&format!("--seed 8 {flags}"), 1);
    }
}

#[test]
fn the_keys_in_a_hint_lead_to_the_food() {
    let hinted = program().run("--seed 29", "hint\n").success();
    let hint = hinted.lines().find(|line| line.starts_with("Hint: up (8). ")).expect(&hinted);
    let keys = hint.rsplit(' ').next().unwrap();
    let played = program().run("--seed 29", format!("{keys}\n00000\n")).success();
    assert_has(&played, &["Length: 5,"]);
}

#[test]
fn a_seed_gives_the_same_games_on_any_number_of_threads_and_records_none() {
    let program = program();
    let report = |threads: u8| {
        let flags = format!("--size 6x7 --games 60 --seed 3 --threads {threads}");
        let mut report = program.run(&format!("auto {flags} --json"), "").json();
        assert!(report["seconds"].take().is_f64());
        report
    };
    let (alone, together) = (report(1), report(3));
    assert_eq!(alone, together);
    assert!(alone["games"] == 60 && alone["wins"] == 60 && alone["ci95"].as_f64() > Some(0.0));
    assert!(program.journals().is_empty());
}
