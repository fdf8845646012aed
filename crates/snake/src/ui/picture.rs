//! The board as characters, at whichever size the window has room for.

use parlor::{Console, Ink, Style, tr};

use super::words;
use crate::rules::{Board, Cell, Direction, Ending, View};

/// The body runs through these colours, which lets the eye follow it where it lies side by side.
const SKIN: [u8; 10] = [34, 40, 41, 42, 43, 37, 31, 30, 29, 28];
/// The cells in each band of colour.
const BAND: u64 = 2;
/// The rows of a window that a board leaves for the lines around it.
const ROWS_FOR_TEXT: usize = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Tile {
    Empty,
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
    /// Its letter, and what follows that in a wide cell.
    fn letters(self) -> &'static str {
        match self {
            Self::Empty => ". ",
            Self::Food => "* ",
            Self::Body { .. } => "O ",
            Self::Tail(Direction::Up) => "O^",
            Self::Tail(Direction::Down) => "Ov",
            Self::Tail(Direction::Left) => "O<",
            Self::Tail(Direction::Right) => "O>",
            Self::Head(Direction::Up) => "X^",
            Self::Head(Direction::Down) => "Xv",
            Self::Head(Direction::Left) => "X<",
            Self::Head(Direction::Right) => "X>",
            Self::Crash => "X!",
        }
    }

    /// The colours of its letter and its background.
    fn colours(self) -> (u8, u8) {
        match self {
            Self::Empty => (241, 235),
            Self::Food => (231, 160),
            Self::Body { skin } => (22, skin),
            Self::Tail(_) => (22, 157),
            Self::Head(_) => (16, 226),
            Self::Crash => (16, 208),
        }
    }

    /// Of several cells that share a dot, the most prominent is shown.
    fn prominence(self) -> u8 {
        match self {
            Self::Empty => 0,
            Self::Body { .. } | Self::Tail(_) => 1,
            Self::Food => 2,
            Self::Head(_) | Self::Crash => 3,
        }
    }
}

/// How much of the screen a cell takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Zoom {
    /// Two columns, which looks square.
    Wide,
    Narrow,
    /// A dot of half a row for each square of `scale` cells across. It has no letters, so it is
    /// for watching and not for play.
    Tiny {
        scale: usize,
    },
}

impl Zoom {
    pub fn columns_per_glyph(self) -> usize {
        if self == Self::Wide { 2 } else { 1 }
    }

    /// The cells that a glyph stands for, across and down.
    fn cells_per_glyph(self) -> (usize, usize) {
        match self {
            Self::Wide | Self::Narrow => (1, 1),
            Self::Tiny { scale } => (scale, 2 * scale),
        }
    }
}

/// What is drawn at one place: a cell, or in a tiny picture two dots, one above the other.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Glyph(Tile, Option<Tile>);

impl Glyph {
    pub fn paint(self, zoom: Zoom, style: Style) -> String {
        let Self(tile, below) = self;
        let (ink, paper) = tile.colours();
        if matches!(zoom, Zoom::Tiny { .. }) {
            let upper = style.paint(Ink::Palette(paper), "▀");
            return match below {
                Some(below) => style.paint(Ink::Paper(below.colours().1), upper),
                None => upper,
            };
        }
        let letters = &tile.letters()[..zoom.columns_per_glyph()];
        style.paint(Ink::Paper(paper), style.paint(Ink::Palette(ink), letters))
    }
}

/// The part of a board that is shown, and how large.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Frame {
    pub zoom: Zoom,
    left: usize,
    top: usize,
    width: usize,
    height: usize,
}

impl Frame {
    /// The whole board at the first of `zooms` that fits into `room`, in columns and rows.
    /// Failing that, as much as fits around `focus` at the last.
    pub fn fit(board: Board, focus: Cell, zooms: &[Zoom], room: (usize, usize)) -> Self {
        let span = |side: u8, focus: u8, room: usize| {
            let (side, shown) = (usize::from(side), room.clamp(1, side.into()));
            (usize::from(focus).saturating_sub(shown / 2).min(side - shown), shown)
        };
        let at = |zoom: Zoom| {
            let (across, down) = zoom.cells_per_glyph();
            let glyphs = room.0 / zoom.columns_per_glyph();
            let (left, width) = span(board.width, focus.x, glyphs.saturating_mul(across));
            let (top, height) = span(board.height, focus.y, room.1.saturating_mul(down));
            Self { zoom, left, top, width, height }
        };
        let whole = zooms.iter().map(|&zoom| at(zoom)).find(|frame| frame.shows_all(board));
        whole.unwrap_or_else(|| at(zooms.last().copied().unwrap_or(Zoom::Narrow)))
    }

    pub fn shows_all(self, board: Board) -> bool {
        self.width * self.height == board.area()
    }

    pub fn columns(self) -> usize {
        self.width.div_ceil(self.zoom.cells_per_glyph().0) * self.zoom.columns_per_glyph()
    }

    pub fn rows(self) -> usize {
        self.height.div_ceil(self.zoom.cells_per_glyph().1)
    }

