//! The career, from the first room to the last.

use std::fs;

use parlor::testing::{Bot, Program};
use serde_json::Value;

use crate::program;

fn status(program: &Program) -> Value {
    program.run("career --status --json", "").json()
}

/// Plays one round with the first of `wanted` that is legal, and gives the player's gain.
fn play_round(program: &Program, wanted: &[&str]) -> i64 {
    let mut bot = program.bot("career");
    bot.play_out(|ask| {
        let legal = ask["legal"].as_array().unwrap();
        let pick = wanted.iter().find_map(|&mv| legal.iter().find(|&legal| legal == mv));
        pick.unwrap_or(&legal[0]).as_str().unwrap().to_owned()
    });
    gain_of(&bot)
}

fn gain_of(bot: &Bot) -> i64 {
    bot.lines_of("result")[0]["net"][0].as_i64().unwrap()
}

/// An honest climb takes hundreds of rounds, so this player folds where raising would lose.
fn play_with_hindsight(program: &Program) -> i64 {
    let journal = program.journals().pop().unwrap();
    let saved = fs::read(&journal).unwrap();
    match play_round(program, &["allin", "half", "call"]) {
        gain @ 0.. => gain,
        _ => fs::write(journal, saved).map(|()| play_round(program, &["die"])).unwrap(),
    }
}

#[test]
fn the_ladder_is_climbed_through_kills_and_the_purse_follows_the_recorded_rounds() {
    let program = program();
    let mut before = status(&program);
    while before["finished"] == false {
        // The game is killed at the first question of each round that has one.
        let mut killed = program.bot("career");
        let unasked = killed.next_ask().is_none().then(|| gain_of(&killed));
        drop(killed);
        let gain = unasked.unwrap_or_else(|| play_with_hindsight(&program));
        let after = status(&program);
        match before["purse"].as_i64().unwrap() + gain {
            0 => assert_eq!(after["stage"], (before["stage"].as_u64().unwrap() - 1).max(1)),
            purse => assert_eq!(after["purse"], purse),
        }
        before = after;
    }
    assert_eq!(before["stage"], 8);
}

#[test]
fn normal_usually_clears_the_first_room_in_ten_rounds_and_the_top_can_be_reached() {
    let report = program().run("career --simulate normal --games 5 --seed 1 --json", "").json();
    assert!(report["quick_starts"].as_f64() > Some(0.5), "{report}");
    assert!(report["cleared"][7].as_u64() > Some(3), "{report}");
}

#[test]
fn careers_of_every_format_go_on_where_they_were_left() {
    parlor::testing::check_stored_careers(crate::BINARY, "tests/careers");
}
