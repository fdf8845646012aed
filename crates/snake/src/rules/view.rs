//! What the player sees: the position.

use std::collections::VecDeque;

use serde::{Deserialize, Serialize};

use super::{Board, Cell, Direction, Ending};

/// Nothing is hidden, so the view is the whole position.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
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
    #[serde(skip_serializing_if = "Option::is_none")]
    pub ending: Option<Ending>,
}

impl View {
    pub fn head(&self) -> Cell {
        self.snake[0]
    }

    pub fn is_won(&self) -> bool {
        matches!(self.ending, Some(Ending::Full | Ending::Goal)) && !self.is_short_of_goal()
    }

    /// Whether the cells for food ran out first. A new game refuses such a goal, but a journal may
    /// hold one.
    pub fn is_short_of_goal(&self) -> bool {
        self.ending == Some(Ending::Full) && self.goal.is_some()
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