    pub fn glyphs(self, view: &View) -> Vec<Vec<Glyph>> {
        let tiles = tiles(view);
        let rows = tiles.chunks(view.board.width.into()).skip(self.top).take(self.height);
        let rows = Vec::from_iter(rows.map(|row| &row[self.left..][..self.width]));
        let (across, down) = self.zoom.cells_per_glyph();
        let dot = |rows: &[&[Tile]], x: usize| {
            let square = rows.iter().flat_map(|row| row[x..].iter().take(across));
            square.copied().max_by_key(|tile| tile.prominence())
        };
        let glyphs = |rows: &[&[Tile]]| {
            let (upper, lower) = rows.split_at(across.min(rows.len()));
            let glyph = |x| Some(Glyph(dot(upper, x)?, dot(lower, x)));
            (0..self.width).step_by(across).filter_map(glyph).collect()
        };
        rows.chunks(down).map(glyphs).collect()
    }

    fn lines(self, view: &View, style: Style) -> Vec<String> {
        let line =
            |row: Vec<Glyph>| row.iter().map(|glyph| glyph.paint(self.zoom, style)).collect();
        self.glyphs(view).into_iter().map(line).collect()
    }
}

fn tiles(view: &View) -> Vec<Tile> {
    let board = view.board;
    let mut tiles = vec![Tile::Empty; board.area()];
    // A cell keeps the colour with which it was laid, so a move changes only the snake's two ends.
    let laid = (0..view.moves + board.area() as u64).rev();
    for (&cell, laid) in view.snake.iter().zip(laid) {
        tiles[board.index(cell)] = Tile::Body { skin: SKIN[(laid / BAND) as usize % SKIN.len()] };
    }
    // On a crowded board, where the tail is and which way it goes decide what is safe.
    let mut from_the_tail = view.snake.iter().rev();
    if let (Some(&tail), Some(&next)) = (from_the_tail.next(), from_the_tail.next())
        && let Some(way) = board.direction(tail, next)
    {
        tiles[board.index(tail)] = Tile::Tail(way);
    }
    tiles[board.index(view.head())] = match view.ending {
        Some(Ending::Wall | Ending::Body) => Tile::Crash,
        Some(Ending::Full) | None => Tile::Head(view.heading),
    };
    if let Some(food) = view.food {
        tiles[board.index(food)] = Tile::Food;
    }
    tiles
}

/// The board among lines of text. A window that is too small for it gets the part around the head.
pub fn in_text(view: &View, console: &Console) -> Vec<String> {
    let style = console.style();
    let room = match (console.is_terminal(), console.size()) {
        (true, (columns, rows)) => (columns, rows.saturating_sub(ROWS_FOR_TEXT)),
        (false, _) => (usize::MAX, usize::MAX),
    };
    let is_square = style.color && 2 * usize::from(view.board.width) <= room.0;
    let zoom = if is_square { Zoom::Wide } else { Zoom::Narrow };
    let frame = Frame::fit(view.board, view.head(), &[zoom], room);
    let mut lines = frame.lines(view, style);
    if !frame.shows_all(view.board) {
        lines.push(style.paint(Ink::Dim, bearings(view, style)));
    }
    lines
}

/// Where things are, for a player who cannot see them all. Places count from 1.
fn bearings(view: &View, style: Style) -> String {
    let place = |Cell { x, y }| format!("{},{}", x + 1, y + 1);
    let (size, head) = (words::size(view.board), place(view.head()));
    let food = view.food.map_or("-".to_owned(), place);
    tr!(
        style,
        "{size} 판의 일부. 열,행: 머리 {head} 먹이 {food}",
        "Part of {size}. Column,row: head {head} food {food}"
    )
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::Snake;

    #[test]
    fn a_frame_shrinks_the_cells_before_it_cuts_the_board() {
        let board = Board { width: 30, height: 30, wrap: false };
        let fit = |room| {
            let zooms = [Zoom::Wide, Zoom::Narrow, Zoom::Tiny { scale: 1 }];
            let frame = Frame::fit(board, [29, 0].into(), &zooms, room);
            (frame.columns(), frame.rows(), frame.shows_all(board))
        };
        let expected =
            [(60, 30, true), (30, 30, true), (30, 15, true), (20, 5, false), (1, 1, false)];
        assert_eq!([(60, 30), (59, 30), (80, 20), (20, 5), (0, 0)].map(fit), expected);
    }

    #[test]
    fn a_coarse_picture_loses_neither_the_head_nor_the_food() {
        let snake = [[1, 1], [2, 1], [3, 1]].map(Cell::from);
        let game = Snake::arranged(Board::default(), &snake, Some([9, 9].into()));
        let frame = Frame::fit(Board::default(), snake[0], &[Zoom::Tiny { scale: 3 }], (4, 2));
        let glyphs = frame.glyphs(game.position());
        assert!(frame.shows_all(Board::default()));
        assert_eq!((glyphs[0].len(), glyphs.len()), (frame.columns(), frame.rows()));
        assert_eq!(glyphs[0][0], Glyph(Tile::Head(Direction::Left), Some(Tile::Empty)));
        assert_eq!(glyphs[1][3], Glyph(Tile::Empty, Some(Tile::Food)));
    }

    #[test]
    fn a_cut_board_keeps_the_head_in_sight() {
        let snake = [[9, 8], [8, 8]].map(Cell::from);
        let game = Snake::arranged(Board::default(), &snake, Some([7, 9].into()));
        let frame = Frame::fit(Board::default(), snake[0], &[Zoom::Narrow], (4, 3));
        assert_eq!(frame.lines(game.position(), Style::ENGLISH), ["....", "..OX", ".*.."]);
    }
}
