//! What every kind of drill gives: one exercise at a time.

use std::fmt;

use parlor::{Answer, Question, Refusal, Rng, Style, tr};
use serde_json::Value;

use super::schedule::Topic;
use crate::{
    rules::{Casino, Choices, Count, Move},
    ui::{help, input, output::Output, prompts, table::Frame},
};

/// One kind of practice.
pub trait Drill {
    fn introduction(&self, style: Style) -> String;
    /// What `rules` says.
    fn rules(&self, casino: &Casino, style: Style) -> String {
        help::counting(casino.system(), casino.rules.decks, style)
    }
    /// Whether `topic` is of its kind. It may come from a file.
    fn covers(&self, topic: &Topic) -> bool;
    /// An exercise on the topic that is `due`, if this table has it, or else on any.
    fn exercise(&mut self, due: Option<Topic>, rng: &mut Rng, output: Output) -> Exercise;
    fn record(&mut self, _is_right: bool) {}
}

pub struct Exercise {
    pub topic: Topic,
    /// The exercise on a terminal, in a transcript, and in JSON.
    pub frame: Frame,
    pub text: String,
    pub view: Value,
    pub prompt: Prompt,
    pub solution: Reply,
    pub hint: String,
    pub judge: Box<dyn Fn(Reply) -> Feedback>,
}

/// The kind of answer that is wanted.
#[derive(Clone, Copy)]
pub enum Prompt {
    Action(Choices),
    Insurance,
    Count(&'static str),
}

#[derive(Clone, Copy, PartialEq)]
pub enum Reply {
    Move(Move),
    Count(Count),
}

pub struct Feedback {
    pub is_right: bool,
    pub comment: String,
    /// For a wrong move: what to remember, and the share of a bet that it cost.
    pub mistake: Option<(String, f64)>,
    /// The fields of a `result` line.
    pub details: Value,
}

impl Prompt {
    pub fn question(self, style: Style) -> Question {
        match self {
            Self::Action(choices) => prompts::action("", choices, style),
            Self::Insurance => {
                Question::yes_or_no(&tr!(style, "인슈어런스를 걸까요?", "Insurance?"), None, style)
            }
            Self::Count(prompt) => prompts::count(prompt, style),
        }
    }

    /// The answers in the line protocol's words, where they can be listed.
    pub fn legal(self) -> Option<Vec<String>> {
        let moves = match self {
            Self::Action(choices) => choices.iter().map(Move::Play).collect(),
            Self::Insurance => vec![Move::Insure, Move::Decline],
            Self::Count(_) => return None,
        };
        Some(moves.iter().map(Move::to_string).collect())
    }

    pub fn read(self, answer: &Answer, style: Style) -> Result<Reply, Refusal> {
        match self {
            Self::Action(choices) => input::read_action(answer, choices, choices, style)
                .map(|action| Reply::Move(Move::Play(action))),
            Self::Insurance => input::read_insurance(answer).map(Reply::Move),
            Self::Count(_) => input::read_count(answer).map(Reply::Count),
        }
    }
}

impl fmt::Display for Reply {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Move(mv) => mv.fmt(f),
            Self::Count(count) => count.fmt(f),
        }
    }
}
