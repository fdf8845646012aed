//! The floor and the hand, drawn as rows of cards.

use cards::hwatu::{Card, CardSet, Combo, Kind, Month};
use parlor::{
    Ink, Style,
    text::{Align, pad, width},
    tr,
};

use super::names::{self, COLUMNS};
use crate::rules::{Counts, Phase, View, groups::month_of};

/// What stands in for a word on a tile that is too narrow for it, the longest form first.
const SHORT_FORMS: [(&str, &[&str]); 14] = [
    ("Paulownia", &["Kiri"]),
    ("Wisteria", &["Wist."]),
    ("Ribbon R", &["Ribb R", "Rib R"]),
    ("Ribbon G", &["Ribb G", "Rib G"]),
    ("Ribbon B", &["Ribb B", "Rib B"]),
    ("My ppeok", &["Mine"]),
    ("10 Oct", &["Oct"]),
    ("11 Nov", &["Nov"]),
    ("12 Dec", &["Dec"]),
    ("홍단띠", &["홍단"]),
    ("초단띠", &["초단"]),
    ("청단띠", &["청단"]),
    ("고도리", &["새"]),
    ("상대뻑", &["뻑"]),
];
/// The month's number, its name, and a stack of three.
const FLOOR_ROWS: usize = 5;

/// A column of text in the colour of a card.
struct Tile {
    colour: Card,
    lines: Vec<String>,
}

/// The key that plays the card in this place of the hand.
pub fn key(place: usize) -> usize {
    (place + 1) % 10
}

fn heading(month: Month, style: Style) -> Vec<String> {
    let name = names::month(month, style);
    let picture = style.pick(month.korean(), month.english());
    vec![tr!(style, "{name}", "{month} {name}"), picture.to_owned()]
}

fn label(card: Card, style: Style) -> &'static str {
    let (korean, english) = match (Combo::of(card), card.kind()) {
        (Some(Combo::Godori), _) => ("고도리", "Bird"),
        (Some(Combo::Hongdan), _) => ("홍단띠", "Ribbon R"),
        (Some(Combo::Chodan), _) => ("초단띠", "Ribbon G"),
        (Some(Combo::Cheongdan), _) => ("청단띠", "Ribbon B"),
        _ if card == Card::RAIN => ("비광", "BRIGHT"),
        _ if card == Card::GUKJIN => ("국진", "Animal"),
        _ if card == Card::BONUS_3 => ("피 3장", "3 junk"),
        (_, Kind::Bonus) => ("피 2장", "2 junk"),
        (_, Kind::Bright) => ("광", "BRIGHT"),
        (_, Kind::Animal) => ("열끗", "Animal"),
        (_, Kind::Ribbon) => ("띠", "Ribbon"),
        (_, Kind::Double) => ("쌍피", "Double"),
        (_, Kind::Junk) => ("피", "junk"),
    };
    style.pick(korean, english)
}

/// The three lines of a card in the hand. English has no short word for a set's ribbon, so its
/// colour takes the place of the flower.
fn face(card: Card, style: Style) -> Vec<String> {
    let bonus = || vec![card.to_string(), tr!(style, "보너스", "Bonus")];
    let mut lines = card.month().map_or_else(bonus, |month| heading(month, style));
    lines.push(label(card, style).to_owned());
    let colour = match Combo::of(card) {
        Some(Combo::Hongdan) => "Red",
        Some(Combo::Chodan) => "Grass",
        Some(Combo::Cheongdan) => "Blue",
        Some(Combo::Godori) | None => return lines,
    };
    style.pick(lines.clone(), vec![lines.swap_remove(0), colour.into(), "Ribbon".into()])
}

/// The width of each of `count` tiles in a row: that of the longest label, if so many fit.
fn tile_width(count: usize, style: Style) -> usize {
    style.pick(6, 8).min((COLUMNS - 1) / count.max(1) - 1)
}

fn fitted(text: &str, columns: usize) -> String {
    let forms = SHORT_FORMS.iter().filter(|(long, _)| *long == text).flat_map(|(_, forms)| *forms);
    let form = [text].into_iter().chain(forms.copied()).find(|form| width(form) <= columns);
    let mut text = form.unwrap_or(text).to_owned();
    while width(&text) > columns {
        text.pop();
    }
    text
}

