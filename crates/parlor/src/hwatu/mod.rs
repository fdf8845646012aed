//! Hwatu cards on a [`Canvas`]: pictures on a blanket, their labels, and the chart of a deck.
//!
//! ```
//! use cards::hwatu::{Card, Size};
//! use parlor::{Canvas, Style, hwatu::{self, Side}};
//!
//! let style = Style { color: true, ..Style::ENGLISH };
//! let mut canvas = Canvas::new(9, style);
//! hwatu::blanket(&mut canvas, 0, 0, 9, 7);
//! hwatu::draw(&mut canvas, 1, 0, Side::Face(Card::RAIN), Size::Small);
//! canvas.lines(1, 5, &hwatu::label(Card::RAIN, 7, style));
//! assert!(canvas.to_lines()[6].contains("bright"));
//! ```

mod chart;

use std::fmt::Display;

use cards::hwatu::{Card, Color, Combo, Kind, Picture, Size};
pub use chart::{Group, Wording, chart, show_chart};

use crate::{
    console::Canvas,
    text::{Align, Ink, Style, has_256_colors, pad, width},
};

/// What can be seen of a card.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    /// Its face.
    Face(Card),
    /// Its back.
    Back,
    /// This many rows of pixels from the top of its face. Another card has slid down that far.
    Squeezed(Card, usize),
}

/// Whether cards are pictures for this player. If not, they are text.
pub fn has_pictures(style: Style) -> bool {
    style.color && !style.ascii
}

/// The rows of text that a picture takes.
pub const fn rows(size: Size) -> usize {
    size.height() / 2
}

/// The one of two palette entries that the terminal has. The nearest of 16 colours would turn
/// pink into white and tan into grey, so each is chosen by eye.
fn of_palette(of_256: u8, of_16: u8) -> u8 {
    if has_256_colors() { of_256 } else { of_16 }
}

fn palette(color: Color) -> u8 {
    match color {
        Color::White => of_palette(231, 15),
        Color::Black => of_palette(16, 0),
        Color::Charcoal => of_palette(240, 8),
        Color::Silver => of_palette(250, 7),
        Color::Red => of_palette(160, 9),
        Color::DarkRed => of_palette(88, 1),
        Color::Pink => of_palette(218, 13),
        Color::Orange => of_palette(208, 3),
        Color::Yellow => of_palette(220, 11),
        Color::Tan => of_palette(179, 3),
        Color::Brown => of_palette(94, 1),
        Color::Green => of_palette(34, 10),
        Color::Blue => of_palette(27, 4),
        Color::Sky => of_palette(117, 14),
    }
}

fn blanket_color() -> u8 {
    of_palette(22, 2)
}

/// Paints the green ground that pictures lie on. Without it, black foliage has no outline.
pub fn blanket(canvas: &mut Canvas, x: usize, y: usize, columns: usize, rows: usize) {
    canvas.fill(x, y, columns, rows, blanket_color());
}

/// `text` in a colour that reads on the blanket.
pub fn on_blanket(text: impl Display, style: Style) -> String {
    style.paint(Ink::Palette(of_palette(231, 0)), text)
}

/// `text` on a ground of one of the deck's inks, in black or white.
pub fn on_color(ground: Color, text: impl Display, style: Style) -> String {
    use Color::*;
    let is_dark = matches!(ground, Black | Charcoal | Red | DarkRed | Brown | Blue);
    let letters = Ink::Palette(palette(if is_dark { White } else { Black }));
    style.paint(Ink::Paper(palette(ground)), style.paint(letters, text))
}

/// `text` on the colour of `card`'s kind: gold for a bright, and for a ribbon its own.
/// A plain 피 has none, so that the others stand out.
pub fn tinted(card: Card, text: impl Display, style: Style) -> String {
    let ground = match card.kind() {
        Kind::Bright => Color::Yellow,
        Kind::Animal => Color::Tan,
        Kind::Ribbon if Combo::of(card) == Some(Combo::Cheongdan) => Color::Blue,
        Kind::Ribbon => Color::Red,
        Kind::Double | Kind::Bonus => Color::Sky,
        Kind::Junk => return text.to_string(),
    };
    on_color(ground, text, style)
}

