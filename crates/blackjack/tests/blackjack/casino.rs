//! `blackjack casino`.

use serde_json::{Value, json};

use crate::{assert_has, play, program};

#[test]
fn every_reference_round() {
    let program = program();
    for line in include_str!("../cases/rounds.jsonl").lines() {
        let case: Value = serde_json::from_str(line).unwrap();
        let words = |list: &Value| {
            Vec::from_iter(
                list.as_array().unwrap().iter().map(|word| word.as_str().unwrap().to_owned()),
            )
        };
        let (flags, chips, bet, deck) =
            (words(&case["flags"]).join(" "), &case["chips"], &case["bet"], &case["deck"]);
        let arguments =
            format!("casino --no-save --json {flags} --chips {chips} --bet {bet} --deck {deck}");
        let lines = program.run(&arguments, words(&case["moves"]).join("\n")).json_lines();
        let asked = lines.iter().filter(|line| line["type"] == "ask").map(|ask| {
            let mut legal = words(&ask["legal"]);
            legal.sort();
            legal
        });
        assert_eq!(Value::from_iter(asked), case["legal"], "{case}");
        assert_eq!(lines.last().unwrap()["net"], case["net"], "{case}");
    }
}

#[test]
fn a_bet_is_any_whole_amount_that_the_player_has() {
    let output = play(
        "casino --chips 2000 --deck \"T 9 8 K T 9 7 K 5 6 7 8\"",
        "\n0\n2001\n7.5\n1,001\n0\n\n\n333\n0\n\n\n",
    );
    assert_eq!(output.matches("from 1 to 2,000.").count(), 4);
    assert_has(&output, "Your bet? (999 chips) : \nType a whole number of chips from 1 to 999.\n");
    assert_has(&output, "Your bet? (666 chips, Enter for 333) : \nGame Start!\nBet : 333\n");

    let lines = program()
        .run("casino --json --chips 30 --deck \"A 9 K 7\"", "bet 31\nbet 17\n")
        .json_lines();
    assert_eq!(lines[1]["legal"], json!(["bet 1", "bet 5", "bet 10", "bet 25"]));
    assert_eq!(lines[2]["type"], "error");
    assert_eq!(lines.last(), Some(&json!({ "type": "result", "net": 25.5, "chips": 55.5 })));
}

#[test]
fn the_sitting_ends_when_the_bet_cannot_be_paid() {
    let output = play("casino --chips 19 --bet 10 --deck \"T 9 8 K\"", "0\ny\n");
    assert!(output.ends_with("Chips : 9\nYou cannot pay a bet of 10, so the game is over.\n"));
    let output = play("casino --chips 1 --surrender --rounds 5 --deck \"T 9 6 K\"", "1\nr\n");
    assert!(output.ends_with("Chips : 0.5\nYou cannot pay a bet of 1, so the game is over.\n"));
}

#[test]
fn a_bad_table_is_refused_with_what_is_allowed() {
    let refusals = [
        ("--decks 9", "1 to 8"),
        ("--max-hands 0", "1 to 4"),
        ("--double 8-11", "any, 9-11, 10-11"),
        ("--payout 2:1", "3:2, 6:5"),
        ("--penetration 1.5", "0 to 1"),
        ("--penetration NaN", "0 to 1"),
        ("--chips 0", "1,000,000,000"),
        ("--bet 1001", "1 to 1,000"),
    ];
    for (flag, allowed) in refusals {
        let name = flag.split(' ').next().unwrap();
        program().run(&format!("casino {flag}"), "").assert_refused(2, &[name, allowed]);
    }
}

#[test]
fn a_hint_counts_the_cards_of_earlier_rounds_and_not_the_hole_card() {
    let hint = |hole: &str| {
        let arguments =
            format!("casino --json --decks 1 --bet 2 --rounds 2 --deck \"5 5 5 5 7 8 T 8 {hole}\"");
        let lines = program().run(&arguments, "stay\nhint\n").json_lines();
        lines.into_iter().find(|line| line["type"] == "hint").unwrap()
    };
    let advice =
        program().run("advise --json --decks 1 --hand 8,8 --up T --seen 5,5,5,5,7", "").json();
    assert_eq!(hint("2"), hint("K"));
    assert_eq!((&hint("2")["ev"], &hint("2")["move"]), (&advice["ev"], &advice["best"]));
}

