//! What a seat may do.

use std::{fmt, str::FromStr};

use parlor::Illegal;
use serde::{Deserialize, Serialize};

/// How many numbers are said in a turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Count(pub u8);

impl Count {
    pub fn numbers(self) -> u32 {
        self.0.into()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    GoFirst,
    GoSecond,
    Say(Count),
}

parlor::serde_as_text!(Move);

impl fmt::Display for Count {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::GoFirst => f.write_str("first"),
            Self::GoSecond => f.write_str("second"),
            Self::Say(count) => count.fmt(f),
        }
    }
}

impl FromStr for Move {
    type Err = Illegal;

    fn from_str(text: &str) -> Result<Self, Illegal> {
        match text {
            "first" => Ok(Self::GoFirst),
            "second" => Ok(Self::GoSecond),
            _ if text.starts_with('+') => Err(Illegal),
            _ => text.parse().map(Count).map(Self::Say).map_err(|_| Illegal),
        }
    }
}
