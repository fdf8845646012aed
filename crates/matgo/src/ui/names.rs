//! What cards, sets and amounts are called.

use std::fmt::Display;

use cards::hwatu::{Card, CardSet, Combo, Kind, Month};
use parlor::{
    Style, hwatu,
    text::{Particle, flow, grouped},
    tr,
};

/// The columns that a line may take. The eightieth would make some terminals wrap.
pub const COLUMNS: usize = 79;

/// The key that plays the card in this place of the hand.
pub fn key(place: usize) -> usize {
    (place + 1) % 10
}

pub fn month(month: Month, style: Style) -> String {
    style.pick(format!("{month}월"), month.abbreviation().to_owned())
}

/// A card in a sentence, on its kind's colour: `3광`, or `Mar bright`.
pub fn card(card: Card, style: Style) -> String {
    hwatu::tinted(card, hwatu::name(card, style), style)
}

/// Cards in a sentence: `3광 3피`, or `Mar bright, Mar junk`.
pub fn cards(cards: CardSet, style: Style) -> String {
    Vec::from_iter(cards.iter().map(|one| card(one, style))).join(style.pick(" ", ", "))
}

/// The game's own name for a set.
pub fn set(set: Combo, style: Style) -> &'static str {
    style.pick(set.korean(), set.romanized())
}

/// A set's name, and in English its meaning too.
pub fn set_explained(which: Combo, style: Style) -> String {
    let (name, meaning) = (set(which, style), which.english());
    tr!(style, "{name}", "{name} ({meaning})")
}

/// `광 3장`, or `3 brights`.
pub fn count(kind: Kind, count: u8, style: Style) -> String {
    let plural = if count == 1 || kind == Kind::Junk { "" } else { "s" };
    style.pick(
        format!("{} {count}장", kind.korean_word()),
        format!("{count} {}{plural}", kind.english()),
    )
}

pub fn points(count: impl Display, style: Style) -> String {
    let count = grouped(count);
    let plural = if count.trim_start_matches(['+', '-']) == "1" { "" } else { "s" };
    tr!(style, "{count}점", "{count} point{plural}")
}

pub fn money(amount: impl Display, style: Style) -> String {
    let amount = grouped(amount);
    tr!(style, "{amount}원", "{amount} KRW")
}

pub fn times(factor: impl Display, style: Style) -> String {
    format!("{}{}", style.symbol("×", "x"), grouped(factor))
}

/// A title for what follows it on its line. Korean has no colon there.
pub fn label(title: &str, style: Style) -> String {
    tr!(style, "{title}", "{title}:")
}

pub fn listed(items: impl IntoIterator<Item = impl Display>) -> String {
    Vec::from_iter(items.into_iter().map(|item| item.to_string())).join(", ")
}

/// A word as the subject of a sentence.
pub fn subject(word: impl Display, style: Style) -> String {
    style.pick(Particle::Subject.after(&word), word.to_string())
}

/// `pieces` in as few lines as hold them whole. The first line starts with `lead`.
pub fn lines(lead: &str, pieces: &[String], gap: &str) -> Vec<String> {
    flow([lead, "  "], pieces, gap, COLUMNS)
}
