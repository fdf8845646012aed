//! A game as the shared checks see it.

use serde_json::Value;

use super::Program;

/// A game to check.
#[derive(Clone, Copy, Debug)]
pub struct Subject {
    /// `env!("CARGO_BIN_EXE_name")`.
    pub binary: &'static str,
    /// Arguments with a `--seed`, under which a round asks for a move and play is quick.
    pub arguments: &'static str,
    /// The answers that come before the first move in text play, each with its line feed.
    pub preamble: &'static str,
    /// A part of the line that asks for the first move, in English.
    pub prompt: &'static str,
}

impl Subject {
    pub(super) fn program(&self) -> Program {
        Program::new(self.binary)
    }

    /// The arguments for playing `rounds` rounds, with `more` after them.
    pub(super) fn playing(&self, rounds: usize, more: &str) -> String {
        format!("{} --rounds {rounds} {more}", self.arguments)
    }

    /// Answers that play `rounds` rounds to their end in text.
    pub(super) fn script(&self, rounds: usize) -> String {
        let moves = self.program().bot(&self.playing(rounds, "")).play_out(any_move);
        format!("{}{}\n", self.preamble, moves.join("\n"))
    }
}

/// A legal move that depends on the question alone.
pub(super) fn any_move(ask: &Value) -> String {
    let legal = ask["legal"].as_array().expect("an ask has legal moves");
    let text = ask.to_string();
    let hash = text.bytes().fold(0_usize, |hash, byte| (hash * 31 + usize::from(byte)) % 65_521);
    legal[hash % legal.len()].as_str().expect("a move is a string").to_owned()
}
