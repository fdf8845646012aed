//! All that passes between an authority and a client.

use std::time::Duration;

use anyhow::Result;
use serde::{Deserialize, Serialize};

use crate::{
    game::{Game, Seat},
    play::{EarlyEnd, News, Position, Sitting},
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
    /// Something happened among the people of a table across machines.
    News(News<G>),
    /// The sitting has ended and all is saved. This command goes on with an unfinished round.
    Closed(Option<String>),
}

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Ask<Move> {
    pub number: QuestionNumber,
    pub seat: Seat,
    pub legal: Vec<Move>,
    /// Seeds a hint, so that it agrees with the review of the same position.
    pub hint_key: u64,
}

/// Ties a move to the question that it answers, so that a late one is never taken for the next.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct QuestionNumber(pub usize);

/// From a client to the authority.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) enum Request<Move> {
    Move(QuestionNumber, Move),
    /// Lets `normal` finish the round for this seat.
    Auto(Seat),
    Undo(Seat),
    /// The seat had help: this round is practice or, once it is over, the next.
    Help(Seat),
    Name(Seat, String),
    Review(Style),
    NextRound,
    /// Leaves this sitting for a new one with the same options and seats.
    StartOver,
    Leave(Option<EarlyEnd>),
    /// A remark to the people at other machines.
    Say(String),
    /// The host's: play goes on without those who are not here.
    Start,
    /// The host's.
    Kick(Seat),
}

/// A client's line to its authority. Neither can tell what carries it.
pub(crate) trait Link<G: Game> {
    fn send(&mut self, request: Request<G::Move>) -> Result<()>;

    /// The next update, unless other people keep it for longer than `patience`.
    fn receive(&mut self, patience: Duration) -> Result<Option<Update<G>>>;
}
