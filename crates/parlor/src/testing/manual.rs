//! A manual's transcripts, run as tests.

use super::Program;

/// Runs each `$ name …` in the `console` blocks of `markdown` that names this binary, and
/// returns how many there were. They share a data folder.
///
/// Answers are in ‹›, and a line of `...` stands for any lines. Spaces at the end of a line and
/// blank lines at the end of a transcript do not count.
pub fn check_manual(binary: &str, markdown: &str) -> usize {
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
