//! What a game adds to its rules so that people can play it.

use anyhow::Result;
use serde::Serialize;
use serde_json::{Map, Value};

use crate::{
    console::Console,
    game::{Action, Game, Level, Rng, Seats},
    text::Style,
};

/// A computer's decision. It is given its seat's view and nothing else.
pub type Opponent<G> = fn(Level, &<G as Game>::View, &mut Rng) -> <G as Game>::Move;

/// A game's opponents, advice and words.
pub trait Host: Game {
    /// The computer, in games that have one.
    const OPPONENT: Option<Opponent<Self>> = None;
    /// What the value of a [`Score`](crate::Score) means.
    const SCALE: Scale = Scale::Net;

    /// The strongest level's move, with a reason that a person can use.
    fn hint(view: &Self::View, style: Style, rng: &mut Rng) -> Hint<Self::Move>;

    /// The rules in one screen: those of a sitting's options, or else the default game's.
    fn rules(options: Option<&Self::Options>, style: Style) -> String;

    /// The name under which `stats` gathers sittings like this one.
    fn table_name(options: &Self::Options, seats: &Seats, style: Style) -> String;

    /// Shows one step of a recorded round.
    fn replay(scene: &Scene<'_, Self>, console: &mut Console) -> Result<()>;

    /// Refuses a console on which a sitting with these options cannot be played.
    fn check_console(_options: &Self::Options, _console: &Console) -> Result<()> {
        Ok(())
    }
}

/// One step of a recorded round. It holds no secret of a round that is still open.
#[non_exhaustive]
pub struct Scene<'a, G: Game> {
    /// What was done, if that may be shown.
    pub action: Option<&'a Action<G>>,
    /// What every seat saw of it.
    pub events: &'a [G::Event],
    /// The round's events so far, these included.
    pub story: &'a [G::Event],
    /// The whole game just after it, if the round was finished or the game has no secrets.
    /// Show only this round's cards: a shoe holds those of later rounds too.
    pub game: Option<&'a G>,
    /// How the round ended, if this step ended it.
    pub outcome: Option<G::Outcome>,
    /// The sitting's options.
    pub options: &'a G::Options,
    /// Who sat where.
    pub seats: &'a Seats,
    /// What to call each seat.
    pub names: &'a [String],
}

/// What the value of a score means.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Scale {
    /// Only winning counts.
    Wins,
    /// Gains and losses, which add up.
    Net,
    /// A mark to beat, such as a length.
    HighScore,
}

/// The answer to `hint`.
#[derive(Clone, Debug)]
pub struct Hint<M> {
    /// The move advised.
    pub best: M,
    /// The advice as the player reads it: the move and why.
    pub reason: String,
    pub(crate) details: Map<String, Value>,
}

impl<M> Hint<M> {
    /// Advises `best`.
    pub fn new(best: M, reason: String) -> Self {
        Self { best, reason, details: Map::new() }
    }

    /// Adds a field to the line protocol's `hint`.
    pub fn with(mut self, field: &str, value: impl Serialize) -> Self {
        self.details.insert(field.to_owned(), serde_json::to_value(value).unwrap_or(Value::Null));
        self
    }
}
