//! A round as a person plays it.

use crate::{output, program};

/// A deal in which seat 0 leads, with `pile` on top of the pile. Its keys are 1 to 3 for a shake
/// of January, 4 to 6 for a bomb of February, 7 for a match, 8 for a discard, 9 for a choice and
/// 0 for a bonus card.
pub fn deck(pile: &str) -> String {
    let hand = "1광 1띠 1피 2열 2띠 2피 3광 4열 8피 B2";
    let other = "5열 5띠 6열 6띠 7열 7띠 10열 10띠 11광 11쌍";
    let floor = "2피 3띠 8광 8열 5피 6피 7피 10피";
    format!("--deck \"{hand} {other} {floor} {pile}\"")
}

fn play(pile: &str, answers: &str) -> String {
    output(&format!("--no-save --seed 1 {}", deck(pile)), &(answers.replace(',', "\n") + "\n"))
}

#[track_caller]
pub fn assert_in_order(output: &str, parts: &[&str]) {
    let mut rest = output;
    for part in parts {
        rest = rest.split_once(part).unwrap_or_else(|| panic!("no {part} in:\n{output}")).1;
    }
}

#[test]
fn the_gap_closes_and_an_empty_slot_is_named_by_its_key() {
    let parts = ["3광 냄", "뒤집은 카드는 : 9국진", "0번 카드는 존재하지 않음.\n", "보너스2 내고"];
    assert_in_order(&play("9열 12광", "7,0,9"), &parts);
}

#[test]
fn a_bonus_card_is_replaced_and_a_turned_one_is_followed_by_another() {
    let output = play("12광 B3 9열", "0,0");
    assert_in_order(
        &output,
        &[
            "보너스2 내고",
            "낼 패 (1-9, 0)",
            "12비광 냄",
            "뒤집은 카드는 : 보너스3",
            "뒤집은 카드는 : 9국진",
        ],
    );
}

#[test]
fn special_plays_are_called_out() {
    assert_in_order(&play("3피", "7"), &["뒤집은 카드는 : 3피", "뻑!!", "내 뻑"]);
    assert_in_order(&play("4띠", "8"), &["뒤집은 카드는 : 4초단", "쪽!!", "4고도리 4초단 먹음"]);
    assert_in_order(&play("8피", "9"), &["따닥!!"]);
}

#[test]
fn a_choice_is_made_with_1_or_2_after_the_turned_card_is_seen() {
    let parts =
        ["뒤집은 카드는 : 9국진", "[1] 8광  [2] 8고도리 : 3", "1 또는 2", "8고도리 8피 먹음"];
    assert_in_order(&play("9열", "9,3,2"), &parts);
}

#[test]
fn a_shake_or_a_bomb_is_offered_and_can_be_declined() {
    let parts = ["흔들까요?", "1광 1홍단 1피 공개, 흔들기!!", "1홍단 냄"];
    assert_in_order(&play("9열", "2,ㅇ"), &parts);
    assert!(!play("9열", "2,n").contains("흔들기!!"));
    assert_in_order(&play("9열", "2,취소,7"), &["흔들까요?", "낼 패", "3광 냄"]);
    assert!(!play("9열", "play 1r").contains("흔들까요?"));
    let parts = ["폭탄을 한 뒤에만", "폭탄으로 낼까요?", "폭탄!!", "(1-7, f) : f", "뒤집기만"];
    assert_in_order(&play("9열 12광", "f,2월 띠,y,f"), &parts);
}

/// Seat 0 takes three brights in three turns, and seat 1 has only junk.
const THREE_BRIGHTS: &str = "1광 3광 8광 2열 4열 5열 6열 7열 9열 10열  \
                             5피 5피 6피 6피 7피 7피 9피 9피 10피 10피  \
                             1띠 3띠 8열 2띠 4피 11광 11쌍 12광  12열 5띠 12띠 6띠";

