//! The questions of a sitting, at which `rules`, `hint` and `undo` work as well.

use anyhow::{Context, Result};

use super::{
    Sitting,
    words::{Offer, Request},
};
use crate::{
    console::question::{Question, Refusal, yes_or},
    game::{Game, Seat},
    journal::{
        format::Entry,
        record::{WIDEST_NAME, is_nickname},
    },
    play::{agent::move_named, host::Host},
    text::{Answer, Style, Word, printable, tidy},
    tr,
};

impl<G: Host> Sitting<G> {
    /// Asks until `read` takes the answer. `hint` works if it is someone's turn.
    pub fn ask<T>(
        &mut self,
        question: &Question,
        mut read: impl FnMut(&Answer) -> Result<T, Refusal>,
    ) -> Result<T> {
        self.ask_with(question, Offer::PRIVATE, &mut read)?.context("nothing was to be undone")
    }

    /// Like [`ask`](Self::ask), and the line protocol's word for a legal move is an answer too.
    pub fn ask_move<T: From<G::Move>>(
        &mut self,
        question: &Question,
        read: impl FnMut(&Answer) -> Result<T, Refusal>,
    ) -> Result<T> {
        let read = or_move_word(self.record.round.game.clone(), read);
        self.ask(question, read)
    }

    /// Like [`ask_move`](Self::ask_move), and `undo` works: `None` says that it did.
    pub fn ask_move_or_undo<T: From<G::Move>>(
        &mut self,
        question: &Question,
        read: impl FnMut(&Answer) -> Result<T, Refusal>,
    ) -> Result<Option<T>> {
        let mut read = or_move_word(self.record.round.game.clone(), read);
        self.ask_or_undo(self.turn().unwrap_or_default(), question, &mut read)
    }

    /// Like [`ask`](Self::ask), and `undo` works for `seat`: `None` says that it did.
    pub fn ask_or_undo<T>(
        &mut self,
        seat: Seat,
        question: &Question,
        mut read: impl FnMut(&Answer) -> Result<T, Refusal>,
    ) -> Result<Option<T>> {
        self.ask_with(question, Offer { undo: Some(seat), ..Offer::PRIVATE }, &mut read)
    }

    /// Asks for yes or no. An empty line is `usual`, if there is a usual answer.
    pub fn confirm(&mut self, prompt: &str, usual: Option<bool>) -> Result<bool> {
        self.ask(&Question::yes_or_no(prompt, usual, self.style()), yes_or(usual))
    }

    /// Asks whether to play another round. An empty line is yes.
    pub fn ask_again(&mut self) -> Result<bool> {
        self.confirm(self.style().pick("한 판 더 할까요?", "Play again?"), Some(true))
    }

    /// Whether `seat` has been given a nickname.
    pub fn has_nickname(&self, seat: Seat) -> bool {
        self.record.nickname(seat).is_some()
    }

    /// Asks for `seat`'s nickname and records it.
    pub fn ask_nickname(&mut self, seat: Seat, prompt: &str) -> Result<()> {
        let question = Question::new(prompt, nickname_limits(self.style()));
        let offer = Offer { is_private: false, takes_any_text: true, undo: None };
        let name = self.ask_with(&question, offer, &mut |answer| {
            nickname(answer.cased()).ok_or(Refusal::Unknown)
        })?;
        name.map_or(Ok(()), |name| self.rename(seat, &name))
    }

    pub(crate) fn rename(&mut self, seat: Seat, name: &str) -> Result<()> {
        match self.record.nickname(seat) == Some(name) {
            true => Ok(()),
            false => self.enter(Entry::Name(seat, name.to_owned())),
        }
    }

    /// Where people share a keyboard, hides the screen until the one in `seat` is ready.
    /// Meanwhile it shows the lines that `open_to_all` makes. Call it before showing a hand.
    /// It says whether the screen was hidden.
    pub fn hand_over(
        &mut self,
        seat: Seat,
        open_to_all: impl FnOnce(&Self) -> Vec<String>,
    ) -> Result<bool> {
        if self.seats().humans().count() < 2 || self.is_exercise() || self.at_keyboard == Some(seat)
        {
            return Ok(false);
        }
        self.console.conceal()?;
        open_to_all(self).iter().try_for_each(|line| self.console.say(line))?;
        let (style, name) = (self.style(), &self.names()[seat.index()]);
        let question = Question::new(
            tr!(
                style,
                "{name} 차례입니다. 준비되면 Enter : ",
                "{name}, press Enter when you are ready : "
            ),
            tr!(
                style,
                "다른 사람이 보지 않을 때 Enter를 누르세요. 이름을 정하려면: 이름 철수",
                "Press Enter once the others look away. To give your name: name Sam"
            ),
        );
        // No hint here: whoever typed it might not be the hand's owner.
        let mut read = |answer: &Answer| match answer.cased().split_once(' ') {
            Some((word, name)) if Answer::new(word).is(&["name", "이름"]) => {
                nickname(name).map(Some).ok_or_else(|| Refusal::Because(nickname_limits(style)))
            }
            _ => Ok(None),
        };
        if let Some(Some(name)) =
            self.ask_with(&question, Offer { is_private: false, ..Offer::PRIVATE }, &mut read)?
        {
            self.rename(seat, &name)?;
        }
        self.at_keyboard = Some(seat);
        Ok(true)
    }

    /// Asks until `read` takes the answer, or a move is taken back, which gives `None`.
    fn ask_with<T>(
        &mut self,
        question: &Question,
        offer: Offer,
        read: &mut impl FnMut(&Answer) -> Result<T, Refusal>,
    ) -> Result<Option<T>> {
        let (words, is_json) = (self.help_rows(offer), self.console.is_json());
        let mut read = |answer: &Answer| match Self::request(answer, offer).filter(|_| !is_json) {
            Some(request) => Ok(Err(request)),
            None => read(answer).map(Ok),
        };
        loop {
            match (self.console.reply(question, &words, &mut read)?, offer.undo) {
                (Ok(answer), _) => return Ok(Some(answer)),
                (Err(Request::Word(Word::Undo)), Some(seat)) if self.undo(seat)? => {
                    return Ok(None);
                }
                (Err(request), _) => self.grant(request, offer)?,
            }
        }
    }
}

/// `text` as a nickname, if it can be one.
pub(crate) fn nickname(text: &str) -> Option<String> {
    Some(tidy(&printable(&tidy(text)))).filter(|name| is_nickname(name))
}

pub(crate) fn nickname_limits(style: Style) -> String {
    tr!(
        style,
        "닉네임은 1~{WIDEST_NAME}칸으로 입력하세요 (한글은 한 글자가 2칸).",
        "A nickname takes 1 to {WIDEST_NAME} columns (Hangul takes 2 a letter)."
    )
}

fn or_move_word<G: Game, T: From<G::Move>>(
    game: G,
    mut read: impl FnMut(&Answer) -> Result<T, Refusal>,
) -> impl FnMut(&Answer) -> Result<T, Refusal> {
    move |answer| match read(answer) {
        Err(Refusal::Unknown) => move_named(&game, answer).map(T::from).ok_or(Refusal::Unknown),
        taken_or_explained => taken_or_explained,
    }
}
