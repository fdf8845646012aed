//! `seotda learn`.

use cards::{Deck, hwatu::Card};
use parlor::Lessons;
use serde::Deserialize;

use crate::rules::{DEFAULT_ANTE, DEFAULT_CHIPS, Options, Seotda, Variant};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Deal {
    deck: Deck<Card>,
    #[serde(default)]
    cards: Variant,
}

impl Lessons for Seotda {
    const LESSONS: &str = include_str!("../../content/lessons.toml");

    type Deal = Deal;
}

impl From<Deal> for Options {
    fn from(Deal { deck, cards }: Deal) -> Self {
        Self { decks: vec![deck], ..Self::new(&[DEFAULT_CHIPS; 2], DEFAULT_ANTE, cards) }
    }
}
