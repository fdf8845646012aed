//! An evening's score sheet through damage and a second window.

use std::{fs, io::Read};

use parlor::testing::Program;

use crate::program;

const SAMPLE: &str = include_str!("../journals/evening-v1.jsonl");
const SETTLEMENT: &str = "After 3 rounds\n  Ben pays Ann 54 points (5,400 KRW)\n";

fn with_evening(text: &str) -> Program {
    let program = program();
    let folder = program.home().join("matgo-score");
    fs::create_dir(&folder).unwrap();
    fs::write(folder.join("evening.jsonl"), text).unwrap();
    program
}

#[test]
fn a_stray_line_is_named_and_costs_no_round() {
    for text in [format!("{SAMPLE}oops\n"), SAMPLE.replacen("{\"undo", "oops\n{\"undo", 1)] {
        let program = with_evening(&text);
        let run = program.run("score --resume --lang en", "");
        assert!(run.err.contains("evening.jsonl") && run.err.contains("left out"), "{run:?}");
        assert!(run.success().ends_with(SETTLEMENT));
        let again = program.run("score --resume --lang en", "");
        assert!(again.err.is_empty() && again.success().ends_with(SETTLEMENT));
    }
}

#[test]
fn a_second_window_does_not_open_an_older_evening() {
    let program = with_evening(SAMPLE);
    program.run("score --lang en", "Cy Di\n\n").success();
    let mut first = program.command("score --resume").spawn().unwrap();
    first.stdout.as_mut().unwrap().read_exact(&mut [0]).unwrap();
    program.run("score --resume --lang en", "").assert_refused(1, &["in use"]);
    first.wait_with_output().unwrap();
}
