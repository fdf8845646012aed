//! The words that work at any question of a sitting.

use std::time::Duration;

use anyhow::{Context, Result};
use rand::SeedableRng;

use super::{Client, Withdrawn, company::TableWord, glossary::define};
use crate::{
    console::Question,
    game::Rng,
    play::{Appraisal, Hint, Keyword, Kind, Playable, Reporter, Request, Update},
    text::{Answer, Ink, Style, Word},
};

/// Which words a question takes.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Offer {
    All,
    /// None that would show a hand, since anyone may be at the keyboard.
    Public,
    /// Any text is an answer, as a nickname is, but for `hint`, `undo` and `rules`.
    Fewest,
}

/// A word that was typed in place of an answer.
pub(super) enum Command<G: Playable> {
    Word(Word),
    Keyword(&'static Keyword<G>),
    Define(String),
    Auto,
    Table(TableWord),
}

impl<G: Playable> Client<'_, G> {
    pub(super) fn command(answer: &Answer, offer: Offer, is_together: bool) -> Option<Command<G>> {
        let has_review = G::ANALYST.is_some() && offer != Offer::Fewest;
        let word = answer.word().filter(|&word| word != Word::Review || has_review);
        let keyword = G::KEYWORDS.iter().find(|keyword| answer.is(keyword.spellings));
        let term = answer.topic().map(|term| Command::Define(term.to_owned()));
        let auto = (G::HAS_AUTO && answer.is(&["auto", "자동"])).then_some(Command::Auto);
        let table = is_together.then(|| TableWord::of(answer).map(Command::Table)).flatten();
        let other = keyword.map(Command::Keyword).or(term).or(auto).or(table);
        word.map(Command::Word).or(other.filter(|_| offer != Offer::Fewest))
    }

    /// The rows that `?` lists for the words on offer.
    pub(super) fn help_rows(&self, question: &Question, offer: Offer) -> Vec<[String; 2]> {
        let (style, may_help) = (self.style(), self.may_help(offer));
        let words = [
            (Word::Hint, may_help && self.asked.is_some()),
            (Word::Undo, may_help && question.offers_undo && !self.sitting.is_together()),
            (Word::Review, offer == Offer::All && self.sitting.is_over() && G::ANALYST.is_some()),
            (Word::Rules, true),
        ];
        let mut rows = match self.sitting.is_together() {
            true => TableWord::help(self.gathering.is_host, style),
            false => Vec::new(),
        };
        let row = |korean: [&str; 2], english| style.pick(korean, english).map(String::from);
        rows.extend(words.iter().filter(|(_, works)| *works).map(|(word, _)| word.help(style)));
        if self.offers_auto(offer) {
            rows.push(row(
                ["자동, auto", "남은 판을 컴퓨터에게 맡기기"],
                ["auto", "let the computer finish this round for you"],
            ));
        }
        for keyword in G::KEYWORDS.iter().filter(|keyword| may_help || !keyword.is_help) {
            let spellings = keyword.spellings.iter().take(style.pick(2, 1)).rev().copied();
            let spellings = Vec::from_iter(spellings).join(", ");
            rows.push([spellings, style.pick(keyword.ko, keyword.en).to_owned()]);
        }
        if !G::GLOSSARY.is_empty() {
            rows.push(row(["? 용어", "그 용어의 뜻"], ["? TERM", "what that term means"]));
        }
        rows
    }

