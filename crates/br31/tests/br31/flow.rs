//! The original flow, and the faults of the original that must not come back.

use crate::program;

const AGAIN: &str = "휴먼... 1-3까지만 입력해주세요.. 다시 입력 : ";

fn play(arguments: &str, answers: &str) -> String {
    program().run(arguments, answers).success()
}

#[test]
fn the_original_transcript() {
    let expected = "\
게임을 시작하려면 아무키나 누르세요.
*****************< AI vs human >**********************
▶휴먼의 닉네임을 입력하시오. : 민수
******************************************************
▶1. 선공   ▶2. 후공 : 1
민수님 먼저 숫자를 부르시오!: 2
▶민수님이 부른 숫자는 : 2
1 2
▶AI가 부른 숫자는 : 3
3 4 5
---다음 숫자를 불러주시오 : 7
휴먼... 1-3까지만 입력해주세요.. 다시 입력 : \n";
    let output = play("--seed 3", "민수\n1\n2\n7\n");
    assert!(output.ends_with(expected), "{output}");
}

#[test]
fn going_second_and_a_bad_choice_of_order() {
    let output = play("--level hard", "민수\n3\n2\n");
    assert!(output.contains("3\n1 or 2 중에 고르세요 휴먼^^\n▶1. 선공"));
    assert!(output.contains("AI가 먼저 숫자를 부릅니다 !!!\n▶AI가 부른 숫자는 : 2\n1 2\n---다음"));
}

#[test]
fn zero_a_negative_number_and_text_do_not_pass_the_turn() {
    let output = play("", "민수\n1\n0\n-1\nabc\n1\n");
    assert_eq!(output.matches(AGAIN).count(), 3);
    assert!(output.contains(&format!("{AGAIN}1\n▶민수님이 부른 숫자는 : 1\n1\n▶AI")));
}

#[test]
fn the_computer_plays_the_count_that_it_announces() {
    let output = play("--seats random,random --target 300 --seed 5", "");
    let turns = Vec::from_iter(output.split("부른 숫자는 : ").skip(1).map(|turn| {
        let mut lines = turn.lines();
        (lines.next().unwrap().parse::<usize>().unwrap(), lines.next().unwrap())
    }));
    assert!(turns[..turns.len() - 1].iter().all(|(count, said)| said.split(' ').count() == *count));
    let said = turns.iter().flat_map(|(_, said)| said.split(' '));
    assert!(said.map(|number| number.parse::<u32>().unwrap()).eq(1..=300));
}

#[test]
fn a_nickname_with_a_space_and_three_numbers_are_one_answer_each() {
    let output = play("", "김 민수\n1\n1 2 3\n");
    assert_eq!(output.matches("▶김 민수님이 부른 숫자는").count(), 1);
    assert!(output.contains("▶김 민수님이 부른 숫자는 : 3\n1 2 3\n"));
}

#[test]
fn a_nickname_is_any_short_text_without_its_control_characters() {
    assert!(play("", "a\x1b[2J\x07b\n1\n").contains("\na[2Jb님 먼저"));
    let output = play("", &format!("\n{}\n{}\n1\n", "가".repeat(17), "가".repeat(16)));
    assert_eq!((output.matches("1~32칸").count(), output.contains("가님 먼저")), (2, true));
}

#[test]
fn the_ending_fits_the_name_and_the_target() {
    for (name, subject) in [("민수", "민수가"), ("지민", "지민이"), ("Sam", "Sam(이)가")]
    {
        let output = play("--level hard", &format!("{name}\n1\n{}", "3\n".repeat(10)));
        assert!(output.contains(&format!("****▶{subject} 31이 되었습니다. AI 승리!****\n")));
    }
    let output = play("--target 2", "민수\n1\n1\n");
    assert!(output.ends_with("****▶AI가 2가 되었습니다. 민수 승리!****\n"));
}

#[test]
fn a_loss_is_traced_to_where_it_was_thrown_away() {
    let last_line = |answers: &str| {
        let output = play("--level hard --lang en", &format!("Sam\n{answers}{}", "1\n".repeat(12)));
        output.lines().last().unwrap().to_owned()
    };
    assert!(last_line("1\n2\n").starts_with("At 3, calling 3 (up to 6) instead of 1"));
    assert_eq!(last_line("2\n"), "It was lost at the choice of order: going first wins.");
    let never_won = play("--seats hard,human --lang en", &format!("Sam\n{}", "1\n".repeat(12)));
    assert!(never_won.contains("AI wins!****\nSam is caught!\n") && never_won.ends_with("Sam 1\n"));
}

#[test]
fn undo_takes_back_the_last_turn_and_is_kept_in_the_journal() {
    let program = program();
    let output = program.run("--level hard --lang en", "Sam\n1\nundo\n1\n1\nundo\n").success();
    assert!(output.contains("There is no move to undo.") && output.contains("The count is at 2."));
    assert_eq!(program.bot("--resume").next_ask().unwrap()["view"]["total"], 2);
}

#[test]
fn a_party_names_each_person_and_the_loser_leads() {
    let output = play("--seats human,easy,human --target 3 --rounds 2", "민수\n지민\n1\n1\n");
    assert!(output.contains("****▶지민이 3이 되었습니다. 민수, AI 승리!****"));
    assert!(output.ends_with("지민님 먼저 숫자를 부르시오!: \n"));
}

#[test]
fn names_alone_seat_a_party_which_ends_with_who_is_caught_and_a_tally() {
    let output = play("--names 민수,지민,하나 --target 3 --rounds 2", "1\n1\n1\n2\n1\n");
    assert!(!output.contains("닉네임") && !output.contains("선공"));
    let ending = "민수 걸렸다!\n지금까지 민수 1번, 지민 0번, 하나 1번 걸렸습니다.\n";
    assert!(output.contains("하나 걸렸다!") && output.ends_with(ending), "{output}");
    assert!(play("--names 민수", "1\n").contains("선공"));
    program().run("--names a,b,c,d,e,f,g,h,i", "").assert_refused(2, &["--names", "8"]);
}

#[test]
#[cfg(unix)]
fn a_lone_key_at_the_title_is_dropped_and_a_word_is_kept_whole() {
    for (at_title, at_prompt, name) in
        [("x", "민수\r", "민수"), ("철", "수\r", "철수"), ("Bob\r", "", "Bob")]
    {
        let program = program();
        let mut terminal = program.terminal("");
        terminal.expect("아무키나");
        terminal.press(at_title);
        terminal.expect("닉네임");
        terminal.press(&format!("{at_prompt}1\r"));
        terminal.expect_prompt("먼저 숫자를");
        assert!(terminal.screen().contains(&format!("\n{name}님 먼저")), "{}", terminal.screen());
    }
}

#[test]
fn the_words_of_any_prompt_are_no_nicknames() {
    let output = program().run("--lang en", "?\nhint\nquit\nSam\n").success();
    assert_eq!(output.matches("nickname.").count(), 3, "{output}");
    assert!(output.contains("quit, q") && !output.contains("Go first"));
}

#[test]
#[cfg(unix)]
fn a_party_is_offered_another_game_and_can_review_the_last() {
    let program = program();
    let mut terminal =
        program.terminal("--lang en --seats human,human --names Ann,Bob --target 3 --quick");
    terminal.expect("any key");
    terminal.press(" 3");
    terminal.expect_prompt("Play again?");
    terminal.press("review\r");
    terminal.expect("Round 1: 3 (blunder) cost 1 game. Better: 2.");
    terminal.press("\r");
    terminal.expect_prompt("Ann, you call first");
}
