//! What a game adds to its rules so that people can play it: a small trait for each job.

use anyhow::Result;
use serde::Serialize;
use serde_json::{Map, Value};

use crate::{
    console::Console,
    game::{Action, Game, Level, Rng, Scale, Seat, Seats},
    play::{Analyst, Sitting},
    text::Style,
};

/// A game that has all four traits.
pub trait Playable: Opponents + Advice + Manual + History {}

impl<G: Opponents + Advice + Manual + History> Playable for G {}

/// The computer.
pub trait Opponents: Game {
    /// Whether `auto` lets [`Level::Normal`] finish a person's round.
    const HAS_AUTO: bool = false;

    /// A level's move. It is given its seat's view and nothing else.
    fn choose(level: Level, view: &Self::View, rng: &mut Rng) -> Self::Move;

    /// The move of [`Level::Random`]. A game may draw it directly, where a view costs more.
    #[inline]
    fn choose_at_random(&self, seat: Seat, rng: &mut Rng) -> Self::Move {
        Self::choose(Level::Random, &self.view(seat), rng)
    }
}

/// Hints, the coach and the review.
pub trait Advice: Game {
    /// What prices the moves, in games that have a review.
    const ANALYST: Option<&'static dyn Analyst<Self>> = None;

    /// The strongest level's move, with a reason that a person can use.
    fn hint(view: &Self::View, style: Style, rng: &mut Rng) -> Hint<Self::Move>;

    /// What `hint` says once a round is over, if there is advice for the next, as on a bet.
    fn hint_between_rounds(_view: &Self::View, _style: Style) -> Option<String> {
        None
    }
}

/// What a player can look up at any prompt.
pub trait Manual: Game {
    /// The content file of the terms that `? TERM` explains. Each `[[term]]` has a `name` and a
    /// `meaning` in both languages, and may list other spellings under `also`.
    const GLOSSARY: &'static str = "";
    /// The game's own words.
    const KEYWORDS: &'static [Keyword<Self>] = &[];

    /// The rules in one screen: those of a sitting's options, or else the default game's.
    fn rules(options: Option<&Self::Options>, style: Style) -> String;
}

/// Past sittings, as `replay`, `stats` and `--resume` know them.
pub trait History: Game {
    /// What `stats` keeps for a player to boast of.
    const FEATS: &'static [Feat<Self>] = &[];
    /// Raise it when the game's losses come to be measured in another way. `stats` then shows the
    /// reviews that were stored before apart.
    const REVIEW_SCALE: u32 = 1;

    /// The name under which `stats` gathers sittings like this one.
    fn table_name(options: &Self::Options, seats: &Seats, style: Style) -> String;

    /// The rules and the stake in a line, for those who sit down at a table across machines.
    fn terms(options: &Self::Options, seats: &Seats, style: Style) -> String {
        Self::table_name(options, seats, style)
    }

    /// Shows one step of a recorded round.
    fn replay(scene: &Scene<'_, Self>, console: &mut Console) -> Result<()>;

    /// What a score means at a table with these options.
    fn scale(_options: &Self::Options) -> Scale {
        Self::SCALE
    }

    /// Refuses a sitting, new or resumed, that cannot be played at this console.
    fn check_console(_options: &Self::Options, _console: &Console) -> Result<()> {
        Ok(())
    }

    /// The subcommand that plays and resumes a sitting with these options, if it takes one.
    fn subcommand(_options: &Self::Options) -> Option<&'static str> {
        None
    }
}

/// A word of one game that works at any prompt.
pub struct Keyword<G: Game> {
    /// The English word, the Korean one, and any others.
    pub spellings: &'static [&'static str],
    /// What it does, in Korean.
    pub ko: &'static str,
    /// What it does, in English.
    pub en: &'static str,
    /// Whether it helps as a hint does: then it makes the round practice, and no career has it.
    /// Only such a word may show what is private to a view.
    pub is_help: bool,
    /// Does it for the seat at the keyboard, with [`Console::note`] or [`Console::page`].
    pub run: fn(&Sitting<G>, Seat, &mut Console) -> Result<()>,
}

/// Something to boast of.
pub struct Feat<G> {
    /// Its name in Korean.
    pub ko: &'static str,
    /// Its name in English.
    pub en: &'static str,
    /// How great it was in a finished round, if the seat achieved it.
    pub measure: fn(&G, Seat) -> Option<u64>,
    /// The greatest measure in words. With none, `stats` counts the times.
    pub best: Option<fn(u64, Style) -> String>,
}

/// One step of a recorded round. It holds no secret of a round that is still open.
pub struct Scene<'a, G: Game> {
    /// What was done, if that may be shown.
    pub action: Option<&'a Action<G>>,
    /// What every seat saw of it.
    pub events: &'a [G::Event],
    /// The round's events so far, these included.
    pub story: &'a [G::Event],
    /// What every seat knew just after it.
    pub public: &'a G::Public,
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
