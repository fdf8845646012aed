//! Stages and purses: where a career stands follows from the rounds that were played.

use anyhow::Result;

use crate::{
    game::{Game, Level, Player, Rng, Seats},
    journal::career::{CAREER_FORMAT, Progress, StageStart, State},
    play::agent::{Agent, Lineup, Turn},
};

/// One step of a career: an ordinary sitting with a goal. The player is in the first seat.
pub struct Stage<G: Game> {
    /// Its name.
    pub title: String,
    /// Its table or its goal, in a few words.
    pub description: String,
    /// The table for a player who comes with this purse.
    pub options: Box<dyn Fn(u64) -> G::Options + Send + Sync>,
    /// With stakes, it is cleared by emptying the rivals' purses. With none, by a won round.
    pub stakes: Option<Stakes>,
    /// The other seats, in order.
    pub rivals: Vec<Rival<G>>,
}

/// The money of a stage.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stakes {
    /// What one of a round's score is worth.
    pub per_point: u64,
    /// The purse of a player who starts here, or drops here.
    pub entry: u64,
}

/// An opponent with a style.
pub struct Rival<G: Game> {
    /// What the table calls it, in at most 32 columns.
    pub title: String,
    /// How it plays, in a line.
    pub style: String,
    /// What it brings.
    pub purse: u64,
    /// The level that it is closest to, which the journal names.
    pub level: Level,
    /// Its move.
    pub choose: fn(&G::View, &mut Rng) -> G::Move,
}

struct Styled<G: Game>(fn(&G::View, &mut Rng) -> G::Move);

impl<G: Game> Agent<G> for Styled<G> {
    fn choose(&mut self, turn: &Turn<G>, rng: &mut Rng) -> Result<G::Move> {
        Ok(self.0(&turn.view(), rng))
    }
}

/// Where a player is on the ladder. Past the last stage, the career is finished.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Place {
    pub stage: usize,
    pub purse: Option<u64>,
}

impl Place {
    pub fn entering<G: Game>(stages: &[Stage<G>], stage: usize) -> Self {
        Self { stage, purse: stages[stage].stakes.map(|stakes| stakes.entry) }
    }

    /// Where `progress` leads.
    pub fn after<G: Game>(progress: &Progress, stages: &[Stage<G>]) -> Self {
        let purse = progress.purses.first().copied();
        match progress.state {
            State::Playing => Self { stage: progress.stage, purse },
            State::Cleared => Self { stage: progress.stage + 1, purse },
            State::Broke => Self::entering(stages, progress.stage.saturating_sub(1)),
        }
    }
}

impl<G: Game + 'static> Stage<G> {
    pub(super) fn seats(&self) -> Seats {
        let rivals = self.rivals.iter().map(|rival| Player::Computer(rival.level));
        Seats::new([Player::Human].into_iter().chain(rivals))
    }

    pub(super) fn lineup(&self, player: Option<Box<dyn Agent<G>>>) -> Lineup<G> {
        let rivals = self.rivals.iter().map(|rival| Some(Box::new(Styled(rival.choose)) as _));
        [player].into_iter().chain(rivals).collect()
    }

    pub(super) fn start(&self, place: Place, sitting: u64) -> StageStart {
        let rivals = self.rivals.iter().map(|rival| rival.purse);
        StageStart {
            version: CAREER_FORMAT,
            sitting,
            stage: place.stage,
            per_point: self.stakes.map_or(0, |stakes| stakes.per_point),
            purses: place
                .purse
                .map_or_else(Vec::new, |purse| [purse].into_iter().chain(rivals).collect()),
        }
    }
}
