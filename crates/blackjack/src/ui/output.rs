//! What text is written for: its style, and whether it is read by eye or aloud.

use parlor::{
    Console, Ink, Style,
    text::{Align, columns, wrap},
};

#[derive(Clone, Copy)]
pub struct Output {
    pub style: Style,
    /// For a screen reader: sentences and lists, with no grid, rule or drawing.
    pub is_speech: bool,
    pub is_terminal: bool,
    /// The columns that a line may take.
    pub width: usize,
}

impl Output {
    /// As JSON has it.
    pub const ENGLISH: Self =
        Self { style: Style::ENGLISH, is_speech: false, is_terminal: false, width: 79 };

    pub fn of(console: &Console) -> Self {
        if console.is_json() {
            return Self::ENGLISH;
        }
        Self {
            style: console.style(),
            is_speech: console.is_speech(),
            is_terminal: console.is_terminal(),
            width: console.size().0.saturating_sub(1),
        }
    }

    pub fn prose(self, text: &str) -> String {
        if self.is_speech { text.to_owned() } else { wrap(text, self.width) }
    }

    pub fn heading(self, text: &str) -> String {
        join(self.prose(text).lines().map(|line| self.style.paint(Ink::Bold, line)), "\n")
    }

    /// Named figures, one to a line.
    pub fn figures(self, rows: &[(&str, String)]) -> String {
        if self.is_speech {
            return join(rows.iter().map(|(name, figure)| format!("{name}: {figure}")), "\n");
        }
        let rows = rows.iter().map(|(name, figure)| [format!("  {name}"), figure.clone()]);
        self.prose(&columns(&Vec::from_iter(rows), &[Align::Left]))
    }

    /// A figure with half the width of its interval.
    pub fn give_or_take(self, figure: &str, error: &str) -> String {
        let sign = if self.is_speech {
            self.style.pick("플러스마이너스", "plus or minus")
        } else {
            self.style.symbol("±", "+/-")
        };
        format!("{figure} {sign} {error}")
    }
}

/// The `parts` with `gap` between them. It compiles to far less than collecting them first.
pub fn join(parts: impl IntoIterator<Item = impl AsRef<str>>, gap: &str) -> String {
    let (mut text, mut before) = (String::new(), "");
    for part in parts {
        text = text + before + part.as_ref();
        before = gap;
    }
    text
}

/// `text` if a condition `holds`, and else nothing.
pub fn only_if<Text: Default>(holds: bool, text: Text) -> Text {
    if holds { text } else { Text::default() }
}
