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
    Food,
    Body { skin: u8 },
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
            Self::Head(_) => (16, 226),
            Self::Crash => (16, 208),
        }
    }
}

/// How much of the screen a cell takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Zoom {
    /// Two columns, which looks square.
    Wide,
    Narrow,
    /// Half a row. It has no letters, so it is for watching and not for play.
    Tiny,
}

impl Zoom {
    pub fn columns_per_cell(self) -> usize {
        if self == Self::Wide { 2 } else { 1 }
    }

    fn cells_per_row(self) -> usize {
        if self == Self::Tiny { 2 } else { 1 }
    }
}

/// What is drawn at one place: a cell, and in a tiny picture the cell below it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Glyph(Tile, Option<Tile>);

impl Glyph {
    pub fn paint(self, zoom: Zoom, style: Style) -> String {
        let Self(tile, below) = self;
        let (ink, paper) = tile.colours();
        if zoom == Zoom::Tiny {
            let upper = style.paint(Ink::Palette(paper), "▀");
            return match below {
                Some(below) => style.paint(Ink::Paper(below.colours().1), upper),
                None => upper,
            };
        }
        let letters = &tile.letters()[..zoom.columns_per_cell()];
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
            let (left, width) = span(board.width, focus.x, room.0 / zoom.columns_per_cell());
            let (top, height) =
                span(board.height, focus.y, room.1.saturating_mul(zoom.cells_per_row()));
            Self { zoom, left, top, width, height }
        };
        let whole = zooms.iter().map(|&zoom| at(zoom)).find(|frame| frame.shows_all(board));
        whole.unwrap_or_else(|| at(zooms.last().copied().unwrap_or(Zoom::Narrow)))
    }

    pub fn shows_all(self, board: Board) -> bool {
        self.width * self.height == board.area()
    }

    pub fn columns(self) -> usize {
        self.width * self.zoom.columns_per_cell()
    }

    pub fn rows(self) -> usize {
        self.height.div_ceil(self.zoom.cells_per_row())
    }

    pub fn glyphs(self, view: &View) -> Vec<Vec<Glyph>> {
        let tiles = tiles(view);
        let rows = tiles.chunks(view.board.width.into()).skip(self.top).take(self.height);
        let rows = Vec::from_iter(rows.map(|row| &row[self.left..][..self.width]));
        let glyphs = |rows: &[&[Tile]]| {
            (0..self.width).map(|x| Glyph(rows[0][x], rows.get(1).map(|below| below[x]))).collect()
        };
        rows.chunks(self.zoom.cells_per_row()).map(glyphs).collect()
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
            let frame =
                Frame::fit(board, [29, 0].into(), &[Zoom::Wide, Zoom::Narrow, Zoom::Tiny], room);
            (frame.columns(), frame.rows(), frame.shows_all(board))
        };
        let expected =
            [(60, 30, true), (30, 30, true), (30, 15, true), (20, 5, false), (1, 1, false)];
        assert_eq!([(60, 30), (59, 30), (80, 20), (20, 5), (0, 0)].map(fit), expected);
    }

    #[test]
    fn a_cut_board_keeps_the_head_in_sight() {
        let snake = [[9, 8], [8, 8]].map(Cell::from);
        let game = Snake::arranged(Board::default(), &snake, Some([7, 9].into()));
        let frame = Frame::fit(Board::default(), snake[0], &[Zoom::Narrow], (4, 3));
        assert_eq!(frame.lines(game.position(), Style::ENGLISH), ["....", "..OX", ".*.."]);
    }
}
