//! br31 through its real binary.

#[cfg(unix)]
mod bots;
mod commands;
mod config;
mod flow;
mod together;

use parlor::testing::{Program, Subject, check_manual};

const BINARY: &str = env!("CARGO_BIN_EXE_br31");

fn program() -> Program {
    Program::new(BINARY)
}

parlor::conformance!(Subject {
    binary: BINARY,
    arguments: "--seed 1 --seats human,easy --target 12",
    preamble: "민수\n",
    prompt: "you call first!",
});

#[test]
fn the_manual_shows_what_happens() {
    assert!(check_manual(BINARY, include_str!("../../README.md")) > 0);
}

#[cfg(unix)]
#[test]
fn the_screens_are_as_pinned() {
    parlor::testing::check_screens(BINARY, "tests/br31/screens", &[]);
}
