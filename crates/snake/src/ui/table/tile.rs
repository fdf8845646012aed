//! What each cell of the board looks like.

use parlor::{Ink, Style, text};

use crate::rules::{Direction, Ending, View};

// Colours of the terminal's palette. Every tile has its own background, so that the board looks
// the same on a light terminal and a dark one.
const BLACK: u8 = 16;
const WHITE: u8 = 231;
const GROUND: u8 = 235;
const GROUND_DOT: u8 = 243;
/// Many terminals of 16 colours show their dark grey as black.
const BASIC_GROUND_DOT: u8 = 248;
const STONE: u8 = 61;
const STONE_MARK: u8 = 104;
const RED: u8 = 160;
const YELLOW: u8 = 226;
const ORANGE: u8 = 208;
const PALE_GREEN: u8 = 157;
/// The body runs through these colours, which lets the eye follow it where it lies side by side.
const SKIN: [u8; 10] = [34, 40, 41, 42, 43, 37, 36, 35, 71, 70];
/// The same for a terminal of 16 colours, where those would run together: green and cyan.
const BASIC_SKIN: [u8; 4] = [34, 34, 37, 37];
/// The cells in each band of colour.
const BAND: u64 = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tile {
    Empty,
    Wall,
    Body {
        skin: u8,
    },
    /// With the way that it will go.
    Tail(Direction),
    Food,
    Head(Direction),
    Crash,
}

impl Tile {
    /// Every cell of the board, in reading order.
    pub fn all(view: &View) -> Vec<Self> {
        let board = view.board;
        let mut tiles = vec![Self::Empty; board.area()];
        view.walls.iter().for_each(|&wall| tiles[board.index(wall)] = Self::Wall);
        let skins: &[u8] = if text::has_256_colors() { &SKIN } else { &BASIC_SKIN };
        // A cell keeps the colour with which it was laid, so a move changes only the two ends.
        let laid = (0..view.moves + board.area() as u64).rev();
        for (&cell, laid) in view.snake.iter().zip(laid) {
            let skin = skins[(laid / BAND) as usize % skins.len()];
            tiles[board.index(cell)] = Self::Body { skin };
        }
        // On a crowded board, where the tail is and which way it goes decide what is safe.
        let mut from_the_tail = view.snake.iter().rev();
        if let (Some(&tail), Some(&next)) = (from_the_tail.next(), from_the_tail.next())
            && let Some(way) = board.direction(tail, next)
        {
            tiles[board.index(tail)] = Self::Tail(way);
        }
        tiles[board.index(view.head())] = match view.ending {
            Some(Ending::Wall | Ending::Body) => Self::Crash,
            Some(Ending::Full | Ending::Goal) | None => Self::Head(view.heading),
        };
        if let Some(food) = view.food {
            tiles[board.index(food)] = Self::Food;
        }
        tiles
    }

    /// `count` of these in a row, each one or two `columns` wide.
    pub fn paint(self, count: usize, columns: usize, style: Style) -> String {
        let letters = String::from_iter(&self.letters()[..columns]).repeat(count);
        style.paint(Ink::Paper(self.paper()), style.paint(Ink::Palette(self.ink()), letters))
    }

    pub fn paper(self) -> u8 {
        match self {
            Self::Empty => GROUND,
            Self::Wall => STONE,
            Self::Food => RED,
            Self::Body { skin } => skin,
            Self::Tail(_) => PALE_GREEN,
            Self::Head(_) => YELLOW,
            Self::Crash => ORANGE,
        }
    }

    /// Of several cells that share a pixel, the most prominent is shown.
    pub fn prominence(self) -> u8 {
        match self {
            Self::Empty => 0,
            Self::Wall => 1,
            Self::Body { .. } | Self::Tail(_) => 2,
            Self::Food => 3,
            Self::Head(_) | Self::Crash => 4,
        }
    }

    /// Its letter, and what follows that in a wide cell.
    fn letters(self) -> [char; 2] {
        match self {
            Self::Empty => ['.', ' '],
            Self::Wall => ['#', '#'],
            Self::Food => ['*', ' '],
            Self::Body { .. } => ['O', ' '],
            Self::Tail(way) => ['O', way.arrow()],
            Self::Head(way) => ['X', way.arrow()],
            Self::Crash => ['X', '!'],
        }
    }

    fn ink(self) -> u8 {
        match self {
            Self::Empty if text::has_256_colors() => GROUND_DOT,
            Self::Empty => BASIC_GROUND_DOT,
            Self::Wall => STONE_MARK,
            Self::Food => WHITE,
            Self::Body { .. } | Self::Tail(_) | Self::Head(_) | Self::Crash => BLACK,
        }
    }
}
