//! seotda through its real binary.

mod career;
mod cases;
mod commands;
mod flow;
mod lessons;
mod review;
mod talk;

use parlor::testing::{Program, Subject};

const BINARY: &str = env!("CARGO_BIN_EXE_seotda");

fn program() -> Program {
    Program::new(BINARY)
}

// A deal of three seats needs no solving, which keeps the many hints of these checks quick.
parlor::conformance!(Subject {
    binary: BINARY,
    arguments: "--seed 1 --seats human,normal,hard --chips 1000000",
    preamble: "",
    prompt: "Your move",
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
        check_terminal_sitting(BINARY, "--cards 3", &["call", "check", "1"], path);
    }
}

#[test]
fn auto_finishes_the_round_as_practice() {
    parlor::testing::check_auto(&program());
}
