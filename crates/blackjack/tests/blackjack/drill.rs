//! `blackjack drill`.

use serde_json::{Value, json};

use crate::{assert_has, play, program};

#[test]
fn a_mistake_costs_what_advise_says() {
    let program = program();
    let mut bot = program.bot("drill --seed 1 --rounds 6");
    bot.play_out(|_| "double".into());
    for (ask, result) in bot.lines_of("ask").into_iter().zip(bot.lines_of("result")) {
        let (hand, up) = (&ask["view"]["hand"], &ask["view"]["up"]);
        let advise = format!(
            "advise --json --hand {} --up {up}",
            hand.to_string().replace(['"', '[', ']'], "")
        );
        let ev = &program.run(&advise, "").json()["ev"];
        let cost =
            ev[result["best"].as_str().unwrap()].as_f64().unwrap() - ev["double"].as_f64().unwrap();
        assert!((result["cost"].as_f64().unwrap() - cost.max(0.0)).abs() < 1e-9, "{result}");
    }
    assert_eq!(bot.lines.last().unwrap()["asked"], 6);
    assert!(program.journals().is_empty());
}

#[test]
fn a_program_gets_json_whatever_it_sends() {
    let output = play("drill --seed 1 --json", &format!("?\nrules\n{}\nhint\n", "x".repeat(5000)));
    let lines = output.lines().map(|line| serde_json::from_str::<Value>(line).unwrap());
    let replies = Vec::from_iter(lines.filter(|line| line["type"] != "ask"));
    let kinds = Vec::from_iter(replies.iter().map(|line| &line["type"]));
    assert_eq!(kinds, ["error", "error", "error", "hint", "summary"]);
    assert_eq!(replies[3]["move"], "hit");
}

#[test]
fn mistakes_come_back_and_are_summed_up_on_leaving() {
    let output = play("drill --seed 1", &format!("hint\nx\n{}q\n", "d\n".repeat(6)));
    for part in [
        "Hint: Hit. Expected gain",
        "Wrong.",
        "% of the bet",
        "Again: ",
        "With hard 16: Stay against 2-6, Hit 7-A.",
        "of 6 right",
        "weak spots:",
    ] {
        assert_has(&output, part);
    }
}

#[test]
fn a_good_counter_is_always_right_and_a_bad_one_is_shown_the_sum() {
    let program = program();
    let (mut bot, mut count) = (program.bot("drill --count --decks 1 --seed 1 --rounds 30"), 0);
    bot.play_out(|ask| {
        if ask["view"]["shuffled"] == true {
            count = 0;
        }
        for card in ask["view"]["cards"].as_array().unwrap() {
            count += match card.as_str().unwrap().as_bytes()[0] {
                b'2'..=b'6' => 1,
                b'7'..=b'9' => 0,
                _ => -1,
            };
        }
        format!("{count:+}")
    });
    assert_eq!(bot.lines.last(), Some(&json!({ "type": "summary", "asked": 30, "right": 30 })));
    let output = play("drill --count --seed 1", "40\n");
    assert_has(&output, "It was 0, and then came ");
    assert_has(&output, "Counts too high: 1. Too low: 0.");
}

#[test]
#[cfg(unix)]
fn a_terminal_shows_the_cards_and_the_score() {
    let program = program();
    let mut terminal = program.terminal("drill --seed 1");
    terminal.expect("You: hard 16");
    terminal.expect_prompt("0. Stay");
    terminal.press("h\r");
    terminal.expect("1/1");
}
