//! matgo through its real binary.

mod advice;
mod career;
mod cases;
mod commands;
mod evenings;
mod flow;
mod lessons;
mod score;
mod talk;

use parlor::testing::{Program, Subject};
use serde_json::Value;

const BINARY: &str = env!("CARGO_BIN_EXE_matgo");

fn program() -> Program {
    Program::new(BINARY)
}

/// What a run with an empty data folder prints.
#[track_caller]
fn output(arguments: &str, input: &str) -> String {
    program().run(arguments, input).success()
}

#[track_caller]
fn json(arguments: &str) -> Value {
    program().run(&format!("{arguments} --json"), "").json()
}

#[track_caller]
fn assert_refused(arguments: &str, words: &[&str]) {
    program().run(&format!("{arguments} --lang en"), "").assert_refused(2, words);
}

fn strings(list: &Value) -> Vec<&str> {
    list.as_array().unwrap().iter().map(|item| item.as_str().unwrap()).collect()
}

parlor::conformance!(Subject {
    binary: BINARY,
    arguments: "--seed 1 --seats human,easy --delay 0",
    preamble: "",
    prompt: "Your card (",
});

#[test]
fn the_example_bot_plays() {
    parlor::testing::check_example_bot(&program());
}

#[cfg(feature = "net")]
#[test]
fn whole_sittings_are_played_across_machines() {
    use parlor::testing::together::processes::*;
    for path in [Path::Direct, Path::Relayed] {
        check_json_sitting(BINARY, "--seats human,guest,guest", 2, path);
        #[cfg(unix)]
        check_terminal_sitting(BINARY, "--delay 0", &["1", "stop", "y", "f"], path);
    }
}

#[test]
fn auto_finishes_the_round_as_practice() {
    parlor::testing::check_auto(&program());
}
