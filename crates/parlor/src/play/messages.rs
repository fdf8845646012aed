//! All that passes between an authority and a client.

use anyhow::Result;
use serde::{Deserialize, Serialize};

use crate::{
    game::{Game, Seat},
    play::{
        protocol::EarlyEnd,
        sitting::{Position, Sitting},
    },
    text::{Problem, Style},
};

/// From the authority to a client.
#[derive(Serialize, Deserialize)]
#[serde(bound = "")]
pub(crate) enum Update<G: Game> {
    /// The sitting as it stands. It is the first update.
    Open(Sitting<G>),
    /// Another round starts, or the first of a new sitting.
    Round(Sitting<G>),
    /// A move was taken back.
    Undone(Sitting<G>),
    /// A seat moved or chance decided, with these events.
    Step(Vec<G::Event>, Position<G>),
    /// A seat at this keyboard is to move.
    Ask(Ask<G::Move>),
    /// The round is over.
    Over(Sitting<G>, G::Outcome),
    /// The review that was asked for, of each person.
    Review(Vec<String>),
    Warning(Problem),
    /// The answer to `Leave`: all is saved, and this command goes on with an unfinished round.
    Closed(Option<String>),
}

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Ask<Move> {
    pub seat: Seat,
    pub legal: Vec<Move>,
    /// Seeds a hint, so that it agrees with the review of the same position.
    pub hint_key: u64,
}

/// From a client to the authority.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) enum Request<Move> {
    Move(Seat, Move),
    Undo(Seat),
    /// The seat had help: this round is practice or, once it is over, the next.
    Help(Seat),
    Name(Seat, String),
    Review(Style),
    NextRound,
    /// Leaves this sitting for a new one with the same options and seats.
    StartOver,
    Leave(Option<EarlyEnd>),
}

/// A client's line to its authority. Neither can tell what carries it.
pub(crate) trait Link<G: Game> {
    fn send(&mut self, request: Request<G::Move>) -> Result<()>;

    /// The next update, which may have to be waited for.
    fn receive(&mut self) -> Result<Update<G>>;
}
