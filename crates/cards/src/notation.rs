//! Lists of cards as text, and what can be wrong with them.

use std::{error::Error, fmt, str::FromStr};

/// Why some cards were refused. Each variant names the card.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum CardError {
    /// The text is no French card.
    NotFrench(String),
    /// The text is no Hwatu card.
    NotHwatu(String),
    /// The card exists, but this game's deck does not have it.
    NotInDeck(String),
    /// The card is named more often than the deck holds it.
    TooMany(String),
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
        }
    }
}

impl Error for CardError {}

/// Reads cards separated by spaces or commas. `3월 광` is one card.
pub fn parse_list<C: FromStr<Err = CardError>>(text: &str) -> Result<Vec<C>, CardError> {
    let mut words = text.split(|c: char| c == ',' || c.is_whitespace()).filter(|w| !w.is_empty());
    let mut cards = Vec::with_capacity(text.len() / 3);
    while let Some(word) = words.next() {
        let kind = if word.ends_with('월') { words.next() } else { None };
        cards.push(match kind {
            Some(kind) => format!("{word} {kind}").parse()?,
            None => word.parse()?,
        });
    }
    Ok(cards)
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
    fn lists_take_spaces_commas_and_spelled_out_months() {
        let cards: Vec<hwatu::Card> = parse_list(" 3월 광,7열끗 , 11월 쌍피\t1j b2").unwrap();
        let shown: Vec<String> = cards.iter().map(ToString::to_string).collect();
        assert_eq!(shown, ["3광", "7열", "11쌍", "1피", "B2"]);
    }

    #[test]
    fn the_card_that_does_not_exist_is_named() {
        assert_eq!(parse_list::<hwatu::Card>("1광 2광"), Err(CardError::NotHwatu("2광".into())));
        assert_eq!(parse_list::<hwatu::Card>("3월"), Err(CardError::NotHwatu("3월".into())));
        assert_eq!(parse_list::<french::Wanted>("A,1"), Err(CardError::NotFrench("1".into())));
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
