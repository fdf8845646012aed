//! What the computers say.
//!
//! A client makes the talk itself, from the events that every seat is told. The authority knows
//! nothing of it, so it can neither give a card away nor change a deal or a move.

use std::{cell::LazyCell, collections::BTreeMap, fmt::Debug};

use rand::{RngExt, seq::IndexedRandom};
use serde::{Deserialize, de::DeserializeOwned};

use super::Client;
use crate::{
    game::{Game, Player, Purpose, Seat, Seed},
    play::Sitting,
    text::{Ink, Style, Text, content},
};

/// A game whose computers talk.
pub trait Talkative: Game {
    /// The content file, with a `[[manner]]` for each way of talking.
    ///
    /// ```toml
    /// [[manner]]
    /// name = "hearty"
    /// lines.big_win.ko = ["얼씨구!", "오늘 되는 날이네!"]
    /// lines.big_win.en = ["Come to me!", "Drinks are on me."]
    ///
    /// # A rival of the career. It says its own lines, and those of the manner that it is like.
    /// [[manner]]
    /// rival = { ko = "막내 삼촌", en = "Youngest uncle" }
    /// like = "hearty"
    /// lines.big_win = { ko = ["삼촌 아직 안 죽었다!"], en = ["Your uncle's still got it!"] }
    /// ```
    const TALK: &'static str;

    /// What there is to talk about. Each is a key of a manner's `lines`.
    type Moment: DeserializeOwned + Copy + Ord + Debug;

    /// Who might speak at the last event of `story`, the most telling first. At most one will.
    fn cues(story: &[Self::Event]) -> Vec<Cue<Self::Moment>>;
}

/// An occasion for a line. A person's seat says nothing.
#[derive(Clone, Copy, Debug)]
pub struct Cue<Moment> {
    /// Who would speak.
    pub seat: Seat,
    /// About what.
    pub moment: Moment,
    /// How often it is taken, from 0 to 1. Most turns are to have no line.
    pub chance: f64,
}

/// A line that was said.
#[derive(Clone, Debug)]
pub struct Remark {
    /// Who said it.
    pub seat: Seat,
    /// The bare line.
    pub words: String,
}

impl Remark {
    /// The line in quotes, after its speaker's name.
    pub fn quoted(&self, name: &str, style: Style) -> String {
        format!("{name}: {}", style.paint(Ink::Yellow, format!("\"{}\"", self.words)))
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, bound = "")]
pub(crate) struct Manner<G: Talkative> {
    pub name: Option<String>,
    pub rival: Option<Text>,
    pub like: Option<String>,
    pub lines: BTreeMap<G::Moment, Lines>,
}

/// Each language has lines of its own, which need not match the other's.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Lines {
    pub ko: Vec<String>,
    pub en: Vec<String>,
}

/// The talk of one sitting, which a presenter keeps and shows where it likes.
pub struct Talk<G: Talkative> {
    is_on: bool,
    /// They are read at the first line, so that the first prompt does not wait for them.
    manners: LazyCell<Vec<Manner<G>>>,
    /// The round in which each line was last said.
    said: BTreeMap<String, u64>,
}

impl<G: Talkative> Talk<G> {
    /// There is talk on a terminal and in a career, but not in a lesson or under `--quiet` or
    /// `--json`.
    pub fn new(Client { console, sitting, .. }: &Client<G>) -> Self {
        let is_on = (console.is_terminal() || sitting.is_career())
            && !(console.is_quiet || console.is_json() || sitting.is_exercise());
        Self { is_on, manners: LazyCell::new(|| content(G::TALK)), said: BTreeMap::new() }
    }

    /// What is said at the event that is being told. Call it once for each event.
    pub fn remark(&mut self, sitting: &Sitting<G>, style: Style) -> Option<Remark> {
        let cues = Some(&sitting.story).filter(|_| self.is_on).map(|story| G::cues(story))?;
        // The sitting's seed would tell of the cards, so chance comes from the story itself.
        let story = serde_json::to_vec(&sitting.story).ok()?;
        let seed = story.iter().fold(0_u64, |sum, &byte| sum.wrapping_mul(31) ^ u64::from(byte));
        let mut rng = Seed(seed).rng(Purpose::Decision, sitting.round, 0);
        let computer = |seat| match sitting.seats.player(seat) {
            Player::Computer(level) => Some((seat, level as usize)),
            _ => None,
        };
        let computers = Vec::from_iter(sitting.seats.all().filter_map(computer));
        cues.into_iter().find_map(|Cue { seat, moment, chance }| {
            let nth = computers.iter().position(|&(it, _)| it == seat);
            let place = nth.filter(|_| rng.random_bool(chance))? + computers[0].1;
            let last_said = |line: &String| self.said.get(line).copied();
            let mut lines = self.lines(&sitting.names(style)[seat.index()], place, moment, style);
            let stalest = lines.iter().map(|line| last_said(line)).min()?;
            lines.retain(|line| last_said(line) == stalest && stalest != Some(sitting.round));
            let words = (*lines.choose(&mut rng)?).clone();
            self.said.insert(words.clone(), sitting.round);
            Some(Remark { seat, words })
        })
    }

    /// What a computer may say. A rival, known by its `title`, has its own manner. The others take
    /// the named ones in turn, from a `place` that the first one's level gives.
    fn lines(&self, title: &str, place: usize, moment: G::Moment, style: Style) -> Vec<&String> {
        let is_own = |it: &&Manner<G>| it.rival.as_ref().is_some_and(|it| it.get(style) == title);
        let own = self.manners.iter().find(is_own);
        let mut named = self.manners.iter().filter(|it| it.name.is_some());
        let usual = match own {
            Some(own) => named.find(|it| it.name == own.like),
            None => named.cycle().nth(place),
        };
        let lines = own.into_iter().chain(usual).filter_map(|manner| manner.lines.get(&moment));
        lines.flat_map(|lines| style.pick(&lines.ko, &lines.en)).collect()
    }
}
