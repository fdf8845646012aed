//! A hand: its cards, and the few facts about them that the rules depend on.

use std::ops::Deref;

use arrayvec::ArrayVec;
use cards::french::Card;
use serde::{Deserialize, Serialize};

use super::{Total, Value};

/// A hand's cards in the order dealt. No hand draws at 21, so none has more than 21 cards.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Cards(pub(super) ArrayVec<Card, 21>);

impl Cards {
    pub(super) fn with(&self, card: Card) -> Self {
        self.iter().copied().chain([card]).collect()
    }

    pub fn total(&self) -> Total {
        self.iter().fold(Total::default(), |total, &card| total.plus(card.into()))
    }
}

impl Deref for Cards {
    type Target = [Card];

    fn deref(&self) -> &[Card] {
        &self.0
    }
}

impl FromIterator<Card> for Cards {
    fn from_iter<I: IntoIterator<Item = Card>>(cards: I) -> Self {
        Self(cards.into_iter().collect())
    }
}

/// All that the rules ask about a hand. The table, the calculator and the simulator share it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Holding {
    pub total: Total,
    /// The value of its two cards, if it is two of one value.
    pub pair: Option<Value>,
    size: Size,
    origin: Origin,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Size {
    One,
    Two,
    More,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Origin {
    Dealt,
    Split,
    SplitAce,
}

impl Holding {
    /// A hand's first card.
    #[inline]
    pub fn new(card: Value, from_split: bool) -> Self {
        let origin = match (from_split, card) {
            (false, _) => Origin::Dealt,
            (true, Value::Ace) => Origin::SplitAce,
            (true, _) => Origin::Split,
        };
        Self { total: Total::of(card), pair: None, size: Size::One, origin }
    }

    /// A hand of `cards`, of which there must be one at least.
    pub fn of(cards: &[impl Into<Value> + Copy], from_split: bool) -> Self {
        let first = Self::new(cards[0].into(), from_split);
        cards[1..].iter().fold(first, |holding, &card| holding.plus(card.into()))
    }

    #[inline]
    pub fn plus(self, card: Value) -> Self {
        let is_second = self.size == Size::One;
        Self {
            total: self.total.plus(card),
            pair: (is_second & (self.total.hard() == card.points())).then_some(card),
            size: if is_second { Size::Two } else { Size::More },
            origin: self.origin,
        }
    }

    /// The hand without the facts that matter only to its first two cards.
    pub fn total_only(self) -> Self {
        Self { pair: None, size: Size::More, origin: Origin::Dealt, ..self }
    }

    /// The finished hand with no more than decides its ending: all totals up to 16 fare alike.
    pub fn at_showdown(self) -> Self {
        Self {
            total: Total { soft: false, points: self.total.points.max(16) },
            ..self.total_only()
        }
    }

    pub fn has_two_cards(self) -> bool {
        self.size == Size::Two
    }

    pub fn is_from_split(self) -> bool {
        self.origin != Origin::Dealt
    }

    pub fn is_split_ace(self) -> bool {
        self.origin == Origin::SplitAce
    }

    pub fn is_natural(self) -> bool {
        self.has_two_cards() & (self.total.points == 21) & !self.is_from_split()
    }
}
