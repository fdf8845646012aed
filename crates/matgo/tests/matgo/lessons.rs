//! Every lesson, played to its end with wrong answers on the way.

use crate::{flow::assert_in_order, output, program};

/// Each lesson's answers, and what it must then have said. An answer after `!` is a wrong one.
const LESSONS: [(&str, &[&str]); 8] = [
    ("!1,3,!2,1", &["Not Jan red.", "took Mar bright", "Not Feb junk.", "took Jan bright"]),
    ("1,1,!2,1", &["took Mar bright, Mar junk", "Not Aug junk.", "took Aug bright, Aug bird"]),
    (
        "!1,aug,!1,may,!1,nov,!1,bonus",
        &["took Aug bright", "took May animal", "took Nov double", "banked bonus 2"],
    ),
    ("!oct,mar,!may,oct", &["Hongdan!!", "blue ribbons 2/3 (needs Oct)", "took Oct blue"]),
    ("!1,apr,!1,mar,!1,mar", &["Jjok!!", "stole", "Ppeok!!", "third ppeok", "Jappeok!!", "stole"]),
    ("1,!n,1,y,3,!n,3,y,!1,f", &["Heundeulgi!!", "Poktan!!", "stole", "used a flip"]),
    (
        "!1,aug,!stop,go,!1,nov,!go,stop",
        &["Godori!!", "pays 8 points", "Go 1!!", "blue ribbons 2/3", "pays 10 points", "Stop!!"],
    ),
    (
        "!dec,!apr,oct",
        &["pibak risk", "took Oct junk, Oct junk", "Stop!!", "gwangbak", "16 points"],
    ),
];

fn typed(answers: &str) -> String {
    answers.replace('!', "").replace(',', "\n") + "\n"
}

#[test]
fn each_lesson_shows_its_idea_and_explains_each_wrong_move() {
    for ((answers, parts), number) in LESSONS.into_iter().zip(1..) {
        let output = output(&format!("learn {number} --lang en"), &typed(answers));
        assert_in_order(&output, &[&[format!("Lesson {number} of 8").as_str()], parts].concat());
        let corrections = output.lines().filter(|line| line.starts_with("Not "));
        assert_eq!(corrections.count(), answers.matches('!').count(), "{output}");
        assert!(output.contains("next lesson") || output.contains("the last lesson"), "{output}");
    }
}

#[test]
fn the_whole_course_is_played_in_korean_and_leaves_no_record() {
    let program = program();
    let answers = LESSONS.map(|(answers, _)| typed(answers)).join("\n");
    assert_in_order(&program.run("learn", answers).success(), &["1/8", "8/8", "다 배웠습니다"]);
    assert!(program.journals().is_empty());
}
