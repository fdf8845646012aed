//! The questions of a sitting, at which `rules`, `hint` and `undo` work as well.

use anyhow::Result;

use super::{Client, words::Offer};
use crate::{
    console::{Question, Refusal, Taker, Woken, yes_or},
    game::Seat,
    journal::{MAX_NAME_WIDTH, is_nickname},
    play::{Playable, Request, Sitting, move_named},
    text::{Answer, Style, printable, tidy},
    tr,
};

impl<G: Playable> Client<'_, G> {
    /// Asks until `read` takes the answer.
    pub fn ask<T>(
        &mut self,
        question: &Question,
        read: impl FnMut(&Answer) -> Result<T, Refusal>,
    ) -> Result<T> {
        self.ask_with(question, Offer::All, read)
    }

    /// Like [`ask`](Self::ask), and the line protocol's word for a legal move is an answer too.
    pub fn ask_move<T: From<G::Move>>(
        &mut self,
        question: &Question,
        mut read: impl FnMut(&Answer) -> Result<T, Refusal>,
    ) -> Result<T> {
        let (legal, view) = (self.legal(), self.sitting.view(self.active_seat()).cloned());
        self.ask(question, |answer| match (read(answer), &view) {
            (Err(Refusal::Unknown), Some(view)) => {
                move_named::<G>(answer, &legal, view).map(T::from).ok_or(Refusal::Unknown)
            }
            (taken_or_explained, _) => taken_or_explained,
        })
    }

    /// The moves offered to the seat that is being asked.
    pub fn legal(&self) -> Vec<G::Move> {
        self.asked.as_ref().map(|ask| ask.legal.clone()).unwrap_or_default()
    }

    /// Asks for yes or no. An empty line is `usual`, if there is a usual answer.
    pub fn confirm(&mut self, prompt: &str, usual: Option<bool>) -> Result<bool> {
        self.ask(&Question::yes_or_no(prompt, usual, self.style()), yes_or(usual))
    }

    /// Asks whether to play another round. An empty line is yes.
    pub fn ask_again(&mut self) -> Result<bool> {
        self.confirm(self.style().pick("한 판 더 할까요?", "Play again?"), Some(true))
    }

    /// Asks for `seat`'s nickname and records it.
    pub fn ask_nickname(&mut self, seat: Seat, prompt: &str) -> Result<()> {
        let question = Question::new(prompt, nickname_limits(self.style()));
        let read = |answer: &Answer| nickname(answer.cased()).ok_or(Refusal::Unknown);
        let name = self.ask_with(&question, Offer::Fewest, read)?;
        self.rename(seat, name)
    }

    fn rename(&mut self, seat: Seat, name: String) -> Result<()> {
        self.sitting.nicknames[seat.index()] = Some(name.clone());
        self.link.send(Request::Name(seat, name))
    }

    /// Where people share a keyboard, hides the screen until the one in `seat` is ready.
    /// Meanwhile it shows the lines that `open_to_all` makes. Call it before showing a hand.
    /// It says whether the screen was hidden.
    pub fn hand_over(
        &mut self,
        seat: Seat,
        open_to_all: impl FnOnce(&Sitting<G>) -> Vec<String>,
    ) -> Result<bool> {
        let is_shared = self.sitting.seats.humans().count() > 1 && !self.sitting.is_exercise();
        if !is_shared || self.at_keyboard == Some(seat) {
            return Ok(false);
        }
        self.console.conceal()?;
        open_to_all(&self.sitting).iter().try_for_each(|line| self.console.say(line))?;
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
        let read = |answer: &Answer| match answer.cased().split_once(' ') {
            Some((word, name)) if Answer::new(word).is(&["name", "이름"]) => {
                nickname(name).map(Some).ok_or_else(|| Refusal::Because(nickname_limits(style)))
            }
            _ => Ok(None),
        };
        if let Some(name) = self.ask_with(&question, Offer::Public, read)? {
            self.rename(seat, name)?;
        }
        self.at_keyboard = Some(seat);
        Ok(true)
    }

    fn ask_with<T>(
        &mut self,
        question: &Question,
        offer: Offer,
        mut read: impl FnMut(&Answer) -> Result<T, Refusal>,
    ) -> Result<T> {
        loop {
            self.catch_up()?;
            let mut taken = None;
            self.ask_once(question, offer, &mut |answer| read(answer).map(|it| taken = Some(it)))?;
            if let Some(answer) = taken {
                return Ok(answer);
            }
        }
    }

    /// Asks until there is an answer, or a word has been obeyed, or other people interrupt.
    pub(super) fn ask_once(&mut self, asked: &Question, offer: Offer, take: Taker) -> Result<()> {
        let (words, is_together) = (self.help_rows(asked, offer), self.sitting.is_together());
        let command = |answer: &Answer| Self::command(answer, offer, is_together);
        let mut take = |answer: &Answer| command(answer).map_or_else(|| take(answer), |_| Ok(()));
        match self.console.reply(asked, &words, &mut take) {
            Err(error) if error.is::<Woken>() => Ok(()),
            answer => command(&answer?).map_or(Ok(()), |it| self.obey(it, asked, offer)),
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
        "닉네임은 1~{MAX_NAME_WIDTH}칸으로 입력하세요 (한글은 한 글자가 2칸).",
        "A nickname takes 1 to {MAX_NAME_WIDTH} columns (Hangul takes 2 a letter)."
    )
}
