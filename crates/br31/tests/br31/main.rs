//! br31 through its real binary.

#[cfg(unix)]
mod bots;
mod commands;
mod config;
mod flow;
mod together;

use parlor::testing::{Program, Subject};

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
