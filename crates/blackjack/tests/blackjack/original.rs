//! The original flow, and the faults of the original that must not come back.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use crate::{assert_has, play, program};

const ASK: &str = "Press 1. Hit or 0. Stay : ";
const GO_ON: &str = "If you want to Continue, Press C. If you want to Quit, Press any other Key : ";

fn round(deck: &str, answers: &str) -> String {
    play(&format!("--rounds 1 --deck \"{deck}\""), answers)
}

#[test]
fn the_original_transcript() {
    let expected = "\
Game Start!
=========================
Dealer : 9♦, ?
=========================
Player's turn!
Player Cards are : 5♣, 4♥
Player Sum is : 9
Press 1. Hit or 0. Stay : 1
You hit!
Pulled out ' K♠ ' !
=========================
Player Cards are : 5♣, 4♥, K♠
Player Sum is : 19
Press 1. Hit or 0. Stay : 0
You stay with sum 19
=========================
Dealer's turn!
Dealer : 9♦, 6♠ With Total Sum 15
Dealer hit!
Pulled out ' 3♥ ' !
Dealer : 9♦, 6♠, 3♥ With Total Sum 18
Dealer stay with sum 18
Player : 19
Dealer : 18
Player Wins!
If you want to Continue, Press C. If you want to Quit, Press any other Key : c
Game Start!
";
    let output = play("--deck \"5c 9d 4h 6s Ks 3h\"", "1\n0\nc\n");
    assert!(output.starts_with(expected), "{output}");
}

#[test]
fn every_ending() {
    let lost_to_a_natural = "Dealer Wins with BlackJack!\nPlayer Lose!\n";
    let endings = [
        ("T 9 8 K", "s\n", "Player : 18\nDealer : 19\nPlayer Lose!\n", -1),
        ("T 6 7 A", "s\n", "Dealer stay with sum 17\nPlayer : 17\nDealer : 17\nIt's a tie\n", 0),
        ("T 6 2 K 6", "s\n", "Dealer Busted! with 22\nDealer Busted, Player Wins!\n", 1),
        ("T 2 4 3 K", "h\n", "With Total Sum 5\nPlayer Busted, Player Lose!\n", -1),
        ("T A 4 Q K", "h\n", "With Total Sum 21\nPlayer Busted, Player Lose!\n", -1),
        ("A 2 K 3", "", "With Total Sum 5\nPlayer Wins with BlackJack!\n", 1),
        ("A A K Q", "", "With Total Sum 21\nPlayer Wins with BlackJack!\n", 1),
        ("T A 9 K", "s\n", lost_to_a_natural, -1),
        ("5 K 6 A T", "h\n", lost_to_a_natural, -1),
    ];
    for (deck, answers, ending, net) in endings {
        let output = round(deck, answers);
        assert!(output.ends_with(ending), "{output}");
        assert_eq!(output.matches(ASK).count(), answers.lines().count());
        let lines = program().run(
            &format!("--json --deck \"{deck}\""),
            if answers == "h\n" { "hit\n" } else { "stay\n" },
        );
        assert_eq!(lines.json_lines().last(), Some(&json!({ "type": "result", "net": net })));
    }
    assert_has(&round("T 2 4 3 K", "h\n"), "Player Sum is : 24\nPlayer Busted! with 24\n");
}

#[test]
fn cards_are_shown_as_cards_and_not_as_points() {
    assert_has(&round("Jh Td Qc 9s", ""), "Dealer : 10♦, ?\n");
    assert_has(&round("Jh Td Qc 9s", ""), "Player Cards are : J♥, Q♣\n");
}

#[test]
fn a_pair_of_aces_does_not_give_the_hole_card_away() {
    let until_the_move = |hole: &str| round(&format!("Ts As 6d {hole}"), "hint\n");
    assert_eq!(until_the_move("Ah"), until_the_move("9c"));
    assert_eq!(until_the_move("Ah"), until_the_move("Kc"));
}

