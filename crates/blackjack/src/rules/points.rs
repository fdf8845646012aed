//! What cards are worth, alone and together.

use std::{fmt, str::FromStr};

use cards::{
    CardError,
    french::{Card, Rank, Wanted},
};

/// A card as the rules see it: an ace, a 2 to 9, or any of the four tens.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Value {
    Ace,
    Two,
    Three,
    Four,
    Five,
    Six,
    Seven,
    Eight,
    Nine,
    Ten,
}

impl Value {
    pub const ALL: [Self; 10] = {
        use Value::*;
        [Ace, Two, Three, Four, Five, Six, Seven, Eight, Nine, Ten]
    };

    /// Its place in [`Self::ALL`].
    #[inline]
    pub const fn index(self) -> usize {
        self as usize
    }

    /// An ace counts 1 here.
    pub const fn points(self) -> u8 {
        self as u8 + 1
    }

    /// The card that would make a natural with this one.
    pub const fn partner(self) -> Option<Self> {
        match self {
            Self::Ace => Some(Self::Ten),
            Self::Ten => Some(Self::Ace),
            _ => None,
        }
    }
}

impl From<Rank> for Value {
    fn from(rank: Rank) -> Self {
        Self::ALL[usize::from(rank.number().min(10)) - 1]
    }
}

impl From<Card> for Value {
    fn from(card: Card) -> Self {
        card.rank.into()
    }
}

impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(["A", "2", "3", "4", "5", "6", "7", "8", "9", "T"][self.index()])
    }
}

impl FromStr for Value {
    type Err = CardError;

    fn from_str(text: &str) -> Result<Self, CardError> {
        text.parse::<Wanted>().map(|card| card.rank.into())
    }
}

cards::serde_as_text!(Value);

/// The best sum of some cards.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Total {
    /// Whether an ace counts 11 in `points`.
    pub soft: bool,
    pub points: u8,
}

impl Total {
    pub fn of(card: Value) -> Self {
        Self::default().plus(card)
    }

    #[inline]
    pub fn plus(self, card: Value) -> Self {
        let hard = self.hard() + card.points();
        let soft = (self.soft | (card == Value::Ace)) & (hard <= 11);
        Self { soft, points: hard + 10 * u8::from(soft) }
    }

    /// The sum with every ace as 1.
    pub fn hard(self) -> u8 {
        self.points - 10 * u8::from(self.soft)
    }

    pub fn is_bust(self) -> bool {
        self.points > 21
    }
}

#[cfg(test)]
mod tests {
    use super::{Value::*, *};

    #[test]
    fn an_ace_counts_eleven_while_it_can() {
        let total = |cards: &[Value]| {
            let total = cards.iter().fold(Total::default(), |total, &card| total.plus(card));
            (total.points, total.soft)
        };
        assert_eq!(total(&[Ace, Ace]), (12, true));
        assert_eq!(total(&[Ace, Ten]), (21, true));
        assert_eq!(total(&[Five, Ace, Ace, Five]), (12, false));
        assert_eq!(total(&[Ten, Ace, Ace]), (12, false));
    }
}