#[test]
fn go_or_stop_says_what_stopping_pays_and_the_round_ends_with_its_bill() {
    let arguments =
        format!("--seats human,human --stake 1000 --deck \"{THREE_BRIGHTS} 11피 7띠 12쌍\"");
    let mut bot = program().bot(&format!("--no-save --seed 1 {arguments}"));
    let mut answers = String::new();
    let mut seat = None;
    let pays = loop {
        let ask = bot.next_ask().expect("go or stop is asked");
        if seat.replace(ask["seat"].clone()) != Some(ask["seat"].clone()) {
            answers += "\n";
        }
        if let Some(pays) = ask["view"]["stop_pays"].as_u64() {
            break pays;
        }
        let mv = ask["legal"][0].as_str().unwrap();
        answers += &format!("{mv}\n");
        bot.answer(mv);
    };
    let run = |word| output(&format!("--seed 1 {arguments}"), &format!("{answers}{word}\n"));
    let amount = format!("{pays}점 ({pays},000원)");
    let offer = format!("스톱하면 {amount}");
    assert_in_order(&run("스톱"), &[&offer, "스톱!!", &amount, "합계", "누적 ", "한 판 더"]);
    assert_in_order(&run("고"), &["1고!!", "플레이어2 차례입니다"]);
    assert!(["원고", "1고", "못 먹어도 고!"].into_iter().all(|word| run(word).contains("1고!!")));
}

#[test]
fn enter_brings_the_board_back() {
    let parts = ["고박", "낼 패", "바닥 --", "낼 패", "바닥에 짝이 있는 패"];
    assert_in_order(&play("9열", "규칙,,?"), &parts);
}

#[test]
fn a_month_or_a_kind_picks_a_card_or_asks_which() {
    assert_in_order(&play("9열", "벚꽃"), &["3광 냄"]);
    assert_in_order(&play("9열", "광,3월"), &["[1] 1광  [7] 3광", "어느 패", "3광 냄"]);
    assert_in_order(&play("9열", "고도리,8"), &["어느 패", "4고도리 냄"]);
    assert_in_order(&play("9열", "단풍"), &["10월 패는 손에 없습니다."]);
}

#[test]
fn speech_says_each_card_whole_with_its_key_and_draws_nothing() {
    let output = output(&format!("--speech --lang en {}", deck("3피")), "7\n");
    let parts = ["Key 1, Jan bright, can shake.", "Key 7, Mar bright, matches.", "your ppeok (Mar"];
    assert_in_order(&output, &parts);
    assert!(!output.contains(['|', '[', '*']) && !output.contains("--"), "{output}");
}

#[test]
fn house_rules_are_named_and_their_questions_are_asked() {
    let others =
        "5열 5띠 6열 6띠 7열 7띠 10열 10띠 11광 11쌍  9띠 3띠 8광 8열 5피 6피 7피 10피  12광";
    let deck = format!("--deck \"1광 1띠 1피 1피 2열 3광 4열 8피 9열 12띠 {others}\"");
    let flags = "--seed 1 --chongtong ask --gukjin ask --stop-at 5";
    let output = output(&format!("{flags} {deck}"), "규칙\n고\n국진\n쌍피\n");
    let parts = [
        "5점 나기  국진 선택  총통 선택",
        "총통입니다! 지금 스톱하면 10점",
        "맞고, 5점 나기",
        "총통 고!!",
        "[1] 열끗  [2] 쌍피",
        "9국진을 쌍피로 씀",
        "피 2/10",
    ];
    assert_in_order(&output, &parts);
}

/// Seat 1 has nothing, seat 2 a bright, and seat 3 two brights and three of May.
const FOUR_HANDS: &str = "1피 2피 3피 4피 6피 7피 8피  1피 2피 3피 4피 6피 7피 8피  \
                          1광 9피 9피 10피 10피 11피 11피  3광 8광 5열 5띠 5피 9열 12열  2열";

#[test]
fn people_at_one_keyboard_join_and_the_last_sells_only_what_it_must_show() {
    let seats = "--seats easy,human,human,easy --names Ann,Ben --lang en --seed 1";
    let answers = "\n친다\n\n1\n\nscore\n";
    let run = |flags| output(&format!("{seats} {flags} --deck \"{FOUR_HANDS}\""), answers);
    let sale = "sold Mar bright, May animal, May grass, May junk, Aug bright (4 from each joiner)";
    let (text, spoken) = (run(""), run("--speech --mission streak"));
    let joins = ["Ann, press Enter", "[1] Join", "Ann: joins", "Ben, press Enter", "Ben: joins"];
    assert_in_order(&text, &[&joins[..], &[sale, "Needs 3 points more"]].concat());
    assert!(text.contains("(sold +8)"));
    let parts = ["Mission", "Ann: to answer.", "Feb bird, the rest face down", "Hand: Jan junk."];
    assert_in_order(&spoken, &parts);
}

