//! The lines of the protocol by which a program sits in a seat: one JSON object each.

use serde::Serialize;
use serde_json::{Map, Value};

use crate::{
    game::{Game, Seat},
    text::excerpt,
};

#[derive(Serialize)]
#[serde(tag = "type", rename_all = "lowercase", bound = "")]
pub(crate) enum Message<'a, G: Game> {
    Ask {
        seat: Seat,
        legal: &'a [String],
        view: G::View,
    },
    Event(&'a G::Event),
    #[serde(rename = "event")]
    Notice(Notice),
    Hint {
        #[serde(rename = "move")]
        best: String,
        reason: String,
        #[serde(flatten)]
        details: Map<String, Value>,
    },
    Error {
        message: String,
    },
    Result(&'a G::Outcome),
}

/// An event of the sitting, and not of the game.
#[derive(Serialize)]
#[serde(tag = "event", rename_all = "snake_case")]
pub(crate) enum Notice {
    Seated { seat: Seat },
    Undo { seat: Seat },
    Stage { stage: usize, purse: Option<u64> },
    SittingEnd { reason: &'static str },
}

pub(crate) fn not_legal(answer: &str, choices: &str) -> String {
    format!("'{}' is not legal here: send {choices}", excerpt(answer))
}
