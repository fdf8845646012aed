//! The faces of the cards as pixels.
//!
//! They are drawn in `small.txt` and `large.txt` beside this file, a letter to a pixel. Each
//! paragraph is a month: a line of names, and under it the four faces in the deck's order.

use std::sync::LazyLock;

use super::{Card, Kind};

/// One of the deck's inks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Color {
    White,
    Black,
    Charcoal,
    Silver,
    Red,
    DarkRed,
    Pink,
    Orange,
    Yellow,
    Tan,
    Brown,
    Green,
    Blue,
    Sky,
}

impl Color {
    /// The ink that this letter stands for in the drawings.
    fn of(letter: char) -> Self {
        match letter {
            '.' => Self::White,
            '#' => Self::Black,
            'k' => Self::Charcoal,
            's' => Self::Silver,
            'r' => Self::Red,
            'd' => Self::DarkRed,
            'p' => Self::Pink,
            'o' => Self::Orange,
            'y' => Self::Yellow,
            't' => Self::Tan,
            'w' => Self::Brown,
            'g' => Self::Green,
            'b' => Self::Blue,
            'c' => Self::Sky,
            _ => panic!("no ink has the letter {letter}"),
        }
    }
}

/// The sizes that the cards are drawn in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Size {
    /// 7×10 pixels, with no rim.
    Small,
    /// 13×20 pixels, of which the outermost are the rim.
    Large,
}

impl Size {
    /// Pixels across.
    pub const fn width(self) -> usize {
        [7, 13][self as usize]
    }

    /// Pixels down.
    pub const fn height(self) -> usize {
        [10, 20][self as usize]
    }

    /// The fifty faces in order, and then the back.
    fn drawings(self) -> &'static [Drawing] {
        static SMALL: LazyLock<Vec<Drawing>> = LazyLock::new(|| read(include_str!("small.txt")));
        static LARGE: LazyLock<Vec<Drawing>> = LazyLock::new(|| read(include_str!("large.txt")));
        match self {
            Self::Small => &SMALL,
            Self::Large => &LARGE,
        }
    }
}

type Drawing = Vec<Vec<Color>>;

fn read(sheet: &str) -> Vec<Drawing> {
    let lines = Vec::from_iter(sheet.lines().map(|line| Vec::from_iter(line.split_whitespace())));
    let mut drawings = Vec::new();
    for (names, rows) in lines.split(Vec::is_empty).filter_map(<[_]>::split_first) {
        let colors = |row: &str| row.chars().map(Color::of).collect();
        let drawing = |column: usize| rows.iter().map(|row| colors(row[column])).collect();
        drawings.extend((0..names.len()).map(drawing));
    }
    drawings
}

/// One side of a card.
///
/// ```
/// use cards::hwatu::{Card, Color, Kind, Picture, Size};
///
/// let moon = Picture::of(Card::of(8, Kind::Bright), Size::Small);
/// assert_eq!([moon.pixel(0, 0), moon.pixel(3, 3)], [Some(Color::Red), Some(Color::White)]);
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Picture {
    size: Size,
    drawing: &'static Drawing,
    rim: Color,
}

impl Picture {
    /// The face of `card`. A bright has a rim of gold, where the others have red.
    pub fn of(card: Card, size: Size) -> Self {
        let rim = if card.kind() == Kind::Bright { Color::Yellow } else { Color::Red };
        Self { size, drawing: &size.drawings()[card.index()], rim }
    }

    /// The back of any card.
    pub fn back(size: Size) -> Self {
        Self { size, drawing: &size.drawings()[Card::COUNT], rim: Color::Red }
    }

    /// The pixel `x` from the left and `y` from the top. There is none outside the card, or in a
    /// rounded corner.
    pub fn pixel(self, x: usize, y: usize) -> Option<Color> {
        let (right, bottom) = (self.size.width() - 1, self.size.height() - 1);
        if x > right || y > bottom {
            return None;
        }
        match (self.size, x == 0 || x == right, y == 0 || y == bottom) {
            (Size::Small, ..) => Some(self.drawing[y][x]),
            (Size::Large, true, true) => None,
            (Size::Large, false, false) => Some(self.drawing[y - 1][x - 1]),
            (Size::Large, ..) => Some(self.rim),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_card_has_a_drawing_of_its_own_at_both_sizes() {
        for (size, rim) in [(Size::Small, 0), (Size::Large, 2)] {
            let drawings = size.drawings();
            assert_eq!(drawings.len(), Card::COUNT + 1);
            for (index, drawing) in drawings.iter().enumerate() {
                let widths = Vec::from_iter(drawing.iter().map(Vec::len));
                assert_eq!(widths, vec![size.width() - rim; size.height() - rim], "{index}");
                assert!(!drawings[..index].contains(drawing), "{index}");
            }
        }
    }

    #[test]
    fn the_sheets_name_the_cards_in_the_order_of_the_deck() {
        let names = Vec::from_iter(Card::all().map(Card::ascii).chain(["back".into()]));
        for sheet in [include_str!("small.txt"), include_str!("large.txt")] {
            let headings = sheet.split("\n\n").filter_map(|month| month.lines().next());
            assert_eq!(Vec::from_iter(headings.flat_map(str::split_whitespace)), names);
        }
    }
}
