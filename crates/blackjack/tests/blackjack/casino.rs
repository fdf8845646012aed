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
fn a_broke_player_is_offered_new_chips_unless_the_rounds_are_set() {
    let output = play("casino --chips 19 --bet 10 --deck \"T 9 8 K\"", "0\ny\n0\nn\n");
    let offer = "Chips : 9\nYou cannot pay a bet of 10, so the game is over.\nStart anew with 19";
    assert!(output.matches(offer).count() == 2 && output.ends_with(": n\n"), "{output}");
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
        let mut bot = program.bot(&format!("{arguments} --seed 8 --rounds 40 --no-save"));
        while bot.next_ask().is_some() {
            bot.answer("hint");
            bot.next_ask();
            let advised = bot.lines[bot.lines.len() - 2]["move"].as_str().unwrap().to_owned();
            bot.answer(&advised);
        }
        assert_eq!((bot.lines_of("error").len(), bot.lines_of("result").len()), (0, 40));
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
fn a_split_resumes_at_its_question_and_casino_passes_over_the_plain_game() {
    let program = program();
    let before = program.run("casino --deck \"8 7 8 T 3 9 T\"", "25\np\nd\n").success();
    let after = program.run("--resume", "").success();
    program.run("--seed 2", "").success();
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
fn a_fortune_can_be_bet_whole_and_reads_back() {
    let program = program();
    let arguments =
        format!("casino --decks 8 --chips 1,000,000,000 --deck \"{}\"", "A 9 K 9 ".repeat(16));
    let output = program.run(&arguments, "all\n\n".repeat(15) + "all\n").success();
    assert_has(&output, "Bet : 1,525,878,906,250\n");
    assert_eq!(program.run("stats --json", "").json()["rounds"], 16);
}

#[test]
fn speech_says_each_card_whole_and_draws_nothing() {
    let round = play("casino --speech --quiz --bet 5 --deck \"As 9d 7h Kc\"", "hint\ns\n");
    assert_has(&round, "Dealer : 9 of diamonds, and one card face down\n");
    assert_has(&round, "ace of spades, 7 of hearts");
    let commands =
        ["chart", "chart --count", "plan --rounds 100000", "simulate --rounds 9", "drill"];
    let outputs = commands.map(|command| play(&format!("{command} --decks 1 --speech"), ""));
    assert_has(&outputs[0], "Hard 16: Stay against 2 to 6; Hit against 7 to A.");
    for output in outputs.iter().chain([&round]) {
        assert!(output.is_ascii() && !output.contains(['=', '|', '#']), "{output}");
    }
}

#[test]
fn a_refused_move_says_whether_chips_or_rules_forbid_it() {
    let output = play(r#"casino --chips 20 --bet 20 --deck "T T 6 T""#, "d\np\n");
    assert_has(&output, "Double takes a second bet, and you have too few chips.");
    assert_has(&output, "Split is not allowed here.");
}
