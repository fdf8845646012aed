//! A round at the host: gathering everyone's bits, play, and the transcript.

use std::{collections::BTreeMap, mem, time::Duration};

use anyhow::Result;

use super::{
    Host, Phase,
    seating::{Member, Presence},
    stored::Line,
};
use crate::{
    authority::{Authority, Change},
    game::{Action, Seat, Step},
    play::{News, Playable, QuestionNumber},
    together::{
        Bits, Commitment, Deal, DealId, DealKey, Nonsense, Output, Played, Replica, Secret, Shown,
        Transcript,
    },
};

/// Beyond `--wait`, how long a guest who is there may keep its bits back.
const REVEAL_TIME: Duration = Duration::from_secs(10);

/// A round to which everyone is committed.
pub(super) struct Dealt<G: Playable> {
    pub deal: Deal,
    /// Those of the guests are never stored before the round is over.
    bits: Vec<Option<Bits>>,
    deadline: Option<Duration>,
    /// The moves so far, as they are stored.
    pub sealed: Vec<String>,
    /// Once all the bits are there.
    pub play: Option<Play<G>>,
}

pub(super) struct Play<G: Playable> {
    key: DealKey,
    moves: Vec<Played<G::Move>>,
    /// Each step, for each guest who gave bits.
    pub shown: BTreeMap<Seat, Vec<Shown<G>>>,
    /// The question that the host's player was last asked.
    asked: Option<QuestionNumber>,
}

impl<G: Playable> Dealt<G> {
    pub fn new(deal: Deal, host: Seat, own: Bits) -> Self {
        let bits =
            Seat::all(deal.commitments.len()).map(|seat| (seat == host).then_some(own)).collect();
        Self { deal, bits, deadline: None, sealed: Vec::new(), play: None }
    }

    /// The seats whose bits have yet to come.
    pub fn missing(&self) -> Vec<Seat> {
        let is_missing = |seat: &Seat| {
            self.deal.commitments[seat.index()].is_some() && self.bits[seat.index()].is_none()
        };
        Seat::all(self.bits.len()).filter(is_missing).collect()
    }
}

impl<G: Playable> Play<G> {
    fn show(&mut self, replica: &Replica<G>, first_event: usize, stand_in: Option<Seat>) {
        for (&seat, steps) in &mut self.shown {
            steps.push(replica.shown(seat, first_event, stand_in));
        }
    }
}

impl<G: Playable> Host<G> {
    /// Does the next thing that waits for nobody.
    pub(super) fn advance(&mut self) -> Result<()> {
        match &self.phase {
            Phase::Lobby if self.members.len() == self.replica.seats().guests().count() => {
                self.phase = Phase::Gathering;
                self.outputs.push(Output::Again);
            }
            Phase::Gathering if self.unready().is_empty() && !self.replica.is_played_out() => {
                self.deal()
            }
            Phase::Lobby | Phase::Gathering => {}
            Phase::Dealt(Dealt { play: None, .. }) => self.await_bits()?,
            Phase::Dealt(_) => self.step()?,
            &Phase::Leaving { may_resume, since } => self.finish_leaving(may_resume, since),
        }
        Ok(())
    }

    /// Those whom the next deal waits for.
    pub(super) fn unready(&self) -> Vec<Seat> {
        let guests =
            self.members.iter().filter(|(_, it)| it.takes_part() && self.offer(it).is_none());
        let host = (!self.is_ready).then(|| self.seat());
        host.into_iter().chain(guests.map(|(&seat, _)| seat)).collect()
    }

    /// Whether the stand-in has `seat` now.
    pub(super) fn has_stand_in(&self, seat: Seat) -> bool {
        let is_guests = self.replica.seats().guests().any(|guest| guest == seat);
        is_guests && !self.members.get(&seat).is_some_and(Member::takes_part)
    }

    pub(super) fn is_asked(&self, seat: Seat, question: QuestionNumber) -> bool {
        let round = &self.replica.record().round;
        matches!(self.phase, Phase::Dealt(Dealt { play: Some(_), .. }))
            && round.game.step() == Step::Turn(seat)
            && question == QuestionNumber(round.actions().len())
            && !self.has_stand_in(seat)
    }

    pub(super) fn is_dealt(&self, id: DealId) -> bool {
        matches!(&self.phase, Phase::Dealt(dealt) if dealt.deal.id() == id)
    }

    pub(super) fn take_bits(&mut self, seat: Seat, bits: Option<Bits>, shown: usize) -> Result<()> {
        let (Phase::Dealt(dealt), Some(member)) = (&mut self.phase, self.members.get_mut(&seat))
        else {
            return Ok(());
        };
        match bits {
            _ if member.sits_out => {}
            None => member.sits_out = true,
            Some(bits) if Some(bits.commitment()) == dealt.deal.commitments[seat.index()] => {
                dealt.bits[seat.index()] = Some(bits);
                member.session().into_iter().for_each(|session| session.show_from(shown));
            }
            Some(_) => return Err(Nonsense.into()),
        }
        Ok(())
    }

    /// Makes a person's move.
    pub(super) fn play(&mut self, seat: Seat, mv: G::Move) -> Result<()> {
        self.replica.record().round.game.clone().apply(mv, &mut ()).map_err(|_| Nonsense)?;
        let change = self.replica.authority.act(Action::Move(seat, mv))?;
        self.follow(change)
    }

    /// The commitment with which `member` is ready for the next deal.
    fn offer(&self, member: &Member) -> Option<Commitment> {
        let Presence::Here(session) = &member.presence else { return None };
        let (round, commitment) = session.ready?;
        (round == self.replica.next_round() && !member.sits_out).then_some(commitment)
    }

