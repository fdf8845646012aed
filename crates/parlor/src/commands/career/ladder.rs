//! Stages and purses: where a career stands follows from the rounds that were played.

use anyhow::Result;

use crate::{
    game::{Game, Level, Player, Rng, Score, Seats, Verdict},
    journal::format::{CAREER_FORMAT, StageStart},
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

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum State {
    Playing,
    Cleared,
    Broke,
}

/// A stage after some rounds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Progress {
    pub stage: usize,
    pub purses: Vec<u64>,
    pub state: State,
    per_point: u64,
}

impl Progress {
    pub fn after(start: &StageStart, rounds: &[Vec<Score>]) -> Self {
        let StageStart { stage, per_point, .. } = *start;
        let mut progress =
            Self { stage, purses: start.purses.clone(), state: State::Playing, per_point };
        rounds.iter().for_each(|scores| progress.add(scores));
        progress
    }

    pub fn add(&mut self, scores: &[Score]) {
        if self.state != State::Playing {
            return;
        }
        pay(&mut self.purses, scores, self.per_point);
        self.state = match self.purses.split_first() {
            None if scores[0].verdict == Verdict::Win => State::Cleared,
            Some((0, _)) => State::Broke,
            Some((_, rivals)) if rivals.iter().all(|&purse| purse == 0) => State::Cleared,
            _ => State::Playing,
        };
    }

    pub fn place<G: Game>(&self, stages: &[Stage<G>]) -> Place {
        let purse = self.purses.first().copied();
        match self.state {
            State::Playing => Place { stage: self.stage, purse },
            State::Cleared => Place { stage: self.stage + 1, purse },
            State::Broke => Place::entering(stages, self.stage.saturating_sub(1)),
        }
    }
}

/// Settles a round. Nobody pays more than they have, and an empty purse is out of the money.
fn pay(purses: &mut [u64], scores: &[Score], per_point: u64) {
    let worth = |value: f64| (value.max(0.0) * per_point as f64).round() as u128;
    let won: u128 = scores.iter().map(|score| worth(score.value)).sum();
    let claim = |(score, &purse): (&Score, &u64)| if purse > 0 { worth(score.value) } else { 0 };
    let claims = Vec::from_iter(scores.iter().zip(&*purses).map(claim));
    let mut claimed: u128 = claims.iter().sum();
    let mut pot = 0;
    for (purse, score) in purses.iter_mut().zip(scores) {
        let owed = worth(-score.value).saturating_mul(claimed).checked_div(won).unwrap_or(0);
        let paid = owed.min((*purse).into());
        *purse -= paid as u64;
        pot += paid;
    }
    for (purse, claim) in purses.iter_mut().zip(claims).filter(|&(_, claim)| claim > 0) {
        let share = pot.saturating_mul(claim) / claimed;
        *purse = purse.saturating_add(share as u64);
        (pot, claimed) = (pot - share, claimed - claim);
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    fn paid(mut purses: [u64; 3], nets: [f64; 3]) -> [u64; 3] {
        pay(&mut purses, &nets.map(Score::net), 100);
        purses
    }

    #[test]
    fn nobody_pays_more_than_they_have_or_pays_an_empty_purse() {
        assert_eq!(paid([900, 250, 900], [8.0, -4.0, -4.0]), [1550, 0, 500]);
        assert_eq!(paid([900, 0, 900], [-4.0, 8.0, -4.0]), [900, 0, 900]);
    }

    proptest! {
        #[test]
        fn no_money_is_made_or_lost(purses in [0..900_u64, 0..900_u64, 0..900_u64], a in -9..9_i32, b in -9..9_i32) {
            let after = paid(purses, [a, b, -a - b].map(f64::from));
            prop_assert_eq!(after.iter().sum::<u64>(), purses.iter().sum::<u64>());
        }
    }
}
