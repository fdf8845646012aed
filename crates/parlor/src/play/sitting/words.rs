//! The words that work at any question of a sitting.

use anyhow::Result;

use super::Sitting;
use crate::{
    game::Seat,
    play::{
        analysis::Appraisal,
        host::Host,
        review::{Findings, Reporter, ReviewedRound},
    },
    text::{Answer, Ink, Style, Word},
    tr,
};

/// Which words a question takes, besides help, quit and the rules.
#[derive(Clone, Copy)]
pub(super) struct Offer {
    /// Whether the one at the keyboard is known to be the seat to move, or nobody is to move.
    pub is_private: bool,
    /// Whether any text is an answer, as a nickname is, but for `hint`, `undo` and `rules`.
    pub takes_any_text: bool,
    /// The seat whose last move may be taken back.
    pub undo: Option<Seat>,
}

impl Offer {
    pub const PRIVATE: Self = Self { is_private: true, takes_any_text: false, undo: None };
}

pub(super) enum Request {
    Word(Word),
    /// The game's own word, by its place in the list.
    Keyword(usize),
    Term(String),
}

impl<G: Host> Sitting<G> {
    pub(super) fn request(answer: &Answer, offer: Offer) -> Option<Request> {
        if offer.takes_any_text {
            return answer.word().filter(|&word| word != Word::Review).map(Request::Word);
        }
        let keyword = || G::keywords().iter().position(|keyword| answer.is(keyword.spellings));
        let word = answer.word().filter(|&word| word != Word::Review || G::analyst().is_some());
        word.map(Request::Word)
            .or_else(|| keyword().map(Request::Keyword))
            .or_else(|| answer.topic().map(|term| Request::Term(term.to_owned())))
    }

    /// The rows that `?` lists for the words on offer.
    pub(super) fn help_rows(&self, offer: Offer) -> Vec<[String; 2]> {
        let (style, may_help) = (self.style(), offer.is_private && !self.is_career());
        let words = [
            (Word::Hint, G::OFFERS_HINTS && may_help && self.turn().is_some()),
            (Word::Undo, may_help && offer.undo.is_some()),
            (Word::Review, offer.is_private && self.is_over() && G::analyst().is_some()),
            (Word::Rules, true),
        ];
        let words = words.into_iter().filter(|&(_, works)| works).map(|(word, _)| word.help(style));
        let keywords = G::keywords().into_iter().filter(|keyword| may_help || !keyword.is_help);
        let keywords = keywords.map(|keyword| {
            let spellings = keyword.spellings.iter().take(style.pick(2, 1)).rev().copied();
            [Vec::from_iter(spellings).join(", "), style.pick(keyword.ko, keyword.en).to_owned()]
        });
        let term = G::glossary(style).first().map(|_| {
            style
                .pick(["? 용어", "그 용어의 뜻"], ["? TERM", "what that term means"])
                .map(String::from)
        });
        words.chain(keywords).chain(term).collect()
    }

    pub(super) fn grant(&mut self, request: Request, offer: Offer) -> Result<()> {
        let style = self.style();
        let refusal = match (request, self.turn().filter(|_| offer.is_private)) {
            (Request::Word(Word::Hint | Word::Undo), _) if self.is_career() => style.pick(
                "커리어에서는 힌트와 무르기를 쓸 수 없습니다.",
                "A career has no hints and no undo.",
            ),
            (Request::Word(Word::Hint), Some(seat)) => {
                let reason = self.hint(seat, style)?.reason;
                return self.note_hint(&reason);
            }
            (Request::Word(Word::Hint), None) => {
                let view =
                    self.is_over().then(|| self.record.round.game.view(self.seats().owner()));
                if let Some(advice) = view.and_then(|view| G::hint_between_rounds(&view, style)) {
                    self.mark_practice()?;
                    return self.note_hint(&advice);
                }
                style.pick(
                    "힌트는 둘 차례에 볼 수 있습니다.",
                    "A hint comes when you have a move to make.",
                )
            }
            (Request::Word(Word::Undo), _) => {
                style.pick("무를 수가 없습니다.", "There is no move to undo.")
            }
            (Request::Word(Word::Review), _) if self.is_over() => return self.review(),
            (Request::Word(Word::Review), _) => style.pick(
                "복기는 판이 끝난 뒤에 할 수 있습니다.",
                "A review comes once the round is over.",
            ),
            (Request::Word(_), _) => {
                return self.console.note(G::rules(Some(self.options()), style));
            }
            (Request::Term(term), _) => return self.console.note(define::<G>(&term, style)),
            (Request::Keyword(place), turn) => {
                let keyword = G::keywords().swap_remove(place);
                if !keyword.is_help || offer.is_private && !self.is_career() {
                    let seat = turn.unwrap_or(self.seats().owner());
                    if keyword.is_help {
                        self.mark_practice()?;
                    }
                    let view = self.record.round.game.view(seat);
                    return (keyword.run)(&view, &self.record.header.options, &mut self.console);
                }
                style.pick("여기서는 쓸 수 없습니다.", "That does not work here.")
            }
        };
        self.console.refuse(refusal)
    }

