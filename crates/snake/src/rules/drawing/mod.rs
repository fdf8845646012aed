//! Reading a maze as people draw it. What could be meant in two ways is refused by line.

mod captions;
mod spacing;
#[cfg(test)]
mod tests;

use std::ops::Range;

use super::{Board, Cell, Direction, SIDES};

pub const WALL: char = '#';
pub const FREE: char = '.';
const ANY_HEAD: char = '@';
/// What a spreadsheet puts between cells.
const DELIMITERS: [char; 3] = ['\t', ',', ';'];

/// A maze as it was drawn, which may leave its heading open.
pub struct Drawing {
    pub board: Board,
    /// In reading order.
    pub walls: Vec<Cell>,
    pub head: Cell,
    pub heading: Option<Direction>,
    pub head_line: usize,
}

/// Why a text is no maze. Lines and columns count from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MazeError {
    BadCharacter { line: usize, column: usize, found: char },
    NoHead { last_line: usize },
    SecondHead { line: usize, first_line: usize },
    BadWidth { line: usize, width: usize },
    BadHeight { line: usize, height: usize },
    Misaligned { line: usize, spaced_line: usize },
    AmbiguousSpaces { line: usize },
    AmbiguousEmptyLine { line: usize },
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Mark {
    Blank,
    Free,
    Wall,
    Head(Option<Direction>),
}

impl Mark {
    fn of(letter: char) -> Option<Self> {
        let is_arrow = |way: &Direction| way.arrow() == letter.to_ascii_lowercase();
        match letter {
            WALL => Some(Self::Wall),
            FREE => Some(Self::Free),
            ANY_HEAD => Some(Self::Head(None)),
            // A tab has no one width, so it is not among these.
            ' ' | '\u{a0}' | '\u{3000}' => Some(Self::Blank),
            _ => Direction::ALL.into_iter().find(is_arrow).map(|way| Self::Head(Some(way))),
        }
    }
}

/// A line of the text.
struct Line {
    number: usize,
    text: String,
}

impl Line {
    fn row(&self) -> Result<Row, MazeError> {
        let line = self.number;
        let read = |(found, column)| {
            Mark::of(found).ok_or(MazeError::BadCharacter { line, column, found })
        };
        Ok(Row { line, marks: self.text.chars().zip(1..).map(read).collect::<Result<_, _>>()? })
    }
}

/// A line of the drawing.
struct Row {
    line: usize,
    marks: Vec<Mark>,
}

impl Row {
    /// A short row is blank to its end.
    fn at(&self, x: usize) -> Mark {
        self.marks.get(x).copied().unwrap_or(Mark::Blank)
    }

    /// The columns that are not blank.
    fn columns(&self) -> impl DoubleEndedIterator<Item = usize> {
        (0..self.marks.len()).filter(|&x| self.marks[x] != Mark::Blank)
    }

    fn is_drawn(&self) -> bool {
        self.columns().next().is_some()
    }
}

impl Drawing {
    pub fn read(text: &str) -> Result<Self, MazeError> {
        let lines = lines(text);
        let rows = captions::strip(&lines)?.iter().map(Line::row);
        let mut rows: Vec<Row> = rows.collect::<Result<_, _>>()?;
        find_head(&rows)?;
        spacing::close_up_cells(&mut rows)?;
        spacing::close_up_rows(&mut rows)?;

        let (across, down) = bounds(&rows);
        let rows = &rows[down];
        let (width, height) = (across.len(), rows.len());
        let side = |cells| u8::try_from(cells).ok().filter(|side| SIDES.contains(side));
        let widest = rows.iter().find(|row| row.marks.len() >= across.end).unwrap_or(&rows[0]);
        let last = &rows[(height - 1).min((*SIDES.end()).into())];
        let board = Board {
            width: side(width).ok_or(MazeError::BadWidth { line: widest.line, width })?,
            height: side(height).ok_or(MazeError::BadHeight { line: last.line, height })?,
            wrap: false,
        };
        let is_wall = |&Cell { x, y }: &Cell| {
            rows[usize::from(y)].at(across.start + usize::from(x)) == Mark::Wall
        };
        let (x, y, heading) = find_head(rows)?;
        Ok(Self {
            board,
            walls: board.cells().filter(is_wall).collect(),
            head: Cell { x: (x - across.start) as u8, y: y as u8 },
            heading,
            head_line: rows[y].line,
        })
    }
}

/// The lines up to the last that is not empty.
fn lines(text: &str) -> Vec<Line> {
    let text = text.trim_start_matches('\u{feff}').trim_end_matches(['\r', '\n']);
    let lines = text.lines().flat_map(|line| line.trim_end_matches('\r').split('\r'));
    let line = |(text, number): (&str, usize)| {
        let text = join_fields(text).unwrap_or_else(|| text.trim_end_matches('\t').to_owned());
        Line { number, text }
    };
    lines.zip(1..).map(line).collect()
}

/// The cells of a spreadsheet's row, if the line is one.
fn join_fields(line: &str) -> Option<String> {
    let cell = |field: &str| match field.trim() {
        "" => Some(' '),
        field => field.parse::<char>().ok(),
    };
    let cells: String = line.split(DELIMITERS).map(cell).collect::<Option<_>>()?;
    (cells.chars().count() >= (*SIDES.start()).into()).then_some(cells)
}

/// The column, row and heading of the only head.
fn find_head(rows: &[Row]) -> Result<(usize, usize, Option<Direction>), MazeError> {
    let mut heads = rows.iter().enumerate().flat_map(|(y, row)| {
        row.marks.iter().enumerate().filter_map(move |(x, &mark)| match mark {
            Mark::Head(heading) => Some((x, y, heading)),
            _ => None,
        })
    });
    let last_line = rows.last().map_or(1, |row| row.line);
    let head = heads.next().ok_or(MazeError::NoHead { last_line })?;
    heads.next().map_or(Ok(head), |(_, y, _)| {
        Err(MazeError::SecondHead { line: rows[y].line, first_line: rows[head.1].line })
    })
}

fn has_dots(rows: &[Row]) -> bool {
    rows.iter().any(|row| row.marks.contains(&Mark::Free))
}

/// The columns and rows from the first mark to the last. There must be one.
fn extent(rows: &[Row]) -> (Range<usize>, Range<usize>) {
    let span = |first: Option<usize>, last: Option<usize>| {
        first.unwrap_or_default()..last.unwrap_or_default() + 1
    };
    let columns = || rows.iter().flat_map(Row::columns);
    (
        span(columns().min(), columns().max()),
        span(rows.iter().position(Row::is_drawn), rows.iter().rposition(Row::is_drawn)),
    )
}

/// The columns and rows of the maze.
///
/// Blanks around a drawing are stray, unless it uses blanks for its free cells and has no wall
/// all along that side.
fn bounds(rows: &[Row]) -> (Range<usize>, Range<usize>) {
    let ((across, down), has_dots) = (extent(rows), has_dots(rows));
    let ends_at_column = |x| has_dots || down.clone().all(|y| rows[y].at(x) == Mark::Wall);
    let ends_at_row = |y: usize| has_dots || across.clone().all(|x| rows[y].at(x) == Mark::Wall);
    let longest = rows.iter().map(|row| row.marks.len()).max().unwrap_or_default();
    let left = if ends_at_column(across.start) { across.start } else { 0 };
    let right = if ends_at_column(across.end - 1) { across.end } else { longest };
    let top = if ends_at_row(down.start) { down.start } else { 0 };
    let bottom = if ends_at_row(down.end - 1) { down.end } else { rows.len() };
    (left..right, top..bottom)
}
