//! Missions, which multiply a win by score.

use cards::hwatu::{Card, CardSet};
use parlor::Rng;
use rand::{RngExt, seq::SliceRandom};
use serde::{Deserialize, Serialize};

use super::groups::{BONUS, PLAIN};

/// The most that a mission multiplies by.
pub const MAX_FACTOR: u8 = 8;
/// The cards that a mission may ask for.
const ELIGIBLE: CardSet = CardSet::from_bits(!(PLAIN.bits() | BONUS.bits()));

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "kind", content = "cards", rename_all = "lowercase")]
pub enum Mission {
    /// 대박: each of these among the winner's captures doubles.
    Cards([Card; 3]),
    /// 팡팡: each turn in which both the played and the turned card capture adds one.
    Streak,
}

impl Mission {
    #[inline(never)]
    pub fn draw(rng: &mut Rng) -> Self {
        let mut eligible = Vec::from_iter(ELIGIBLE);
        let cards = eligible.partial_shuffle(rng, 3).0;
        Self::of_cards(cards).filter(|_| rng.random()).unwrap_or(Self::Streak)
    }

    /// The mission to capture `cards`, if they can be one.
    pub fn of_cards(cards: &[Card]) -> Option<Self> {
        let sorted = Vec::from_iter(CardSet::of(cards) & ELIGIBLE).try_into().ok()?;
        (cards.len() == 3).then_some(Self::Cards(sorted))
    }

    /// The cards that it asks for, if any.
    pub fn cards(self) -> CardSet {
        if let Self::Cards(cards) = self { CardSet::of(&cards) } else { CardSet::EMPTY }
    }

    /// Whether it could have been drawn, which that of a journal need not.
    pub fn is_possible(self) -> bool {
        self == Self::Streak || (self.cards() & ELIGIBLE).len() == 3
    }
}
