//! `learn` and `career`.

use parlor::testing::Program;
use serde_json::Value;

use crate::{flow::assert_in_order, program};

/// For each lesson: a wrong answer and then the right one to each question, and how it ends.
const LESSONS: [(&str, &str); 10] = [
    ("half check die check", "Winner: You"),
    ("call die", "Winner: Computer"),
    ("die call", "2 ttaeng outranks gabo"),
    ("die call", "38 gwangttaeng outranks jangttaeng"),
    ("die call", "Ali outranks gabo"),
    ("check ping quarter half die call", "Winner: You (pot 1,200)"),
    ("die call", "catches 9 ttaeng"),
    ("call die", "Winner: Computer"),
    ("die call", "Redeal: You, Computer"),
    ("1 half check die check 1 2", "Jangttaeng outranks gabo"),
];

#[test]
fn every_lesson_corrects_a_wrong_answer_and_is_played_to_its_end() {
    let program = program();
    for ((answers, ending), number) in LESSONS.into_iter().zip(1..) {
        let text = program
            .run(&format!("learn {number} --lang en"), answers.replace(' ', "\n") + "\n")
            .success();
        let last =
            if number < LESSONS.len() { "Enter for the next lesson" } else { "the last lesson" };
        assert_in_order(&text, &[&format!("Lesson {number} of 10"), ending, last]);
        // A wrong answer is never played, and its question comes again.
        assert_eq!(
            text.matches("You: die").count(),
            usize::from(answers.ends_with("die")),
            "{text}"
        );
    }
    let all = String::from_iter(LESSONS.map(|(answers, _)| answers.replace(' ', "\n") + "\n\n"));
    assert_in_order(&program.run("learn", all).success(), &["1/10", "10/10", "다 배웠습니다"]);
    assert!(program.journals().is_empty());
}

fn status(program: &Program) -> Value {
    program.run("career --status --json", "").json()
}

/// Bets its better hands, and calls with fair ones.
fn answer(ask: &Value) -> String {
    let legal = Vec::from_iter(ask["legal"].as_array().unwrap().iter().filter_map(Value::as_str));
    let month = |card: &Value| {
        card.as_str().unwrap().trim_end_matches(|it: char| !it.is_ascii()).parse().unwrap()
    };
    let months: Vec<u8> = ask["view"]["hand"].as_array().unwrap().iter().map(month).collect();
    let wanted: &[&str] = match months[..] {
        [a, b] if a == b || (a + b) % 10 >= 7 => &["half", "allin", "call", "check"],
        [a, b] if (a + b) % 10 < 4 => &["check", "die"],
        _ => &["check", "call"],
    };
    (*wanted.iter().find(|mv| legal.contains(mv)).unwrap_or(&legal[0])).to_owned()
}

#[test]
fn the_purse_is_what_the_rounds_say_though_the_game_is_left_in_mid_round() {
    let program = program();
    let mut purse = status(&program)["purse"].as_i64().unwrap();
    for _ in 0..12 {
        let stage = status(&program)["stage"].as_u64();
        // The first copy is left at its first question.
        let left = program.run("career --json", "").json_lines();
        let mut results = Vec::from_iter(left.into_iter().filter(|line| line["type"] == "result"));
        if results.is_empty() {
            let mut bot = program.bot("career --json");
            bot.play_out(answer);
            results.extend(bot.lines_of("result").into_iter().cloned());
        }
        purse += results[0]["net"][0].as_i64().unwrap();
        let now = status(&program);
        if purse == 0 {
            assert!(now["stage"].as_u64() <= stage);
            purse = now["purse"].as_i64().unwrap();
        }
        assert_eq!(now["purse"], purse);
    }
}

#[test]
fn normal_usually_clears_the_first_room_in_ten_rounds_and_the_top_can_be_reached() {
    let report = program().run("career --simulate normal --games 5 --seed 1 --json", "").json();
    assert!(
        report["quick_starts"].as_f64() > Some(0.5) && report["cleared"][7].as_u64() > Some(3),
        "{report}"
    );
}
