//! A table across machines: seating, the fair deal, coming back and verifying.
//!
//! It knows no sockets and no clock. The [`host`] and each [`guest`] are a [`Party`], which is given
//! what happened and the time, and says what is to be done. There is one way to recover from any
//! loss: the connection is closed, and the guest dials again and says how much it has.
#![cfg_attr(
    not(feature = "net"),
    allow(dead_code, reason = "without the network, only tests play")
)]

mod channel;
mod deal;
pub(crate) mod guest;
pub(crate) mod host;
pub(crate) mod invitation;
mod replica;
pub(crate) mod store;
mod wire;

use std::time::Duration;

use anyhow::Result;

pub(crate) use self::{
    channel::{Channel, MAX_FRAME, MAX_SILENCE},
    deal::{Bits, Commitment, Deal, DealId, DealKey, Entropy, Secret},
    invitation::{Admission, Invitation, Route},
    replica::{Replica, is_name},
    store::{FORMAT, Store},
    wire::{
        Greeting, Hello, Part, Played, Refusal, Shown, Terms, ToGuest, ToHost, Transcript, Version,
    },
};
use crate::{
    game::Game,
    play::{Request, Update},
};

/// How long a party may go without an input. It is then given [`Input::Tick`].
pub(crate) const TICK: Duration = Duration::from_millis(500);

/// One connection between a host and a guest. A later one has a greater number.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Connection(pub u64);

pub(crate) enum Input<Move> {
    /// Someone has dialled the host.
    Accepted(Connection),
    Frame(Connection, Vec<u8>),
    Closed(Connection),
    /// From the client at this machine.
    Request(Request<Move>),
    Tick,
}

pub(crate) enum Output<G: Game> {
    Wire(Order),
    /// For the client at this machine. [`Update::Closed`] is the last.
    Tell(Update<G>),
    /// There is more to do at once, when the rest has been sent.
    Again,
}

/// What the transport is to do.
pub(crate) enum Order {
    Dial(Connection),
    Send(Connection, Vec<u8>),
    /// Once all that was to be sent has gone.
    Close(Connection),
}

/// The host or a guest.
pub(crate) trait Party<G: Game> {
    /// Takes `input` at `now`, which counts from the program's start. An error ends the program.
    fn handle(&mut self, input: Input<G::Move>, now: Duration) -> Result<Vec<Output<G>>>;
}

/// A peer sent what no honest one would. Its connection is closed.
#[derive(Debug)]
pub(crate) struct Nonsense;

impl std::fmt::Display for Nonsense {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str("a peer sent nonsense")
    }
}

impl std::error::Error for Nonsense {}

/// The times of the latest remarks of one person.
#[derive(Default)]
struct TalkLimit(std::collections::VecDeque<Duration>);

impl TalkLimit {
    const LINES: usize = 5;
    const PERIOD: Duration = Duration::from_secs(10);

    /// Counts one more line, unless it is one too many in `period`.
    fn admits(&mut self, now: Duration, period: Duration) -> bool {
        self.0.retain(|&said| now < said + period);
        let has_room = self.0.len() < Self::LINES;
        self.0.extend(has_room.then_some(now));
        has_room
    }
}
