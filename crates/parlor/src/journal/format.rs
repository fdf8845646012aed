//! The lines of a journal.

use std::borrow::Cow;

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use crate::{
    game::{Seat, Seats, Seed},
    text::Lang,
};

/// The format that is written. Every version up to it must stay readable.
pub(crate) const VERSION: u64 = 1;
/// The longest line, in bytes. A shoe of eight decks takes about 2,500.
pub(crate) const LONGEST_LINE: usize = 1 << 20;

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
    Hint(Seat),
    /// The round of this number starts. The first has no such line.
    Round(u64),
    Name(Seat, String),
    /// `--rounds` on resuming: play now stops when this many rounds are finished.
    Rounds(u64),
}
