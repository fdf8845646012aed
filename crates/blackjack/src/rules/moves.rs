//! What a player can do.

use std::{fmt, str::FromStr};

use parlor::Illegal;
use serde::{Deserialize, Serialize};

/// A way to play a hand.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Action {
    Hit,
    Stay,
    Double,
    Split,
    Surrender,
}

impl Action {
    pub const ALL: [Self; 5] = [Self::Hit, Self::Stay, Self::Double, Self::Split, Self::Surrender];

    pub const fn name(self) -> &'static str {
        ["hit", "stay", "double", "split", "surrender"][self as usize]
    }

    /// Its letter in a strategy chart.
    pub const fn letter(self) -> char {
        ['H', 'S', 'D', 'P', 'R'][self as usize]
    }
}

/// A set of actions.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Choices(u8);

impl Choices {
    /// The set with `action` in it or not, as `included` says.
    #[inline]
    pub fn set(self, action: Action, included: bool) -> Self {
        Self(self.0 & !Self::bit(action) | if included { Self::bit(action) } else { 0 })
    }

    const fn bit(action: Action) -> u8 {
        1 << action as u8
    }

    pub fn has(self, action: Action) -> bool {
        self.0 & Self::bit(action) != 0
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn iter(self) -> impl Iterator<Item = Action> + Clone {
        Action::ALL.into_iter().filter(move |&action| self.has(action))
    }
}

/// An answer to any question of a round.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    Bet(u64),
    /// Insurance, or even money.
    Insure,
    Decline,
    Play(Action),
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Bet(chips) => write!(f, "bet {chips}"),
            Self::Insure => f.write_str("insure"),
            Self::Decline => f.write_str("decline"),
            Self::Play(action) => f.write_str(action.name()),
        }
    }
}

impl FromStr for Move {
    type Err = Illegal;

    fn from_str(text: &str) -> Result<Self, Illegal> {
        let parsed = match (text, text.strip_prefix("bet ")) {
            (_, Some(chips)) => amount(chips).map(Self::Bet),
            ("insure", _) => Some(Self::Insure),
            ("decline", _) => Some(Self::Decline),
            _ => Action::ALL.into_iter().find(|action| action.name() == text).map(Self::Play),
        };
        parsed.ok_or(Illegal)
    }
}

parlor::serde_as_text!(Move);

/// A whole number, whose thousands may be parted by commas.
fn amount(text: &str) -> Option<u64> {
    let is_grouped = text.split(',').skip(1).all(|group| group.len() == 3);
    text.parse().ok().or_else(|| text.replace(',', "").parse().ok().filter(|_| is_grouped))
}
