//! A grid of cells to draw a table on.

use std::sync::Arc;

use ::console::AnsiCodeIterator;
use unicode_width::UnicodeWidthChar;

use crate::text::{Ink, RESET, Style};

/// A picture made of character cells. It has a fixed width, and grows downward as it is drawn on.
/// Whatever falls outside it is clipped.
///
/// ```
/// use parlor::{Canvas, Style};
///
/// let mut canvas = Canvas::new(8, Style::KOREAN);
/// canvas.text(0, 0, "바닥 floor");
/// canvas.text(2, 1, "3광");
/// assert_eq!(canvas.to_lines(), ["바닥 flo", "  3광"]);
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Canvas {
    columns: usize,
    style: Style,
    rows: Vec<Vec<Cell>>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Cell {
    /// `None` in the right half of a wide letter.
    pub glyph: Option<char>,
    pub look: Look,
}

/// The colours of a cell.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Look {
    paper: Option<u8>,
    /// The colour of the upper pixel.
    pixel: Option<u8>,
    /// The codes that painted text came with.
    codes: Option<Arc<str>>,
}

const BLANK: Cell = Cell { glyph: Some(' '), look: Look { paper: None, pixel: None, codes: None } };

impl Canvas {
    /// An empty canvas. It has colours only if `style` has.
    pub fn new(columns: usize, style: Style) -> Self {
        Self { columns, style, rows: Vec::new() }
    }

    /// Its width.
    pub fn columns(&self) -> usize {
        self.columns
    }

    /// The rows down to the lowest that was drawn on.
    pub fn height(&self) -> usize {
        self.rows.len()
    }

    /// Clears a rectangle to a background from the palette, which later text keeps.
    pub fn fill(&mut self, x: usize, y: usize, width: usize, height: usize, paper: u8) {
        let look = Look { paper: self.style.color.then_some(paper), ..Look::default() };
        for row in y..y + height {
            for column in x..x + width {
                self.put(column, row, Cell { look: look.clone(), ..BLANK });
            }
        }
    }

    /// Writes one line of text, which may be painted.
    pub fn text(&mut self, mut x: usize, y: usize, text: &str) {
        self.reach(y);
        let text = self.style.fit(text);
        let mut codes: Option<Arc<str>> = None;
        for (piece, is_code) in AnsiCodeIterator::new(&text) {
            if is_code {
                let before = codes.as_deref().unwrap_or_default();
                codes = (piece != RESET).then(|| [before, piece].concat().into());
                continue;
            }
            for letter in piece.chars() {
                let width = letter.width().unwrap_or(0);
                if width > 0 && x + width <= self.columns {
                    let paper = self.rows[y][x].look.paper;
                    let look = Look { paper, pixel: None, codes: codes.clone() };
                    self.put_letter(x, y, letter, look);
                }
                x += width;
            }
        }
    }

    /// Writes lines one under another.
    pub fn lines(&mut self, x: usize, y: usize, lines: &[String]) {
        lines.iter().zip(y..).for_each(|(line, row)| self.text(x, row, line));
    }

    /// Paints one cell as two square pixels, in colours from the palette.
    pub fn pixels(&mut self, x: usize, y: usize, upper: u8, lower: u8) {
        let pixel = (upper != lower).then_some(upper);
        let look = Look { paper: Some(lower), pixel, codes: None };
        let cell = Cell { glyph: Some(if pixel.is_some() { '▀' } else { ' ' }), look };
        self.put(x, y, if self.style.color { cell } else { BLANK });
    }

    /// Lays another canvas over this one. Its blank cells let this one show through.
    pub fn paste(&mut self, x: usize, y: usize, other: &Self) {
        for (cells, row) in other.rows.iter().zip(y..) {
            self.reach(row);
            for (cell, column) in cells.iter().zip(x..self.columns) {
                if let Some(letter) = cell.glyph.filter(|_| *cell != BLANK) {
                    let paper = cell.look.paper.or(self.rows[row][column].look.paper);
                    self.put_letter(column, row, letter, Look { paper, ..cell.look.clone() });
                }
            }
        }
    }

    /// Its rows as painted text, with no blanks at their ends.
    pub fn to_lines(&self) -> Vec<String> {
        let line = |y| {
            let mut pen = Pen::default();
            self.row(y).iter().for_each(|cell| pen.write(cell));
            pen.lift();
            pen.text
        };
        (0..self.height()).map(line).collect()
    }

    /// A row up to its last cell that is not blank.
    pub(super) fn row(&self, y: usize) -> &[Cell] {
        let row = &self.rows[y];
        &row[..row.iter().rposition(|cell| *cell != BLANK).map_or(0, |last| last + 1)]
    }

    fn reach(&mut self, y: usize) {
        while self.rows.len() <= y {
            self.rows.push(vec![BLANK; self.columns]);
        }
    }

    fn put_letter(&mut self, x: usize, y: usize, letter: char, look: Look) {
        if letter.width() == Some(2) {
            if x + 1 >= self.columns {
                return;
            }
            self.put(x + 1, y, BLANK);
            self.put(x, y, Cell { glyph: Some(letter), look: look.clone() });
            self.rows[y][x + 1] = Cell { glyph: None, look };
        } else {
            self.put(x, y, Cell { glyph: Some(letter), look });
        }
    }

    /// Sets one cell. A wide letter that loses a half loses the other too.
    fn put(&mut self, x: usize, y: usize, cell: Cell) {
        self.reach(y);
        let row = &mut self.rows[y];
        if x >= row.len() {
            return;
        }
        if row[x].glyph.is_none() {
            row[x - 1].glyph = Some(' ');
        }
        if let Some(right) = row.get_mut(x + 1) {
            right.glyph.get_or_insert(' ');
        }
        row[x] = cell;
    }
}

/// Turns cells into text, with codes only where the colours change.
#[derive(Default)]
pub(super) struct Pen {
    pub text: String,
    look: Look,
}

impl Pen {
    pub fn write(&mut self, Cell { glyph, look }: &Cell) {
        if *look != self.look {
            self.lift();
            let inks = [look.paper.map(Ink::Paper), look.pixel.map(Ink::Palette)];
            self.text.extend(inks.into_iter().flatten().map(Ink::code));
            self.text += look.codes.as_deref().unwrap_or_default();
            self.look = look.clone();
        }
        self.text.extend(*glyph);
    }

    /// Goes back to the terminal's own colours.
    pub fn lift(&mut self) {
        if std::mem::take(&mut self.look) != Look::default() {
            self.text += RESET;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_wide_letter_is_never_left_in_halves() {
        let mut canvas = Canvas::new(7, Style::KOREAN);
        canvas.text(0, 0, "가나다라");
        canvas.text(1, 0, "마");
        canvas.text(5, 0, "x\x07");
        assert_eq!(canvas.to_lines(), [" 마  x"]);
    }

    #[test]
    fn text_keeps_its_ink_and_the_paper_under_it() {
        let style = Style { color: true, ..Style::ENGLISH };
        let mut canvas = Canvas::new(4, style);
        canvas.fill(0, 0, 2, 1, 22);
        canvas.text(1, 0, &style.paint(Ink::Bold, "ab"));
        let (paper, bold) = (Ink::Paper(22).code(), Ink::Bold.code());
        let line = format!("{paper} {RESET}{paper}{bold}a{RESET}{bold}b{RESET}");
        assert_eq!(canvas.to_lines(), [line]);
    }
}
