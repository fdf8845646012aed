//! The 52 French-suited cards. They are shown as `K♠` or `10♦`, and read as people write them.
//!
//! ```
//! use cards::french::Card;
//!
//! for name in ["Ks", "♠K", "king of spades", "스페이드 킹"] {
//!     assert_eq!(name.parse::<Card>()?.to_string(), "K♠");
//! }
//! # Ok::<(), cards::CardError>(())
//! ```

use std::{fmt, str::FromStr};

use crate::{CardError, Pattern, serde_as_text};

/// A suit that is pasted from a chat is followed by one of these.
const EMOJI_SELECTORS: [char; 2] = ['\u{fe0e}', '\u{fe0f}'];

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

    /// Its English name, such as `spades`.
    pub const fn english(self) -> &'static str {
        ["spades", "hearts", "diamonds", "clubs"][self as usize]
    }

    /// Its Korean name, such as `스페이드`.
    pub const fn korean(self) -> &'static str {
        ["스페이드", "하트", "다이아몬드", "클로버"][self as usize]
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

    /// The suit whose letter or Korean name starts `text`, and the rest of the text.
    fn strip(text: &str) -> Option<(Self, &str)> {
        let mut letters = text.chars();
        if let Some(suit) = Self::from_char(letters.next()?) {
            return Some((suit, letters.as_str()));
        }
        let others = [(Self::Diamonds, "다이아"), (Self::Clubs, "클럽")];
        let mut names = Self::ALL.map(|suit| (suit, suit.korean())).into_iter().chain(others);
        names.find_map(|(suit, name)| Some((suit, text.strip_prefix(name)?.trim_start())))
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

    /// Its English name, such as `seven` or `king`.
    pub const fn english(self) -> &'static str {
        [
            "ace", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "jack",
            "queen", "king",
        ][self as usize - 1]
    }

    /// Its Korean name, such as `7` or `킹`.
    pub const fn korean(self) -> &'static str {
        match self {
            Self::Ace => "에이스",
            Self::Jack => "잭",
            Self::Queen => "퀸",
            Self::King => "킹",
            _ => self.name(),
        }
    }

    const fn name(self) -> &'static str {
        ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"][self as usize - 1]
    }

    fn from_name(text: &str) -> Option<Self> {
        let name = if text.eq_ignore_ascii_case("T") { "10" } else { text };
        let find = |name_of: fn(Self) -> &'static str| {
            Self::ALL.into_iter().find(|&rank| name_of(rank).eq_ignore_ascii_case(name))
        };
        find(Self::name).or_else(|| find(Self::english)).or_else(|| find(Self::korean))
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

    /// As `K♠` or `Ks`, which is how a journal has it.
    fn with_suit_last(text: &str) -> Option<Self> {
        let mut letters = text.chars();
        let suit = Suit::from_char(letters.next_back()?)?;
        // `tens` is a plural, and no ten of spades.
        let is_word = text.is_ascii() && text.len() > "10s".len();
        Some(Self { rank: Rank::from_name(letters.as_str()).filter(|_| !is_word)?, suit })
    }

    /// As `♠K` or `스페이드 K`.
    fn with_suit_first(text: &str) -> Option<Self> {
        let (suit, rank) = Suit::strip(text)?;
        Some(Self { rank: Rank::from_name(rank.trim_start_matches(EMOJI_SELECTORS))?, suit })
    }

    /// As `king of spades`.
    fn in_english(text: &str) -> Option<Self> {
        let text = text.to_ascii_lowercase();
        let (rank, name) = text.split_once(" of ").or_else(|| text.split_once(' '))?;
        let is_named =
            |suit: &Suit| suit.english().trim_end_matches('s') == name.trim_end_matches('s');
        Some(Self { rank: Rank::from_name(rank)?, suit: Suit::ALL.into_iter().find(is_named)? })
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
        let bare = text.trim_end_matches(EMOJI_SELECTORS);
        let exactly = |Card { rank, suit }| Self { rank, suit: Some(suit) };
        (Card::with_suit_last(bare).map(exactly))
            .or_else(|| Rank::from_name(bare).map(|rank| Self { rank, suit: None }))
            .or_else(|| Card::with_suit_first(bare).or_else(|| Card::in_english(bare)).map(exactly))
            .ok_or_else(|| CardError::NotFrench(text.into()))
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
        for card @ Card { rank, suit } in Card::all() {
            let english = format!("{} of {}", rank.english(), suit.english());
            let korean = format!("{} {}", suit.korean(), rank.korean());
            for name in [card.to_string(), english, korean] {
                assert_eq!(name.parse(), Ok(card));
            }
        }
    }

    #[test]
    fn cards_are_read_as_people_type_them() {
        for (typed, shown) in
            [("td", "10♦"), ("10D", "10♦"), ("kS", "K♠"), ("a", "A"), ("Q♥️", "Q♥")]
        {
            assert_eq!(typed.parse::<Wanted>().unwrap().to_string(), shown);
        }
        let list = |text| crate::parse_list::<Wanted>(text).unwrap();
        for typed in ["♠K♥7", "♠️K ♥️7", "King of Spades 7 hearts", "스페이드 킹, 하트7", "sk h7"]
        {
            assert_eq!(list(typed), list("Ks 7h"), "{typed}");
        }
        assert_eq!(list("ace six seven 에이스"), list("A 6 7 A"));
        for typed in ["", "s", "1", "11", "Kx", "♠K♥", "aces", "king of"] {
            assert!(typed.parse::<Wanted>().is_err(), "{typed}");
        }
    }
}
