//! What happens in a round, and how it ends.

use serde::{Deserialize, Serialize};

use super::{Cell, Direction};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "event", rename_all = "lowercase")]
pub enum Event {
    Food { at: Cell },
    Move { direction: Direction, head: Cell, ate: bool },
    Crash { direction: Direction },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Ending {
    Wall,
    Body,
    /// No cell is left for food.
    Full,
    Goal,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Outcome {
    /// Left out of a round that is short of its goal: journals have `true` there, and `false` would
    /// make them read as damaged.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub won: Option<bool>,
    pub length: usize,
    /// Every step, a fatal one too.
    pub moves: u64,
    pub ending: Ending,
}
