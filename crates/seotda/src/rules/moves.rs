//! A seat's decision, and its words in journals and the line protocol.

use std::{fmt, str::FromStr};

use cards::hwatu::Card;
use parlor::Illegal;

use super::{betting::Bet, hand::Hand};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    Bet(Bet),
    /// Lays one of the first two of three cards face up.
    Show(Card),
    /// Plays these two of three cards.
    Keep(Hand),
}

parlor::serde_as_text!(Move);

impl From<Bet> for Move {
    fn from(bet: Bet) -> Self {
        Self::Bet(bet)
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Bet(bet) => f.write_str(bet.word()),
            Self::Show(card) => write!(f, "show {card}"),
            Self::Keep(Hand([first, second])) => write!(f, "keep {first} {second}"),
        }
    }
}

impl FromStr for Move {
    type Err = Illegal;

    fn from_str(text: &str) -> Result<Self, Illegal> {
        let Some((verb, cards)) = text.split_once(' ') else {
            let bet = Bet::ALL.into_iter().find(|bet| bet.word() == text);
            return bet.map(Self::Bet).ok_or(Illegal);
        };
        match (verb, &*cards::parse_list(cards).map_err(|_| Illegal)?) {
            ("show", &[card]) => Ok(Self::Show(card)),
            ("keep", &[first, second]) => Ok(Self::Keep(Hand([first, second]))),
            _ => Err(Illegal),
        }
    }
}
