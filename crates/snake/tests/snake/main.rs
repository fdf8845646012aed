//! snake through its real binary.

mod autopilot;
mod career;
mod career_files;
mod duel;
mod flow;
#[cfg(unix)]
mod live;
mod mazes;
#[cfg(unix)]
mod terminal;

use parlor::testing::{Program, Subject, check_manual};

const BINARY: &str = env!("CARGO_BIN_EXE_snake");

fn program() -> Program {
    Program::new(BINARY)
}

parlor::conformance!(Subject {
    binary: BINARY,
    arguments: "--seed 1",
    preamble: "",
    prompt: "Skip Turn"
});

#[test]
fn the_manual_shows_what_happens() {
    let pages = [
        include_str!("../../README.md"),
        include_str!("../../REFERENCE.md"),
        include_str!("../../METHODS.md"),
    ];
    assert!(pages.iter().all(|page| check_manual(BINARY, page) > 0));
}

#[cfg(unix)]
#[test]
fn the_screens_are_as_pinned_with_messages_passed_directly_or_through_json() {
    for variables in [&[][..], &[("PARLOR_THROUGH_JSON", "1")]] {
        parlor::testing::check_screens(BINARY, "tests/snake/screens", variables);
    }
}
