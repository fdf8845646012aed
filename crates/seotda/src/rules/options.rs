//! What is fixed for a sitting.

use std::ops::RangeInclusive;

use cards::{Deck, hwatu::Card};
use parlor::Illegal;
use serde::{Deserialize, Serialize};

pub type Chips = u64;

/// What a seat may start with, and what the ante may be.
pub const AMOUNTS: RangeInclusive<Chips> = 1..=1_000_000_000;
pub const DEFAULT_CHIPS: Chips = 10_000;
pub const DEFAULT_ANTE: Chips = 100;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Options {
    /// What each seat starts with.
    pub chips: Vec<Chips>,
    pub ante: Chips,
    #[serde(rename = "cards", default, skip_serializing_if = "Variant::is_default")]
    pub variant: Variant,
    /// 땡값: whether a 땡 or 광땡 that wins a showdown is paid a bonus.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub ttaeng: bool,
    /// The cards on top after each of the first shuffles.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub decks: Vec<Deck<Card>>,
}

impl Options {
    /// A table with fair shuffles.
    pub fn new(chips: &[Chips], ante: Chips, variant: Variant) -> Self {
        Self { chips: chips.to_vec(), ante, variant, ttaeng: false, decks: Vec::new() }
    }
}

/// How many cards a seat is dealt. In JSON it is that number.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "usize", try_from = "usize")]
pub enum Variant {
    #[default]
    TwoCards = 2,
    /// One of the first two lies face up, and any two of the three are played.
    ThreeCards = 3,
}

impl Variant {
    pub fn cards(self) -> usize {
        self as usize
    }

    fn is_default(&self) -> bool {
        *self == Self::default()
    }
}

impl From<Variant> for usize {
    fn from(variant: Variant) -> Self {
        variant.cards()
    }
}

impl TryFrom<usize> for Variant {
    type Error = Illegal;

    fn try_from(cards: usize) -> Result<Self, Illegal> {
        [Self::TwoCards, Self::ThreeCards].into_iter().find(|it| it.cards() == cards).ok_or(Illegal)
    }
}
