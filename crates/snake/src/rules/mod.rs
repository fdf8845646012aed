//! The snake, its food, and the three ways in which a round ends.

mod board;
#[cfg(test)]
mod tests;

use std::{collections::VecDeque, ops::RangeInclusive};

use parlor::{Game, Illegal, Rng, Score, Seat, Secrecy, Sink, Step, Verdict};
use rand::RngExt;
use serde::{Deserialize, Serialize};

pub use board::{Board, Cell, Direction, SIDES};

/// The moves a second with which a live game may start.
pub const SPEEDS: RangeInclusive<u8> = 1..=60;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Options {
    #[serde(flatten)]
    pub board: Board,
    /// The snake's length at the start.
    pub length: u8,
    /// The starting speed, if the game is played in real time.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub live: Option<u8>,
}

impl Default for Options {
    fn default() -> Self {
        let board = Board::default();
        Self { board, length: board.usual_length(), live: None }
    }
}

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
    Full,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Outcome {
    pub won: bool,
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

    /// Whether a snake that is going `heading` may go `direction` next: a lone head may turn back.
    pub fn may_turn(&self, heading: Direction, direction: Direction) -> bool {
        direction != heading.opposite() || self.snake.len() == 1
    }

    /// The moves on offer, fatal or not.
    pub fn directions(&self) -> impl Iterator<Item = Direction> {
        Direction::ALL.into_iter().filter(|&direction| self.may_turn(self.heading, direction))
    }
}

#[derive(Clone, Debug)]
pub struct Snake {
    options: Options,
    position: View,
    /// Which cells the snake is on, so that a move need not search it.
    covered: Vec<bool>,
}

impl Snake {
    fn start(options: Options) -> Self {
        let Options { board, length, .. } = options;
        let head = Cell { x: (board.width / 2).max(length - 1), y: board.height / 2 };
        let snake = VecDeque::from_iter((0..length).map(|back| Cell { x: head.x - back, ..head }));
        let mut covered = vec![false; board.area()];
        snake.iter().for_each(|&cell| covered[board.index(cell)] = true);
        let heading = Direction::Right;
        let position =
            View { snake, food: None, board, heading, moves: 0, hunger: 0, ending: None };
        Self { options, position, covered }
    }

    /// The view, without a copy.
    pub fn position(&self) -> &View {
        &self.position
    }

    fn is_free(&self, cell: Cell) -> bool {
        let board = self.options.board;
        board.contains(cell) && !self.covered[board.index(cell)]
    }

    /// Where the head would come to, or what it would hit. The tail gets out of its way.
    fn target(&self, direction: Direction) -> Result<Cell, Ending> {
        let View { snake, board, .. } = &self.position;
        let cell = board.next(self.position.head(), direction).ok_or(Ending::Wall)?;
        (self.is_free(cell) || snake.back() == Some(&cell)).then_some(cell).ok_or(Ending::Body)
    }

    /// Moves the head, and says whether it found the food.
    fn crawl(&mut self, head: Cell) -> bool {
        let View { snake, food, board, hunger, ending, .. } = &mut self.position;
        let ate = food.take_if(|food| *food == head).is_some();
        if !ate && let Some(tail) = snake.pop_back() {
            self.covered[board.index(tail)] = false;
        }
        snake.push_front(head);
        self.covered[board.index(head)] = true;
        *hunger = if ate { 0 } else { *hunger + 1 };
        *ending = (snake.len() == board.area()).then_some(Ending::Full);
        ate
    }
}

impl Game for Snake {
    const NAME: &str = "snake";
    const SECRECY: Secrecy = Secrecy::Open;

    type Options = Options;
    type Move = Direction;
    type Chance = Cell;
    type Event = Event;
    type View = View;
    type Outcome = Outcome;

    fn new(options: &Options, seats: usize) -> Result<Self, Illegal> {
        let Options { board, length, live } = *options;
        let possible = seats == 1
            && SIDES.contains(&board.width)
            && SIDES.contains(&board.height)
            && board.lengths().contains(&length)
            && live.is_none_or(|speed| SPEEDS.contains(&speed));
        possible.then(|| Self::start(*options)).ok_or(Illegal)
    }

    fn step(&self) -> Step {
        match (self.position.ending, self.position.food) {
            (Some(_), _) => Step::Over,
            (None, None) => Step::Chance,
            (None, Some(_)) => Step::Turn(Seat(0)),
        }
    }

    fn legal(&self) -> Vec<Direction> {
        self.position.directions().collect()
    }

    fn apply(
        &mut self,
        direction: Direction,
        events: &mut impl Sink<Event>,
    ) -> Result<(), Illegal> {
        let is_turn = matches!(self.step(), Step::Turn(_));
        if !is_turn || !self.position.may_turn(self.position.heading, direction) {
            return Err(Illegal);
        }
        self.position.heading = direction;
        self.position.moves += 1;
        match self.target(direction) {
            Ok(head) => events.emit(Event::Move { direction, head, ate: self.crawl(head) }),
            Err(ending) => {
                self.position.ending = Some(ending);
                events.emit(Event::Crash { direction });
            }
        }
        Ok(())
    }

    /// Draws cells until one is free. Unlike counting off the free cells, this gives the same food
    /// to a snake that took another way to its meal, so `undo` cannot fish for a better one.
    fn draw(&self, rng: &mut Rng) -> Cell {
        let Board { width, height, .. } = self.options.board;
        loop {
            let cell = Cell { x: rng.random_range(0..width), y: rng.random_range(0..height) };
            if self.is_free(cell) {
                return cell;
            }
        }
    }

    fn resolve(&mut self, &at: &Cell, events: &mut impl Sink<Event>) -> Result<(), Illegal> {
        if self.step() != Step::Chance || !self.is_free(at) {
            return Err(Illegal);
        }
        self.position.food = Some(at);
        events.emit(Event::Food { at });
        Ok(())
    }

    fn view(&self, _: Seat) -> View {
        self.position.clone()
    }

    fn outcome(&self) -> Option<Outcome> {
        let View { ref snake, moves, ending, .. } = self.position;
        ending.map(|ending| Outcome {
            won: ending == Ending::Full,
            length: snake.len(),
            moves,
            ending,
        })
    }

    fn score(outcome: &Outcome, _: Seat) -> Score {
        let verdict = if outcome.won { Verdict::Win } else { Verdict::Loss };
        Score { verdict, value: outcome.length as f64 }
    }

    fn next_round(&mut self) {
        *self = Self::start(self.options);
    }

    fn can_undo(&self, _: Direction) -> bool {
        self.options.live.is_none()
    }
}
