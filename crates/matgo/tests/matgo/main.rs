//! matgo through its real binary.

mod career;
mod cases;
mod commands;
mod evenings;
mod flow;
mod lessons;
mod score;
mod talk;

use parlor::testing::{Program, Subject, check_manual};

const BINARY: &str = env!("CARGO_BIN_EXE_matgo");

fn program() -> Program {
    Program::new(BINARY)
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

#[test]
fn the_manual_shows_what_happens() {
    for page in [include_str!("../../README.md"), include_str!("../../SCOREKEEPER.md")] {
        assert!(check_manual(BINARY, page) > 0);
    }
}

#[cfg(unix)]
#[test]
fn the_screens_are_as_pinned() {
    parlor::testing::check_screens(BINARY, "tests/matgo/screens", &[]);
}

#[cfg(unix)]
#[test]
fn the_screens_are_the_same_with_every_message_passed_through_json() {
    parlor::testing::check_screens(BINARY, "tests/matgo/screens", &[("PARLOR_THROUGH_JSON", "1")]);
}
