//! What a seat sees: the whole position. Only a move that waits for the other seat's is left out.

use std::collections::VecDeque;

use parlor::Seat;
use serde::{Deserialize, Serialize};

use super::{Board, Cell, Crash, Direction, Ending};

/// One snake.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Body {
    /// Head first.
    pub cells: VecDeque<Cell>,
    pub heading: Direction,
    /// A snake that has crashed lies where it was before that move.
    pub crash: Option<Crash>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct View {
    /// Whose view it is. The public one is the first seat's.
    pub seat: Seat,
    /// By seat.
    pub snakes: Vec<Body>,
    /// There is none between a meal and the next food, or on a full board.
    pub food: Option<Cell>,
    pub board: Board,
    pub walls: Vec<Cell>,
    pub goal: Option<usize>,
    /// The turns so far. In a duel, both snakes move in one.
    pub moves: u64,
    /// The turns since the last meal.
    pub hunger: u64,
    pub ending: Option<Ending>,
}

impl View {
    /// The seat's own snake, head first.
    pub fn snake(&self) -> &VecDeque<Cell> {
        &self.snakes[self.seat.index()].cells
    }

    pub fn head(&self) -> Cell {
        self.snake()[0]
    }

    pub fn heading(&self) -> Direction {
        self.snakes[self.seat.index()].heading
    }

    /// The other snake of a duel.
    pub fn rival(&self) -> Option<&Body> {
        self.snakes.get(1 - self.seat.index())
    }

    pub fn is_duel(&self) -> bool {
        self.snakes.len() > 1
    }

    /// The length of the longest snake.
    pub fn longest(&self) -> usize {
        self.snakes.iter().map(|body| body.cells.len()).max().unwrap_or_default()
    }

    /// Whether a snake on its own has won.
    pub fn is_won(&self) -> bool {
        matches!(self.ending, Some(Ending::Full | Ending::Goal)) && !self.is_short_of_goal()
    }

    /// Whether the cells for food ran out first. A new game refuses such a goal, but a journal may
    /// hold one.
    pub fn is_short_of_goal(&self) -> bool {
        self.ending == Some(Ending::Full) && self.goal.is_some()
    }

    /// Who has won a duel that is over: the one that is alive, or else the longer.
    pub fn winner(&self) -> Option<Seat> {
        let merit = |Body { cells, crash, .. }: &Body| crash.is_none().then_some(cells.len());
        let (first, second) = (merit(self.snakes.first()?), merit(self.snakes.get(1)?));
        (first != second).then_some(Seat((second > first).into()))
    }

    /// Whether a snake that is going `heading` may go `direction` next: a lone head may turn back.
    pub fn may_turn(&self, heading: Direction, direction: Direction) -> bool {
        direction != heading.opposite() || self.snake().len() == 1
    }

    /// The way that the snake goes if it is asked to `turn`: straight on, unless it may go there.
    pub fn steered(&self, turn: Option<Direction>) -> Direction {
        turn.filter(|&turn| self.may_turn(self.heading(), turn)).unwrap_or(self.heading())
    }

    /// The moves on offer, fatal or not.
    pub fn directions(&self) -> impl Iterator<Item = Direction> {
        Direction::ALL.into_iter().filter(|&direction| self.may_turn(self.heading(), direction))
    }
}

/// A view as the line protocol gives it.
#[derive(Serialize)]
pub(super) struct ProtocolView<'a> {
    snake: &'a VecDeque<Cell>,
    #[serde(skip_serializing_if = "Option::is_none")]
    snakes: Option<Vec<&'a VecDeque<Cell>>>,
    food: Option<Cell>,
    #[serde(flatten)]
    board: Board,
    walls: &'a [Cell],
    #[serde(skip_serializing_if = "Option::is_none")]
    goal: Option<usize>,
    heading: Direction,
    moves: u64,
    hunger: u64,
}

impl<'a> From<&'a View> for ProtocolView<'a> {
    fn from(view: &'a View) -> Self {
        let View { food, board, ref walls, goal, moves, hunger, .. } = *view;
        let snakes = view.is_duel().then(|| view.snakes.iter().map(|body| &body.cells).collect());
        let (snake, heading) = (view.snake(), view.heading());
        Self { snake, snakes, food, board, walls, goal, heading, moves, hunger }
    }
}