#[test]
fn a_hint_is_a_legal_move_at_any_question_and_any_depth_of_the_shoe() {
    for arguments in ["", "casino --decks 1 --penetration 1 --surrender --resplit-aces --chips 400"]
    {
        let program = program();
        let mut bot = program.bot(&format!("{arguments} --seed 8 --rounds 60 --no-save"));
        while bot.next_ask().is_some() {
            bot.answer("hint");
            bot.next_ask();
            let advised = bot.lines[bot.lines.len() - 2]["move"].as_str().unwrap().to_owned();
            bot.answer(&advised);
        }
        assert_eq!((bot.lines_of("error").len(), bot.lines_of("result").len()), (0, 60));
    }
}

#[test]
fn insurance_is_advised_when_over_a_third_of_the_unseen_cards_are_tens() {
    let advised = |deck: &str| {
        let arguments = format!("casino --json --decks 1 --bet 2 --rounds 2 --deck \"{deck}\"");
        let lines = program().run(&arguments, "stay\nhint\n").json_lines();
        lines.into_iter().find(|line| line["type"] == "hint").unwrap()["move"].clone()
    };
    assert_eq!([advised("9 9 9 9 5 A 7"), advised("9 9 9 9 T A 7")], ["insure", "decline"]);
}

#[test]
fn a_split_resumes_at_its_question_without_the_subcommand() {
    let program = program();
    let before = program.run("casino --deck \"8 7 8 T 3 9 T\"", "25\np\nd\n").success();
    let after = program.run("--resume", "").success();
    let second_hand = |output: &str| output.split_once("Hand 2 of 2").unwrap().1.to_owned();
    assert_eq!(second_hand(&before), second_hand(&after));
    assert_has(
        &program.run("casino --resume", "s\n").success(),
        "This round : +75   Chips : 1,075\n",
    );
    assert_has(&program.run("stats", "").success(), "casino");
}

#[test]
fn the_rules_of_any_table_fit_one_screen() {
    let longest = "--surrender --no-das --double 9-11 --resplit-aces --no-peek --h17";
    for lang in ["ko", "en"] {
        let output = play(&format!("casino {longest} --lang {lang}"), "rules\n");
        let rules = output.split_once("rules\n").unwrap().1;
        assert!(rules.lines().count() <= 24, "{rules}");
        assert!(rules.lines().all(|line| parlor::text::width(line) < 80), "{rules}");
    }
}

#[test]
#[cfg(unix)]
fn a_terminal_shows_the_table_and_the_tally() {
    let program = program();
    let mut terminal = program.terminal("casino --deck \"As 9d 7h Kc\"");
    terminal.expect_prompt("Your bet?");
    terminal.press("25\r");
    terminal.expect_prompt("2. Double");
    let screen = terminal.screen();
    assert!(
        screen.contains("You: 8 or 18")
            && screen.contains("Your chips  975")
            && !screen.contains('♣'),
        "{screen}"
    );
    terminal.press("s\r");
    terminal.expect_prompt("Play again?");
    assert_has(&terminal.screen(), "Lost -25");
    assert_has(&terminal.screen(), "So far: 0 won, 1 lost (-25)");
}

#[test]
#[cfg(unix)]
fn even_money_is_drawn_as_one_win() {
    let program = program();
    let mut terminal = program.terminal("casino --bet 10 --deck \"K A A K\"");
    terminal.expect_prompt("even money?");
    terminal.press("y\r");
    terminal.expect("Even money +10");
    assert!(!terminal.screen().contains("Insurance"));
}

#[test]
#[cfg(unix)]
fn hands_that_do_not_fit_side_by_side_go_on_in_another_strip() {
    let program = program();
    let mut terminal = program.terminal("casino --bet 5 --deck \"8 6 8 T 8 8 3 T 2 9 T 2\"");
    terminal.expect_prompt("0. Stay");
    terminal.press("p\rp\rp\rd\rd\rs\r");
    terminal.expect("> Hand 4: 10");
    let screen = terminal.screen();
    for part in ["Dealer", "Hand 1: 21", "Hand 2: 19", "Hand 3: 18", "Bet 10"] {
        assert_has(&screen, part);
    }
}

#[test]
fn a_refused_move_says_whether_chips_or_rules_forbid_it() {
    let output = play(r#"casino --chips 20 --bet 20 --deck "T T 6 T""#, "d\np\n");
    assert_has(&output, "Double takes a second bet, and you have too few chips.");
    assert_has(&output, "Split is not allowed here.");
}
