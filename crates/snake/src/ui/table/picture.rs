//! The board as characters, at whichever size the window has room for.

use parlor::{Canvas, Console, Ink, Seat, Style, tr};

use super::{speech, tile::Tile};
use crate::{
    rules::{Board, Cell, Direction, View},
    ui::names,
};

/// The rows of a window that a board leaves for the lines around it.
const ROWS_FOR_TEXT: usize = 6;
const UNLIMITED: (usize, usize) = (usize::MAX, usize::MAX);

/// How much of the screen a cell takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Zoom {
    /// Two columns, which looks square, with a picture in place of a letter.
    Drawn,
    /// Two columns, with a letter.
    Wide,
    Narrow,
    /// A pixel of half a row for each square of `scale` cells across. It has no letters, so it is
    /// for watching and not for play.
    Tiny {
        scale: usize,
    },
}

impl Zoom {
    pub fn columns_per_glyph(self) -> usize {
        if matches!(self, Self::Drawn | Self::Wide) { 2 } else { 1 }
    }

    /// Those at which a board on the whole screen can be played, the best first.
    pub fn for_play(style: Style) -> [Self; 2] {
        [style.symbol(Self::Drawn, Self::Wide), Self::Narrow]
    }

    /// A piece of a seat's snake, to put beside its name.
    pub fn sample(self, seat: Seat, style: Style) -> String {
        let tiles = [Tile::body(seat, 0), Tile::body(seat, 1), Tile::Head(seat, Direction::Right)];
        self.paint(&tiles, 0, style)
    }

    /// One row of tiles, the first of which is on the diagonal of this number.
    fn paint(self, tiles: &[Tile], diagonal: usize, style: Style) -> String {
        let draw = |(tile, at): (&Tile, usize)| tile.draw(at % 2 == 1, style);
        let spell = |run: &[Tile]| run[0].spell(run.len(), self.columns_per_glyph(), style);
        match self {
            Self::Drawn => tiles.iter().zip(diagonal..).map(draw).collect(),
            _ => tiles.chunk_by(Tile::eq).map(spell).collect(),
        }
    }

    /// The cells that a glyph stands for, across and down.
    fn cells_per_glyph(self) -> (usize, usize) {
        match self {
            Self::Drawn | Self::Wide | Self::Narrow => (1, 1),
            Self::Tiny { scale } => (scale, 2 * scale),
        }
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

    pub fn draw(self, view: &View, style: Style) -> Canvas {
        let tiles = Tile::all(view);
        let rows = tiles.chunks(view.board.width.into()).skip(self.top).take(self.height);
        let rows = Vec::from_iter(rows.map(|row| &row[self.left..][..self.width]));
        let mut canvas = Canvas::new(self.columns(), style);
        if let Zoom::Tiny { scale } = self.zoom {
            for (y, pair) in pixels(&rows, scale).chunks(2).enumerate() {
                for (x, upper) in pair[0].iter().enumerate() {
                    let lower = pair.get(1).map_or(Tile::Empty, |row| row[x]);
                    canvas.pixels(x, y, upper.paper(), lower.paper());
                }
            }
            return canvas;
        }
        for (y, row) in rows.iter().enumerate() {
            canvas.text(0, y, &self.zoom.paint(row, y, style));
        }
        canvas
    }
}

/// The most prominent tile of each square of `scale` cells across.
fn pixels(rows: &[&[Tile]], scale: usize) -> Vec<Vec<Tile>> {
    let pixel = |rows: &[&[Tile]], x: usize| {
        rows.iter().flat_map(|row| row[x..].iter().take(scale)).copied().max()
    };
    let row = |rows: &[&[Tile]]| {
        (0..rows[0].len()).step_by(scale).filter_map(|x| pixel(rows, x)).collect()
    };
    rows.chunks(scale).map(row).collect()
}

/// The whole board in square pixels.
pub fn thumbnail(view: &View, style: Style) -> Vec<String> {
    Frame::fit(view.board, view.head(), &[Zoom::Tiny { scale: 1 }], UNLIMITED)
        .draw(view, style)
        .to_lines()
}

/// The cells, across and down, that [`in_text`] can show at its usual size.
pub fn cells_among_text(console: &Console) -> (usize, usize) {
    let (columns, rows) = console.size();
    (columns / usual_zoom(console.style()).columns_per_glyph(), rows.saturating_sub(ROWS_FOR_TEXT))
}

/// That of [`in_text`], unless it speaks.
pub fn zoom_in_text(console: &Console) -> Option<Zoom> {
    (!console.is_speech()).then(|| usual_zoom(console.style()))
}

/// Without colour, a board in text is the original's.
fn usual_zoom(style: Style) -> Zoom {
    if style.color { Zoom::Wide } else { Zoom::Narrow }
}

/// The board among lines of text. A window that is too small for it gets the part around the
/// head, and a screen reader gets sentences.
pub fn in_text(view: &View, console: &Console) -> Vec<String> {
    let style = console.style();
    if console.is_speech() {
        return speech::position(view, style);
    }
    let room = match (console.is_terminal(), console.size()) {
        (true, (columns, rows)) => (columns, rows.saturating_sub(ROWS_FOR_TEXT)),
        (false, _) => UNLIMITED,
    };
    let is_narrow = usual_zoom(style).columns_per_glyph() * usize::from(view.board.width) > room.0;
    let zoom = if is_narrow { Zoom::Narrow } else { usual_zoom(style) };
    let frame = Frame::fit(view.board, view.head(), &[zoom], room);
    let mut lines = frame.draw(view, style).to_lines();
    if !frame.shows_all(view.board) {
        lines.push(style.paint(Ink::Dim, bearings(view, style)));
    }
    lines
}

/// Where things are, for a player who cannot see them all. Places count from 1.
fn bearings(view: &View, style: Style) -> String {
    let place = |Cell { x, y }| format!("{},{}", x + 1, y + 1);
    let (size, head) = (names::size(view.board), place(view.head()));
    let food = view.food.map_or("-".to_owned(), place);
    tr!(
        style,
        "{size} 판의 일부입니다. 머리 {head}, 먹이 {food} (열,행)",
        "Part of {size}: head {head} food {food} (column,row)"
    )
}

#[cfg(test)]
mod tests {
    use parlor::Game;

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
        let game = Snake::arranged(Board::USUAL, &[&[[1, 1], [2, 1], [3, 1]]], Some([9, 9]));
        let tiles = Tile::all(game.position());
        let pixels = pixels(&Vec::from_iter(tiles.chunks(10)), 3);
        assert_eq!((pixels[0].len(), pixels.len()), (4, 4));
        assert_eq!(pixels[0][0], Tile::Head(Seat(0), Direction::Left));
        assert_eq!(pixels[3][3], Tile::Food);
    }

    #[test]
    fn a_cut_board_keeps_the_head_in_sight() {
        let view = Snake::arranged(Board::USUAL, &[&[[9, 8], [8, 8]]], Some([7, 9])).public();
        let frame = Frame::fit(view.board, view.head(), &[Zoom::Narrow], (4, 3));
        assert_eq!(frame.draw(&view, Style::ENGLISH).to_lines(), ["....", "..OX", ".*.."]);
    }
}
