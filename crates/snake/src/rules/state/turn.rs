//! One turn: every head moves at once, and then all are judged at once.

use std::array;

use parlor::{Seat, Sink};

use super::{Content, Snake};
use crate::rules::{Body, Cell, Crash, Direction, Ending, Event, View};

impl Snake {
    /// The moves on offer to `seat`, fatal or not. Only a lone head may turn back.
    pub(super) fn directions(&self, seat: Seat) -> impl Iterator<Item = Direction> + use<> {
        let Body { cells, heading, .. } = &self.position.snakes[seat.index()];
        let back = (cells.len() > 1).then_some(heading.opposite());
        Direction::ALL.into_iter().filter(move |&direction| Some(direction) != back)
    }

    /// Those that are not sure to be fatal, each with the cell that it leads to.
    pub fn open_moves(&self, seat: Seat) -> impl Iterator<Item = (Direction, Cell)> {
        self.directions(seat).filter_map(move |way| Some((way, self.target(seat, way).ok()?)))
    }

    /// Where `seat`'s head comes to by this move, unless that is fatal even if every tail moves on.
    fn target(&self, seat: Seat, direction: Direction) -> Result<Cell, Crash> {
        let View { snakes, board, .. } = &self.position;
        let cell = board.next(snakes[seat.index()].cells[0], direction).ok_or(Crash::Wall)?;
        let is_tail = || snakes.iter().any(|body| body.cells.back() == Some(&cell));
        match self.content(cell) {
            Content::Wall => Err(Crash::Wall),
            Content::Snake if !is_tail() => Err(Crash::Body),
            Content::Snake | Content::Free => Ok(cell),
        }
    }

    /// Plays a turn, with a legal move for each seat. A search may go on past a meal, with no food.
    pub fn advance<const N: usize>(
        &mut self,
        directions: [Direction; N],
        events: &mut impl Sink<Event>,
    ) {
        let heads = self.judge(directions);
        let View { snakes, food, board, moves, hunger, .. } = &mut self.position;
        let meal = food.take_if(|food| heads.contains(&Ok(*food)));
        // Tails go first, since a head may take the place of either.
        for (body, head) in snakes.iter_mut().zip(heads) {
            let moves_on = head.is_ok_and(|head| Some(head) != meal);
            if moves_on && let Some(tail) = body.cells.pop_back() {
                self.contents[board.index(tail)] = Content::Free;
            }
        }
        for (seat, body) in Seat::all(N).zip(snakes) {
            let (direction, head) = (directions[seat.index()], heads[seat.index()]);
            (body.heading, body.crash) = (direction, head.err());
            events.emit(match head {
                Ok(head) => {
                    body.cells.push_front(head);
                    self.contents[board.index(head)] = Content::Snake;
                    Event::Move { direction, head, ate: Some(head) == meal, seat }
                }
                Err(cause) => Event::Crash { direction, cause, seat },
            });
        }
        (*moves, *hunger) = (*moves + 1, if meal.is_some() { 0 } else { *hunger + 1 });
        self.position.ending = self.ending(meal.is_some());
    }

    /// Where each head comes to, or what it hits.
    fn judge<const N: usize>(&self, directions: [Direction; N]) -> [Result<Cell, Crash>; N] {
        let View { snakes, food, .. } = &self.position;
        let targets: [_; N] = array::from_fn(|nth| self.target(Seat(nth as u8), directions[nth]));
        array::from_fn(|own| {
            let cell = targets[own]?;
            for other in (0..N).filter(|&other| other != own) {
                let (cells, eats) = (&snakes[other].cells, food.map(Ok) == Some(targets[other]));
                if eats && cells.back() == Some(&cell) {
                    return Err(Crash::Body);
                }
                if targets[other] == Ok(cell) && cells.len() >= snakes[own].cells.len() {
                    return Err(Crash::Head);
                }
            }
            Ok(cell)
        })
    }

    /// How the turn just played ends the round, if it does.
    fn ending(&self, had_meal: bool) -> Option<Ending> {
        let view = &self.position;
        match view.snakes.iter().find_map(|body| body.crash) {
            Some(_) if view.is_duel() => Some(Ending::Death),
            Some(Crash::Wall) => Some(Ending::Wall),
            Some(_) => Some(Ending::Body),
            None if !had_meal => (view.is_duel() && view.hunger >= view.board.area() as u64)
                .then_some(Ending::Hunger),
            None if view.goal == Some(view.longest()) => Some(Ending::Goal),
            None => (!view.board.cells().any(|cell| self.takes_food(cell))).then_some(Ending::Full),
        }
    }
}
