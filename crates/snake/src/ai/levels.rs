//! The four levels of a duel.

use std::{cmp::Reverse, collections::VecDeque};

use parlor::{Level, Opponents, Rng};
use rand::{
    RngExt,
    seq::{IteratorRandom, SliceRandom},
};

use super::{autopilot::Autopilot, search};
use crate::rules::{Cell, Direction, Snake, View};

/// `easy` takes this many turns to notice new food, as a person in a live game does.
const EASY_REACTION: u64 = 4;
/// After that, it misses a turn this often.
const EASY_LAPSES: f64 = 0.45;
/// In a standoff, `normal` takes any safe step this often.
const NORMAL_SIDESTEPS: f64 = 0.2;

impl Opponents for Snake {
    fn choose(level: Level, view: &View, rng: &mut Rng) -> Direction {
        let choice = match level {
            _ if !view.is_duel() => Some(Autopilot::new(view).advise(view).moves[0]),
            Level::Random => view.directions().choose(rng),
            Level::Easy => easy(view, rng),
            Level::Normal => normal(view, rng),
            Level::Hard => Some(search::best(view, rng).direction),
        };
        choice.unwrap_or(view.heading())
    }
}

/// Whether food has lain for so long that the snakes must be keeping each other from it.
pub(super) fn is_standoff(view: &View) -> bool {
    view.hunger > u64::from(view.board.width + view.board.height)
}

/// The seat's open moves, in a random order.
fn open_moves(game: &Snake, rng: &mut Rng) -> Vec<(Direction, Cell)> {
    let mut moves = Vec::from_iter(game.open_moves(game.position().seat));
    moves.shuffle(rng);
    moves
}

fn easy(view: &View, rng: &mut Rng) -> Option<Direction> {
    let is_slow = view.hunger < EASY_REACTION || rng.random_bool(EASY_LAPSES);
    let rank = |&(way, cell): &(Direction, Cell)| {
        let distance = view.food.map(|food| view.board.distance(cell, food));
        (is_slow && way != view.heading(), distance, way != view.heading())
    };
    open_moves(&Snake::from_view(view), rng).into_iter().min_by_key(rank).map(|(way, _)| way)
}

fn normal(view: &View, rng: &mut Rng) -> Option<Direction> {
    let (game, rival, board) = (Snake::from_view(view), &view.rival()?.cells, view.board);
    let (length, wanders) =
        (view.snake().len(), is_standoff(view) && rng.random_bool(NORMAL_SIDESTEPS));
    let rival_may_eat = view.food.is_some_and(|food| board.distance(rival[0], food) == 1);
    let rank = |&(_, cell): &(Direction, Cell)| {
        let distances = distances(&game, cell);
        let room = distances.iter().flatten().count().min(2 * length);
        let is_risky = board.distance(cell, rival[0]) == 1 && rival.len() >= length
            || rival_may_eat && rival.back() == Some(&cell);
        let to_food = view.food.and_then(|food| distances[board.index(food)]).filter(|_| !wanders);
        (room < length, is_risky, Reverse(room), to_food.unwrap_or(u16::MAX))
    };
    open_moves(&game, rng).into_iter().min_by_key(rank).map(|(way, _)| way)
}

/// The moves from `start` to each cell in reading order, through those that are free now.
fn distances(game: &Snake, start: Cell) -> Vec<Option<u16>> {
    let board = game.position().board;
    let (mut distances, mut queue) = (vec![None; board.area()], VecDeque::from([(start, 0)]));
    distances[board.index(start)] = Some(0);
    while let Some((cell, distance)) = queue.pop_front() {
        for next in Direction::ALL.into_iter().filter_map(|way| board.next(cell, way)) {
            if game.is_free(next) && distances[board.index(next)].is_none() {
                distances[board.index(next)] = Some(distance + 1);
                queue.push_back((next, distance + 1));
            }
        }
    }
    distances
}
