//! The questions of a sitting, at which `rules`, `hint` and `undo` work as well.

use anyhow::Result;

use super::Sitting;
use crate::{
    console::question::{Question, Refusal, Reply},
    game::{Game, Seat},
    journal::{
        format::Entry,
        record::{WIDEST_NAME, is_nickname},
    },
    play::host::Host,
    text::{Answer, Ink, Word, printable, tidy},
    tr,
};

impl<G: Host> Sitting<G> {
    /// Asks until `read` takes the answer. `hint` works if it is someone's turn.
    pub fn ask<T>(
        &mut self,
        question: &Question,
        mut read: impl FnMut(&Answer) -> Result<T, Refusal>,
    ) -> Result<T> {
        let words: &[Word] = match self.turn() {
            Some(_) => &[Word::Hint, Word::Rules],
            None => &[Word::Rules],
        };
        self.ask_with(question, words, &mut read)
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
        let words = [Word::Hint, Word::Undo, Word::Rules];
        let words = &words[usize::from(self.turn().is_none())..];
        loop {
            match self.console.reply(question, words, &mut read)? {
                Reply::Answer(answer) => return Ok(Some(answer)),
                Reply::Word(Word::Undo) if self.undo(seat)? => return Ok(None),
                Reply::Word(word) => self.serve(word)?,
            }
        }
    }

    /// Asks for yes or no. An empty line is `usual`, if there is a usual answer.
    pub fn confirm(&mut self, prompt: &str, usual: Option<bool>) -> Result<bool> {
        self.ask(&Question::yes_or_no(prompt, usual, self.style()), |answer| {
            answer.yes_or_no().or(usual.filter(|_| answer.is_empty())).ok_or(Refusal::Unknown)
        })
    }

    /// Asks whether to play another round. An empty line is yes.
    pub fn ask_again(&mut self) -> Result<bool> {
        self.confirm(self.style().pick("한 판 더 할까요?", "Play again?"), Some(true))
    }

    /// Whether `seat` has been given a nickname.
    pub fn has_nickname(&self, seat: Seat) -> bool {
        self.record.nickname(seat).is_some()
    }

    /// Asks for `seat`'s nickname and records it. Here `quit` and the other words are names.
    pub fn ask_nickname(&mut self, seat: Seat, prompt: &str) -> Result<()> {
        loop {
            let name = self
                .console
                .read(prompt, &Default::default())?
                .map(|line| tidy(&printable(&tidy(&line))));
            if let Some(name) = name.filter(|name| is_nickname(name)) {
                return self.enter(Entry::Name(seat, name));
            }
            self.console.refuse(&tr!(
                self.style(),
                "닉네임은 1~{WIDEST_NAME}칸으로 입력하세요 (한글은 한 글자가 2칸).",
                "A nickname takes 1 to {WIDEST_NAME} columns (Hangul takes 2 a letter)."
            ))?;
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
        if self.seats().humans().count() < 2 || self.at_keyboard == Some(seat) {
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
                "다른 사람이 보지 않을 때 Enter를 누르세요.",
                "Press Enter once the others look away."
            ),
        );
        // No hint here: whoever typed it might not be the hand's owner.
        self.ask_with(&question, &[Word::Rules], &mut |_| Ok(()))?;
        self.at_keyboard = Some(seat);
        Ok(true)
    }

    /// The move that `answer` names in the line protocol's words, if the rules take it.
    pub(crate) fn move_named(&self, answer: &Answer) -> Option<G::Move> {
        move_named(&self.record.round.game, answer)
    }

    fn ask_with<T>(
        &mut self,
        question: &Question,
        words: &[Word],
        read: &mut impl FnMut(&Answer) -> Result<T, Refusal>,
    ) -> Result<T> {
        loop {
            match self.console.reply(question, words, read)? {
                Reply::Answer(answer) => return Ok(answer),
                Reply::Word(word) => self.serve(word)?,
            }
        }
    }

    fn serve(&mut self, word: Word) -> Result<()> {
        let style = self.style();
        match (word, self.turn()) {
            (Word::Hint, Some(seat)) => {
                let label = style.paint(Ink::Cyan, style.pick("힌트:", "Hint:"));
                let reason = self.hint(seat, style)?.reason;
                self.console.note(format!("{label} {reason}"))
            }
            (Word::Undo, _) => {
                self.console.refuse(style.pick("무를 수가 없습니다.", "There is no move to undo."))
            }
            _ => self.console.note(G::rules(Some(self.options()), style)),
        }
    }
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

fn move_named<G: Game>(game: &G, answer: &Answer) -> Option<G::Move> {
    let listed = game.legal().into_iter().find(|mv| answer.is(&[&mv.to_string().to_lowercase()]));
    listed.or_else(|| answer.parse().filter(|&mv| game.clone().apply(mv, &mut ()).is_ok()))
}
