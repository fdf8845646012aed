//! What every seat is told.

use parlor::Seat;
use serde::{Deserialize, Serialize};

use super::Count;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "event", rename_all = "lowercase")]
pub enum Event {
    Order {
        leader: Seat,
    },
    /// `seat` said the numbers `from` to `to`, which are fewer than `count` if it ran past the end.
    Count {
        seat: Seat,
        count: Count,
        from: u32,
        to: u32,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Outcome {
    pub loser: Seat,
}
