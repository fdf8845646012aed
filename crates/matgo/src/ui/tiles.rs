//! The floor and the hand, drawn as rows of cards.

use cards::hwatu::{Card, CardSet, Kind, Month};
use parlor::{
    Ink, Style,
    text::{Align, pad, width},
    tr,
};

use super::names::{self, COLUMNS};
use crate::rules::{
    View,
    groups::{GUKJIN, RAIN, Set, family},
};

/// A tile is at least this wide, which is three Hangul letters, unless all months are on the floor.
const USUAL_WIDTH: usize = 6;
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
    let (korean, english) = match (Set::of(card), card.kind()) {
        (Some(Set::Godori), _) => ("고도리", "Bird"),
        (Some(Set::Hongdan), _) => ("홍단띠", "Ribbon R"),
        (Some(Set::Chodan), _) => ("초단띠", "Ribbon G"),
        (Some(Set::Cheongdan), _) => ("청단띠", "Ribbon B"),
        _ if card == RAIN => ("비광", "BRIGHT"),
        _ if card == GUKJIN => ("국진", "Animal"),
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

/// Each tile's width: what its text needs, or as much as lets all fit on a line.
fn widths(tiles: &[Tile]) -> Vec<usize> {
    let need =
        |tile: &Tile| tile.lines.iter().map(|line| width(line)).fold(USUAL_WIDTH, usize::max);
    let capped = |cap: usize| Vec::from_iter(tiles.iter().map(|tile| need(tile).min(cap)));
    let fits = |widths: &Vec<usize>| widths.iter().sum::<usize>() + widths.len() < COLUMNS;
    (1..=12).rev().map(capped).find(fits).unwrap_or_default()
}

fn draw(tiles: &[Tile], least_rows: usize, style: Style) -> Vec<String> {
    let widths = widths(tiles);
    let rows = tiles.iter().map(|tile| tile.lines.len()).fold(least_rows, usize::max);
    // Colour gives a tile its edges. Without it they are drawn.
    let edge = |is_beside_a_card| if is_beside_a_card && !style.color { '|' } else { ' ' };
    let row = |row: usize| {
        let (mut line, mut was_filled) = (String::new(), false);
        for (tile, &columns) in tiles.iter().zip(&widths) {
            let mut text = tile.lines.get(row).cloned().unwrap_or_default();
            while width(&text) > columns {
                text.pop();
            }
            let is_filled = !text.is_empty();
            let cell = pad(text.trim_end(), columns, Align::Center);
            let cell = if row == 1 { cell } else { style.paint(Ink::Bold, cell) };
            line.push(edge(was_filled || is_filled));
            line += &if is_filled {
                names::tinted(tile.colour, cell, style)
            } else {
                " ".repeat(columns)
            };
            was_filled = is_filled;
        }
        line.push(edge(was_filled));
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
            lines[1] = tr!(style, "내 뻑", "MINE");
        } else if cards.len() >= 3 && view.theirs().stacked.contains_all(cards) {
            lines[1] = tr!(style, "상대뻑", "THEIRS");
        }
        lines.extend(cards.iter().map(|card| label(card, style).to_owned()));
        let buried = String::from_iter(
            (floor & view.table.buried_under(colour)).iter().map(|card| card.to_string()),
        );
        if !buried.is_empty() {
            lines[0] = format!("{month}+{buried}");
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
        let bonus = || vec![card.to_string(), tr!(style, "보너스", "Bonus")];
        let mut lines = card.month().map_or_else(bonus, |month| heading(month, style));
        lines.push(label(card, style).to_owned());
        tiles.push(Tile { colour: card, lines });
        let matches = card.month().is_some() && !(floor & family(card)).is_empty();
        let is_special = choices.bombs.contains(card) || choices.shakes.contains(card.face());
        let text = format!(
            "[{}]{}{}",
            key(place),
            if matches { "*" } else { "" },
            if is_special { "!" } else { "" }
        );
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
    let mut rule = String::new();
    for (key, columns) in keys.iter().zip(widths(&tiles)) {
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