    fn note_hint(&mut self, advice: &str) -> Result<()> {
        let label = self.style().paint(Ink::Cyan, self.style().pick("힌트:", "Hint:"));
        self.console.note(format!("{label} {advice}"))
    }

    /// Reviews the round just played, for each person.
    fn review(&mut self) -> Result<()> {
        let (Some(analyst), style, names) = (G::analyst(), self.style(), self.names()) else {
            return Ok(());
        };
        let (record, seats) = (&self.record, &self.record.header.seats);
        let reporter =
            Reporter { analyst: &*analyst, options: &record.header.options, names: &names, style };
        for seat in seats.humans() {
            let (earlier, seed) = (record.earlier_rounds, record.header.seed);
            let round =
                ReviewedRound::of(&*analyst, &record.round, earlier, seed, seat, seats.count());
            let (number, name) = (earlier + 1, &names[seat.index()]);
            let title =
                tr!(style, "{number}판째 복기 ({name})", "Review of round {number} ({name})");
            let findings = Findings::of(round.into_iter().collect());
            self.console.note(reporter.first_screen(&title, &findings, ""))?;
        }
        Ok(())
    }

    /// Under `--coach`, says so if the move about to be made is a mistake.
    pub(super) fn coach(&mut self, seat: Seat, mv: G::Move) -> Result<()> {
        let Some(analyst) = G::analyst().filter(|_| self.is_coached && !self.console.is_json())
        else {
            return Ok(());
        };
        let (style, game) = (self.style(), &self.record.round.game);
        let Some(position) = Appraisal::of(&*analyst, game, seat, &mut self.decision_rng()) else {
            return Ok(());
        };
        let Some(judged) = position.judge(mv).filter(|judged| judged.grade.is_bad()) else {
            return Ok(());
        };
        let reporter = Reporter { analyst: &*analyst, options: self.options(), names: &[], style };
        let (verdict, why) =
            (reporter.verdict(&position, judged), position.why(&*analyst, mv, style));
        let label = style.paint(Ink::Cyan, style.pick("코치:", "Coach:"));
        self.console.note(format!("{label} {verdict} {why}"))
    }
}

/// What the glossary says of a term, or else which terms it has.
fn define<G: Host>(wanted: &str, style: Style) -> String {
    let squeezed = |name: &str| name.to_lowercase().replace([' ', '-'], "");
    let (glossary, wanted) = (G::glossary(style), squeezed(wanted));
    match glossary.iter().find(|term| term.names.iter().any(|name| squeezed(name) == wanted)) {
        Some(term) => format!("{}: {}", style.paint(Ink::Bold, term.names[0]), term.meaning),
        None if glossary.is_empty() => {
            tr!(style, "규칙은 '규칙'으로 볼 수 있습니다.", "Type rules for the rules.")
        }
        None => {
            let terms = Vec::from_iter(glossary.iter().map(|term| term.names[0])).join(", ");
            tr!(style, "설명할 수 있는 용어: {terms}", "The terms are: {terms}")
        }
    }
}
