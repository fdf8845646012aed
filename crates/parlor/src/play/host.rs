//! What a game adds to its rules so that people can play it.

use anyhow::Result;
use serde::Serialize;
use serde_json::{Map, Value};

use crate::{
    console::Console,
    game::{Action, Game, Level, Rng, Seat, Seats},
    play::analysis::Analyst,
    text::Style,
};

/// A computer's decision. It is given its seat's view and nothing else.
pub type Opponent<G> = fn(Level, &<G as Game>::View, &mut Rng) -> <G as Game>::Move;

/// Draws any legal move of the seat whose turn it is.
pub type RandomMove<G> = fn(&G, &mut Rng) -> <G as Game>::Move;

/// A game's opponents, advice and words.
pub trait Host: Game {
    /// The computer, in games that have one.
    const OPPONENT: Option<Opponent<Self>> = None;
    /// A shortcut to the move of [`Level::Random`], where a view costs more than that move does.
    const RANDOM: Option<RandomMove<Self>> = None;
    /// What the value of a [`Score`](crate::Score) means.
    const SCALE: Scale = Scale::Net;
    /// Whether the player knows its rounds as rounds, so that resuming names the one in hand.
    const NAMES_ROUNDS: bool = true;
    /// Whether its moves can be good or bad, so that `?` lists `hint`.
    const OFFERS_HINTS: bool = true;

    /// The strongest level's move, with a reason that a person can use.
    fn hint(view: &Self::View, style: Style, rng: &mut Rng) -> Hint<Self::Move>;

    /// What `hint` says once a round is over, if there is advice for the next, as on a bet.
    fn hint_between_rounds(_view: &Self::View, _style: Style) -> Option<String> {
        None
    }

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

    /// What prices the moves, in games that have a review.
    fn analyst() -> Option<Box<dyn Analyst<Self>>> {
        None
    }

    /// The game's own words that work at any prompt.
    fn keywords() -> Vec<Keyword<Self>> {
        Vec::new()
    }

    /// The terms that `? TERM` explains.
    fn glossary(_style: Style) -> Vec<Term> {
        Vec::new()
    }

    /// What `stats` keeps for a player to boast of.
    fn feats() -> Vec<Feat<Self>> {
        Vec::new()
    }

    /// Why no further round can be played, for the line protocol's `sitting_end`.
    fn end_reason(&self) -> &'static str {
        "broke"
    }

    /// Whether `--resume` with the options `asked` for means a sitting like the one `stored`.
    fn resumes(_stored: &Self::Options, _asked: &Self::Options) -> bool {
        true
    }

    /// The command that resumes a sitting with these options, if it is not `NAME --resume`.
    fn resume_command(_options: &Self::Options) -> Option<&'static str> {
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
    /// Only such a word may show what is private to the view.
    pub is_help: bool,
    /// Does it, with [`Console::note`] or [`Console::page`].
    pub run: fn(&G::View, &G::Options, &mut Console) -> Result<()>,
}

/// An entry of a game's glossary.
#[derive(Clone, Debug)]
pub struct Term {
    /// Its name in the player's language, and then any others.
    pub names: Vec<&'static str>,
    /// What it means.
    pub meaning: String,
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
