//! One card, drawn in any size.

use cards::french::{Card, Suit};
use parlor::{Canvas, Ink, Style};

use crate::ui::names::{self, CARD_PAPER};

const BACK_PAPER: u8 = 25;
const BACK_PATTERN: u8 = 68;

/// The suits in pixels, two to a row of text, in the order of [`Suit::ALL`].
const LARGE_SUITS: [[&str; 10]; 4] = [
    [
        "....#....",
        "...###...",
        "..#####..",
        ".#######.",
        "#########",
        "#########",
        "#########",
        ".##.#.##.",
        "....#....",
        "...###...",
    ],
    [
        ".........",
        ".##...##.",
        "####.####",
        "#########",
        "#########",
        "#########",
        ".#######.",
        "..#####..",
        "...###...",
        "....#....",
    ],
    [
        "....#....",
        "...###...",
        "...###...",
        "..#####..",
        ".#######.",
        ".#######.",
        "..#####..",
        "...###...",
        "...###...",
        "....#....",
    ],
    [
        "...###...",
        "..#####..",
        "..#####..",
        "...###...",
        ".##.#.##.",
        "#########",
        "#########",
        ".##.#.##.",
        "....#....",
        "...###...",
    ],
];
const MEDIUM_SUITS: [[&str; 6]; 4] = [
    ["..#..", ".###.", "#####", "#####", "..#..", ".###."],
    [".#.#.", "#####", "#####", "#####", ".###.", "..#.."],
    ["..#..", ".###.", "#####", ".###.", "..#..", "....."],
    [".###.", ".###.", "##.##", "##.##", "..#..", ".###."],
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Size {
    Large,
    Medium,
    Small,
}

impl Size {
    pub const ALL: [Self; 3] = [Self::Large, Self::Medium, Self::Small];

    pub const fn columns(self) -> usize {
        [13, 7, 5][self as usize]
    }

    pub const fn rows(self) -> usize {
        [9, 5, 3][self as usize]
    }

    fn picture(self, suit: Suit) -> &'static [&'static str] {
        match self {
            Self::Large => &LARGE_SUITS[suit as usize],
            Self::Medium => &MEDIUM_SUITS[suit as usize],
            Self::Small => &[],
        }
    }
}

/// The left `columns` of a card, which is face down if it is `None`. Two still show what it is.
pub fn draw(card: Option<Card>, size: Size, columns: usize, style: Style) -> Canvas {
    let (mut canvas, rows) = (Canvas::new(columns, style), size.rows());
    let Some(Card { rank, suit }) = card else {
        canvas.fill(0, 0, columns, rows, BACK_PAPER);
        for y in 0..rows {
            let weave = [r"/\", r"\/"][y % 2].repeat(columns);
            canvas.text(0, y, &style.paint(Ink::Palette(BACK_PATTERN), weave));
        }
        return canvas;
    };
    let color = names::suit_color(suit);
    let inked = |text: &str| style.paint(Ink::Bold, style.paint(Ink::Palette(color), text));
    let (rank, pip) = (rank.to_string(), names::suit(suit, style));
    canvas.fill(0, 0, columns, rows, CARD_PAPER);
    if columns < size.columns() {
        canvas.lines(0, 0, &[inked(&rank), inked(pip)]);
        return canvas;
    }
    let (margin, picture) = (usize::from(size == Size::Large), size.picture(suit));
    canvas.text(columns - margin - rank.len(), rows - 1, &inked(&rank));
    if picture.is_empty() || style.ascii {
        canvas.text(margin, 0, &inked(&rank));
        canvas.text(columns / 2, rows / 2, &inked(pip));
        return canvas;
    }
    canvas.text(margin, 0, &inked(&(rank + pip)));
    let (left, top) = ((columns - picture[0].len()) / 2, (rows - picture.len() / 2) / 2);
    let shade = |pixel: u8| if pixel == b'#' { color } else { CARD_PAPER };
    for (y, pair) in (top..).zip(picture.chunks(2)) {
        for (x, (upper, lower)) in (left..).zip(pair[0].bytes().zip(pair[1].bytes())) {
            canvas.pixels(x, y, shade(upper), shade(lower));
        }
    }
    canvas
}
