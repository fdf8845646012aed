//! What happens in a round, and how it ends.

use parlor::Seat;
use serde::{Deserialize, Serialize};

use super::{Cell, Direction};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "event", rename_all = "lowercase")]
pub enum Event {
    Food { at: Cell },
    Move { direction: Direction, head: Cell, ate: bool, seat: Seat },
    Crash { direction: Direction, cause: Crash, seat: Seat },
}

/// What a snake ran into.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Crash {
    Wall,
    /// Its own, or the other snake's.
    Body,
    /// That of a snake at least as long.
    Head,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Ending {
    /// A snake on its own ran into a wall.
    Wall,
    /// A snake on its own ran into itself.
    Body,
    /// No cell is left for food.
    Full,
    Goal,
    /// In a duel, one snake crashed or both did.
    Death,
    /// In a duel, neither has eaten for as many turns as the board has cells.
    Hunger,
}

/// In both kinds, `moves` counts a fatal one too.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(untagged)]
pub enum Outcome {
    Solo {
        /// Left out of a round that is short of its goal: journals have `true` there, and `false`
        /// would make them read as damaged.
        #[serde(skip_serializing_if = "Option::is_none")]
        won: Option<bool>,
        length: usize,
        moves: u64,
        ending: Ending,
    },
    Duel {
        winner: Option<Seat>,
        moves: u64,
        ending: Ending,
        lengths: [usize; 2],
        deaths: [Option<Crash>; 2],
    },
}
