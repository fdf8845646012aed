//! The game as a person plays it.

use crate::program;

/// Against `easy`, which bets a good card and checks a poor one.
fn play(flags: &str, answers: &str) -> String {
    program().run(&format!("--level easy {flags}"), answers.replace(' ', "\n") + "\n").success()
}

#[track_caller]
pub fn assert_in_order(text: &str, parts: &[&str]) {
    parts.iter().fold(text, |rest, part| {
        rest.split_once(part).unwrap_or_else(|| panic!("no {part:?} in its place in:\n{text}")).1
    });
}

#[test]
fn a_round_has_a_card_a_bet_a_card_a_bet_the_hands_and_the_record() {
    let text = play(r#"--deck "1b 5a 2a 2r""#, "체크 하프 n");
    let parts = [
        "내 패: 1광,",
        "판돈 200 | 나: 9,900 | 컴퓨터: 9,900\nf/1 다이  c/2 체크  p/3 삥 100  h/4 하프 100\n",
        "컴퓨터: 체크",
        "내 패: 1광 2열 = 알리",
        "컴퓨터: 콜 100",
        "5열 2띠 = 7끗",
        "알리가 7끗보다 높습니다 (중간 족보 > 끗).\n승자: 나 (판돈 400)",
        "+200  10,200  1승 0패",
        "한 판 더 할까요?",
    ];
    assert_in_order(&text, &parts);
}

#[test]
fn a_gusa_and_a_tie_are_replayed_at_once_and_count_as_one_round() {
    let decks = r#"--deck "4r 5a 9r 6r" --deck "2a 2r 10a 10r" --deck "3b 5a 8b 6r""#;
    let text = play(&format!("--lang en --rounds 1 {decks}"), "2 2 2 2 2 2");
    let parts = ["The gusa redeals", "Redeal:", "Tie: You, Computer", "Redeal:", "Winner: You"];
    assert_in_order(&text, &parts);
    assert_eq!((text.matches("Round").count(), text.matches("1 won, 0 lost").count()), (1, 1));
}

#[test]
fn the_deck_is_shuffled_for_every_deal() {
    let text = play("--lang en --seed 5 --rounds 60", &["die"; 200].join(" "));
    let firsts = text.lines().filter(|line| line.starts_with("Your hand") && !line.contains('='));
    assert!(std::collections::BTreeSet::from_iter(firsts).len() > 15);
}

#[test]
fn a_move_that_is_not_on_offer_is_refused_with_the_reason() {
    let text = play("--lang en --seed 1", "call quarter allin 9 fold");
    let reasons = ["Nobody has bet", "less than the ante", "more than half", "its number (1-4)"];
    assert_in_order(&text, &reasons);
    assert_in_order(&text, &["You: die", "no cards are shown", "Winner: Computer"]);
}

#[test]
fn the_cards_do_not_depend_on_the_level() {
    let firsts = |level: &str| {
        let flags = format!("--json --seed 9 --rounds 9 --seats human,{level},{level}");
        let program = program();
        program.run(&flags, "die\n".repeat(9)).success();
        let rounds = program.run("replay --json", "").json()["rounds"].clone();
        Vec::from_iter((0..9).map(|round| rounds[round]["actions"][0]["chance"].to_string()))
    };
    assert_eq!(firsts("easy"), firsts("hard"));
}

#[test]
fn a_sitting_ends_when_the_player_is_broke_or_one_computer_has_it_all() {
    let text = play(r#"--lang en --chips 60/900 --deck "2a 3b 8a 8b""#, "y");
    assert_in_order(&text, &["You: all in for 60", "40 back", "You are out of chips."]);
    assert!(!text.contains("again") && !text.contains("Start over"));
    let text = program().run("--lang en --seats easy,random --chips 900 --seed 1", "").success();
    assert_in_order(&text, &["Round 2", "1,800", "Every chip is won."]);
}

#[test]
fn a_shared_keyboard_shows_a_hand_only_after_its_hand_over() {
    let flags = r#"--lang en --seats human,human --deck "1b 5a""#;
    let text = program().run(flags, "\nhalf\n\n").success();
    let parts = [
        "Player 1, press",
        "Player 1: 1 bright",
        "Player 2, press",
        "half 100",
        "Player 2: 5 animal",
    ];
    assert_in_order(&text, &parts);
    assert_eq!((text.matches("1 bright,").count(), text.matches("5 animal,").count()), (1, 1));
}

#[test]
fn replay_shows_folded_cards_but_none_of_an_unfinished_round() {
    let program = program();
    let decks = r#"--deck "1b 5a 2a 6r" --deck "3b 9a 8b 9r""#;
    program.run(&format!("--level easy {decks}"), "die\ny\ncheck\n").success();
    let text = program.run("replay", "").success();
    let (finished, open) = text.split_once("2판째").unwrap();
    assert_in_order(finished, &["1광 2열 = 알리", "5열 6띠 = 1끗", "나: 다이"]);
    assert!(open.contains("둘째 장") && !open.contains(['광', '열', '띠']), "{open}");
    let resumed = program.run("--resume", "").success();
    assert_in_order(&resumed, &["나: 체크", "9열 9띠 = 9땡", "베팅 ("]);
}

#[test]
fn a_bet_is_taken_by_any_of_its_names() {
    for (answer, bet) in [
        ("h", "half 100"),
        ("ㅔ", "ping 100"),
        ("bet", "ping 100"),
        ("레이즈", "ping 100"),
        ("c", "check"),
    ] {
        assert_in_order(&play("--lang en --seed 1", answer), &[&format!("You: {bet}")]);
    }
    let text =
        program().run("--lang en --seats human,easy,easy --seed 1", "bet\nbet 150\n").success();
    assert_in_order(&text, &["How much? Choose from ping 100, half 150.", "You: half 150"]);
}

#[test]
fn a_call_that_takes_the_last_chip_is_marked_and_is_all_in() {
    let flags = r#"--lang en --chips 900,150 --seats easy,human --deck "1b 5a""#;
    let text = program().run(flags, "allin\n").success();
    assert_in_order(&text, &["c/2 call 50 (all in)", "You: call 50 (all in, pot"]);
}

#[test]
fn three_cards_are_shown_and_kept_as_people_name_them() {
    let flags = r#"--level easy --cards 3 --deck "3b 5a 7a 2r 4r 6r""#;
    for (keep, kept) in
        [("", "3광 4띠 = 7끗"), ("땡잡이", "3광 7열 = 땡잡이"), ("4월 3월", "3광 4띠 = 7끗")]
    {
        let text = program().run(flags, format!("열끗\nc\nc\n{keep}\n")).success();
        let parts = ["공개한 패 - 나: 7열", "1) 3광 7열 = 땡잡이", &format!("나: {kept}")];
        assert_in_order(&text, &parts);
    }
}

#[test]
fn speech_has_no_rule_grid_or_bar_and_no_odds_hides_the_chances() {
    let text = play("--lang en --speech --no-odds --seed 1", "c f n");
    assert_in_order(&text, &["Round 1.", "ping 100: key p or 3.", " this round, "]);
    assert!(!text.contains(['═', '|', '%']) && !text.contains("   "), "{text}");
}

#[cfg(unix)]
#[test]
fn a_broke_player_at_a_terminal_is_offered_a_new_sitting() {
    let program = program();
    let mut pty = program.hurried_terminal(r#"--lang en --chips 100,900 --deck "2a 3b 8a 8b""#);
    pty.expect_prompt("Start over");
    assert_in_order(&pty.screen(), &["38 gwangttaeng", "Winner: Computer", "out of chips"]);
    pty.press("\rn\r");
    assert_eq!((pty.finish(), program.journals().len()), (0, 2));
}

#[cfg(unix)]
#[test]
fn a_folded_hand_leaves_a_shared_screen() {
    for flags in ["", "--plain"] {
        let program = program();
        let mut pty =
            program.terminal(&format!(r#"--lang en --seats human,human --deck 1r {flags}"#));
        pty.expect("when you are ready");
        pty.press("\r");
        pty.expect("Your move");
        assert!(pty.screen().contains("1 ribbon"));
        pty.press("die\r");
        pty.expect("Play again");
        assert!(!pty.screen().contains("1 ribbon"), "{}", pty.screen());
    }
}

#[test]
fn the_pair_bonus_is_told_resumed_replayed_and_counted() {
    let (program, deck) = (program(), "--deck 10a,2a,3r,10r,5a,6a");
    program.run(&format!("--lang en --players 3 --level easy --ttaeng {deck}"), "c\n").success();
    let text = program.run("--resume", "c\nc\nc\nn\n").success();
    let parts = ["(pair bonus)", "against 2 hands", "Winner: You", "Pair bonus: You +"];
    assert_in_order(&text, &parts);
    assert_in_order(&program.run("replay --lang ko", "").success(), &["승자: 나", "땡값: 나 +"]);
    assert_in_order(&program.run("stats --lang en", "").success(), &["easy, easy (pair bonus)"]);
}
