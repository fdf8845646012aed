//! What cards, sets and amounts are called, and the colour of each month.

use std::fmt::Display;

use cards::hwatu::{Card, CardSet, Combo, Kind, Month};
use parlor::{
    Ink, Style,
    text::{flow, grouped},
    tr,
};

use crate::rules::groups::month_of;

/// The columns that a line may take. The eightieth would make some terminals wrap.
pub const COLUMNS: usize = 79;

const MONTHS: [&str; 12] =
    ["Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec"];

/// `text` on the colour of `card`'s month.
pub fn tinted(card: Card, text: impl Display, style: Style) -> String {
    const BLACK: u8 = 16;
    const WHITE: u8 = 231;
    const COLOURS: [(u8, u8); 13] = [
        (28, WHITE),
        (160, WHITE),
        (218, BLACK),
        (240, WHITE),
        (57, WHITE),
        (127, WHITE),
        (94, WHITE),
        (252, BLACK),
        (220, BLACK),
        (208, BLACK),
        (149, BLACK),
        (25, WHITE),
        (87, BLACK),
    ];
    let (paper, letters) = COLOURS[card.month().map_or(12, Month::index)];
    style.paint(Ink::Paper(paper), style.paint(Ink::Palette(letters), text))
}

pub fn month(month: Month, style: Style) -> String {
    style.pick(format!("{month}월"), MONTHS[month.index()].to_owned())
}

/// A card as it is typed: `3광`, or `3b`.
pub fn notation(card: Card, style: Style) -> String {
    style.pick(card.to_string(), card.ascii())
}

fn english_kind(card: Card) -> &'static str {
    match card.kind() {
        Kind::Bright => "bright",
        Kind::Animal => "animal",
        Kind::Ribbon => "ribbon",
        Kind::Double => "double",
        Kind::Junk => "junk",
        Kind::Bonus => "bonus",
    }
}

/// A card in a sentence: `3광`, or `Mar bright`.
pub fn card(card: Card, style: Style) -> String {
    cards(card.into(), style)
}

/// Cards in a sentence, month by month: `3광 3피 8열`, or `Mar bright+junk, Aug animal`.
pub fn cards(mut left: CardSet, style: Style) -> String {
    let mut groups = Vec::new();
    while let Some(first) = left.first() {
        let group = (left & month_of(first)).iter();
        let written = Vec::from_iter(group.clone().map(|card| card.to_string())).join(" ");
        let kinds = Vec::from_iter(group.map(english_kind)).join("+");
        let spoken = first.month().map(|of| format!("{} {kinds}", month(of, style)));
        groups.push(tinted(
            first,
            spoken.filter(|_| style.pick(false, true)).unwrap_or(written),
            style,
        ));
        left -= month_of(first);
    }
    groups.join(style.pick(" ", ", "))
}

/// The game's own name for a set.
pub fn set(set: Combo, style: Style) -> &'static str {
    match set {
        Combo::Godori => style.pick("고도리", "godori"),
        Combo::Hongdan => style.pick("홍단", "hongdan"),
        Combo::Chodan => style.pick("초단", "chodan"),
        Combo::Cheongdan => style.pick("청단", "cheongdan"),
    }
}

/// What a set is, in English.
pub fn set_meaning(set: Combo) -> &'static str {
    match set {
        Combo::Godori => "birds",
        Combo::Hongdan => "red ribbons",
        Combo::Chodan => "grass ribbons",
        Combo::Cheongdan => "blue ribbons",
    }
}

/// A set's name, and in English its meaning too.
pub fn set_explained(which: Combo, style: Style) -> String {
    let (name, meaning) = (set(which, style), set_meaning(which));
    tr!(style, "{name}", "{name} ({meaning})")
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

/// `pieces` in as few lines as hold them whole. The first line starts with `lead`.
pub fn lines(lead: &str, pieces: &[String], gap: &str) -> Vec<String> {
    flow([lead, "  "], pieces, gap, COLUMNS)
}
