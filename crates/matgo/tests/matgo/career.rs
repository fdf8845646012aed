//! The career, from the first room to the last.

use std::{fs, path::Path};

use parlor::testing::{Bot, Program};
use serde_json::Value;

use crate::{program, strings};

/// With these cards `greedy` gets to the top quickly, though it loses some rooms on the way.
const LUCKY_SEED: &str = "1800";

/// Stops when it can, and otherwise makes the first capture in sight.
fn greedy(ask: &Value) -> &str {
    let month =
        |card: &str| card.trim_end_matches(|letter: char| !letter.is_ascii_digit()).to_owned();
    let floor = Vec::from_iter(strings(&ask["view"]["floor"]).into_iter().map(month));
    let rank = |mv: &&str| match mv.split_once(' ') {
        None if *mv == "stop" => 0,
        Some(("bomb", _) | ("play", "B2" | "B3")) => 1,
        Some(("play", card)) if floor.contains(&month(card)) => 2,
        Some(("play", card)) if card.ends_with('피') => 3,
        _ => 4,
    };
    strings(&ask["legal"]).into_iter().min_by_key(rank).unwrap()
}

fn lines(journal: &Path) -> Vec<Value> {
    let text = fs::read_to_string(journal).unwrap();
    text.lines().filter_map(|line| serde_json::from_str(line).ok()).collect()
}

/// The seats' purses after the rounds of a journal, unless a round had two gainers.
fn purses(journal: &Path) -> Option<Vec<i64>> {
    let lines = lines(journal);
    let numbers = |list: &Value| serde_json::from_value::<Vec<i64>>(list.clone()).unwrap();
    let mut purses = numbers(&lines[0]["career"]["purses"]);
    let stake = lines[0]["options"]["stake"].as_i64()?;
    for net in lines.iter().filter_map(|line| Some(numbers(&line.get("result")?["net"]))) {
        match Vec::from_iter((0..net.len()).filter(|&seat| net[seat] > 0))[..] {
            [winner] if purses[winner] > 0 => {
                let before = purses[winner];
                for loser in (0..net.len()).filter(|&seat| seat != winner) {
                    let paid = purses[loser].min(-net[loser] * stake).min(before);
                    (purses[loser], purses[winner]) = (purses[loser] - paid, purses[winner] + paid);
                }
            }
            [] | [_] => {}
            _ => return None,
        }
    }
    Some(purses)
}

fn status(program: &Program) -> Value {
    program.run("career --status --json", "").json()
}

#[test]
fn the_ladder_is_climbed_through_kills_and_the_purse_follows_the_recorded_rounds() {
    let (program, mut checked, mut falls) = (program(), 0, 0);
    let mut after = status(&program);
    while after["finished"] == false {
        let before = after["stage"].as_u64().unwrap();
        // The program is killed at a question: after some rounds, or the first of another room.
        let mut command = program.command("career --rounds 1000 --json");
        let mut bot = Bot::of(command.env("PARLOR_TEST_SEED", LUCKY_SEED));
        for _ in 0..100 {
            let is_same_room = |bot: &Bot| {
                bot.lines_of("event").iter().filter(|line| line["event"] == "stage").count() == 1
            };
            let Some(ask) = bot.next_ask().filter(|_| is_same_room(&bot)) else { break };
            bot.answer(greedy(&ask));
        }
        drop(bot);
        after = status(&program);
        let journals = program.journals();
        if let Some(purses) = purses(journals.last().unwrap()).filter(|purses| purses[0] > 0) {
            assert_eq!(after["purse"], purses[0]);
            checked += 1;
        }
        // A greedy player would need thousands of rounds, so a room that was lost is forgotten.
        if after["stage"].as_u64().unwrap() < before {
            assert_eq!(after["stage"], before - 1);
            falls += 1;
            let lost =
                journals.iter().rposition(|path| lines(path)[0]["career"]["stage"] == before - 1);
            journals[lost.unwrap()..].iter().try_for_each(fs::remove_file).unwrap();
            after = status(&program);
        }
    }
    assert!(checked >= 7 && falls > 0 && status(&program)["stage"] == 8);
    assert!(program.run("stats --lang en", "").success().contains("Biggest win"));
}

#[test]
fn careers_of_every_format_go_on_where_they_were_left() {
    parlor::testing::check_stored_careers(crate::BINARY, "tests/careers");
}
