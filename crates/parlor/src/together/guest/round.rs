//! A round at a guest: revealing its bits, being shown the steps, answering, and the transcript.

use std::{collections::BTreeMap, mem};

use anyhow::{Result, bail, ensure};

use super::{
    Guest,
    stored::{Heading, Line, Note},
    verify::{check_commitments, check_play},
};
use crate::{
    failure,
    game::{Game, Step},
    play::{Ask, News, Playable, Position, QuestionNumber, Update},
    together::{Bits, Deal, FORMAT, Nonsense, Secret, Shown, Store, ToHost, Transcript},
};

/// No honest round shows a seat more bytes than this.
const MAX_SHOWN: usize = 32 << 20;

/// All that a guest knows of a deal whose round is not over.
pub(super) struct Witness<G: Game> {
    pub deal: Deal,
    /// Its own, unless the deal is without them. It then sees nothing of the round.
    pub bits: Option<Bits>,
    pub shown: Vec<Shown<G>>,
    pub answers: BTreeMap<QuestionNumber, G::Move>,
    pub has_help: bool,
    /// Whether it was read from the files.
    pub is_restored: bool,
    shown_bytes: usize,
    /// Whether the player has been told that the round is on.
    is_open: bool,
    /// The question that the player has before them.
    question: Option<QuestionNumber>,
}

impl<G: Game> Witness<G> {
    pub fn new(deal: Deal, bits: Option<Bits>) -> Self {
        let (shown, answers) = (Vec::new(), BTreeMap::new());
        Self {
            deal,
            bits,
            shown,
            answers,
            has_help: false,
            is_restored: false,
            shown_bytes: 0,
            is_open: false,
            question: None,
        }
    }

    /// Takes up the `lines` of the notes, unless they are of another deal.
    pub fn restore(&mut self, notes: &mut Store, lines: &[u8]) {
        let id = self.deal.id();
        self.is_restored = true;
        let begin = |Heading { deal, .. }| Ok(deal == id);
        let is_ours = notes.load(lines, begin, |&mut is_ours, note| {
            match note {
                Note::Shown(nth, shown) if is_ours && nth == self.shown.len() => {
                    self.shown.push(shown)
                }
                Note::Answer(question, mv) if is_ours => drop(self.answers.insert(question, mv)),
                _ => {}
            }
            Ok(())
        });
        if is_ours != Ok(true) {
            self.begin_notes(notes);
        }
    }

    fn begin_notes(&self, notes: &mut Store) {
        notes.clear();
        notes.append(&Heading { version: FORMAT, deal: self.deal.id() });
    }
}

impl<G: Playable> Guest<G> {
    /// Reveals its bits, once it has stored all the commitments that go with them.
    pub(super) fn take_deal(&mut self, deal: Deal) -> Result<()> {
        let (replica, id) = (self.replica()?, deal.id());
        let (seat, count) = (replica.seats().owner(), replica.seats().count());
        let is_next = deal.round == replica.next_round() && !replica.is_played_out();
        ensure!(is_next && deal.commitments.len() == count, Nonsense);
        if self.witness.as_ref().is_none_or(|witness| witness.deal != deal) {
            self.void()?;
            let is_in = deal.commitments[seat.index()] == Some(self.bits.commitment());
            let next = if is_in { Secret::draw(&mut self.entropy) } else { self.bits };
            self.record(Line::Deal { deal, bits: is_in.then_some(self.bits), next })?;
            self.witness.iter().for_each(|witness| witness.begin_notes(&mut self.notes));
        }
        if self.is_automated && self.witness.as_ref().is_some_and(|it| !it.has_help) {
            self.record(Line::Help)?;
        }
        let Witness { bits, shown, .. } = self.witness.as_ref().ok_or(Nonsense)?;
        self.send(&ToHost::Reveal { deal: id, bits: *bits, shown: shown.len() });
        // The host forgets who was ready when it deals.
        self.call.ready = None;
        Ok(())
    }

    pub(super) fn take_step(&mut self, shown: Shown<G>) -> Result<()> {
        self.open_round()?;
        let count = self.replica()?.seats().count();
        let witness = self.witness.as_mut().filter(|it| it.bits.is_some()).ok_or(Nonsense)?;
        witness.shown_bytes += serde_json::to_vec(&shown)?.len();
        let is_seat = shown.step.turn().is_none_or(|seat| seat.index() < count);
        ensure!(witness.shown_bytes <= MAX_SHOWN && is_seat, Nonsense);
        self.notes.append(&Note::Shown(witness.shown.len(), shown.clone()));
        witness.shown.push(shown.clone());
        witness.question = None;
        self.show(shown)
    }

    pub(super) fn take_question(&mut self) -> Result<()> {
        self.open_round()?;
        let replica = self.replica.as_ref().ok_or(Nonsense)?;
        let witness = self.witness.as_mut().filter(|it| it.bits.is_some()).ok_or(Nonsense)?;
        let (seat, nth) = (replica.seats().owner(), witness.shown.len());
        let Shown { step, legal, .. } =
            witness.shown.last().cloned().unwrap_or_else(|| replica.shown(seat, 0, None));
        let (deal, question) = (witness.deal.id(), QuestionNumber(nth));
        ensure!(step == Step::Turn(seat) && !legal.is_empty(), Nonsense);
        if let Some(&mv) = witness.answers.get(&question) {
            self.send(&ToHost::Answer { deal, question, mv });
        } else if witness.question.replace(question) == Some(question) {
            self.tell_news(News::StillAsked);
        } else {
            self.questions += 1;
            let (number, hint_key) =
                (QuestionNumber(self.questions), replica.record().hint_key(nth));
            self.tell(Update::Ask(Ask { number, seat, legal, hint_key }));
        }
        Ok(())
    }

