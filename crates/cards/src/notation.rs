//! Lists of cards as text, and what can be wrong with them.

use std::{error::Error, fmt, str::FromStr};

/// Why some cards were refused.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum CardError {
    /// The text is no French card.
    NotFrench(String),
    /// The text is no Hwatu card.
    NotHwatu(String),
    /// The card exists, but this game's deck does not have it.
    NotInDeck(String),
    /// The card is named more often than the deck holds it.
    TooMany(String),
    /// The list has more cards than this, which is more than any game has.
    TooLong(usize),
}

impl fmt::Display for CardError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NotFrench(text) => {
                write!(f, "there is no card '{text}' (cards look like A, 7, T, Ks or 10♦)")
            }
            Self::NotHwatu(text) => {
                write!(f, "there is no card '{text}' (cards look like 3광, 7열, 3b or 7a)")
            }
            Self::NotInDeck(card) => write!(f, "this game's deck has no {card}"),
            Self::TooMany(card) => write!(f, "{card} is named more often than the deck holds it"),
            Self::TooLong(most) => write!(f, "a list has at most {most} cards"),
        }
    }
}

impl Error for CardError {}

/// No card's name has more bytes than this.
const MAX_NAME_BYTES: usize = 40;
/// Nor more words.
const MAX_WORDS: usize = 5;
/// Names are searched for, which is too slow for a list without end.
const MAX_CARDS: usize = 1_000;

/// Reads cards with spaces, commas, `/`, `;`, `+` or nothing between them. A name may have
/// several words.
///
/// ```
/// use cards::{hwatu::Card, parse_list};
///
/// assert_eq!(parse_list::<Card>("1광3광/Aug bright")?, parse_list("1b 3b 8b")?);
/// # Ok::<(), cards::CardError>(())
/// ```
pub fn parse_list<C: FromStr<Err = CardError>>(text: &str) -> Result<Vec<C>, CardError> {
    // Journals have a card to a word, and must be read quickly.
    let mut cards = Vec::with_capacity(text.len() / 3);
    for word in text.split_ascii_whitespace() {
        match word.parse() {
            Ok(card) => cards.push(card),
            Err(_) => return parse_loosely(text),
        }
    }
    Ok(cards)
}

pub(crate) fn is_separator(letter: char) -> bool {
    letter.is_whitespace() || is_punctuation(letter)
}

fn is_punctuation(letter: char) -> bool {
    matches!(letter, ',' | '/' | ';' | '+' | '·' | '、')
}

fn parse_loosely<C: FromStr<Err = CardError>>(text: &str) -> Result<Vec<C>, CardError> {
    let mut cards = Vec::new();
    // A comma after 월 parts nothing.
    for piece in text.replace("월,", "월 ").split(is_punctuation) {
        let piece = Vec::from_iter(piece.split_whitespace()).join(" ");
        let (mut rest, mut from_word) = (piece.as_str(), piece.as_str());
        while !rest.is_empty() {
            let Some((card, after)) = first_card(rest) else {
                return Err(refusal::<C>(from_word));
            };
            if cards.len() == MAX_CARDS {
                return Err(CardError::TooLong(MAX_CARDS));
            }
            cards.push(card);
            rest = after.trim_start();
            if rest.len() < after.len() {
                from_word = rest;
            }
        }
    }
    Ok(cards)
}

/// The longest name that `text` starts with, and the text after it.
fn first_card<C: FromStr>(text: &str) -> Option<(C, &str)> {
    let splits = (1..=MAX_NAME_BYTES).rev().filter_map(|end| text.split_at_checked(end));
    // `22` is one wrong card, and not two twos.
    let digit = |letter: char| letter.is_ascii_digit();
    let in_number = |name: &str, rest: &str| name.ends_with(digit) && rest.starts_with(digit);
    splits
        .filter(|(name, rest)| !name.ends_with(' ') && !in_number(name, rest))
        .find_map(|(name, rest)| Some((name.parse().ok()?, rest)))
}

/// The error for the words at the start of `text`, up to the next that begins a card.
fn refusal<C: FromStr<Err = CardError>>(text: &str) -> CardError {
    let mut spaces = text.match_indices(' ').map(|(at, _)| at).zip(1..);
    let is_end = |&(at, words): &(usize, usize)| {
        words == MAX_WORDS || first_card::<C>(&text[at + 1..]).is_some()
    };
    let end = spaces.find(is_end).map(|(at, _)| at);
    let words = &text[..end.unwrap_or(text.len())];
    words.parse::<C>().err().unwrap_or_else(|| CardError::NotInDeck(words.into()))
}

/// Makes a type with `Display` and `FromStr` a string in JSON.
#[macro_export]
macro_rules! serde_as_text {
    ($type:ty) => {
        impl $crate::__serde::Serialize for $type {
            fn serialize<S: $crate::__serde::Serializer>(&self, s: S) -> Result<S::Ok, S::Error> {
                s.collect_str(self)
            }
        }

        impl<'de> $crate::__serde::Deserialize<'de> for $type {
            fn deserialize<D: $crate::__serde::Deserializer<'de>>(d: D) -> Result<Self, D::Error> {
                let text = <String as $crate::__serde::Deserialize>::deserialize(d)?;
                text.parse().map_err($crate::__serde::de::Error::custom)
            }
        }
    };
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::{french, hwatu};

    #[test]
    fn the_card_that_does_not_exist_is_named() {
        assert_eq!(parse_list::<hwatu::Card>("1광 2광"), Err(CardError::NotHwatu("2광".into())));
        assert_eq!(parse_list::<hwatu::Card>("3월"), Err(CardError::NotHwatu("3월".into())));
        let wrong = parse_list::<hwatu::Card>("1광 Feb bright 3광");
        assert_eq!(wrong, Err(CardError::NotHwatu("Feb bright".into())));
        assert_eq!(parse_list::<french::Wanted>("A 22"), Err(CardError::NotFrench("22".into())));
        assert_eq!(parse_list::<french::Wanted>("A,1"), Err(CardError::NotFrench("1".into())));
    }

    #[test]
    fn a_list_without_end_is_refused() {
        assert_eq!(parse_list::<hwatu::Card>(&"1b".repeat(50_000)), Err(CardError::TooLong(1_000)));
        let nonsense = parse_list::<hwatu::Card>(&"x ".repeat(50_000));
        assert_eq!(nonsense, Err(CardError::NotHwatu("x x x x x".into())));
    }

    proptest! {
        #[test]
        fn whatever_is_read_is_shown_as_the_same_cards(text in "[0-9aAtTkKsSbBjd♠♦광열끗띠쌍피월 ,é]{0,8}") {
            if let Ok(cards) = parse_list::<hwatu::Card>(&text) {
                prop_assert!(cards.iter().all(|card| card.to_string().parse() == Ok(*card)));
            }
            if let Ok(cards) = parse_list::<french::Wanted>(&text) {
                prop_assert!(cards.iter().all(|card| card.to_string().parse() == Ok(*card)));
            }
        }
    }
}
