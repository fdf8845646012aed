//! blackjack through its real binary.

mod analysis;
mod casino;
mod counting;
mod drill;
#[cfg(unix)]
mod felt;
mod original;
mod review;
mod seats;
mod systems;

use parlor::testing::{Program, Subject};
use serde_json::Value;

const BINARY: &str = env!("CARGO_BIN_EXE_blackjack");

fn program() -> Program {
    Program::new(BINARY)
}

/// The output of a run that must succeed.
fn play(arguments: &str, answers: &str) -> String {
    program().run(arguments, answers).success()
}

fn report(arguments: &str) -> Value {
    program().run(&format!("{arguments} --json"), "").json()
}

fn figure(report: &Value, field: &str) -> f64 {
    report[field].as_f64().unwrap()
}

#[track_caller]
fn assert_has(output: &str, lines: &str) {
    assert!(output.contains(lines), "--- expected\n{lines}\n--- in\n{output}");
}

parlor::conformance!(Subject {
    binary: BINARY,
    arguments: "--seed 2",
    preamble: "",
    prompt: "Press 1. Hit",
});
