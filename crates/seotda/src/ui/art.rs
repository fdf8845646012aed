//! Cards as pictures.

use cards::hwatu::{Card, Kind};
use parlor::{
    Ink, Style,
    text::{Align, pad, width},
};

use crate::rules::month;

const INSIDE: usize = 9;
/// The columns that two cards take.
pub const HAND_WIDTH: usize = 2 * (INSIDE + 2) + 1;
const ROWS: usize = 5;

const PAPER: Ink = Ink::Paper(230);
const BLACK: Ink = Ink::Palette(16);
const RED: Ink = Ink::Palette(160);
const BLUE: Ink = Ink::Palette(26);
const BROWN: Ink = Ink::Palette(94);

/// Each month's plant and its colour, and what its 열 card shows.
const MONTHS: [([&str; 2], u8, &str); 10] = [
    ([r" /\   /\ ", r"/||\ /||\"], 22, ""),
    ([r" o   o-o ", r"  \o_/   "], 161, "<(')="),
    ([r" *.*.*.* ", r"*.*\|/*.*"], 168, ""),
    ([r" ;|; ;|; ", r"  ;   ;  "], 236, r"-\v/-"),
    ([r" \  Y  / ", r" \\\|/// "], 55, "|=|=|=|"),
    ([r"  (@@@)  ", r" <\_|_/> "], 125, "}{   }{"),
    ([r" :. : .: ", r"  \:|:/  "], 124, "<:(__)~"),
    ([r"  .---.  ", r"/#######\"], 236, "v  v  v"),
    ([r" \*/ \*/ ", r"  |_ _|  "], 136, r"\___/"),
    ([r" >W< >W< ", r"   \_/   "], 166, "Y(..)Y"),
];

/// One or two cards side by side. A card that is still to come lies face down.
pub fn hand(cards: &[Card], style: Style) -> Vec<String> {
    let [first, second] = [0, 1].map(|at| match cards.get(at) {
        Some(&card) => framed(face(card, style), style),
        None => framed(back(style), style),
    });
    beside(&[first, second], INSIDE + 2, 1)
}

/// Blocks of lines next to one another, each `columns` wide and `gap` apart.
pub fn beside(blocks: &[Vec<String>], columns: usize, gap: usize) -> Vec<String> {
    let line = |row: usize| {
        let cells = blocks.iter().map(|block| block.get(row).map_or("", String::as_str));
        let cells = Vec::from_iter(cells.map(|cell| pad(cell, columns, Align::Left)));
        cells.join(&" ".repeat(gap)).trim_end().to_owned()
    };
    (0..blocks.iter().map(Vec::len).max().unwrap_or(0)).map(line).collect()
}

/// A bar that is filled to `share`.
pub fn gauge(share: f64, style: Style) -> String {
    const CELLS: usize = 16;
    let filled = (share * CELLS as f64).round() as usize;
    let ink = match share {
        0.65.. => Ink::Green,
        0.35.. => Ink::Yellow,
        _ => Ink::Red,
    };
    let full = style.paint(ink, style.symbol("█", "#").repeat(filled));
    full + &style.paint(Ink::Dim, style.symbol("░", ".").repeat(CELLS - filled))
}

fn face(card: Card, style: Style) -> [String; ROWS] {
    let number = month(card);
    let (plant, colour, animal) = MONTHS[usize::from(number) - 1];
    let (kind, ink, emblem) = match card.kind() {
        Kind::Bright => ("bright", RED, "-( O )-"),
        Kind::Animal => ("animal", BROWN, animal),
        _ => ("ribbon", if matches!(number, 6 | 9 | 10) { BLUE } else { RED }, "~=====~"),
    };
    let kind = style.pick(card.kind().korean(), kind);
    let number = style.pick(format!("{number}월"), number.to_string());
    let kind = pad(&style.paint(ink, kind), INSIDE - width(&number), Align::Right);
    let name = card.month().map_or("", |month| style.pick(month.korean(), month.english()));
    let [top, bottom] = plant.map(|row| style.paint(Ink::Palette(colour), row));
    let heading = style.paint(Ink::Bold, style.paint(BLACK, number) + &kind);
    [heading, style.paint(ink, emblem), top, bottom, style.paint(BLACK, name)]
        .map(|row| style.paint(PAPER, pad(&row, INSIDE, Align::Center)))
}

fn back(style: Style) -> [String; ROWS] {
    [(); ROWS].map(|()| style.paint(RED, style.symbol("▒", "/").repeat(INSIDE)))
}

fn framed(rows: [String; ROWS], style: Style) -> Vec<String> {
    let [across, down] = style.symbol(["─", "│"], ["-", "|"]);
    let edge = |[left, right]: [&str; 2]| {
        style.paint(RED, format!("{left}{}{right}", across.repeat(INSIDE)))
    };
    let side = style.paint(RED, down);
    let mut lines = vec![edge(style.symbol(["╭", "╮"], [".", "."]))];
    lines.extend(rows.map(|row| format!("{side}{row}{side}")));
    lines.push(edge(style.symbol(["╰", "╯"], ["'", "'"])));
    lines
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_card_is_as_wide_as_its_frame() {
        for style in [Style::KOREAN, Style { color: true, ascii: true, ..Style::ENGLISH }] {
            for card in Card::seotda() {
                assert!(hand(&[card], style).iter().all(|row| width(row) == HAND_WIDTH), "{card}");
            }
        }
    }
}
