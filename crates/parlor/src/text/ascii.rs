//! The last line of defence for `--ascii`: nicknames, paths and symbols that a screen let through.

use std::{borrow::Cow, fmt::Write};

use unicode_normalization::char::decompose_canonical;

use super::hangul::Syllable;

/// `text` with no symbol outside ASCII. Unless it `keeps_letters`, Hangul is romanised.
pub(super) fn to_ascii(text: &str, keeps_letters: bool) -> Cow<'_, str> {
    if text.is_ascii() {
        return text.into();
    }
    let mut ascii = String::with_capacity(text.len());
    for letter in text.chars() {
        if letter.is_ascii() || (keeps_letters && letter.is_alphabetic()) {
            ascii.push(letter);
        } else if let Some(syllable) = Syllable::of(letter) {
            ascii += &syllable.romanised();
        } else if let Some(symbol) = stand_in(letter) {
            ascii += symbol;
        } else {
            let mut base = None;
            decompose_canonical(letter, |part| base = base.or(Some(part)));
            ascii.push(base.filter(char::is_ascii).unwrap_or('?'));
        }
    }
    ascii.into()
}

fn stand_in(symbol: char) -> Option<&'static str> {
    Some(match symbol {
        '♠' => "s",
        '♥' => "h",
        '♦' => "d",
        '♣' => "c",
        '▶' | '›' | '»' => ">",
        '◀' | '‹' | '«' => "<",
        '▲' | '↑' => "^",
        '▼' | '↓' => "v",
        '→' => "->",
        '←' => "<-",
        '×' => "x",
        '±' => "+/-",
        '≥' => ">=",
        '≤' => "<=",
        '…' => "...",
        '−' | '–' | '—' | '·' | '─' | '━' => "-",
        '═' => "=",
        '│' | '┃' | '║' => "|",
        '\u{2500}'..='\u{257f}' => "+",
        '\u{2580}'..='\u{259f}' | '■' => "#",
        '★' | '☆' | '●' | '•' | '◆' => "*",
        '‘' | '’' => "'",
        '“' | '”' => "\"",
        _ => return None,
    })
}

/// The same JSON value in ASCII alone.
pub(crate) fn escape_json(json: &str) -> String {
    let mut ascii = String::with_capacity(json.len());
    for unit in json.encode_utf16() {
        match u8::try_from(unit).ok().filter(u8::is_ascii) {
            Some(byte) => ascii.push(byte.into()),
            None => drop(write!(ascii, "\\u{unit:04x}")),
        }
    }
    ascii
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    #[test]
    fn korean_keeps_its_letters_and_english_has_none() {
        assert_eq!(to_ascii("▶민수 K♠ ×2", true), ">민수 Ks x2");
        assert_eq!(to_ascii("▶민수 Zoé 🎴", false), ">minsu Zoe ?");
    }

    proptest! {
        #[test]
        fn nothing_slips_through(text in ".{0,20}") {
            prop_assert!(to_ascii(&text, false).is_ascii());
            let json = escape_json(&serde_json::to_string(&text).unwrap());
            prop_assert!(json.is_ascii());
            prop_assert_eq!(serde_json::from_str::<String>(&json).unwrap(), text);
        }
    }
}
