//! A round in progress.

#[cfg(test)]
mod duel_tests;
#[cfg(test)]
mod tests;
mod turn;

use std::{collections::VecDeque, sync::Arc};

use parlor::{Game, Illegal, Rng, Score, Seat, Secrecy, Sink, Step, Verdict};
use rand::RngExt;
use serde::Serialize;

use super::{
    Board, Body, Cell, Direction, Event, Options, Outcome, View, dead_ends, view::ProtocolView,
};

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
    /// In a duel, the first seat's move, which is secret until the second seat has chosen.
    pending: Option<Direction>,
}

impl Snake {
    /// The position before the first food, for options that are in range.
    pub fn start(options: &Options) -> Result<Self, NoRoom> {
        let Options { board, goal, .. } = *options;
        let (starts, length) = (options.starts(), usize::from(options.length));
        let mut contents = vec![Content::Free; board.area()];
        options.walls().iter().for_each(|&wall| contents[board.index(wall)] = Content::Wall);
        let is_open = |cell| contents[board.index(cell)] == Content::Free;

        let lay = |&(head, heading): &(Cell, Direction)| {
            let behind = |&cell: &Cell| {
                board.next(cell, heading.opposite()).filter(|&cell| cell != head && is_open(cell))
            };
            let cells = VecDeque::from_iter(std::iter::successors(Some(head), behind).take(length));
            let fits = cells.len();
            (fits == length)
                .then_some(Body { cells, heading, crash: None })
                .ok_or(NoRoom::Behind { fits })
        };
        let (snakes, head): (Vec<_>, _) =
            (starts.iter().map(lay).collect::<Result<_, _>>()?, starts[0].0);
        let longest_visitors = match options.walls() {
            [] => vec![usize::MAX; board.area()],
            _ => dead_ends::longest_visitors(board, is_open, head),
        };
        let cells = snakes.iter().flat_map(|body| &body.cells);
        cells.for_each(|&cell| contents[board.index(cell)] = Content::Snake);

        let walls = options.walls().to_vec();
        let (seat, food, moves, hunger, ending) = (Seat(0), None, 0, 0, None);
        let position = View { seat, snakes, food, board, walls, goal, moves, hunger, ending };
        let setup = Setup { options: options.clone(), position, contents, longest_visitors };
        let game = Self::from_setup(Arc::new(setup));
        let can_go_on = options.walls().is_empty()
            || dead_ends::reachable(board, |cell| game.is_free(cell), head)
                .into_iter()
                .any(|cell| game.takes_food(cell));
        can_go_on.then_some(game).ok_or(NoRoom::Ahead)
    }

    fn from_setup(setup: Arc<Setup>) -> Self {
        Self {
            position: setup.position.clone(),
            contents: setup.contents.clone(),
            pending: None,
            setup,
        }
    }

    /// The game that a view of a board without walls shows, before either seat has chosen.
    pub fn from_view(view: &View) -> Self {
        let options = Options { goal: view.goal, duel: view.is_duel(), ..Options::on(view.board) };
        let mut game = Self::start(&options).expect("an open board has room");
        game.contents.fill(Content::Free);
        let cells = view.snakes.iter().flat_map(|body| &body.cells);
        cells.for_each(|&cell| game.contents[view.board.index(cell)] = Content::Snake);
        Self { position: view.clone(), ..game }
    }

    /// The length that food is sure to last to: the cells where it may fall for any snake.
    pub fn longest_goal(&self) -> usize {
        self.setup.longest_visitors.iter().filter(|&&longest| longest == usize::MAX).count()
    }

    /// The free cells in a line ahead of the head.
    pub fn room_ahead(&self) -> usize {
        let (board, heading) = (self.position.board, self.position.heading());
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

    pub fn is_free(&self, cell: Cell) -> bool {
        self.position.board.contains(cell) && self.content(cell) == Content::Free
    }

    /// Whether food may fall on `cell`: the snake that eats it has to be able to leave again.
    fn takes_food(&self, cell: Cell) -> bool {
        self.is_free(cell)
            && self.position.snake().len()
                < self.setup.longest_visitors[self.position.board.index(cell)]
    }
}

impl Game for Snake {
    const NAME: &str = "snake";
    const SECRECY: Secrecy = Secrecy::Open;

    type Options = Options;
    type Move = Direction;
    type Chance = Cell;
    type Event = Event;
    type Public = View;
    type View = View;
    type Outcome = Outcome;

    fn new(options: &Options, seats: usize) -> Result<Self, Illegal> {
        if seats != options.seats() || !options.are_in_range() {
            return Err(Illegal);
        }
        Self::start(options).or(Err(Illegal))
    }

    fn step(&self) -> Step {
        match (self.position.ending, self.position.food) {
            (Some(_), _) => Step::Over,
            (None, None) => Step::Chance,
            (None, Some(_)) => Step::Turn(Seat(self.pending.is_some().into())),
        }
    }

    fn legal(&self) -> Vec<Direction> {
        self.step().turn().into_iter().flat_map(|seat| self.directions(seat)).collect()
    }

    fn apply(
        &mut self,
        direction: Direction,
        events: &mut impl Sink<Event>,
    ) -> Result<(), Illegal> {
        let seat = self.step().turn().ok_or(Illegal)?;
        if !self.directions(seat).any(|legal| legal == direction) {
            return Err(Illegal);
        }
        match self.pending.take() {
            Some(first) => self.advance([first, direction], events),
            None if self.position.is_duel() => self.pending = Some(direction),
            None => self.advance([direction], events),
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

    fn view(&self, seat: Seat) -> View {
        View { seat, ..self.position.clone() }
    }

    fn protocol_view(view: &View) -> impl Serialize {
        ProtocolView::from(view)
    }

    fn is_last_move_hidden(&self) -> bool {
        self.pending.is_some()
    }

    fn outcome(&self) -> Option<Outcome> {
        let (view, moves, ending) = (&self.position, self.position.moves, self.position.ending?);
        let [first, second] = &view.snakes[..] else {
            let won = (!view.is_short_of_goal()).then_some(view.is_won());
            return Some(Outcome::Solo { won, length: view.snake().len(), moves, ending });
        };
        let (lengths, deaths) =
            ([first.cells.len(), second.cells.len()], [first.crash, second.crash]);
        Some(Outcome::Duel { winner: view.winner(), moves, ending, lengths, deaths })
    }

    fn score(outcome: &Outcome, seat: Seat) -> Score {
        match *outcome {
            Outcome::Solo { won, length, .. } => {
                let verdict = if won == Some(true) { Verdict::Win } else { Verdict::Loss };
                Score { verdict, value: length as f64 }
            }
            Outcome::Duel { winner, .. } => {
                Score::net(winner.map_or(0.0, |winner| if winner == seat { 1.0 } else { -1.0 }))
            }
        }
    }

    fn next_round(&mut self) {
        *self = Self::from_setup(self.setup.clone());
    }

    fn can_undo(&self, _: Direction) -> bool {
        self.options().live.is_none() && !self.options().duel
    }
}