    pub(super) fn obey(
        &mut self,
        command: Command<G>,
        question: &Question,
        offer: Offer,
    ) -> Result<()> {
        let (style, seat) = (self.style(), self.active_seat());
        let refusal = match command {
            Command::Word(Word::Hint | Word::Undo) if self.sitting.is_career() => style.pick(
                "커리어에서는 힌트와 무르기를 쓸 수 없습니다.",
                "A career has no hints and no undo.",
            ),
            Command::Word(Word::Hint) if !self.sitting.has_hints() => style.pick(
                "이 자리는 힌트 없이 칩니다. 방장이 --hints로 열면 모두 쓸 수 있습니다.",
                "This table has no hints. With the host's --hints, everyone has them.",
            ),
            Command::Word(Word::Hint) if self.asked.is_some() && offer == Offer::All => {
                let reason = self.hint(style)?.reason;
                return self.note_labelled(style.pick("힌트:", "Hint:"), &reason);
            }
            Command::Word(Word::Hint) => {
                let view = self.sitting.view(seat).filter(|_| self.sitting.is_over());
                if let Some(advice) = view.and_then(|view| G::hint_between_rounds(view, style)) {
                    self.mark_practice()?;
                    return self.note_labelled(style.pick("힌트:", "Hint:"), &advice);
                }
                style.pick(
                    "힌트는 둘 차례에 볼 수 있습니다.",
                    "A hint comes when you have a move to make.",
                )
            }
            Command::Word(Word::Undo) => {
                if question.offers_undo {
                    self.undo()?;
                }
                style.pick("무를 수가 없습니다.", "There is no move to undo.")
            }
            Command::Word(Word::Review) if self.sitting.is_over() => return self.review(),
            Command::Word(Word::Review) => style.pick(
                "복기는 판이 끝난 뒤에 할 수 있습니다.",
                "A review comes once the round is over.",
            ),
            Command::Word(Word::Rules | Word::Help | Word::Quit) => {
                return self.console.note(G::rules(Some(&self.sitting.options), style));
            }
            Command::Define(term) => return self.console.note(define(G::GLOSSARY, &term, style)),
            Command::Table(word) => return self.obey_table_word(word),
            Command::Auto if self.offers_auto(offer) => {
                self.sitting.is_practice = true;
                return self.withdraw(Request::Auto(seat));
            }
            Command::Keyword(keyword) if !keyword.is_help || self.may_help(offer) => {
                if keyword.is_help {
                    self.mark_practice()?;
                }
                return (keyword.run)(&self.sitting, seat, self.console);
            }
            Command::Auto | Command::Keyword(_) => {
                style.pick("여기서는 쓸 수 없습니다.", "That does not work here.")
            }
        };
        self.console.refuse(refusal)
    }

    /// Advice for the seat that is being asked. It makes the round practice.
    pub(super) fn hint(&mut self, style: Style) -> Result<Hint<G::Move>> {
        let (view, mut rng) = self.position_asked().context("no move is asked for")?;
        self.mark_practice()?;
        Ok(G::hint(&view, style, &mut rng))
    }

    /// Under `--coach`, says so if the move about to be made is a mistake.
    pub(super) fn coach(&mut self, mv: G::Move) -> Result<()> {
        let is_due = self.is_coached && !self.console.is_json() && self.legal().len() > 1;
        if let Some(analyst) = G::ANALYST.filter(|_| is_due)
            && let Some((view, mut rng)) = self.position_asked()
            && let Some(position) = Appraisal::of(analyst, view, &mut rng)
            && let Some(judged) = position.judge(mv).filter(|judged| judged.grade.is_bad())
        {
            let style = self.style();
            let reporter = Reporter { analyst, options: &self.sitting.options, names: &[], style };
            let (verdict, why) =
                (reporter.verdict(&position, judged), position.why(analyst, mv, style));
            self.note_labelled(style.pick("코치:", "Coach:"), &format!("{verdict} {why}"))?;
        }
        Ok(())
    }

    fn may_help(&self, offer: Offer) -> bool {
        offer == Offer::All && self.sitting.has_hints()
    }

    fn offers_auto(&self, offer: Offer) -> bool {
        let is_asked = offer == Offer::All && self.asked.is_some();
        G::HAS_AUTO && is_asked && self.sitting.kind == Kind::Ordinary
    }

    fn position_asked(&self) -> Option<(G::View, Rng)> {
        let ask = self.asked.as_ref()?;
        Some((self.sitting.view(ask.seat)?.clone(), Rng::seed_from_u64(ask.hint_key)))
    }

    fn note_labelled(&mut self, label: &str, text: &str) -> Result<()> {
        self.console.note(format!("{} {text}", self.style().paint(Ink::Cyan, label)))
    }

    fn review(&mut self) -> Result<()> {
        self.link.send(Request::Review(self.style()))?;
        match self.update_within(Duration::MAX)? {
            Some(Update::Review(all)) => all.into_iter().try_for_each(|it| self.console.note(it)),
            other => {
                self.deferred = other;
                Err(Withdrawn.into())
            }
        }
    }
}
