//! What each cell of the board looks like.

use parlor::{Ink, Seat, Style, text};

use crate::rules::{Direction, View};

// Colours of the terminal's palette. Every tile has its own background, so that the board looks
// the same on a light terminal and a dark one.
const BLACK: u8 = 16;
const WHITE: u8 = 231;
const GROUND: u8 = 235;
/// Every other cell of a drawn board, which helps to line up with the food.
const DARK_GROUND: u8 = 234;
const GROUND_DOT: u8 = 243;
/// Many terminals of 16 colours show their dark grey as black.
const BASIC_GROUND_DOT: u8 = 248;
const STONE: u8 = 61;
const STONE_MARK: u8 = 104;
const RED: u8 = 160;
const BRIGHT_RED: u8 = 196;
const ORANGE: u8 = 208;
/// What shows through the speckles of the second snake.
const SHADE: u8 = 127;
/// The cells in each band of colour.
const BAND: u64 = 2;

/// How one seat's snake looks. The two differ in more than colour.
struct Look {
    /// The body runs through these colours, which lets the eye follow it where it lies side by side.
    skin: &'static [u8],
    /// The same for a terminal of 16 colours, where those would run together.
    basic_skin: &'static [u8],
    head: u8,
    tail: u8,
    body_letter: char,
    head_letter: char,
}

const LOOKS: [Look; 2] = [
    Look {
        skin: &[34, 40, 41, 42, 43, 37, 36, 35, 71, 70],
        basic_skin: &[34, 34, 37, 37],
        head: 226,
        tail: 157,
        body_letter: 'O',
        head_letter: 'X',
    },
    Look {
        skin: &[213, 207, 171, 135, 141, 177],
        basic_skin: &[201],
        head: 225,
        tail: 183,
        body_letter: '=',
        head_letter: '@',
    },
];

/// Of several tiles that share a pixel, the greatest is shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Tile {
    Empty,
    Wall,
    /// With its colour.
    Body(Seat, u8),
    /// With the way that it will go.
    Tail(Seat, Direction),
    Food,
    Head(Seat, Direction),
    Crash(Seat),
}

impl Tile {
    /// Every cell of the board, in reading order.
    pub fn all(view: &View) -> Vec<Self> {
        let board = view.board;
        let mut tiles = vec![Self::Empty; board.area()];
        view.walls.iter().for_each(|&wall| tiles[board.index(wall)] = Self::Wall);
        let snakes = || Seat::all(view.snakes.len()).zip(&view.snakes);
        for (seat, body) in snakes() {
            // A cell keeps the colour with which it was laid, so a move changes only the two ends.
            for (&cell, laid) in body.cells.iter().zip((0..view.moves + board.area() as u64).rev())
            {
                tiles[board.index(cell)] = Self::body(seat, laid / BAND);
            }
            // On a crowded board, where the tail is and which way it goes decide what is safe.
            let mut from_the_tail = body.cells.iter().rev();
            if let (Some(&tail), Some(&next)) = (from_the_tail.next(), from_the_tail.next())
                && let Some(way) = board.direction(tail, next)
            {
                tiles[board.index(tail)] = Self::Tail(seat, way);
            }
        }
        for (seat, body) in snakes() {
            let head = body.crash.map_or(Self::Head(seat, body.heading), |_| Self::Crash(seat));
            tiles[board.index(body.cells[0])] = head;
        }
        if let Some(food) = view.food {
            tiles[board.index(food)] = Self::Food;
        }
        tiles
    }

    pub fn body(seat: Seat, band: u64) -> Self {
        let Look { skin, basic_skin, .. } = LOOKS[seat.index()];
        let skin = if text::has_256_colors() { skin } else { basic_skin };
        Self::Body(seat, skin[band as usize % skin.len()])
    }

    /// `count` of these in a row as letters, each one or two `columns` wide.
    pub fn spell(self, count: usize, columns: usize, style: Style) -> String {
        let letters = String::from_iter(&self.letters()[..columns]).repeat(count);
        paint(&letters, self.ink(), self.paper(), style)
    }

    /// As a picture, two columns wide. It keeps to the symbols that every console font has.
    pub fn draw(self, is_dark: bool, style: Style) -> String {
        use Direction::{Down, Left, Right, Up};
        let is_chequered = style.color && text::has_256_colors();
        let ground = if is_dark { DARK_GROUND } else { GROUND };
        let face = |eyes| paint(&style.paint(Ink::Bold, eyes), BLACK, self.paper(), style);
        let (glyphs, ink, paper) = match self {
            Self::Empty if is_chequered => ("  ", ground, ground),
            Self::Food => ("● ", BRIGHT_RED, ground),
            Self::Body(Seat(0), skin) => ("██", skin, skin),
            // Among 16 colours the shade would be the skin's own, and hide the speckles.
            Self::Body(_, skin) => ("▒▒", skin, if is_chequered { SHADE } else { GROUND }),
            Self::Tail(seat, way) if style.color => {
                let tip = match way {
                    Up => "▀▀",
                    Down => "▄▄",
                    Left => "█ ",
                    Right => " █",
                };
                (tip, LOOKS[seat.index()].tail, ground)
            }
            Self::Tail(seat, _) => return Self::body(seat, 0).draw(is_dark, style),
            Self::Head(_, way) if style.color => {
                return face(match way {
                    Up => "°°",
                    Down => "..",
                    Left => ": ",
                    Right => " :",
                });
            }
            Self::Crash(_) if style.color => return face("xx"),
            Self::Empty | Self::Wall | Self::Head(..) | Self::Crash(_) => {
                return self.spell(1, 2, style);
            }
        };
        paint(glyphs, ink, paper, style)
    }

    pub fn paper(self) -> u8 {
        match self {
            Self::Empty => GROUND,
            Self::Wall => STONE,
            Self::Food => RED,
            Self::Body(_, skin) => skin,
            Self::Tail(seat, _) => LOOKS[seat.index()].tail,
            Self::Head(seat, _) => LOOKS[seat.index()].head,
            Self::Crash(_) => ORANGE,
        }
    }

    /// Its letter, and what follows that in a wide cell.
    fn letters(self) -> [char; 2] {
        match self {
            Self::Empty => ['.', ' '],
            Self::Wall => ['#', '#'],
            Self::Food => ['*', ' '],
            Self::Body(seat, _) => [LOOKS[seat.index()].body_letter, ' '],
            Self::Tail(seat, way) => [LOOKS[seat.index()].body_letter, way.arrow()],
            Self::Head(seat, way) => [LOOKS[seat.index()].head_letter, way.arrow()],
            Self::Crash(seat) => [LOOKS[seat.index()].head_letter, '!'],
        }
    }

    fn ink(self) -> u8 {
        match self {
            Self::Empty if text::has_256_colors() => GROUND_DOT,
            Self::Empty => BASIC_GROUND_DOT,
            Self::Wall => STONE_MARK,
            Self::Food => WHITE,
            Self::Body(..) | Self::Tail(..) | Self::Head(..) | Self::Crash(_) => BLACK,
        }
    }
}

fn paint(text: &str, ink: u8, paper: u8, style: Style) -> String {
    style.paint(Ink::Paper(paper), style.paint(Ink::Palette(ink), text))
}
