//! One game played by the autopilot, under the same rules as a person's.

use parlor::{Game, Illegal, Purpose, Seed, Step};

use super::Autopilot;
use crate::rules::{Direction, Options, Outcome, Snake, View};

pub struct Flight<'a> {
    autopilot: &'a Autopilot,
    game: Snake,
    planned: std::vec::IntoIter<Direction>,
    seed: Seed,
    round: u64,
    foods: u64,
}

impl<'a> Flight<'a> {
    /// Its food is drawn as in that `round` of a sitting with this `seed`.
    pub fn new(
        autopilot: &'a Autopilot,
        options: &Options,
        seed: Seed,
        round: u64,
    ) -> Result<Self, Illegal> {
        let game = Snake::new(options, 1)?;
        let mut flight =
            Self { autopilot, game, planned: Default::default(), seed, round, foods: 0 };
        flight.serve_food()?;
        Ok(flight)
    }

    pub fn position(&self) -> &View {
        self.game.position()
    }

    /// Makes one move, and gives the outcome if it was the last.
    pub fn advance(&mut self) -> Result<Option<Outcome>, Illegal> {
        if self.planned.len() == 0 {
            self.planned = self.autopilot.plan(self.game.position()).moves.into_iter();
        }
        self.game.apply(self.planned.next().ok_or(Illegal)?, &mut ())?;
        self.serve_food()?;
        Ok(self.game.outcome())
    }

    pub fn finish(mut self) -> Result<Outcome, Illegal> {
        loop {
            if let Some(outcome) = self.advance()? {
                return Ok(outcome);
            }
        }
    }

    fn serve_food(&mut self) -> Result<(), Illegal> {
        if self.game.step() != Step::Chance {
            return Ok(());
        }
        let food = self.game.draw(&mut self.seed.rng(Purpose::Chance, self.round, self.foods));
        self.foods += 1;
        self.game.resolve(&food, &mut ())
    }
}
