//! What screens call a card, and how one is read.

use std::str::FromStr;

use super::{Card, Combo, Name};
use crate::{CardError, serde_as_text};

impl Card {
    /// Reads a month's card in Korean notation. A long history has millions, so this is one
    /// look-up: each kind is one syllable of three bytes, and no two end in the same byte.
    fn as_written(text: &[u8]) -> Option<Self> {
        /// The card for each month and last byte of a kind, where there is one.
        static CARDS: [[Option<Card>; 256]; 13] = {
            let (mut cards, mut index) = ([[None; 256]; 13], 48);
            while index > 0 {
                index -= 1;
                let last = Card(index).kind().korean().as_bytes()[2];
                cards[index as usize / 4 + 1][last as usize] = Some(Card(index));
            }
            cards
        };
        let (number @ ([_] | [b'1', _]), kind @ [.., last]) = text.split_last_chunk::<3>()? else {
            return None;
        };
        let ones = number.last().and_then(|&digit| char::from(digit).to_digit(10))?;
        let card = CARDS.get(10 * (number.len() - 1) + ones as usize)?[usize::from(*last)]?;
        (card.kind().korean().as_bytes() == kind).then_some(card)
    }

    /// What a Korean screen calls the card: `3광`, `6청단`, `9국진`, `보너스2`.
    pub fn korean(self) -> String {
        match self.month() {
            Some(month) => format!("{month}{}", self.korean_kind()),
            None => format!("{}{}", self.korean_kind(), self.bonus_worth()),
        }
    }

    /// What an English screen calls the card: `Mar bright`, `Jun blue`, `Sep cup`, `bonus 2`.
    pub fn english(self) -> String {
        match self.month() {
            Some(month) => format!("{} {}", month.abbreviation(), self.english_kind()),
            None => format!("{} {}", self.english_kind(), self.bonus_worth()),
        }
    }

    /// [`korean`](Self::korean) without the number.
    pub fn korean_kind(self) -> &'static str {
        match self {
            Self::RAIN => "비광",
            Self::GUKJIN => "국진",
            _ => Combo::of(self).map_or(self.kind().korean_word(), Combo::korean),
        }
    }

    /// [`english`](Self::english) without the month or number.
    pub fn english_kind(self) -> &'static str {
        match self {
            Self::GUKJIN => "cup",
            _ => Combo::of(self).map_or(self.kind().english(), Combo::english_word),
        }
    }
}

impl FromStr for Card {
    type Err = CardError;

    fn from_str(text: &str) -> Result<Self, CardError> {
        if let Some(card) = Self::as_written(text.as_bytes()) {
            return Ok(card);
        }
        match text {
            "B2" => Ok(Self::BONUS_2),
            "B3" => Ok(Self::BONUS_3),
            _ => match text.parse()? {
                Name::Card(card) => Ok(card),
                _ => Err(CardError::NotHwatu(text.into())),
            },
        }
    }
}

serde_as_text!(Card);
