//! A manual's transcripts, run as tests.

use std::fs;

use super::Subject;
use crate::testing::Program;

pub fn the_manual_shows_what_happens(subject: &Subject) {
    let files = fs::read_dir(".").expect("the crate's folder").flatten().map(|entry| entry.path());
    let pages = files.filter(|path| path.extension().is_some_and(|extension| extension == "md"));
    let check = |page| check_page(subject.binary, &fs::read_to_string(page).expect("text"));
    assert!(pages.map(check).sum::<usize>() > 0, "the manual has no transcript");
}

/// Runs each `$ name …` in the `console` blocks of `markdown` that names this binary, and
/// returns how many there were. They share a data folder.
///
/// Answers are in ‹›, and a line of `...` stands for any lines. Spaces at the end of a line and
/// blank lines at the end of a transcript do not count.
fn check_page(binary: &str, markdown: &str) -> usize {
    let program = Program::new(binary);
    let blocks = markdown.split("```console").skip(1).filter_map(|rest| rest.split("```").next());
    let mut checked = 0;
    for example in blocks.flat_map(|block| block.split("\n$ ").skip(1)) {
        let (command, transcript) = example.split_once('\n').unwrap_or((example, ""));
        let Some(arguments) = command.strip_prefix(program.name()) else { continue };
        let answers = transcript.split('‹').skip(1).filter_map(|rest| rest.split('›').next());
        let run = program.run(arguments, String::from_iter(answers.map(|a| format!("{a}\n"))));
        let (actual, expected) = (run.out + &run.err, transcript.replace(['‹', '›'], ""));
        assert!(
            matches(&lines(&expected), &lines(&actual)),
            "$ {command}\n--- the manual has\n{expected}\n--- the program prints\n{actual}"
        );
        checked += 1;
    }
    checked
}

fn lines(text: &str) -> Vec<&str> {
    text.trim_end().lines().map(str::trim_end).collect()
}

fn matches(expected: &[&str], actual: &[&str]) -> bool {
    match expected {
        [] => actual.is_empty(),
        ["...", rest @ ..] => (0..=actual.len()).any(|skipped| matches(rest, &actual[skipped..])),
        [line, rest @ ..] => actual.first() == Some(line) && matches(rest, &actual[1..]),
    }
}
