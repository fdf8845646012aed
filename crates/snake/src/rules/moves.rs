//! The four ways to go.

use std::{fmt, str::FromStr};

use parlor::Illegal;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Direction {
    Up,
    Down,
    Left,
    Right,
}

impl Direction {
    pub const ALL: [Self; 4] = [Self::Up, Self::Down, Self::Left, Self::Right];

    /// The way to the left of this one.
    pub fn left(self) -> Self {
        match self {
            Self::Up => Self::Left,
            Self::Left => Self::Down,
            Self::Down => Self::Right,
            Self::Right => Self::Up,
        }
    }

    pub fn opposite(self) -> Self {
        self.left().left()
    }

    /// Its mark in a maze's drawing, and on the screen.
    pub fn arrow(self) -> char {
        match self {
            Self::Up => '^',
            Self::Down => 'v',
            Self::Left => '<',
            Self::Right => '>',
        }
    }

    pub fn word(self) -> &'static str {
        match self {
            Self::Up => "up",
            Self::Down => "down",
            Self::Left => "left",
            Self::Right => "right",
        }
    }
}

impl fmt::Display for Direction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.word())
    }
}

impl FromStr for Direction {
    type Err = Illegal;

    fn from_str(word: &str) -> Result<Self, Illegal> {
        Self::ALL.into_iter().find(|direction| direction.word() == word).ok_or(Illegal)
    }
}

parlor::serde_as_text!(Direction);
