//! Asking until there is an answer, and the words that work at any prompt.

use anyhow::Result;

use super::{Console, keyboard::Shortcuts};
use crate::{
    text::{Align, Answer, Ink, MAX_ANSWER, Quit, Style, Word, columns, grouped},
    tr,
};

/// Something to ask, and what it takes for an answer.
///
/// ```
/// let question = parlor::Question::new("Press 1. Hit or 0. Stay : ", "Type 1 or 0.")
///     .with_quick_digits("10")
///     .with_help("h and s work too.");
/// ```
#[derive(Clone, Debug)]
pub struct Question {
    prompt: String,
    accepts: String,
    retry: Option<String>,
    help: Option<String>,
    shortcuts: Shortcuts,
    pub(crate) offers_undo: bool,
}

/// Why an answer was not taken. The question is asked again.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Refusal {
    /// It is none of the question's answers. The player is told what those are.
    Unknown,
    /// This line says why.
    Because(String),
    /// It needs no comment.
    Silent,
}

/// Accepts or refuses an answer. It keeps what it reads, so that asking need not be generic.
pub(crate) type Taker<'a> = &'a mut dyn FnMut(&Answer) -> Result<(), Refusal>;

impl Question {
    /// `prompt` is shown as it is, so end it with a space. `accepts` is one line that says
    /// what can be typed.
    pub fn new(prompt: impl Into<String>, accepts: impl Into<String>) -> Self {
        let (prompt, accepts) = (prompt.into(), accepts.into());
        let shortcuts = Shortcuts::default();
        Self { prompt, accepts, retry: None, help: None, shortcuts, offers_undo: false }
    }

    /// Asks for yes or no, and shows the keys. An empty line is `usual`, if there is a usual answer.
    pub fn yes_or_no(prompt: &str, usual: Option<bool>, style: Style) -> Self {
        let (keys, enter) = match usual {
            Some(true) => ("Y/n", style.pick(" 그냥 Enter는 예.", " Enter alone is yes.")),
            Some(false) => ("y/N", style.pick(" 그냥 Enter는 아니오.", " Enter alone is no.")),
            None => ("y/n", ""),
        };
        let accepts =
            tr!(style, "y(예) 또는 n(아니오)으로 답하세요.{enter}", "Answer y or n.{enter}");
        Self::new(format!("{prompt} ({keys}) : "), accepts)
    }

    /// Adds a sentence to the line that says what can be typed.
    pub fn also_accepting(self, sentence: &str) -> Self {
        Self { accepts: format!("{} {sentence}", self.accepts), ..self }
    }

    /// After an unknown answer, asks with this prompt, which itself says what is accepted.
    pub fn retry_with(self, prompt: impl Into<String>) -> Self {
        Self { retry: Some(prompt.into()), ..self }
    }

    /// On a terminal, an arrow key answers at once, as `up`, `down`, `left` or `right`.
    pub fn with_arrows(mut self) -> Self {
        self.shortcuts.arrows = true;
        self
    }

    /// Under `--quick`, these digits answer without Enter. None may begin a longer answer.
    pub fn with_quick_digits(mut self, digits: impl Into<String>) -> Self {
        self.shortcuts.digits = digits.into();
        self
    }

    /// Keeps the answer off the screen, where the next player would read it.
    pub fn in_secret(mut self) -> Self {
        self.shortcuts.is_secret = true;
        self
    }

    /// Lets `undo` be typed at this question.
    pub fn with_undo(self) -> Self {
        Self { offers_undo: true, ..self }
    }

    /// Adds lines that only `?` shows.
    pub fn with_help(self, help: impl Into<String>) -> Self {
        Self { help: Some(help.into()), ..self }
    }
}

