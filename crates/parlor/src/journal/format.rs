//! The lines of a journal.

use std::{
    borrow::Cow,
    time::{SystemTime, UNIX_EPOCH},
};

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use crate::{
    game::{Action, Game, Seat, Seats, Seed},
    journal::StageStart,
    text::Lang,
};

/// The format that is written. Every version up to it must stay readable.
pub(crate) const VERSION: u64 = 1;
/// The longest line, in bytes. A shoe of eight decks takes about 2,500.
pub(crate) const MAX_LINE: usize = 1 << 20;

/// The first line.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Header<Options> {
    pub version: u64,
    pub game: String,
    pub options: Options,
    pub seats: Seats,
    pub seed: Seed,
    /// Whether the player chose the seed or the cards.
    #[serde(default)]
    pub practice: bool,
    #[serde(default)]
    pub rounds: Option<u64>,
    /// The flags that set the sitting up, so that `--resume` can tell a repeat from a change.
    #[serde(default)]
    pub flags: Vec<String>,
    /// The language, if the player chose it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub lang: Option<Lang>,
    /// Milliseconds since 1970.
    #[serde(default)]
    pub started: u64,
    /// A random number, which tells apart two sittings that began at once with one seed.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub id: Option<u64>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub career: Option<StageStart>,
}

/// What a sitting shares with the copies of its journal, and with no other.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct SittingId {
    started: u64,
    seed: Seed,
    id: Option<u64>,
}

impl<Options> Header<Options> {
    /// A sitting that starts now, from a chosen seed or else a fresh one.
    pub fn new<G: Game<Options = Options>>(
        options: Options,
        seats: Seats,
        seed: Option<Seed>,
    ) -> Self {
        Self {
            version: VERSION,
            game: G::NAME.to_owned(),
            practice: seed.is_some() || G::is_arranged(&options),
            options,
            seats,
            seed: seed.unwrap_or_else(Seed::fresh),
            rounds: None,
            flags: Vec::new(),
            lang: None,
            started: now(),
            id: Some(Seed::random().0),
            career: None,
        }
    }

    pub fn id(&self) -> SittingId {
        SittingId { started: self.started, seed: self.seed, id: self.id }
    }

    /// Whether all of the sitting's rounds are practice.
    pub fn is_practice(&self) -> bool {
        self.practice || self.seats.humans().next().is_none() || self.seats.bots().next().is_some()
    }
}

/// Milliseconds since 1970.
pub(crate) fn now() -> u64 {
    SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default().as_millis() as u64
}

/// Any later line.
#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Entry<'a, Chance> {
    Chance(Chance),
    Move(Seat, #[serde(borrow)] Cow<'a, str>),
    Result(Box<RawValue>),
    /// This many moves and chance outcomes were taken back.
    Undo(usize),
    /// The round is practice: this seat had a hint or other help, or a program played it.
    Hint(Seat),
    /// The round of this number starts. The first has no such line.
    Round(u64),
    Name(Seat, String),
    /// `--rounds` on resuming: play now stops when this many rounds are finished.
    Rounds(u64),
}

impl<G: Game> From<Action<G>> for Entry<'_, G::Chance> {
    fn from(action: Action<G>) -> Self {
        match action {
            Action::Chance(chance) => Self::Chance(chance),
            Action::Move(seat, mv) => Self::Move(seat, mv.to_string().into()),
        }
    }
}
