//! How text is written for a player: language, symbols and colour.

use std::{borrow::Cow, env, fmt::Display, sync::LazyLock};

use anstyle::{Ansi256Color, AnsiColor, Color, Effects};
use clap::ValueEnum;
use serde::{Deserialize, Serialize};
use termini::{NumberCapability, TermInfo};

/// The code that ends every ink.
pub(crate) const RESET: &str = "\x1b[0m";

/// A language that every message exists in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[allow(missing_docs, reason = "the codes explain themselves")]
pub enum Lang {
    Ko,
    En,
}

/// How text is to be written for this player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Style {
    /// The language.
    pub lang: Lang,
    /// Whether to keep to ASCII symbols. The console replaces any that slip through.
    pub ascii: bool,
    /// Whether to use colour.
    pub color: bool,
}

/// A colour or an emphasis. It never carries a fact alone. The named colours can be read on a dark
/// background and on a light one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "the names explain themselves")]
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

impl Ink {
    /// The escape code that starts it.
    pub(crate) fn code(self) -> String {
        self.for_terminal(has_256_colors()).render().to_string()
    }

    fn for_terminal(self, has_256_colors: bool) -> anstyle::Style {
        let indexed = |index| match has_256_colors {
            true => Color::Ansi256(Ansi256Color(index)),
            false => anstyle_lossy::xterm_to_ansi(index.into(), Default::default()).into(),
        };
        // Of the 16 colours, yellow, green and cyan are too pale for a white background.
        let named = |index, among_16: anstyle::Style| match has_256_colors {
            true => Ansi256Color(index).on_default(),
            false => among_16,
        };
        match self {
            Self::Bold => Effects::BOLD.into(),
            Self::Dim => Effects::DIMMED.into(),
            Self::Reverse => Effects::INVERT.into(),
            Self::Red => named(196, AnsiColor::Red.on_default()),
            Self::Green => named(28, Effects::BOLD.into()),
            Self::Yellow => named(130, AnsiColor::Magenta.on_default()),
            Self::Blue => named(27, AnsiColor::BrightBlue.on_default()),
            Self::Magenta => named(163, AnsiColor::Magenta.on_default()),
            Self::Cyan => named(30, AnsiColor::BrightBlue.on_default()),
            Self::Palette(index) => indexed(index).on_default(),
            Self::Paper(index) => anstyle::Style::new().bg_color(Some(indexed(index))),
        }
    }
}

/// How many colours a terminal has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Colors {
    None,
    Sixteen,
    Palette,
}

static COLORS: LazyLock<Colors> = LazyLock::new(|| {
    let [term, colorterm] = ["TERM", "COLORTERM"].map(|name| env::var(name).unwrap_or_default());
    let entry = TermInfo::from_name(&term).ok();
    let count = entry.map(|entry| entry.number_cap(NumberCapability::MaxColors).unwrap_or(0));
    // Terminals with a palette set `COLORTERM`, whatever `TERM` says. But so does rxvt, with 88.
    let has_more = !colorterm.is_empty() && !colorterm.starts_with("rxvt");
    match count.unwrap_or(if has_few_colors(&term) { 16 } else { 256 }) {
        ..8 => Colors::None,
        ..256 if !has_more => Colors::Sixteen,
        _ => Colors::Palette,
    }
});

/// Whether the terminal has any colours.
pub(crate) fn has_colors() -> bool {
    *COLORS != Colors::None
}

/// Whether the terminal has the palette of 256. If not, each ink becomes the nearest of 16.
pub fn has_256_colors() -> bool {
    *COLORS == Colors::Palette
}

/// A guess by name, for a terminal that terminfo does not know.
fn has_few_colors(term: &str) -> bool {
    ["ansi", "cygwin", "linux", "rxvt", "screen", "tmux", "xterm"].contains(&term)
        || ["vt1", "vt2", "cons"].iter().any(|start| term.starts_with(start))
        || ["-color", "-8color", "-16color"].iter().any(|end| term.ends_with(end))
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

    /// `text` as it may be printed: under `--ascii`, without the symbols that slipped through.
    pub(crate) fn fit(self, text: &str) -> Cow<'_, str> {
        if self.ascii { super::ascii::to_ascii(text, self.lang == Lang::Ko) } else { text.into() }
    }

    /// `text` in `ink`, if colour is on. Inks nest.
    pub fn paint(self, ink: Ink, text: impl Display) -> String {
        let text = text.to_string();
        if !self.color || text.is_empty() {
            return text;
        }
        let start = ink.code();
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
        let text = style.paint(Ink::Bold, style.paint(Ink::Dim, "a") + "b");
        assert_eq!(text, "\x1b[1m\x1b[2ma\x1b[0m\x1b[1mb\x1b[0m");
        assert_eq!(Style::ENGLISH.paint(Ink::Red, "a"), "a");
    }

    const NAMED: [Ink; 6] = [Ink::Red, Ink::Green, Ink::Yellow, Ink::Blue, Ink::Magenta, Ink::Cyan];

    #[test]
    fn every_named_colour_has_contrast_on_black_and_on_white() {
        for ink in NAMED {
            let color = ink.for_terminal(true).get_fg_color().unwrap();
            let rgb = anstyle_lossy::color_to_rgb(color, Default::default());
            // Relative luminance and contrast ratio, as in WCAG 2.
            let linear = |part: u8| ((f64::from(part) / 255.0 + 0.055) / 1.055).powf(2.4);
            let light = 0.2126 * linear(rgb.0) + 0.7152 * linear(rgb.1) + 0.0722 * linear(rgb.2);
            let ratios = [(light + 0.05) / 0.05, 1.05 / (light + 0.05)];
            assert!(ratios.iter().all(|&ratio| ratio > 3.9), "{ink:?}: {ratios:?}");
        }
    }

    #[test]
    fn a_terminal_of_16_colours_gets_no_other() {
        for ink in NAMED.into_iter().chain([Ink::Palette(208), Ink::Paper(22)]) {
            assert!(!ink.for_terminal(false).render().to_string().contains(";5;"), "{ink:?}");
        }
        assert_eq!(["linux", "xterm", "xterm-16color"].map(has_few_colors), [true; 3]);
        assert_eq!(["xterm-256color", "xterm-kitty", ""].map(has_few_colors), [false; 3]);
    }
}
