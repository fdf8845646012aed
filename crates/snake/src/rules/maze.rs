//! Walls inside the board, and the snake's start among them.

use serde::{Deserialize, Serialize};

use super::{
    Board, Cell, Direction,
    drawing::{Drawing, FREE, MazeError, WALL},
};

/// The longest name, in characters.
const MAX_NAME: usize = 40;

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

impl Maze {
    /// The name may come from anyone's file or journal, and loses what is not safe to print.
    pub fn new(name: &str, drawing: &Drawing, heading: Direction) -> Self {
        let is_printable = |letter: &char| parlor::is_nickname(&format!("a{letter}"));
        let name = name.chars().filter(is_printable).take(MAX_NAME).collect();
        let Drawing { board, head, .. } = *drawing;
        Self { name, board, walls: drawing.walls.clone(), head, heading }
    }

    /// Reads a drawing. A heading that it leaves open is the usual one.
    pub fn parse(name: &str, text: &str) -> Result<Self, MazeError> {
        let drawing = Drawing::read(text)?;
        Ok(Self::new(name, &drawing, drawing.heading.unwrap_or(Direction::Right)))
    }

    /// The drawing, in its plainest form.
    pub fn rows(&self) -> Vec<String> {
        let mut marks = vec![FREE; self.board.area()];
        self.walls.iter().for_each(|&wall| marks[self.board.index(wall)] = WALL);
        marks[self.board.index(self.head)] = self.heading.arrow();
        marks.chunks(self.board.width.into()).map(String::from_iter).collect()
    }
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
        Self::parse(&name, &rows.join("\n")).or(Err("not a maze"))
    }
}