#[test]
fn the_deck_lasts_and_a_refill_leaves_out_the_cards_on_the_table() {
    let program = program();
    let mut bot = program.bot("--seed 5 --rounds 60");
    bot.play_out(|ask| {
        if ask["view"]["total"].as_u64() < Some(15) { "hit" } else { "stay" }.into()
    });
    let (mut drawn, mut refills, mut on_table) = (0, 0, BTreeSet::new());
    let mut lay = |on_table: &mut BTreeSet<String>, card: &Value| {
        drawn += 1;
        assert!(on_table.insert(card.to_string()), "{card} is on the table twice");
    };
    let mut stocked = 0;
    for event in bot.lines_of("event") {
        match event["event"].as_str().unwrap() {
            "start" => on_table.clear(),
            "deal" => [&event["hand"][0], &event["hand"][1], &event["up"]]
                .into_iter()
                .for_each(|card| lay(&mut on_table, card)),
            "draw" | "dealer_draw" => lay(&mut on_table, &event["card"]),
            "reveal" => lay(&mut on_table, &event["dealer"][1]),
            "shuffle" | "refill" => {
                (refills, stocked) = (refills + 1, stocked + event["cards"].as_u64().unwrap())
            }
            _ => {}
        }
    }
    assert!(refills > 5 && (0..52).contains(&(stocked - drawn)), "{refills} {stocked} {drawn}");
}

#[test]
fn a_further_deck_arranges_the_refill_less_the_cards_on_the_table() {
    // Eight naturals, then 20 cards in three rounds and a half.
    let naturals = "A 2 K 2 A 2 K 2 A 3 K 3 A 3 K 3";
    let stays = "Q Q Q Q J J J J T T T T 9 9 9 9 8 8 4 4 8 8 4 4 5 7 7 7 7 5 5 5 6s 6h 6d 6c";
    let arguments = format!("--deck \"{naturals} {stays}\" --deck \"6s Kd\"");
    let output = play(&arguments, &("c\n".repeat(4) + &"0\nc\n".repeat(7) + "1\n"));
    assert_has(&output, "You hit!\nCard Pool is empty, Resetting Cards\nPulled out ' K♦ ' !\n");
}

#[test]
fn between_rounds_only_c_or_yes_goes_on() {
    let after = |answers: &str| play("--deck \"A 2 K 3 5 6 7 8\"", answers);
    for answer in ["c\n", "C\r\n", "ㅊ\n", "y\n", "네\n", "\n?\nrules\nhint\n힌트\ncount\nc\n"]
    {
        let output = after(answer);
        assert_eq!(
            (output.matches("Game Start!").count(), output.matches(GO_ON).count()),
            (2, answer.lines().count())
        );
    }
    for answer in ["x\nc\n", "n\nc\n", "cc\nc\n"] {
        assert_eq!(after(answer).matches("Game Start!").count(), 1);
    }
}

#[test]
fn moves_are_read_as_people_type_them() {
    let output = round("2 T 2 9 2 2 3", "H\nㅗ\n히트\nd\n2\n\nㄴ\n");
    assert_eq!((output.matches("You hit!").count(), output.matches(ASK).count()), (3, 7));
    assert_has(&output, "Double is not allowed here. Type 1/h (Hit) or 0/s (Stay).\n");
    assert_has(&output, "You stay with sum 11\n");
}

#[test]
fn a_card_that_the_deck_lacks_is_refused_by_name() {
    program().run("--deck \"Ks Ks\"", "").assert_refused(2, &["--deck", "K♠"]);
    program().run("--deck A,A,A,A,A", "").assert_refused(2, &["--deck", "A is named"]);
    program().run("--deck 1", "").assert_refused(2, &["--deck", "'1'"]);
    assert_has(&play("casino --bet 1 --deck \"Ks 5 Ks\"", ""), "K♠, K♠");
}

#[test]
fn a_seed_deals_the_same_cards_for_ever() {
    let first_deal = |arguments: &str| {
        let view = &program().bot(arguments).next_ask().unwrap()["view"];
        format!("{} {}", view["hand"], view["up"]).replace('"', "")
    };
    let deals = ["--seed 2", "--seed 3", "casino --bet 1 --seed 2"].map(first_deal);
    assert_eq!(deals, ["[7♦,8♦] K♠", "[8♣,5♣] A♠", "[3♣,2♥] 6♥"]);
}

#[test]
fn a_replay_shows_no_card_of_an_unfinished_or_a_later_round() {
    let program = program();
    program.run("--deck \"Ts 9s 8s 8h 5d 6d 7d Qc Jc\"", "0\nc\n").success();
    for arguments in ["replay", "replay --json"] {
        let output = program.run(arguments, "").success();
        assert!(output.contains("8♥") && output.contains("7♦"), "{output}");
        assert!(!output.contains("Q♣") && !output.contains("J♣"), "{output}");
    }
}
