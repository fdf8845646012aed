//! The lines of the protocol by which a program sits in a seat: one JSON object each.

use serde::{Deserialize, Serialize};
use serde_json::{
    Map, Value,
    value::{RawValue, to_raw_value},
};

use crate::{
    game::{Game, Seat},
    text::Answer,
};

#[derive(Serialize)]
#[serde(tag = "type", rename_all = "lowercase", bound = "")]
pub(crate) enum Message<'a, G: Game> {
    Ask {
        seat: Seat,
        legal: Vec<String>,
        view: Box<RawValue>,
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

impl<G: Game> Message<'_, G> {
    pub fn ask(seat: Seat, legal: &[G::Move], view: &G::View) -> serde_json::Result<Self> {
        let legal = legal.iter().map(ToString::to_string).collect();
        Ok(Self::Ask { seat, legal, view: to_raw_value(&G::protocol_view(view))? })
    }
}

/// An event of the sitting, and not of the game.
#[derive(Serialize)]
#[serde(tag = "event", rename_all = "snake_case")]
pub(crate) enum Notice {
    Seated { seat: Seat },
    Undo { seat: Seat },
    Stage { stage: usize, purse: Option<u64> },
    SittingEnd { reason: EarlyEnd },
    Invitation { invitation: String },
    Joined { seat: Seat, name: String },
    Left { seat: Seat },
    StandIn { seat: Seat },
    Say { seat: Seat, text: String },
    Verified { round: u64 },
    Void { round: u64 },
}

/// Why a sitting ends before its rounds are played.
#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum EarlyEnd {
    Quit,
    Broke,
    Error,
    /// A career has no further stage.
    Finished,
}

/// The move that `answer` names in the line protocol's words, if it is legal.
pub(crate) fn move_named<G: Game>(
    answer: &Answer,
    legal: &[G::Move],
    view: &G::View,
) -> Option<G::Move> {
    // A move that can be written in two ways is recorded as it is listed.
    let parsed = answer.parse::<G::Move>();
    let spelt = legal.iter().find(|mv| answer.is(&[&mv.to_string().to_lowercase()]));
    let listed = spelt.or_else(|| legal.iter().find(|&&mv| Some(mv) == parsed)).copied();
    listed.or(parsed.filter(|&mv| G::allows_unlisted(view, mv)))
}

/// The legal moves, as a refusal lists them.
pub(crate) fn move_list(legal: &[impl ToString]) -> String {
    Vec::from_iter(legal.iter().map(ToString::to_string)).join(", ")
}
