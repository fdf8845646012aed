//! Cards as pictures.

use cards::hwatu::{Card, Kind};
use parlor::{
    Ink, Style,
    text::{Align, bar, beside, pad, width},
};

use crate::rules::month;

const INSIDE: usize = 9;
/// The columns that two cards take.
pub const HAND_WIDTH: usize = 2 * (INSIDE + 2) + 1;
/// How much shows of a card that is tucked under another.
const TUCKED: usize = 3;
/// The columns that two cards take when one is tucked.
pub const FAN_WIDTH: usize = 1 + TUCKED + INSIDE + 2;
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
        Some(&card) => framed(face(card, style), true, style),
        None => framed(back(style), true, style),
    });
    beside(&[first, second], INSIDE + 2, 1)
}

/// Two cards in fewer columns, the first tucked under the second.
pub fn fan([under, over]: [Card; 2], style: Style) -> Vec<String> {
    let (plant, colour, _) = MONTHS[usize::from(month(under)) - 1];
    let (kind, ink, _) = emblem(under);
    let [top, bottom] = plant.map(|row| style.paint(Ink::Palette(colour), &row[..TUCKED]));
    let number = style.paint(BLACK, month(under));
    let kind = style.paint(ink, style.pick(under.kind().korean(), &kind[..1]));
    let [number, kind] = [number, kind].map(|text| style.paint(Ink::Bold, text));
    let rows = [number, kind, top, bottom, String::new()]
        .map(|row| style.paint(PAPER, pad(&row, TUCKED, Align::Left)));
    beside(&[framed(rows, false, style), framed(face(over, style), true, style)], 0, 0)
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
    bar(filled, CELLS, ink, style)
}

/// A card's kind in English, its ink, and the picture that marks it.
fn emblem(card: Card) -> (&'static str, Ink, &'static str) {
    let number = month(card);
    match card.kind() {
        Kind::Bright => ("bright", RED, "-( O )-"),
        Kind::Animal => ("animal", BROWN, MONTHS[usize::from(number) - 1].2),
        _ => ("ribbon", if matches!(number, 6 | 9 | 10) { BLUE } else { RED }, "~=====~"),
    }
}

fn face(card: Card, style: Style) -> [String; ROWS] {
    let (number, (kind, ink, emblem)) = (month(card), emblem(card));
    let (plant, colour, _) = MONTHS[usize::from(number) - 1];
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

/// A card that is not whole has no right edge.
fn framed(rows: [String; ROWS], is_whole: bool, style: Style) -> Vec<String> {
    let [across, down] = style.symbol(["─", "│"], ["-", "|"]);
    let across = style.paint(RED, across.repeat(width(&rows[0])));
    let line = |[left, right]: [&str; 2], inside: &str| {
        style.paint(RED, left) + inside + &style.paint(RED, if is_whole { right } else { "" })
    };
    let mut lines = vec![line(style.symbol(["╭", "╮"], [".", "."]), &across)];
    lines.extend(rows.map(|row| line([down, down], &row)));
    lines.push(line(style.symbol(["╰", "╯"], ["'", "'"]), &across));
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
                assert!(fan([card; 2], style).iter().all(|row| width(row) == FAN_WIDTH), "{card}");
            }
        }
    }
}
