//! The other people of a table across machines, as a client hears of them.

use serde::{Deserialize, Serialize};

use crate::{
    game::{Game, Seat},
    play::Sitting,
    text::{MAX_ANSWER, width},
};

/// The most columns that `say` takes.
pub(crate) const MAX_SAID_COLUMNS: usize = 200;

/// Whether `text` may be said. Marks that take no room have a limit too.
pub(crate) fn is_sayable(text: &str) -> bool {
    (1..=MAX_SAID_COLUMNS).contains(&width(text)) && text.len() <= MAX_ANSWER
}

/// Who is at a table, and whom it waits for.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Company {
    /// By seat.
    pub places: Vec<Place>,
    pub host: Seat,
    pub waiting: Waiting,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Place {
    pub name: Option<String>,
    pub attendance: Attendance,
    pub has_stand_in: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Attendance {
    /// No person has the seat.
    #[default]
    Nobody,
    Here,
    /// The seat is kept for someone who was cut off, or quit in mid-round.
    Away,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Waiting {
    /// For the seat whose move it is.
    #[default]
    Turn,
    /// For this many seats to be filled.
    Guests(usize),
    /// For these people to go on, or to come back.
    People(Vec<Seat>),
    /// For the host, who is cut off.
    Host,
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(bound = "")]
pub(crate) enum News<G: Game> {
    /// What the host is to send to friends.
    Invitation(String),
    /// This guest has its seat, for the first time or again.
    Seated,
    Company(Company),
    Said(Seat, String),
    /// What this keyboard said was not sent: it came too soon, or the host is cut off.
    Unsent {
        is_too_soon: bool,
    },
    /// The stand-in has made a move for this guest.
    StoodIn,
    Verified(u64),
    /// A round was played without this guest, and the sitting now stands so.
    Missed(Sitting<G>, G::Outcome),
    /// The question that was open when the host was cut off still stands.
    StillAsked,
    /// The round of this number is dealt anew.
    Void(u64),
    /// So many were before this run of the program.
    EarlierVoids(usize),
    /// The host has left: for good, or in mid-round.
    HostLeft {
        may_resume: bool,
    },
}
