//! The 52 French-suited cards. They are shown as `K♠` or `10♦`, and read as `Ks` or `Td` too.

use std::{fmt, str::FromStr};

use crate::{CardError, Pattern, serde_as_text};

/// A suit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[allow(missing_docs)]
pub enum Suit {
    Spades,
    Hearts,
    Diamonds,
    Clubs,
}

impl Suit {
    /// The four suits.
    pub const ALL: [Self; 4] = [Self::Spades, Self::Hearts, Self::Diamonds, Self::Clubs];

    /// Whether the suit is printed in red.
    pub const fn is_red(self) -> bool {
        matches!(self, Self::Hearts | Self::Diamonds)
    }

    const fn symbol(self) -> char {
        ['♠', '♥', '♦', '♣'][self as usize]
    }

    fn from_char(c: char) -> Option<Self> {
        match c.to_ascii_lowercase() {
            's' | '♠' | '♤' => Some(Self::Spades),
            'h' | '♥' | '♡' => Some(Self::Hearts),
            'd' | '♦' | '♢' | '◆' => Some(Self::Diamonds),
            'c' | '♣' | '♧' => Some(Self::Clubs),
            _ => None,
        }
    }
}

/// A rank, ace low.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[allow(missing_docs)]
pub enum Rank {
    Ace = 1,
    Two,
    Three,
    Four,
    Five,
    Six,
    Seven,
    Eight,
    Nine,
    Ten,
    Jack,
    Queen,
    King,
}

impl Rank {
    /// The thirteen ranks, from the ace up.
    pub const ALL: [Self; 13] = {
        use Rank::*;
        [Ace, Two, Three, Four, Five, Six, Seven, Eight, Nine, Ten, Jack, Queen, King]
    };

    /// 1 for the ace, up to 13 for the king.
    pub const fn number(self) -> u8 {
        self as u8
    }

    const fn name(self) -> &'static str {
        ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"][self as usize - 1]
    }

    fn from_name(text: &str) -> Option<Self> {
        let name = if text.eq_ignore_ascii_case("T") { "10" } else { text };
        Self::ALL.into_iter().find(|rank| rank.name().eq_ignore_ascii_case(name))
    }
}

/// One card.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[allow(missing_docs)]
pub struct Card {
    pub rank: Rank,
    pub suit: Suit,
}

impl Card {
    /// One deck, in ascending order.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        Rank::ALL.into_iter().flat_map(|rank| Suit::ALL.map(|suit| Self { rank, suit }))
    }
}

/// A card as a person asks for it: a rank, and a suit if they care.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub struct Wanted {
    pub rank: Rank,
    pub suit: Option<Suit>,
}

impl Pattern<Card> for Wanted {
    fn matches(&self, card: &Card) -> bool {
        self.rank == card.rank && self.suit.is_none_or(|suit| suit == card.suit)
    }

    fn is_vague(&self) -> bool {
        self.suit.is_none()
    }
}

impl fmt::Display for Rank {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl fmt::Display for Card {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.rank, self.suit.symbol())
    }
}

impl fmt::Display for Wanted {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.suit {
            Some(suit) => Card { rank: self.rank, suit }.fmt(f),
            None => self.rank.fmt(f),
        }
    }
}

impl FromStr for Wanted {
    type Err = CardError;

    fn from_str(text: &str) -> Result<Self, CardError> {
        // A suit pasted from a chat carries the selector that makes it an emoji.
        let bare = text.trim_end_matches(['\u{fe0e}', '\u{fe0f}']);
        let mut chars = bare.chars();
        let suit = chars.next_back().and_then(Suit::from_char);
        let rank = Rank::from_name(if suit.is_some() { chars.as_str() } else { bare });
        rank.map(|rank| Self { rank, suit }).ok_or_else(|| CardError::NotFrench(text.into()))
    }
}

impl FromStr for Card {
    type Err = CardError;

    fn from_str(text: &str) -> Result<Self, CardError> {
        let Wanted { rank, suit } = text.parse()?;
        suit.map(|suit| Self { rank, suit }).ok_or_else(|| CardError::NotFrench(text.into()))
    }
}

serde_as_text!(Card);
serde_as_text!(Wanted);

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_card_reads_back() {
        assert_eq!(Card::all().count(), 52);
        assert!(Card::all().all(|card| card.to_string().parse() == Ok(card)));
    }

    #[test]
    fn cards_are_read_as_people_type_them() {
        for (typed, shown) in
            [("td", "10♦"), ("10D", "10♦"), ("kS", "K♠"), ("a", "A"), ("Q♥️", "Q♥")]
        {
            assert_eq!(typed.parse::<Wanted>().unwrap().to_string(), shown);
        }
        for typed in ["", "s", "1", "11", "Kx", "♠K"] {
            assert!(typed.parse::<Wanted>().is_err(), "{typed}");
        }
    }
}