    /// Stores the player's move and sends it, now or on coming back. `number` counts all the
    /// questions of this run, since a void round is asked again from its start.
    pub(super) fn answer(&mut self, number: QuestionNumber, mv: G::Move) {
        let Some(witness) = self.witness.as_mut().filter(|_| number.0 == self.questions) else {
            return;
        };
        let Some(question) = witness.question.take() else { return };
        self.notes.append(&Note::<G>::Answer(question, mv));
        witness.answers.insert(question, mv);
        let deal = witness.deal.id();
        self.send(&ToHost::Answer { deal, question, mv });
    }

    /// Verifies a finished round, and only then stores it and tells its result.
    pub(super) fn take_transcript(&mut self, transcript: Transcript<G::Move>) -> Result<()> {
        let replica = self.replica()?;
        ensure!(replica.is_next(&transcript) && !replica.is_played_out(), Nonsense);
        let (seat, round) = (replica.seats().owner(), transcript.round);
        let single_use = [seat, self.company.host];
        match self.witness.as_ref().map(|it| check_commitments(it, &transcript, single_use)) {
            Some(Err(foul)) => bail!(self.accuse(round, &foul, Some(&transcript))),
            Some(Ok(false)) => {
                self.void()?;
                self.witness = None;
            }
            Some(Ok(true)) | None => self.open_round()?,
        }
        let replica = self.replica.as_mut().ok_or(Nonsense)?;
        let steps = match check_play(replica, seat, &transcript, self.witness.as_ref()) {
            Ok(steps) => steps,
            Err(foul) => bail!(self.accuse(round, &foul, Some(&transcript))),
        };
        let witness = self.witness.take().filter(|witness| witness.bits.is_some());
        let is_whole = !steps.iter().any(|step| step.is_stand_in);
        let is_practice = !is_whole || witness.as_ref().is_none_or(|witness| witness.has_help);
        replica.enter_round(&transcript.names, is_practice)?;
        let outcome = replica.record().round.game.outcome().ok_or(Nonsense)?;
        if is_practice {
            self.store.append(&Line::<G>::Help);
        }
        transcript.parts().for_each(|part| self.store.append(&Line::<G>::Transcript(part)));
        self.store.sync();
        replica.save(&mut self.outputs)?;
        match witness {
            Some(Witness { shown, .. }) => {
                let mut pairs = shown.iter().zip(&steps);
                if pairs.any(|(told, real)| real.is_stand_in && !told.is_stand_in) {
                    self.tell_news(News::StoodIn);
                }
                steps.into_iter().skip(shown.len()).try_for_each(|step| self.show(step))?;
                self.tell(Update::Over(self.sitting()?, outcome));
                self.tell_news(News::Verified(round));
                self.is_deciding = true;
            }
            None if round >= self.first_round => {
                self.tell_news(News::Missed(self.sitting()?, outcome))
            }
            None => self.tell(Update::Open(self.sitting()?)),
        }
        Ok(())
    }

    /// Tells the player that the round is on, with all that has been shown of it.
    pub(super) fn open_round(&mut self) -> Result<()> {
        let Some(witness) = self.witness.as_mut().filter(|it| it.bits.is_some()) else {
            return Ok(());
        };
        if mem::replace(&mut witness.is_open, true) {
            return Ok(());
        }
        let story = witness.shown.iter().flat_map(|shown| shown.events.clone()).collect();
        let (last, has_help) = (witness.shown.last().cloned(), witness.has_help);
        self.replica.as_mut().ok_or(Nonsense)?.begin_round()?;
        let mut sitting = self.sitting()?;
        (sitting.story, sitting.is_resumed, sitting.is_practice) =
            (story, last.is_some(), has_help);
        if let Some(last) = last {
            sitting.position = self.position(last)?;
        }
        self.tell(Update::Round(sitting));
        Ok(())
    }

    /// Announces that the deal in hand, if there is one, will never be played to its end.
    pub(super) fn void(&mut self) -> Result<()> {
        let Some(Witness { deal, shown, is_open, .. }) = &self.witness else { return Ok(()) };
        let (round, is_open) = (deal.round, *is_open);
        if shown.last().is_some_and(|last| last.step == Step::Over) {
            let foul = failure!(
                "끝난 판을 방장이 무효로 했습니다",
                "the host gave up a round that was over"
            );
            bail!(self.accuse(round, &foul, None));
        }
        self.tell_news(News::Void(round));
        if is_open {
            self.tell(Update::Open(self.sitting()?));
        }
        Ok(())
    }

    fn show(&mut self, mut shown: Shown<G>) -> Result<()> {
        if shown.is_stand_in {
            self.tell_news(News::StoodIn);
        }
        let events = mem::take(&mut shown.events);
        self.tell(Update::Step(events, self.position(shown)?));
        Ok(())
    }

    fn position(&self, shown: Shown<G>) -> Result<Position<G>, Nonsense> {
        let Shown { step, public, view, .. } = shown;
        let seats = self.replica()?.seats();
        let views = seats.all().map(|seat| seats.is_human(seat).then(|| view.clone())).collect();
        Ok(Position { step, public, views, can_undo: false })
    }
}
