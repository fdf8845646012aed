//! Stages and purses: where a career stands follows from the rounds that were played.

use anyhow::Result;
use serde::{Deserialize, de::DeserializeOwned};

use crate::{
    game::{Level, Player, Rng, Seats},
    journal::{CAREER_FORMAT, Progress, Record, StageStart, State},
    play::{Agent, Lineup, Playable, Turn},
    text::{Style, Text},
};

/// A game that has a career.
pub trait Ladder: Playable {
    /// A stage's `table`: what sets it apart, such as its rules and its stake.
    type Table: DeserializeOwned + Sync;
    /// A rival's way of playing.
    type Strategy: DeserializeOwned + Copy + Send + Sync;

    /// Whether a winner takes from each loser no more than the winner had before the round.
    const CAPS_WINNINGS: bool = false;

    /// The stages from the first, as a rule from a content file. Its `[[stage]]` has the fields of
    /// a [`Stage`], and each `[[stage.rival]]` those of a [`Rival`].
    fn stages() -> Vec<Stage<Self>>;

    /// The options of a stage, for a player who comes with this purse.
    fn options(stage: &Stage<Self>, purse: u64) -> Self::Options;

    /// A stage's table or goal, in a few words.
    fn describe(stage: &Stage<Self>, style: Style) -> String;

    /// A rival's move.
    fn choose_as(strategy: Self::Strategy, view: &Self::View, rng: &mut Rng) -> Self::Move;
}

/// One step of a career: an ordinary sitting with a goal. The player is in the first seat.
#[derive(Deserialize)]
#[serde(deny_unknown_fields, bound = "")]
pub struct Stage<G: Ladder> {
    /// Its name.
    pub title: Text,
    /// What is played there.
    pub table: G::Table,
    /// With stakes, it is cleared by emptying the rivals' purses. With none, by a won round.
    pub stakes: Option<Stakes>,
    /// The other seats, in order.
    #[serde(default, rename = "rival")]
    pub rivals: Vec<Rival<G::Strategy>>,
}

/// The money of a stage.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Stakes {
    /// What one of a round's score is worth.
    pub per_point: u64,
    /// The purse of a player who starts here, or drops here.
    pub entry: u64,
}

/// An opponent with a style.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Rival<Strategy> {
    /// What the table calls it, in at most 32 columns. Journals and talk know it by this.
    pub title: Text,
    /// How it plays, in a line.
    pub style: Text,
    /// What it brings.
    pub purse: u64,
    /// The level that it is closest to, which the journal names.
    pub level: Level,
    /// How it does play.
    pub strategy: Strategy,
}

struct Following<G: Ladder>(G::Strategy);

impl<G: Ladder> Agent<G> for Following<G> {
    fn choose(&mut self, turn: &Turn<G>, rng: &mut Rng) -> Result<G::Move> {
        Ok(G::choose_as(self.0, &turn.view(), rng))
    }
}

/// Where a player is on the ladder. Past the last stage, the career is finished.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Place {
    pub stage: usize,
    pub purse: Option<u64>,
}

impl Place {
    pub fn entering<G: Ladder>(stages: &[Stage<G>], stage: usize) -> Self {
        Self { stage, purse: stages[stage].stakes.map(|stakes| stakes.entry) }
    }

    /// Where `progress` leads.
    pub fn after<G: Ladder>(progress: &Progress, stages: &[Stage<G>]) -> Self {
        let purse = progress.purses.first().copied();
        match progress.state {
            State::Playing => Self { stage: progress.stage, purse },
            State::Cleared => Self { stage: progress.stage + 1, purse },
            State::Broke => Self::entering(stages, progress.stage.saturating_sub(1)),
        }
    }
}

/// Who is in each seat of a stage's journal after the first. They are known by their titles, since
/// a sitting goes on with its own rivals though the stage has others by now.
pub(super) fn rivals_in<'a, G: Ladder>(
    record: &Record<G>,
    stage: &'a Stage<G>,
    stages: &'a [Stage<G>],
) -> Vec<Option<&'a Rival<G::Strategy>>> {
    let known = || [stage].into_iter().chain(stages).flat_map(|stage| &stage.rivals);
    let rival = |(at, name): (usize, &Option<String>)| match name {
        Some(name) => known().find(|rival| [&rival.title.ko, &rival.title.en].contains(&name)),
        None => stage.rivals.get(at),
    };
    record.nicknames[1..].iter().enumerate().map(rival).collect()
}

/// `player` and then `rivals`. A rival who has left the ladder plays as the level of its seat.
pub(super) fn lineup<'a, G: Ladder>(
    player: Option<Box<dyn Agent<G>>>,
    seats: &Seats,
    rivals: impl IntoIterator<Item = Option<&'a Rival<G::Strategy>>>,
) -> Lineup<G> {
    let agent = |(seat, rival): (_, Option<&Rival<_>>)| match (rival, seats.player(seat)) {
        (Some(rival), _) => Some(Box::new(Following(rival.strategy)) as _),
        (None, Player::Computer(level)) => Some(Box::new(level) as _),
        (None, _) => Some(Box::new(Level::Normal) as _),
    };
    [player].into_iter().chain(seats.all().skip(1).zip(rivals).map(agent)).collect()
}

impl<G: Ladder> Stage<G> {
    pub(super) fn seats(&self) -> Seats {
        let rivals = self.rivals.iter().map(|rival| Player::Computer(rival.level));
        Seats::new([Player::Human].into_iter().chain(rivals))
    }

    /// Whether `record` is played at this stage's table, and not at one that it had before.
    pub(super) fn is_table_of(&self, Record { header, .. }: &Record<G>) -> bool {
        let purse = header.career.iter().find_map(|start| start.purses.first().copied());
        let json = |options| serde_json::to_value(options).ok();
        header.seats == self.seats()
            && json(&header.options) == json(&G::options(self, purse.unwrap_or(0)))
    }

    pub(super) fn start(&self, place: Place, sitting: u64) -> StageStart {
        let rivals = self.rivals.iter().map(|rival| rival.purse);
        let purses = place.purse.map(|purse| [purse].into_iter().chain(rivals).collect());
        StageStart {
            version: CAREER_FORMAT,
            sitting,
            stage: place.stage,
            per_point: self.stakes.map_or(0, |stakes| stakes.per_point),
            caps_winnings: G::CAPS_WINNINGS,
            purses: purses.unwrap_or_default(),
        }
    }
}
