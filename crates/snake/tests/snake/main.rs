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

use parlor::testing::{Program, Subject};

const BINARY: &str = env!("CARGO_BIN_EXE_snake");

fn program() -> Program {
    Program::new(BINARY)
}

#[track_caller]
fn assert_has(output: &str, parts: &[&str]) {
    assert!(parts.iter().all(|part| output.contains(part)), "{parts:?} in\n{output}");
}

parlor::conformance!(Subject {
    binary: BINARY,
    arguments: "--seed 1",
    preamble: "",
    prompt: "Skip Turn"
});
