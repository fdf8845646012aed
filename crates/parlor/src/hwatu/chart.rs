//! Cards laid out in titled groups, as pages of pictures or as lines of text.

use anyhow::Result;
use cards::hwatu::{Card, Size};

use super::{Side, blanket, draw, has_pictures, label_as, name, on_blanket, rows, tinted};
use crate::{
    console::{Canvas, Console},
    text::{Ink, Style, flow, width, wrap},
    tr,
};

/// The columns between two groups in a row.
const GAP: usize = 2;
/// A window of this many columns and rows holds two large months across and three down.
const ROOM_FOR_LARGE: (usize, usize) = (116, 36);

/// What a game calls its cards in a chart.
#[derive(Clone, Copy, Debug)]
pub struct Wording {
    /// A card's whole name.
    pub name: fn(Card, Style) -> String,
    /// The word for its kind, which stands under its picture.
    pub kind: fn(Card, Style) -> &'static str,
}

impl Wording {
    /// As in Go-Stop, where the card of a set is called by that set.
    pub const USUAL: Self =
        Self { name, kind: |card, style| style.pick(card.korean_kind(), card.english_kind()) };
}

/// Cards under a title.
#[derive(Clone, Debug)]
pub struct Group {
    /// What the cards have in common.
    pub title: String,
    /// The cards, in the order that they are shown.
    pub cards: Vec<Card>,
}

impl Group {
    /// A group for each month of `deck`, and one for its bonus cards.
    pub fn by_month(deck: impl IntoIterator<Item = Card>, style: Style) -> Vec<Self> {
        let deck = Vec::from_iter(deck);
        let months = deck.chunk_by(|one, other| one.month() == other.month());
        months
            .map(|cards| Self { title: month_title(cards[0], style), cards: cards.into() })
            .collect()
    }

    fn is_month(&self, style: Style) -> bool {
        self.cards
            .iter()
            .all(|&card| card.month().is_some() && self.title == month_title(card, style))
    }

    fn written(&self, wording: Wording, columns: usize, style: Style) -> Canvas {
        let names = self.cards.iter().map(|&card| tinted(card, (wording.name)(card, style), style));
        let mut lines = self.title_lines(columns, style);
        lines.extend(flow(["  ", "  "], &Vec::from_iter(names), ", ", columns - 1));
        let mut canvas = Canvas::new(columns, style);
        canvas.lines(0, 0, &lines);
        canvas
    }

    fn title_lines(&self, columns: usize, style: Style) -> Vec<String> {
        wrap(&self.title, columns).lines().map(|line| style.paint(Ink::Bold, line)).collect()
    }
}

fn month_title(card: Card, style: Style) -> String {
    match card.month() {
        Some(month) => style.pick(
            format!("{month}월 {}", month.korean()),
            format!("{month} {}: {}", month.abbreviation(), month.english()),
        ),
        None => tr!(style, "보너스", "Bonus cards"),
    }
}

/// Shows `sections` over the whole screen, each from a page of its own, or prints them.
pub fn show_chart(
    console: &mut Console,
    sections: Vec<Vec<Group>>,
    wording: Wording,
) -> Result<()> {
    let style = console.style();
    console.page(move |window| {
        let pages =
            |groups: &Vec<Group>| chart(groups, wording, window.columns, window.rows, style);
        sections.iter().flat_map(pages).collect()
    })
}

/// `groups` on pages of at most `columns` and `rows`.
pub fn chart(
    groups: &[Group],
    wording: Wording,
    columns: usize,
    rows: usize,
    style: Style,
) -> Vec<Canvas> {
    let is_roomy = columns >= ROOM_FOR_LARGE.0 && rows >= ROOM_FOR_LARGE.1;
    let size = if is_roomy { Size::Large } else { Size::Small };
    let strips = match has_pictures(style) && columns > 4 * (size.width() + 1) {
        true => strips(groups, wording, columns, size, style),
        false => groups.iter().map(|group| group.written(wording, columns, style)).collect(),
    };
    let mut pages: Vec<Canvas> = Vec::new();
    for strip in strips {
        match pages.last_mut().filter(|page| page.height() + strip.height() <= rows) {
            Some(page) => page.paste(0, page.height(), &strip),
            None => pages.push(strip),
        }
    }
    pages
}

/// Rows of pictures, with as many groups side by side as fit. A long group takes several.
fn strips(
    groups: &[Group],
    wording: Wording,
    columns: usize,
    size: Size,
    style: Style,
) -> Vec<Canvas> {
    let pitch = size.width() + 1;
    let (mut strips, mut left) = (Vec::new(), columns);
    for group in groups {
        let mut titles = group.title_lines(columns - 1, style);
        for cards in group.cards.chunks(columns / pitch) {
            let widest =
                titles.iter().map(|line| width(line)).fold(cards.len() * pitch, usize::max);
            if left + widest > columns || titles.len() != 1 {
                strips.push(Canvas::new(columns, style));
                left = 1;
            }
            let strip = strips.last_mut().expect("the first group starts a strip");
            let labels = Vec::from_iter(cards.iter().map(|&card| {
                let mut lines = label_as(card, (wording.kind)(card, style), size.width(), style);
                // A month's title has said what the first of two lines would.
                lines.split_off(if group.is_month(style) { lines.len() - 1 } else { 0 })
            }));
            let (top, bottom) = (titles.len(), titles.len() + rows(size));
            let known = strip.height();
            blanket(strip, 0, known, columns, (bottom + labels[0].len()).saturating_sub(known));
            strip.lines(left, 0, &Vec::from_iter(titles.drain(..).map(|t| on_blanket(t, style))));
            for ((&card, label), x) in cards.iter().zip(&labels).zip((left..).step_by(pitch)) {
                draw(strip, x, top, Side::Face(card), size);
                strip.lines(x, bottom, label);
            }
            left = if top == 1 { left + widest + GAP } else { columns };
        }
    }
    strips
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_page_fits_its_window_and_no_card_is_left_out() {
        for (columns, rows, color) in
            [(80, 22, true), (132, 41, true), (40, 22, true), (40, 22, false)]
        {
            let style = Style { color, ..Style::ENGLISH };
            let pages =
                chart(&Group::by_month(Card::all(), style), Wording::USUAL, columns, rows, style);
            assert!(pages.iter().all(|page| page.height() <= rows));
            let text = String::from_iter(pages.iter().flat_map(Canvas::to_lines));
            let kinds = ["bright", "red", "grass", "blue", "ribbon", "junk"];
            let counts = kinds.map(|kind| text.matches(kind).count());
            assert_eq!(counts, [5, 3, 3, 3, 1, 22], "{columns} columns");
        }
    }
}