#[test]
fn a_sitting_is_resumed_at_join_or_drop_and_a_drop_is_replayed_and_reviewed() {
    let program = program();
    let arguments = format!("--seats easy,human,easy,easy --seed 1 --deck \"{FOUR_HANDS}\"");
    program.run(&arguments, "").success();
    let parts = ["[2] 죽는다", "나: 죽는다", "컴퓨터3: 죽을 수 없어 친다", "1무", "한 판 더"];
    assert_in_order(&program.run("--resume", "죽는다\n").success(), &parts);
    assert!(program.run("replay", "").success().contains("받은 패 (컴퓨터4) 3광"));
    let review = program.run("review --json", "").json();
    assert_eq!(review["decisions"][0]["move"], "drop", "{review}");
}

#[test]
fn a_push_pays_nothing_and_the_next_round_says_that_it_doubles() {
    let arguments =
        format!("--seats human,easy --push --stop-at 3 --seed 1 --deck \"{THREE_BRIGHTS} 7띠\"");
    let output = output(&arguments, "1광\n3광\n8광\n스톱\n힌트\n밀기\n예\n");
    let parts = ["[1] 받기", "힌트: 받기", "밀기!!", "다음 판은 ×2", "누적 나 0점", "밀기 ×2"];
    assert_in_order(&output, &parts);
}

#[test]
fn in_a_pipe_too_the_last_24_lines_hold_the_other_seats_turn() {
    for seed in 0..12 {
        let arguments = format!("--no-save --lang en --rules online --rounds 1 --seed {seed}");
        let output = output(&arguments, &"1\ny\nf\n".repeat(15));
        let lines = Vec::from_iter(output.lines());
        let is_board = |at: &usize| lines[*at].starts_with("A card with *");
        for guide in (0..lines.len()).filter(is_board).skip(3) {
            let screen = &lines[guide.saturating_sub(22)..guide];
            let is_turn = |line: &&str| line.starts_with("Computer: ") && !line.contains("point");
            assert!(screen.iter().any(is_turn), "{screen:#?}");
        }
    }
}

#[test]
fn a_resumed_round_opens_with_the_last_turns() {
    let program = program();
    program.run(&format!("--seed 1 {}", deck("9열 12광")), "7\n").success();
    let parts = ["바닥", "3광 냄", "컴퓨터: ", "뒤집은 카드는 : 12비광", "낼 패"];
    assert_in_order(&program.run("--resume --delay 5", "").success(), &parts);
}

#[cfg(unix)]
#[test]
fn a_terminal_holds_both_turns_the_board_and_the_prompt() {
    let program = program();
    let mut pty = program.terminal(&format!("--seed 1 --delay 1 {}", deck("9열 12광")));
    pty.expect_prompt("낼 패 (1-9, 0) :");
    pty.press("7\r");
    pty.expect_prompt("낼 패 (1-9) :");
    let parts = ["컴퓨터: 0점", "공산", "나: 0점", "[1]", "매조", "뒤집은 카드는 : 12비광"];
    assert_in_order(&pty.screen(), &parts);
}

#[cfg(unix)]
#[test]
fn a_step_redraws_only_what_changed_and_a_resize_lays_the_table_out_again() {
    let program = program();
    let arguments = format!("--seed 1 --delay 0 --color always {}", deck("9열 12광"));
    let mut pty = program.terminal(&arguments);
    pty.expect_prompt("낼 패 (1-9, 0) :");
    let whole = pty.bytes().len();
    pty.press("x\r");
    pty.expect("입력하세요");
    pty.expect_prompt("낼 패 (1-9, 0) :");
    assert!(pty.bytes().len() - whole < whole / 4, "a refusal redrew the table");
    pty.resize(44, 24);
    pty.press("7\r");
    pty.expect_prompt("낼 패 (1-9) :");
    assert_in_order(&pty.screen(), &["컴퓨터: 0점", "바닥 2피", "손패  [1]", "[9]보너스2"]);
}

#[test]
fn the_deck_and_the_captures_can_be_called_up() {
    let parts = ["12월 비", "12비광, 12열끗", "청단 3점", "3광 냄", "나: 광 1장\n  3광"];
    assert_in_order(&play("9열", "패,7,먹은카드"), &parts);
    assert_in_order(&output("cards --lang en", ""), &["1 Jan: Pine", "Brights"]);
}
