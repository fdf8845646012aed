//! Walls inside the board and the snake's start among them, read from a drawing in text.

use serde::{Deserialize, Serialize};

use super::board::{Board, Cell, Direction, SIDES};

const WALL: char = '#';
const FREE: char = '.';
/// The longest name, in characters.
const LONGEST_NAME: usize = 40;

/// A journal stores it as its name and its rows.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Stored", into = "Stored")]
pub struct Maze {
    pub name: String,
    /// Its size. Whether the edges join is not part of a maze.
    pub board: Board,
    /// In reading order.
    pub walls: Vec<Cell>,
    pub head: Cell,
    pub heading: Direction,
}

/// Why a drawing is no maze. Lines and columns count from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MazeError {
    BadCharacter { line: usize, column: usize, found: char },
    NoHead { last_line: usize },
    SecondHead { line: usize, first_line: usize },
    BadWidth { line: usize, width: usize },
    BadHeight { line: usize, height: usize },
}

/// A maze, and the line of its drawing that has the head.
pub struct Parsed {
    pub maze: Maze,
    pub head_line: usize,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Mark {
    Blank,
    Free,
    Wall,
    Head(Direction),
}

impl Maze {
    /// Reads a drawing. A short line is free to its end.
    pub fn parse(name: &str, text: &str) -> Result<Parsed, MazeError> {
        let lines = read_marks(text)?;
        let mut heads = lines.iter().enumerate().flat_map(|(y, line)| {
            line.iter().enumerate().filter_map(move |(x, &mark)| match mark {
                Mark::Head(heading) => Some((x, y, heading)),
                _ => None,
            })
        });
        let (x, y, heading) =
            heads.next().ok_or(MazeError::NoHead { last_line: lines.len().max(1) })?;
        if let Some((_, second, _)) = heads.next() {
            return Err(MazeError::SecondHead { line: second + 1, first_line: y + 1 });
        }

        let [left, top, right, bottom] = bounds(&lines);
        let (width, height) = (right - left, bottom - top);
        let side = |cells| u8::try_from(cells).ok().filter(|side| SIDES.contains(side));
        let widest = (top..bottom).find(|&y| lines[y].len() >= right).unwrap_or(top);
        let last = bottom.min(top + usize::from(*SIDES.end()) + 1);
        let board = Board {
            width: side(width).ok_or(MazeError::BadWidth { line: widest + 1, width })?,
            height: side(height).ok_or(MazeError::BadHeight { line: last, height })?,
            wrap: false,
        };
        let is_wall = |&Cell { x, y }: &Cell| {
            lines[top + usize::from(y)].get(left + usize::from(x)) == Some(&Mark::Wall)
        };
        let maze = Self {
            name: name.chars().filter(|letter| !letter.is_control()).take(LONGEST_NAME).collect(),
            board,
            walls: board.cells().filter(is_wall).collect(),
            head: Cell { x: (x - left) as u8, y: (y - top) as u8 },
            heading,
        };
        Ok(Parsed { maze, head_line: y + 1 })
    }

    /// The drawing, in its plainest form.
    pub fn rows(&self) -> Vec<String> {
        let mut marks = vec![FREE; self.board.area()];
        self.walls.iter().for_each(|&wall| marks[self.board.index(wall)] = WALL);
        marks[self.board.index(self.head)] = self.heading.arrow();
        marks.chunks(self.board.width.into()).map(String::from_iter).collect()
    }
}

/// The marks of each line, up to the last line that has any.
fn read_marks(text: &str) -> Result<Vec<Vec<Mark>>, MazeError> {
    let text = text.trim_start_matches('\u{feff}').trim_end_matches(['\r', '\n']);
    let read_line = |(text, line): (&str, usize)| {
        let read = |(found, column): (char, usize)| {
            let is_arrow = |way: &Direction| way.arrow() == found.to_ascii_lowercase();
            match found {
                WALL => Ok(Mark::Wall),
                FREE => Ok(Mark::Free),
                // A tab has no one width, so it is not among these.
                ' ' | '\u{a0}' | '\u{3000}' => Ok(Mark::Blank),
                _ => (Direction::ALL.into_iter().find(is_arrow).map(Mark::Head))
                    .ok_or(MazeError::BadCharacter { line, column, found }),
            }
        };
        text.trim_end_matches('\t').chars().zip(1..).map(read).collect()
    };
    let lines = text.lines().flat_map(|line| line.trim_end_matches('\r').split('\r'));
    lines.zip(1..).map(read_line).collect()
}

/// The left, top, right and bottom of the maze within `lines`, the last two exclusive.
///
/// Blanks around a drawing are stray, unless it uses blanks for its free cells and has no wall
/// all along that side.
fn bounds(lines: &[Vec<Mark>]) -> [usize; 4] {
    let mark = |x: usize, y: usize| lines[y].get(x).copied().unwrap_or(Mark::Blank);
    let cells = (0..lines.len()).flat_map(|y| (0..lines[y].len()).map(move |x| (x, y)));
    let [left, top, right, bottom] = cells.filter(|&(x, y)| mark(x, y) != Mark::Blank).fold(
        [usize::MAX, usize::MAX, 0, 0],
        |[left, top, right, bottom], (x, y)| {
            [left.min(x), top.min(y), right.max(x + 1), bottom.max(y + 1)]
        },
    );
    let has_dots = lines.iter().flatten().any(|&mark| mark == Mark::Free);
    let ends_at_column = |x| has_dots || (top..bottom).all(|y| mark(x, y) == Mark::Wall);
    let ends_at_row = |y| has_dots || (left..right).all(|x| mark(x, y) == Mark::Wall);
    let longest = lines.iter().map(Vec::len).max().unwrap_or_default();
    [
        if ends_at_column(left) { left } else { 0 },
        if ends_at_row(top) { top } else { 0 },
        if ends_at_column(right - 1) { right } else { longest },
        if ends_at_row(bottom - 1) { bottom } else { lines.len() },
    ]
}

#[derive(Serialize, Deserialize)]
struct Stored {
    name: String,
    rows: Vec<String>,
}

impl From<Maze> for Stored {
    fn from(maze: Maze) -> Self {
        Self { rows: maze.rows(), name: maze.name }
    }
}

impl TryFrom<Stored> for Maze {
    type Error = &'static str;