/// What a card is called in the player's language.
pub fn name(card: Card, style: Style) -> String {
    style.pick(card.korean(), card.english())
}

/// Draws a card with its top left corner in the cell at `x` and `y`.
pub fn draw(canvas: &mut Canvas, x: usize, y: usize, side: Side, size: Size) {
    draw_top(canvas, x, y, side, size, rows(size));
}

/// Like [`draw`], for a window that has room for only so many `rows` of the picture.
pub fn draw_top(canvas: &mut Canvas, x: usize, y: usize, side: Side, size: Size, rows: usize) {
    let back = Picture::back(size);
    let pixel = |x, y: usize| match side {
        Side::Face(card) => Picture::of(card, size).pixel(x, y),
        Side::Back => back.pixel(x, y),
        Side::Squeezed(card, open) => {
            let cover = y.checked_sub(open).and_then(|y| back.pixel(x, y));
            cover.or_else(|| Picture::of(card, size).pixel(x, y).filter(|_| open > 0))
        }
    };
    let color = |x, y| pixel(x, y).map_or_else(blanket_color, palette);
    for row in 0..rows {
        for column in 0..size.width() {
            canvas.pixels(x + column, y + row, color(column, 2 * row), color(column, 2 * row + 1));
        }
    }
}

/// A card's month and kind, centred in `columns` (6 at least) to stand under its picture: one line
/// if they are as many as a large card takes, and otherwise two.
pub fn label(card: Card, columns: usize, style: Style) -> Vec<String> {
    label_as(card, (Wording::USUAL.kind)(card, style), columns, style)
}

/// Like [`label`], with a game's own word for the `kind`.
pub fn label_as(card: Card, kind: &str, columns: usize, style: Style) -> Vec<String> {
    let is_one_line = columns >= Size::Large.width();
    let room = if is_one_line { columns - width(kind) - 1 } else { columns };
    let (month, kind) = match card.month() {
        Some(month) => {
            let name = style.pick(month.korean(), month.abbreviation());
            let tight = style.pick(format!("{month}{name}"), name.to_owned());
            let mut forms = [format!("{month} {name}"), tight].into_iter();
            (forms.find(|form| width(form) <= room).unwrap_or(format!("{month}월")), kind)
        }
        None => (kind.to_owned(), if card == Card::BONUS_2 { "2" } else { "3" }),
    };
    let centred = |text: &str| pad(text, columns, Align::Center);
    let month = on_blanket(month, style);
    let tinted = |card, kind| on_blanket(tinted(card, kind, style), style);
    if is_one_line {
        return vec![centred(&format!("{month} {}", tinted(card, kind.to_owned())))];
    }
    vec![centred(&month), tinted(card, centred(kind))]
}

#[cfg(test)]
mod tests {
    use super::*;

    const COLOR: Style = Style { color: true, ..Style::KOREAN };

    fn drawn(side: Side) -> Vec<String> {
        let mut canvas = Canvas::new(Size::Large.width(), COLOR);
        draw(&mut canvas, 0, 0, side, Size::Large);
        canvas.to_lines()
    }

    #[test]
    fn a_squeezed_card_opens_from_the_top() {
        let (face, back) = (drawn(Side::Face(Card::RAIN)), drawn(Side::Back));
        assert_eq!(drawn(Side::Squeezed(Card::RAIN, 0)), back);
        assert_eq!(drawn(Side::Squeezed(Card::RAIN, 20)), face);
        let half = drawn(Side::Squeezed(Card::RAIN, 10));
        assert_eq!((&half[..5], &half[6..]), (&face[..5], &back[1..5]));
    }

    #[test]
    fn every_label_fits_and_reads_back() {
        for (card, style) in Card::all().flat_map(|c| [(c, Style::KOREAN), (c, Style::ENGLISH)]) {
            for columns in 6..=14 {
                let lines = label(card, columns, style);
                assert!(lines.iter().all(|line| width(line) == columns), "{lines:?}");
                assert_eq!(lines.join(" ").parse(), Ok(card.face()), "{lines:?}");
            }
        }
    }
}
