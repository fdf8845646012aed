//! Sending each guest whatever it lacks. One that comes back is served by the same code.

use std::{mem, time::Duration};

use super::{Host, Phase, dealing::Dealt, seating::Presence};
use crate::{
    game::Seat,
    play::{Attendance, Company, News, Place, Playable, QuestionNumber, Waiting},
    together::{Channel, Commitment, DealId, Hello, Nonsense, Secret, ToGuest, Transcript},
};

/// The frames that a guest may send at once. It earns one in each `CREDIT_TIME`, and two for each
/// message of the game, which is more than any honest guest spends.
const MAX_CREDIT: u32 = 500;
const CREDIT_TIME: Duration = Duration::from_millis(100);

/// A guest's connection, and how much has been sent on it.
pub(super) struct Session {
    pub channel: Channel,
    pub run: Secret<8>,
    /// The round that it is ready for, with its commitment.
    pub ready: Option<(u64, Commitment)>,
    /// When it was last sent anything of the game.
    pub last_progress: Duration,
    sent: Sent,
    credit: u32,
    credited: Duration,
}

#[derive(Default)]
struct Sent {
    /// The whole transcripts that the guest has, and the parts of the next.
    rounds: usize,
    parts: usize,
    deal: Option<DealId>,
    /// The steps of that deal that it has. It gets none until it has shown its bits.
    shown: Option<usize>,
    asked: Option<QuestionNumber>,
    company: Company,
    knows_of_leaving: bool,
}

impl Session {
    pub fn new(channel: Channel, hello: &Hello, now: Duration) -> Self {
        let rounds = hello.rounds.try_into().unwrap_or(usize::MAX);
        let (run, sent, credit) = (hello.run, Sent { rounds, ..Sent::default() }, MAX_CREDIT);
        Self { channel, run, ready: None, last_progress: now, sent, credit, credited: now }
    }

    pub fn show_from(&mut self, step: usize) {
        self.sent.shown.get_or_insert(step);
    }

    /// Counts a frame from the guest, unless it is one too many.
    pub fn spend(&mut self, now: Duration) -> Result<(), Nonsense> {
        let earned = (now - self.credited).div_duration_f32(CREDIT_TIME) as u32;
        self.credited += CREDIT_TIME * earned;
        self.credit = (self.credit + earned).min(MAX_CREDIT).checked_sub(1).ok_or(Nonsense)?;
        Ok(())
    }
}

impl<G: Playable> Host<G> {
    pub(super) fn send_all(&mut self) {
        let company = self.company();
        if company != self.company {
            self.company = company.clone();
            self.tell_news(News::Company(company));
        }
        for seat in Vec::from_iter(self.members.keys().copied()) {
            let question = QuestionNumber(self.replica.record().round.actions().len());
            let question = self.is_asked(seat, question).then_some(question);
            let Some(session) = self.members.get_mut(&seat).and_then(|it| it.session()) else {
                continue;
            };
            if session.sent.company != self.company && session.channel.has_room() {
                session.sent.company = self.company.clone();
                session.channel.send(&ToGuest::<G>::Company(self.company.clone()));
            }
            while session.channel.has_room()
                && let Some(message) =
                    session.sent.next(seat, &self.phase, &self.transcripts, question)
            {
                session.channel.send(&message);
                (session.credit, session.last_progress) = (session.credit + 2, self.now);
            }
            session.channel.flush(self.now, &mut self.outputs);
        }
    }

    fn company(&self) -> Company {
        let seats = self.replica.seats();
        let is_playing = matches!(self.phase, Phase::Dealt(_));
        let place = |(seat, name): (Seat, _)| {
            let attendance = match self.members.get(&seat).map(|member| &member.presence) {
                _ if seat == self.seat() => Attendance::Here,
                Some(Presence::Here(_)) => Attendance::Here,
                Some(Presence::Away(_) | Presence::Absent) => Attendance::Away,
                None => Attendance::Nobody,
            };
            // Between rounds it is no news that an empty seat has the stand-in, nor yet that it will.
            let had_stand_in =
                self.company.places.get(seat.index()).is_some_and(|it| it.has_stand_in);
            let has_stand_in = self.has_stand_in(seat) && (is_playing || had_stand_in);
            Place { name, attendance, has_stand_in }
        };
        let away = self.members.iter().filter(|(_, it)| matches!(it.presence, Presence::Away(_)));
        let waiting = match &self.phase {
            Phase::Lobby => Waiting::Guests(seats.guests().count() - self.members.len()),
            Phase::Gathering => Waiting::People(self.unready()),
            Phase::Dealt(dealt @ Dealt { play: None, .. }) => Waiting::People(dealt.missing()),
            Phase::Dealt(_) => Waiting::Turn,
            Phase::Leaving { .. } => Waiting::People(away.map(|(&seat, _)| seat).collect()),
        };
        // That guests go when the host does is no news.
        let places = match self.phase {
            Phase::Leaving { .. } if !self.company.places.is_empty() => self.company.places.clone(),
            _ => seats.all().zip(self.names()).map(place).collect(),
        };
        Company { places, host: self.seat(), waiting }
    }
}

impl Sent {
    /// The next thing that the guest in `seat` lacks. `question` is the one that waits for it.
    fn next<G: Playable>(
        &mut self,
        seat: Seat,
        phase: &Phase<G>,
        transcripts: &[Transcript<G::Move>],
        question: Option<QuestionNumber>,
    ) -> Option<ToGuest<G>> {
        if let Phase::Dealt(Dealt { deal, play: Some(play), .. }) = phase
            && self.deal == Some(deal.id())
            && let Some(shown) = &mut self.shown
            && self.rounds < deal.round as usize
        {
            if let Some(step) = play.shown.get(&seat)?.get(*shown) {
                *shown += 1;
                return Some(ToGuest::Shown(step.clone()));
            }
            if question.is_some_and(|question| self.asked.replace(question) != Some(question)) {
                return Some(ToGuest::Ask);
            }
        }
        if let Some(transcript) = transcripts.get(self.rounds) {
            let part = transcript.part(self.parts);
            self.parts = (self.parts + 1) % transcript.part_count();
            self.rounds += usize::from(self.parts == 0);
            return Some(ToGuest::Transcript(part));
        }
        match phase {
            Phase::Dealt(Dealt { deal, .. })
                if self.rounds < deal.round as usize
                    && self.deal.replace(deal.id()) != Some(deal.id()) =>
            {
                (self.shown, self.asked) = (None, None);
                Some(ToGuest::Deal(deal.clone()))
            }
            &Phase::Leaving { may_resume, .. }
                if !mem::replace(&mut self.knows_of_leaving, true) =>
            {
                Some(ToGuest::HostLeft { may_resume })
            }
            _ => None,
        }
    }
}
