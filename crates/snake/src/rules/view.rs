//! What the player sees: the position, what happens in it, and how it ends.

use std::collections::VecDeque;

use serde::Serialize;

use super::board::{Board, Cell, Direction};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "event", rename_all = "lowercase")]
pub enum Event {
    Food { at: Cell },
    Move { direction: Direction, head: Cell, ate: bool },
    Crash { direction: Direction },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Ending {
    Wall,
    Body,
    /// No cell is left for food.
    Full,
    Goal,
    /// No cell is left for food, and the goal is not reached. A new game refuses such a goal, but
    /// a journal may hold one.
    #[serde(rename = "full")]
    ShortOfGoal,
}

impl Ending {
    pub fn is_win(self) -> bool {
        matches!(self, Self::Full | Self::Goal)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Outcome {
    /// Left out for [`Ending::ShortOfGoal`]: journals have `true` there, and `false` would make
    /// them read as damaged.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub won: Option<bool>,
    pub length: usize,
    /// Every step, a fatal one too.
    pub moves: u64,
    pub ending: Ending,
}

/// Nothing is hidden, so the view is the whole position.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct View {
    /// Head first.
    pub snake: VecDeque<Cell>,
    /// There is none between a meal and the next food, or on a full board.
    pub food: Option<Cell>,
    #[serde(flatten)]
    pub board: Board,
    pub walls: Vec<Cell>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub goal: Option<usize>,
    pub heading: Direction,
    pub moves: u64,
    /// The moves since the last meal.
    pub hunger: u64,
    #[serde(skip)]
    pub ending: Option<Ending>,
}

impl View {
    pub fn head(&self) -> Cell {
        self.snake[0]
    }

    pub fn is_won(&self) -> bool {
        self.ending.is_some_and(Ending::is_win)
    }

    /// Whether a snake that is going `heading` may go `direction` next: a lone head may turn back.
    pub fn may_turn(&self, heading: Direction, direction: Direction) -> bool {
        direction != heading.opposite() || self.snake.len() == 1
    }

    /// The moves on offer, fatal or not.
    pub fn directions(&self) -> impl Iterator<Item = Direction> {
        Direction::ALL.into_iter().filter(|&direction| self.may_turn(self.heading, direction))
    }
}