    fn try_from(Stored { name, rows }: Stored) -> Result<Self, Self::Error> {
        Self::parse(&name, &rows.join("\n")).map(|parsed| parsed.maze).or(Err("not a maze"))
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    const OPEN: &str = "#..#..\n......\n...>..\n.#...#\n#.....\n";
    const WALLED: &str = "#######\n#.....#\n#...>.#\n#.....#\n#######\n";

    fn rows(text: &str) -> Result<String, MazeError> {
        Maze::parse("test", text).map(|parsed| parsed.maze.rows().join("\n") + "\n")
    }

    #[test]
    fn a_drawing_reads_the_same_however_it_was_saved() {
        for clean in [OPEN, WALLED] {
            let each_line = |change: fn(&str) -> String| clean.lines().map(change).collect();
            let forms: [String; _] = [
                clean.to_owned(),
                clean.trim_end().to_owned(),
                format!("\u{feff}{}", clean.replace('\n', "\r\n")),
                format!("\n{clean}\n  \n\r\n"),
                clean.replace('\n', "\r"),
                clean.replace('.', " "),
                clean.replace('.', "\u{a0}") + "\n\n",
                each_line(|line| format!("{}\n", line.replace('.', " ").trim_end())),
                each_line(|line| format!("{}\n", line.trim_end_matches('.'))),
                each_line(|line| format!("  {line}  \t\n")),
            ];
            for form in forms {
                assert_eq!(rows(&form).as_deref(), Ok(clean), "{form:?}");
            }
        }
    }

    #[test]
    fn blanks_are_cells_on_an_open_side_and_stray_outside_a_wall() {
        assert_eq!(rows("     \n #   \n   V \n     \n").unwrap(), ".....\n.#...\n...v.\n.....\n");
        let padded = WALLED.replace('.', " ").replace('\n', "   \n") + "   \n";
        assert_eq!(rows(&padded).unwrap(), WALLED);
    }

    #[test]
    fn an_error_has_its_line_and_cause() {
        use MazeError::*;
        let cases = [
            (String::new(), NoHead { last_line: 1 }),
            (OPEN.replace('>', "."), NoHead { last_line: 5 }),
            (format!("{OPEN}..^"), SecondHead { line: 6, first_line: 3 }),
            (OPEN.replace(".#.", ".\t."), BadCharacter { line: 1, column: 4, found: '\t' }),
            (format!("{OPEN}{}", "#".repeat(101)), BadWidth { line: 6, width: 101 }),
            (format!("\n{OPEN}{}", ".\n".repeat(200)), BadHeight { line: 102, height: 205 }),
            ("....\n...>\n".to_owned(), BadHeight { line: 2, height: 2 }),
        ];
        for (text, error) in cases {
            assert_eq!(rows(&text), Err(error));
        }
    }

    proptest! {
        #[test]
        fn whatever_reads_is_stored_and_read_back_the_same(text in "[#. \n]{0,30}[<>^v][#. \n]{0,30}") {
            if let Ok(Parsed { maze, .. }) = Maze::parse("a\x1b[2J", &text) {
                prop_assert_eq!(&maze.name, "a[2J");
                prop_assert_eq!(Maze::try_from(Stored::from(maze.clone())), Ok(maze));
            }
        }
    }
}
