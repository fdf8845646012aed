//! The snake, its food, and the ways in which a round ends.

use std::{collections::VecDeque, sync::Arc};

use parlor::{Game, Illegal, Rng, Scale, Score, Seat, Secrecy, Sink, Step, Verdict};
use rand::RngExt;

use super::{Board, Cell, Direction, Ending, Event, Options, Outcome, View, dead_ends};

/// The only seat.
const PLAYER: Seat = Seat(0);

/// Why a snake cannot start in a maze.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NoRoom {
    /// Only so many cells of its body fit in a line behind the head, the head included.
    Behind { fits: usize },
    /// It faces a dead end, or no cell is left for food.
    Ahead,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Content {
    Free,
    Wall,
    Snake,
}

/// What every round of a sitting starts from. It is worked out once, since reading a journal
/// starts each of its rounds again.
#[derive(Debug)]
struct Setup {
    options: Options,
    position: View,
    contents: Vec<Content>,
    /// For each cell, the greatest length to which food there may bring the snake.
    longest_visitors: Vec<usize>,
}

#[derive(Clone, Debug)]
pub struct Snake {
    setup: Arc<Setup>,
    position: View,
    /// What is on each cell, so that a move need not search the snake or the walls.
    contents: Vec<Content>,
}

impl Snake {
    /// The position before the first food, for options that are in range.
    pub fn start(options: &Options) -> Result<Self, NoRoom> {
        let Options { board, goal, .. } = *options;
        let ((head, heading), length) = (options.start(), usize::from(options.length));
        let mut contents = vec![Content::Free; board.area()];
        options.walls().iter().for_each(|&wall| contents[board.index(wall)] = Content::Wall);
        let is_open = |cell| contents[board.index(cell)] == Content::Free;

        let behind = |&cell: &Cell| {
            board.next(cell, heading.opposite()).filter(|&cell| cell != head && is_open(cell))
        };
        let snake = VecDeque::from_iter(std::iter::successors(Some(head), behind).take(length));
        if snake.len() < length {
            return Err(NoRoom::Behind { fits: snake.len() });
        }
        let longest_visitors = match options.walls() {
            [] => vec![usize::MAX; board.area()],
            _ => dead_ends::longest_visitors(board, is_open, head),
        };
        snake.iter().for_each(|&cell| contents[board.index(cell)] = Content::Snake);

        let walls = options.walls().to_vec();
        let (food, moves, hunger, ending) = (None, 0, 0, None);
        let position = View { snake, food, board, walls, goal, heading, moves, hunger, ending };
        let setup = Setup { options: options.clone(), position, contents, longest_visitors };
        let game = Self::from_setup(Arc::new(setup));
        let can_go_on = options.walls().is_empty()
            || dead_ends::reachable(board, |cell| game.is_free(cell), head)
                .into_iter()
                .any(|cell| game.takes_food(cell));
        can_go_on.then_some(game).ok_or(NoRoom::Ahead)
    }

    fn from_setup(setup: Arc<Setup>) -> Self {
        Self { position: setup.position.clone(), contents: setup.contents.clone(), setup }
    }

    /// The length that food is sure to last to: the cells where it may fall for any snake.
    pub fn longest_goal(&self) -> usize {
        self.setup.longest_visitors.iter().filter(|&&longest| longest == usize::MAX).count()
    }

    /// The free cells in a line ahead of the head.
    pub fn room_ahead(&self) -> usize {
        let View { board, heading, .. } = self.position;
        let ahead = |&cell: &Cell| board.next(cell, heading).filter(|&cell| self.is_free(cell));
        std::iter::successors(Some(self.position.head()), ahead).count() - 1
    }

    pub fn options(&self) -> &Options {
        &self.setup.options
    }

    /// The view, without a copy.
    pub fn position(&self) -> &View {
        &self.position
    }

    /// What is on a cell of the board.
    fn content(&self, cell: Cell) -> Content {
        self.contents[self.position.board.index(cell)]
    }

    fn is_free(&self, cell: Cell) -> bool {
        self.position.board.contains(cell) && self.content(cell) == Content::Free
    }

