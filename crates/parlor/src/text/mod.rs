//! Words on the screen: two languages, colour, columns and numbers.

mod ascii;
mod hangul;
mod layout;
mod numbers;
mod particle;

use std::fmt::Display;

use clap::ValueEnum;
use serde::{Deserialize, Serialize};

pub(crate) use ascii::{escape_json, to_ascii};
pub(crate) use hangul::keystrokes;
pub(crate) use layout::printable;
pub use layout::{Align, beside, columns, flow, pad, width, wrap};
pub use numbers::{bar, grouped, percent, signed};
pub use particle::Particle;

/// A language that every message exists in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[allow(missing_docs, reason = "the codes explain themselves")]
pub enum Lang {
    Ko,
    En,
}

/// How text is to be written for this player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Style {
    /// The language.
    pub lang: Lang,
    /// Whether to keep to ASCII symbols. The console replaces any that slip through.
    pub ascii: bool,
    /// Whether to use colour.
    pub color: bool,
}

/// A colour or an emphasis. It never carries a fact alone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "the names explain themselves")]
#[non_exhaustive]
pub enum Ink {
    Bold,
    Dim,
    Reverse,
    Red,
    Green,
    Yellow,
    Blue,
    Magenta,
    Cyan,
    /// One of the 256 colours of the terminal's palette.
    Palette(u8),
    /// A background from that palette.
    Paper(u8),
}

impl Style {
    /// English without colour, as JSON has it.
    pub const ENGLISH: Self = Self { lang: Lang::En, ascii: false, color: false };
    /// Korean without colour.
    pub const KOREAN: Self = Self { lang: Lang::Ko, ..Self::ENGLISH };

    /// The one of two things that is in the player's language.
    pub fn pick<T>(self, korean: T, english: T) -> T {
        match self.lang {
            Lang::Ko => korean,
            Lang::En => english,
        }
    }

    /// A symbol, or its stand-in under `--ascii`.
    pub fn symbol<T>(self, unicode: T, ascii: T) -> T {
        if self.ascii { ascii } else { unicode }
    }

    /// `text` in `ink`, if colour is on. Inks nest.
    pub fn paint(self, ink: Ink, text: impl Display) -> String {
        const RESET: &str = "\x1b[0m";
        let text = text.to_string();
        if !self.color || text.is_empty() {
            return text;
        }
        let start = match ink {
            Ink::Bold => "\x1b[1m",
            Ink::Dim => "\x1b[2m",
            Ink::Reverse => "\x1b[7m",
            Ink::Red => "\x1b[31m",
            Ink::Green => "\x1b[32m",
            Ink::Yellow => "\x1b[33m",
            Ink::Blue => "\x1b[94m",
            Ink::Magenta => "\x1b[35m",
            Ink::Cyan => "\x1b[36m",
            Ink::Palette(index) => &format!("\x1b[38;5;{index}m"),
            Ink::Paper(index) => &format!("\x1b[48;5;{index}m"),
        };
        let inner = text.strip_suffix(RESET).unwrap_or(&text);
        format!("{start}{}{RESET}", inner.replace(RESET, &format!("{RESET}{start}")))
    }
}

/// Formats a message in the player's language. It takes both, so neither can be missing.
///
/// ```
/// let cards = 3;
/// assert_eq!(parlor::tr!(parlor::Style::KOREAN, "{cards}장", "{cards} cards"), "3장");
/// ```
#[macro_export]
macro_rules! tr {
    ($style:expr, $korean:literal, $english:literal $(, $($argument:tt)*)?) => {
        match $style.lang {
            $crate::Lang::Ko => format!($korean $(, $($argument)*)?),
            $crate::Lang::En => format!($english $(, $($argument)*)?),
        }
    };
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_outer_ink_goes_on_after_an_inner_one() {
        let style = Style { color: true, ..Style::ENGLISH };
        let text = style.paint(Ink::Bold, style.paint(Ink::Red, "a") + "b");
        assert_eq!(text, "\x1b[1m\x1b[31ma\x1b[0m\x1b[1mb\x1b[0m");
        assert_eq!(Style::ENGLISH.paint(Ink::Red, "a"), "a");
    }
}
