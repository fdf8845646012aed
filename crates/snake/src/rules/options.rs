//! What is fixed for a sitting.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::{Board, Cell, Direction, Maze, SIDES};

/// The moves a second with which a live game may start.
pub const SPEEDS: RangeInclusive<u8> = 1..=60;
pub const USUAL_SPEED: u8 = 6;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Options {
    #[serde(flatten)]
    pub board: Board,
    /// The snake's length at the start.
    pub length: u8,
    /// The starting speed, if the game is played in real time.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub live: Option<u8>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub maze: Option<Maze>,
    /// A length that wins the round.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub goal: Option<usize>,
}

impl Default for Options {
    fn default() -> Self {
        Self::on(Board::default())
    }
}

impl Options {
    /// The usual game on this board.
    pub fn on(board: Board) -> Self {
        Self { board, length: board.usual_length(), live: None, maze: None, goal: None }
    }

    /// The usual game in this maze.
    pub fn in_maze(maze: Maze, wrap: bool) -> Self {
        let board = Board { wrap, ..maze.board };
        Self { maze: Some(maze), ..Self::on(board) }
    }

    pub fn walls(&self) -> &[Cell] {
        self.maze.as_ref().map_or(&[], |maze| &maze.walls)
    }

    /// The lengths that may be set as a goal.
    pub fn goals(&self) -> RangeInclusive<usize> {
        usize::from(self.length) + 1..=self.board.area() - self.walls().len()
    }

    pub(super) fn are_in_range(&self) -> bool {
        let board = self.board;
        SIDES.contains(&board.width)
            && SIDES.contains(&board.height)
            && board.lengths().contains(&self.length)
            && self.live.is_none_or(|speed| SPEEDS.contains(&speed))
            && self.maze.as_ref().is_none_or(|maze| maze.board == Board { wrap: false, ..board })
            && self.goal.is_none_or(|goal| self.goals().contains(&goal))
    }

    /// Where the head starts, and its heading.
    pub(super) fn start(&self) -> (Cell, Direction) {
        let Self { board, length, .. } = *self;
        let middle = Cell { x: (board.width / 2).max(length - 1), y: board.height / 2 };
        self.maze.as_ref().map_or((middle, Direction::Right), |maze| (maze.head, maze.heading))
    }
}