impl Console {
    /// Asks outside a sitting, where `rules` prints `rules` and other words are for `read`.
    pub fn ask<T>(
        &mut self,
        question: &Question,
        rules: &str,
        mut read: impl FnMut(&Answer) -> Result<T, Refusal>,
    ) -> Result<T> {
        let mut taken = None;
        self.ask_until(question, rules, &mut |answer| read(answer).map(|it| taken = Some(it)))?;
        Ok(taken.expect("an answer was taken"))
    }

    fn ask_until(&mut self, question: &Question, rules: &str, take: Taker) -> Result<()> {
        let words = question.offers_undo.then_some(Word::Undo).into_iter().chain([Word::Rules]);
        let words = Vec::from_iter(words.map(|word| word.help(self.style)));
        let is_json = self.is_json();
        let is_rules = |answer: &Answer| answer.word() == Some(Word::Rules) && !is_json;
        let mut take = |answer: &Answer| if is_rules(answer) { Ok(()) } else { take(answer) };
        while is_rules(&self.reply(question, &words, &mut take)?) {
            self.note(rules)?;
        }
        Ok(())
    }

    /// Lets the player read until Enter.
    pub(crate) fn wait_for_enter(&mut self, prompt: &str, rules: &str) -> Result<()> {
        let accepts = self.style.pick("Enter를 누르면 넘어갑니다.", "Press Enter to go on.");
        self.ask(&Question::new(format!("{prompt}: "), accepts), rules, |_| Ok(()))
    }

    /// Asks until `take` accepts an answer. Quit always works, and help, which lists `words`.
    pub(crate) fn reply(
        &mut self,
        question: &Question,
        words: &[[String; 2]],
        take: Taker,
    ) -> Result<Answer> {
        let mut prompt = &question.prompt;
        self.print_pinned()?;
        loop {
            // A program gets no prose: whatever it sends, but for `quit`, is for `take` to judge.
            let Some(line) =
                self.read(prompt, &question.shortcuts)?.or(self.is_json().then(String::new))
            else {
                self.refuse(&too_long(self.style))?;
                continue;
            };
            let answer = Answer::new(&line);
            match answer.word() {
                Some(Word::Quit) => return Err(Quit.into()),
                Some(Word::Help) if !self.is_json() => {
                    self.note(help(question, words, self.style))?
                }
                _ => match (take(&answer), &question.retry) {
                    (Ok(()), _) => return Ok(answer),
                    (Err(Refusal::Unknown), Some(retry)) => prompt = retry,
                    (Err(Refusal::Unknown), None) => self.refuse(&question.accepts)?,
                    (Err(Refusal::Because(reason)), _) => self.refuse(&reason)?,
                    (Err(Refusal::Silent), _) => {}
                },
            }
        }
    }

    pub(crate) fn refuse(&mut self, reason: &str) -> Result<()> {
        self.note(self.style.paint(Ink::Yellow, reason))
    }
}

/// A reader for yes or no, to which an empty line is `usual`.
pub(crate) fn yes_or(usual: Option<bool>) -> impl Fn(&Answer) -> Result<bool, Refusal> {
    move |answer| answer.yes_or_no().or(usual.filter(|_| answer.is_empty())).ok_or(Refusal::Unknown)
}

pub(crate) fn too_long(style: Style) -> String {
    let limit = grouped(MAX_ANSWER);
    tr!(
        style,
        "답이 너무 깁니다 (최대 {limit}바이트).",
        "That is too long (at most {limit} bytes)."
    )
}

fn help(question: &Question, words: &[[String; 2]], style: Style) -> String {
    let rows = words.iter().cloned().chain([Word::Help, Word::Quit].map(|word| word.help(style)));
    let rows = rows
        .map(|[spelling, meaning]| [format!("  {}", style.paint(Ink::Bold, spelling)), meaning]);
    let words = columns(&Vec::from_iter(rows), &[Align::Left]);
    let parts = [Some(&question.accepts), question.help.as_ref(), Some(&words)];
    Vec::from_iter(parts.into_iter().flatten().cloned()).join("\n")
}