fn draw(tiles: &[Tile], least_rows: usize, style: Style) -> Vec<String> {
    let columns = tile_width(tiles.len(), style);
    let rows = tiles.iter().map(|tile| tile.lines.len()).fold(least_rows, usize::max);
    let bar = style.paint(Ink::Dim, "|");
    let edge = |is_beside_a_card| if is_beside_a_card { &bar } else { " " };
    let row = |row: usize| {
        let (mut line, mut was_filled) = (String::new(), false);
        for tile in tiles {
            let text = fitted(tile.lines.get(row).map_or("", String::as_str), columns);
            let is_filled = !text.is_empty();
            let cell = pad(&text, columns, Align::Center);
            let cell = if row == 1 { cell } else { style.paint(Ink::Bold, cell) };
            line += edge(was_filled || is_filled);
            line += &if is_filled {
                names::tinted(tile.colour, cell, style)
            } else {
                " ".repeat(columns)
            };
            was_filled = is_filled;
        }
        line += edge(was_filled);
        line.trim_end().to_owned()
    };
    (0..rows).map(row).collect()
}

/// A tile for each month of `floor`. A 뻑 says whose it is, since its maker takes more for it.
pub fn floor(floor: CardSet, view: &View, style: Style) -> Vec<String> {
    let tile = |month| {
        let cards = floor & CardSet::month(month);
        let colour = cards.first()?;
        let mut lines = heading(month, style);
        if cards.len() >= 3 && view.mine().stacked.contains_all(cards) {
            lines[1] = tr!(style, "내 뻑", "My ppeok");
        } else if cards.len() >= 3
            && view.table.sides[view.table.rules.players.after(view.seat)]
                .stacked
                .contains_all(cards)
        {
            lines[1] = tr!(style, "상대뻑", "Ppeok");
        }
        lines.extend(cards.iter().map(|card| label(card, style).to_owned()));
        let buried = Counts::of(floor & view.table.buried_under(colour)).junk();
        if buried > 0 {
            lines[0] = tr!(style, "{month}+{buried}피", "{month} +{buried}j");
        }
        Some(Tile { colour, lines })
    };
    draw(&Vec::from_iter(Month::all().filter_map(tile)), FLOOR_ROWS, style)
}

/// The keys, on a rule, and beneath them the hand. A card that matches `floor` has a star.
pub fn hand(view: &View, floor: CardSet, style: Style) -> Vec<String> {
    let choices = view.choices();
    let (mut tiles, mut keys) = (Vec::new(), Vec::new());
    for (place, card) in view.hand.iter().enumerate() {
        tiles.push(Tile { colour: card, lines: face(card, style) });
        let matches = card.month().is_some() && !(floor & month_of(card)).is_empty();
        let is_special = choices.bombs.contains(card) || choices.shakes.contains(card.face());
        let marks = [(matches, '*'), (is_special, '!')].into_iter().filter(|&(is_due, _)| is_due);
        let text = format!("[{}]{}", key(place), String::from_iter(marks.map(|(_, mark)| mark)));
        keys.push(if matches {
            style.paint(Ink::Reverse, style.paint(Ink::Bold, text))
        } else {
            text
        });
    }
    if choices.flip {
        let count = format!("x{}", view.mine().flips);
        let lines = vec![tr!(style, "폭탄", "Bomb"), tr!(style, "뒤집기", "flip"), count];
        tiles.push(Tile { colour: Card::BONUS_2, lines });
        keys.push("[f]".to_owned());
    }
    let dashes = |count: usize| style.paint(Ink::Dim, "-".repeat(count));
    let (mut rule, columns) = (String::new(), tile_width(tiles.len(), style));
    // At any other question, 1 and 2 do not mean cards of the hand.
    for key in keys.iter().filter(|_| view.table.phase == Phase::Play) {
        let before = (columns - 3) / 2;
        rule += &(dashes(1 + before) + key + &dashes(columns.saturating_sub(before + width(key))));
    }
    let title = style.pick(" 손패 ", " Hand ");
    let spare = COLUMNS - width(&rule);
    rule += &match spare.checked_sub(width(title) + 2) {
        Some(before) => dashes(before) + title + &dashes(2),
        None => dashes(spare),
    };
    [vec![rule], draw(&tiles, 3, style)].concat()
}
