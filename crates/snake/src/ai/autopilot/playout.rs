//! One game played by the autopilot, under the same rules as a person's.

use parlor::{Game, Purpose, Seed, Step};

use super::{Autopilot, MAX_CIRCLING};
use crate::rules::{Direction, Snake, View};

/// In a maze the food can be out of reach for good. The autopilot gives up after this many moves
/// without a meal for each cell of the board.
const MAX_HUNGER: u64 = MAX_CIRCLING + 1;

pub struct Playout<'a> {
    autopilot: &'a Autopilot,
    game: Snake,
    planned: std::vec::IntoIter<Direction>,
    seed: Seed,
    round: u64,
    foods: u64,
}

impl<'a> Playout<'a> {
    /// A game from `start`, whose food is drawn as in that `round` of a sitting with this `seed`.
    pub fn new(autopilot: &'a Autopilot, start: &Snake, seed: Seed, round: u64) -> Self {
        let (game, planned) = (start.clone(), Default::default());
        let mut playout = Self { autopilot, game, planned, seed, round, foods: 0 };
        playout.serve_food();
        playout
    }

    pub fn position(&self) -> &View {
        self.game.position()
    }

    /// Whether the game has ended, or the autopilot has given up.
    pub fn is_over(&self) -> bool {
        let View { ending, hunger, board, .. } = *self.position();
        ending.is_some() || hunger > MAX_HUNGER * board.area() as u64
    }

    /// Makes one move.
    pub fn advance(&mut self) {
        if self.planned.len() == 0 {
            self.planned = self.autopilot.plan(self.game.position()).moves.into_iter();
        }
        let direction = self.planned.next().expect("a plan has a move");
        self.game.apply(direction, &mut ()).expect("the autopilot keeps to the rules");
        self.serve_food();
    }

    /// Plays to the end, and gives the last position.
    pub fn finish(mut self) -> View {
        while !self.is_over() {
            self.advance();
        }
        self.game.public()
    }

    fn serve_food(&mut self) {
        if self.game.step() == Step::Chance {
            let food = self.game.draw(&mut self.seed.rng(Purpose::Chance, self.round, self.foods));
            self.foods += 1;
            self.game.resolve(&food, &mut ()).expect("the rules take their own food");
        }
    }
}
