//! `learn`.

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
        let typed = answers.replace(' ', "\n") + "\n";
        let text = program.run(&format!("learn {number} --lang en"), typed).success();
        let last =
            if number < LESSONS.len() { "Enter for the next lesson" } else { "the last lesson" };
        assert_in_order(&text, &[&format!("Lesson {number} of 10"), ending, last]);
        // A wrong answer is never played, and its question comes again.
        let folds = text.matches("You: die").count();
        assert_eq!(folds, usize::from(answers.ends_with("die")), "{text}");
    }
    let all = String::from_iter(LESSONS.map(|(answers, _)| answers.replace(' ', "\n") + "\n\n"));
    assert_in_order(&program.run("learn", all).success(), &["1/10", "10/10", "다 배웠습니다"]);
    assert!(program.journals().is_empty());
}

#[cfg(unix)]
#[test]
fn the_lessons_are_offered_until_they_are_finished() {
    let program = program();
    let is_offered = || {
        let mut pty = program.terminal("--lang en --no-save --seed 1");
        pty.expect_prompt("Your move");
        pty.screen().contains("seotda learn")
    };
    program.run("learn 9", "call\n").success();
    assert!(is_offered());
    program.run("learn 10", "1\nc\nc\n\n").success();
    assert!(!is_offered());
}