    fn deal(&mut self) {
        let bits = Secret::draw(&mut self.entropy);
        let commitment = |seat| match seat == self.seat() {
            true => Some(bits.commitment()),
            false => self.offer(self.members.get(&seat)?),
        };
        let commitments = self.replica.seats().all().map(commitment).collect();
        self.record(Line::Deal(Deal { round: self.replica.next_round(), commitments }, bits));
        self.members.values_mut().filter_map(Member::session).for_each(|it| it.ready = None);
        self.outputs.push(Output::Again);
    }

    fn await_bits(&mut self) -> Result<()> {
        let is_unlimited =
            self.members.values().any(|it| matches!(it.presence, Presence::Away(None)));
        let until = self.now + self.wait() + REVEAL_TIME;
        let Phase::Dealt(dealt) = &mut self.phase else { return Ok(()) };
        let is_late = !is_unlimited && self.now >= *dealt.deadline.get_or_insert(until);
        let missing = dealt.missing();
        if missing.is_empty() {
            return self.begin_play();
        }
        let lost =
            Vec::from_iter(missing.into_iter().filter(|&seat| is_late || self.has_stand_in(seat)));
        if !lost.is_empty() {
            self.void(&lost);
        }
        Ok(())
    }

    /// Gives the deal up. Whoever kept its bits back sits the next out, and so cannot stall the table.
    fn void(&mut self, lost: &[Seat]) {
        self.members.iter_mut().for_each(|(seat, member)| member.sits_out = lost.contains(seat));
        self.phase = Phase::Gathering;
        self.tell_news(News::Void(self.replica.next_round()));
    }

    /// Takes the round up where its stored moves end, which for a new one is the start.
    fn begin_play(&mut self) -> Result<()> {
        if self.is_automated && !self.is_practice {
            self.record(Line::Help);
        }
        let Phase::Dealt(dealt) = &mut self.phase else { return Ok(()) };
        let key = DealKey::of(&dealt.bits);
        let moves = dealt.sealed.iter().enumerate().map(|(nth, sealed)| key.unseal(nth, sealed));
        let Some(moves) = moves.collect::<Option<Vec<_>>>() else {
            // The file is damaged.
            self.void(&[]);
            return Ok(());
        };
        let players =
            self.replica.seats().guests().filter(|seat| dealt.bits[seat.index()].is_some());
        let shown = players.map(|seat| (seat, Vec::new())).collect();
        let mut play = Play { key, moves: moves.clone(), shown, asked: None };
        self.replica.replay(&key, &moves, false, |replica, first, stand_in| {
            play.show(replica, first, stand_in)
        })?;
        dealt.play = Some(play);
        self.replica.authority.is_resumed = !moves.is_empty();
        self.tell_change(Change::Round)
    }

    /// Lets chance, a computer or the stand-in act, or asks the host's player, or ends the round.
    fn step(&mut self) -> Result<()> {
        // A bot may think for longer than guests bear silence, so it is not waited for.
        let Authority { lineup, record, .. } = &mut self.replica.authority;
        if lineup.is_thinking(&record.round.game)? {
            self.outputs.push(Output::Again);
            return Ok(());
        }
        let (own, seats) = (self.seat(), self.replica.seats().all());
        self.replica.authority.stand_ins = seats.filter(|&seat| self.has_stand_in(seat)).collect();
        let question = QuestionNumber(self.replica.record().round.actions().len());
        let Phase::Dealt(Dealt { play: Some(play), .. }) = &mut self.phase else { return Ok(()) };
        match self.replica.authority.advance_by(|purpose, nth| play.key.rng(purpose, nth))? {
            Change::Ask(seat) if seat == own && play.asked.replace(question) != Some(question) => {
                self.tell_change(Change::Ask(seat))
            }
            Change::Over => self.end_round(),
            change => self.follow(change),
        }
    }

    /// Stores a step, and only then has it told.
    fn follow(&mut self, change: Change) -> Result<()> {
        let Change::Step(first_event) = change else { return Ok(()) };
        let round = &self.replica.record().round;
        let (mv, stand_in) = match round.actions().next_back() {
            Some(&Action::Move(seat, mv)) => (Some(mv), self.has_stand_in(seat).then_some(seat)),
            _ => (None, None),
        };
        let (is_over, names) = (round.settled, self.names());
        let Phase::Dealt(Dealt { deal, bits, play: Some(play), .. }) = &mut self.phase else {
            return Ok(());
        };
        play.show(&self.replica, first_event, stand_in);
        let played = mv.map(|mv| Played { mv, is_stand_in: stand_in.is_some() });
        let sealed = played.map(|played| play.key.seal(play.moves.len(), &played)).transpose()?;
        play.moves.extend(played);
        if is_over {
            // A round whose end anyone has seen must never be void, so its bits are stored at once.
            let (bits, moves) = (bits.clone(), mem::take(&mut play.moves));
            let transcript = Transcript { round: deal.round, bits, names, moves };
            transcript.parts().for_each(|part| self.store.append(&Line::Transcript(part)));
            self.store.sync();
            self.replica.enter_round(&transcript.names, self.is_practice)?;
            self.transcripts.push(transcript);
        } else if let Some(sealed) = sealed {
            self.record(Line::Sealed(sealed));
        }
        self.tell_change(change)
    }

    /// After a finished round, everyone takes part in the next.
    pub(super) fn gather(&mut self) {
        self.members.values_mut().for_each(|member| member.sits_out = false);
        self.phase = Phase::Gathering;
    }

    fn end_round(&mut self) -> Result<()> {
        self.gather();
        self.is_ready = false;
        self.replica.save(&mut self.outputs)?;
        self.tell_change(Change::Over)
    }
}
