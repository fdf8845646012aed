//! The ways a program ends early. Each travels up as an `anyhow::Error`.

use std::{error::Error, fmt};

use cards::CardError;
use serde::{Deserialize, Serialize};

use crate::text::style::Lang;

/// The player left, or nobody reads the output any more. The program exits with 0.
#[derive(Clone, Copy, Debug)]
pub struct Quit;

/// Ctrl-C arrived as a key and not as a signal. The program exits with 130.
#[derive(Clone, Copy, Debug)]
pub struct Interrupted;

/// A failure, told in both languages. Make one with [`usage!`](crate::usage) or
/// [`failure!`](crate::failure).
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Problem {
    korean: String,
    english: String,
    exit_code: u8,
}

impl Problem {
    /// A bad flag or value. The program exits with 2.
    pub fn usage(korean: String, english: String) -> Self {
        Self { korean, english, exit_code: 2 }
    }

    /// Any other failure. The program exits with 1.
    pub fn failure(korean: String, english: String) -> Self {
        Self { korean, english, exit_code: 1 }
    }

    /// Puts the flag or file that the problem is about in front of it.
    pub fn about(self, subject: impl fmt::Display) -> Self {
        self.reworded(|message, _| format!("{subject}: {message}"))
    }

    /// Adds a sentence, such as what the problem costs.
    pub fn followed_by(self, more: &Self) -> Self {
        self.reworded(|message, lang| format!("{message}. {}", more.message(lang)))
    }

    fn reworded(self, new: impl Fn(&str, Lang) -> String) -> Self {
        Self { korean: new(&self.korean, Lang::Ko), english: new(&self.english, Lang::En), ..self }
    }

    /// The message in one language.
    pub fn message(&self, lang: Lang) -> &str {
        match lang {
            Lang::Ko => &self.korean,
            Lang::En => &self.english,
        }
    }

    pub(crate) fn exit_code(&self) -> u8 {
        self.exit_code
    }
}

/// A [`Problem`] with a flag or value, from a Korean and an English format string.
#[macro_export]
macro_rules! usage {
    ($korean:literal, $english:literal $(, $($argument:tt)*)?) => {
        $crate::Problem::usage(
            format!($korean $(, $($argument)*)?),
            format!($english $(, $($argument)*)?),
        )
    };
}

/// Any other [`Problem`], from a Korean and an English format string.
#[macro_export]
macro_rules! failure {
    ($korean:literal, $english:literal $(, $($argument:tt)*)?) => {
        $crate::Problem::failure(
            format!($korean $(, $($argument)*)?),
            format!($english $(, $($argument)*)?),
        )
    };
}

impl From<CardError> for Problem {
    fn from(error: CardError) -> Self {
        let korean = match &error {
            CardError::NotFrench(text) => {
                format!("'{text}' 카드는 없습니다 (예: A, 7, T, Ks, 10♦)")
            }
            CardError::NotHwatu(text) => {
                format!("'{text}' 같은 패는 없습니다 (예: 3광, 7열, 3b, 7a)")
            }
            CardError::NotInDeck(card) => format!("이 게임의 한 벌에는 없습니다 ({card})"),
            CardError::TooMany(card) => format!("한 벌에 든 장수보다 많이 적었습니다 ({card})"),
            CardError::TooLong(most) => format!("{most}장까지 적을 수 있습니다"),
        };
        Self::usage(korean, error.to_string())
    }
}

impl fmt::Display for Quit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("the player left")
    }
}

impl fmt::Display for Interrupted {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("interrupted")
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.english)
    }
}

impl Error for Quit {}
impl Error for Interrupted {}
impl Error for Problem {}
