//! `hard`: an alpha-beta search that values a position by its [`Territory`].
//!
//! The snakes move at once, so the search assumes the worst: that the other knows each move before
//! it answers. It goes a turn deeper for as long as its budget lasts. The budget counts work and
//! not time, so a choice is the same on any machine.

use arrayvec::ArrayVec;
use parlor::{Rng, Seat};
use rand::{RngExt, seq::SliceRandom};

use super::{levels::is_standoff, territory::Territory};
use crate::rules::{Direction, Ending, Snake, View};

/// In the units of [`Territory::work`].
const BUDGET: usize = 240_000;
const MAX_DEPTH: i32 = 12;

// What things are worth, in thousandths of a meal.
const WIN: i32 = 1_000_000;
const MEAL: i32 = 1_000;
/// Being first to food that is still to be eaten.
const CLAIM: i32 = 800;
/// The whole board. A share of it is also the chance of being first to the next food.
const BOARD: i32 = 1_500;
/// Each move by which a meal comes sooner.
const HASTE: i32 = 60;
const TRAP: i32 = 20_000;
/// A draw is worse than falling a meal behind.
const DRAW: i32 = -8_000;

pub struct Choice {
    pub direction: Direction,
    value: i32,
}

impl Choice {
    /// Whether it wins against every answer, as far as the food that is on the board goes.
    pub fn wins(&self) -> bool {
        self.value > WIN / 2
    }

    /// Whether the other snake can win against every move.
    pub fn loses(&self) -> bool {
        self.value < -WIN / 2
    }
}

pub fn best(view: &View, rng: &mut Rng) -> Choice {
    // Snakes that both shun a draw would dance round the food for ever, so one has to dare.
    let dares = is_standoff(view) && rng.random_bool(0.5);
    let mut search =
        Search { root: view, draw: if dares { 0 } else { DRAW }, work: 0, limit: usize::MAX };
    let game = Snake::from_view(view);
    let mut moves = moves(&game, view.seat);
    moves.shuffle(rng);
    let mut best = Choice { direction: moves[0], value: 0 };
    for depth in 1..=MAX_DEPTH {
        let mut alpha = -2 * WIN;
        for nth in 0..moves.len() {
            let Some(value) = search.reply(&game, moves[nth], depth, alpha, 2 * WIN) else {
                // Where the best so far is now seen to lose, an unfinished move is the better bet.
                let unfinished = Choice { direction: moves[nth], value: 0 };
                return if best.loses() { unfinished } else { best };
            };
            if value > alpha {
                alpha = value;
                moves[..=nth].rotate_right(1);
                best = Choice { direction: moves[0], value };
            }
        }
        if best.wins() || best.loses() || moves.len() == 1 {
            break;
        }
        search.limit = BUDGET;
    }
    best
}

/// A seat's moves that are not sure to be fatal, or else any one. Those toward the food come first.
fn moves(game: &Snake, seat: Seat) -> ArrayVec<Direction, 4> {
    let view = game.position();
    let mut open = ArrayVec::<_, 4>::from_iter(game.open_moves(seat));
    open.sort_by_key(|&(_, cell)| view.food.map(|food| view.board.distance(cell, food)));
    let straight_on = open.is_empty().then_some(view.snakes[seat.index()].heading);
    open.into_iter().map(|(way, _)| way).chain(straight_on).collect()
}

struct Search<'a> {
    root: &'a View,
    draw: i32,
    work: usize,
    /// The first turn is searched whatever it takes.
    limit: usize,
}

impl Search<'_> {
    /// The value of a position, `depth` turns deep, or `None` once the budget is spent.
    fn value(&mut self, game: &Snake, depth: i32, mut alpha: i32, beta: i32) -> Option<i32> {
        let view = game.position();
        let turns = (view.moves - self.root.moves) as i32;
        match (view.ending, view.winner()) {
            (None, _) if depth == 0 => return Some(self.evaluate(view)),
            (None, _) => {}
            // Outlasting the no-meal limit is no aim.
            (Some(Ending::Hunger), Some(winner)) if winner == view.seat => return Some(self.draw),
            (Some(_), None) => return Some(self.draw),
            (Some(_), Some(winner)) if winner == view.seat => return Some(WIN - turns),
            (Some(_), Some(_)) => return Some(turns - WIN),
        }
        for own in moves(game, view.seat) {
            alpha = alpha.max(self.reply(game, own, depth, alpha, beta)?);
            if alpha >= beta {
                break;
            }
        }
        Some(alpha)
    }

    /// The value of the move `own` against the other snake's best answer.
    fn reply(
        &mut self,
        game: &Snake,
        own: Direction,
        depth: i32,
        alpha: i32,
        mut beta: i32,
    ) -> Option<i32> {
        let seat = self.root.seat;
        for answer in moves(game, seat.next(2)) {
            if self.work > self.limit {
                return None;
            }
            let mut next = game.clone();
            next.advance(if seat == Seat(0) { [own, answer] } else { [answer, own] }, &mut ());
            self.work += self.root.board.area() / 4;
            beta = beta.min(self.value(&next, depth - 1, alpha, beta)?);
            if beta <= alpha {
                break;
            }
        }
        Some(beta)
    }

    /// How much better off the seat is than the other, counting meals from the root on.
    fn evaluate(&mut self, view: &View) -> i32 {
        let Territory { own, rival, work } = Territory::of(view);
        self.work += work;
        let (board, hunger) = (view.board, self.root.hunger as i32);
        let (turns, span) =
            ((view.moves - self.root.moves) as i32, i32::from(board.width + board.height));
        // The longer the food has lain, the more it counts against room, so that no game stalls.
        let haste = |turn: i32| (HASTE + HASTE * hunger / span) * (span - turn).max(0);
        let gap = view.food.map_or(0, |food| i32::from(board.distance(view.head(), food)));
        let food = match (view.food, own.food, rival.food) {
            (None, ..) => {
                let has_eaten = view.snake().len() > self.root.snake().len();
                (MEAL + haste(turns - view.hunger as i32)) * if has_eaten { 1 } else { -1 }
            }
            (_, Some(moves), _) => CLAIM + haste(turns + moves as i32),
            (_, _, Some(moves)) => -CLAIM - haste(turns + moves as i32),
            _ => 0,
        };
        let room = BOARD * (own.cells as i32 - rival.cells as i32) / board.area() as i32;
        let traps = TRAP * (i32::from(rival.is_trap) - i32::from(own.is_trap));
        food + room + traps - gap * (hunger / 2)
    }
}