    /// Whether food may fall on `cell`: the snake that eats it has to be able to leave again.
    fn takes_food(&self, cell: Cell) -> bool {
        self.is_free(cell)
            && self.position.snake.len()
                < self.setup.longest_visitors[self.position.board.index(cell)]
    }

    /// Where the head would come to, or what it would hit. The tail gets out of its way.
    fn target(&self, direction: Direction) -> Result<Cell, Ending> {
        let View { snake, board, .. } = &self.position;
        let cell = board.next(self.position.head(), direction).ok_or(Ending::Wall)?;
        match self.content(cell) {
            Content::Wall => Err(Ending::Wall),
            Content::Snake if snake.back() != Some(&cell) => Err(Ending::Body),
            Content::Snake | Content::Free => Ok(cell),
        }
    }

    /// Moves the head, and says whether it found the food.
    fn move_head(&mut self, head: Cell) -> bool {
        let View { snake, food, board, hunger, .. } = &mut self.position;
        let ate = food.take_if(|food| *food == head).is_some();
        if !ate && let Some(tail) = snake.pop_back() {
            self.contents[board.index(tail)] = Content::Free;
        }
        snake.push_front(head);
        self.contents[board.index(head)] = Content::Snake;
        *hunger = if ate { 0 } else { *hunger + 1 };
        if ate {
            self.position.ending = self.ending_after_meal();
        }
        ate
    }

    fn ending_after_meal(&self) -> Option<Ending> {
        if self.position.goal == Some(self.position.snake.len()) {
            return Some(Ending::Goal);
        }
        (!self.position.board.cells().any(|cell| self.takes_food(cell))).then_some(Ending::Full)
    }
}

impl Game for Snake {
    const NAME: &str = "snake";
    const SECRECY: Secrecy = Secrecy::Open;
    const SCALE: Scale = Scale::HighScore;

    type Options = Options;
    type Move = Direction;
    type Chance = Cell;
    type Event = Event;
    type Public = View;
    type View = View;
    type Outcome = Outcome;

    fn new(options: &Options, seats: usize) -> Result<Self, Illegal> {
        if seats != 1 || !options.are_in_range() {
            return Err(Illegal);
        }
        Self::start(options).or(Err(Illegal))
    }

    fn step(&self) -> Step {
        match (self.position.ending, self.position.food) {
            (Some(_), _) => Step::Over,
            (None, None) => Step::Chance,
            (None, Some(_)) => Step::Turn(PLAYER),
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
            Ok(head) => events.emit(Event::Move { direction, head, ate: self.move_head(head) }),
            Err(ending) => {
                self.position.ending = Some(ending);
                events.emit(Event::Crash { direction });
            }
        }
        Ok(())
    }

    /// Draws cells until one will do. Unlike counting off the free cells, this gives the same food
    /// to a snake that took another way to its meal, so `undo` cannot fish for a better one.
    fn draw(&self, rng: &mut Rng) -> Cell {
        let Board { width, height, .. } = self.position.board;
        loop {
            let cell = Cell { x: rng.random_range(0..width), y: rng.random_range(0..height) };
            if self.takes_food(cell) {
                return cell;
            }
        }
    }

    fn resolve(&mut self, &at: &Cell, events: &mut impl Sink<Event>) -> Result<(), Illegal> {
        if self.step() != Step::Chance || !self.takes_food(at) {
            return Err(Illegal);
        }
        self.position.food = Some(at);
        events.emit(Event::Food { at });
        Ok(())
    }

    fn public(&self) -> View {
        self.position.clone()
    }

    fn view(&self, _: Seat) -> View {
        self.position.clone()
    }

    fn outcome(&self) -> Option<Outcome> {
        let View { ref snake, moves, ending, .. } = self.position;
        let won = (!self.position.is_short_of_goal()).then_some(self.position.is_won());
        ending.map(|ending| Outcome { won, length: snake.len(), moves, ending })
    }

    fn score(outcome: &Outcome, _: Seat) -> Score {
        let verdict = if outcome.won == Some(true) { Verdict::Win } else { Verdict::Loss };
        Score { verdict, value: outcome.length as f64 }
    }

    fn next_round(&mut self) {
        *self = Self::from_setup(self.setup.clone());
    }

    fn can_undo(&self, _: Direction) -> bool {
        self.options().live.is_none()
    }
}

#[cfg(test)]
mod tests;
