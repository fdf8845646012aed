//! What is fixed for a sitting.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::{Board, Cell, Direction, Maze, SIDES};

/// The moves a second with which a live game may start.
pub const SPEEDS: RangeInclusive<u8> = 1..=60;
pub const USUAL_SPEED: u8 = 6;
/// The meals that win a duel, unless a goal is given.
const MEALS_TO_WIN: usize = 21;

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
    /// Whether there are two snakes. A duel has a goal and no maze.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub duel: bool,
}

impl Default for Options {
    fn default() -> Self {
        Self::on(Board::USUAL)
    }
}

impl Options {
    /// The usual game on this board.
    pub fn on(board: Board) -> Self {
        Self {
            board,
            length: board.usual_length(),
            live: None,
            maze: None,
            goal: None,
            duel: false,
        }
    }

    /// The usual game in this maze.
    pub fn in_maze(maze: Maze, wrap: bool) -> Self {
        let board = Board { wrap, ..maze.board };
        Self { maze: Some(maze), ..Self::on(board) }
    }

    /// The usual duel on this board, between snakes of this length.
    pub fn duel(board: Board, length: u8) -> Self {
        let goal = Some(board.area().min(usize::from(length) + MEALS_TO_WIN));
        Self { length, goal, duel: true, ..Self::on(board) }
    }

    pub fn seats(&self) -> usize {
        if self.duel { 2 } else { 1 }
    }

    /// The lengths that a snake may start with. In a duel it needs a neck, for heads not to pass
    /// through each other.
    pub fn lengths(&self) -> RangeInclusive<u8> {
        self.seats() as u8..=self.board.width - 1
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
            && self.lengths().contains(&self.length)
            && self.live.is_none_or(|speed| SPEEDS.contains(&speed))
            && self.maze.as_ref().is_none_or(|maze| maze.board == Board { wrap: false, ..board })
            && self.goal.is_none_or(|goal| self.goals().contains(&goal))
            && (!self.duel || self.goal.is_some() && self.maze.is_none())
    }

    /// Where each head starts, and its heading.
    pub(super) fn starts(&self) -> Vec<(Cell, Direction)> {
        let Self { board: Board { width, height, .. }, length, .. } = *self;
        match &self.maze {
            Some(maze) => vec![(maze.head, maze.heading)],
            None if self.duel => vec![
                ([length - 1, height / 3].into(), Direction::Right),
                ([width - length, height - 1 - height / 3].into(), Direction::Left),
            ],
            None => vec![([(width / 2).max(length - 1), height / 2].into(), Direction::Right)],
        }
    }
}
