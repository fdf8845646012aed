//! The host: the one authority of a table, and the people at it.

mod dealing;
mod seating;
mod sending;
pub(crate) mod stored;

use std::{collections::BTreeMap, mem, time::Duration};

use anyhow::{Result, bail};
use dealing::Dealt;
use seating::{Member, Presence};
use stored::{Line, Settings};

use super::{
    Admission, Channel, Connection, Entropy, Input, Invitation, MAX_SILENCE, Nonsense, Output,
    Party, Refusal, Replica, Store, TalkLimit, ToGuest, ToHost, Transcript,
};
use crate::{
    authority::{Change, resume_command},
    game::Seat,
    play::{Company, News, Playable, Request, Update, is_sayable},
};

/// How long a guest who is there has to confirm that the host has left.
const PARTING: Duration = Duration::from_secs(3);

pub(crate) struct Host<G: Playable> {
    settings: Settings<G::Options>,
    store: Store,
    pub replica: Replica<G>,
    pub transcripts: Vec<Transcript<G::Move>>,
    /// Those before this run.
    voids: usize,
    phase: Phase<G>,
    admission: Admission,
    /// The guests who have a seat.
    members: BTreeMap<Seat, Member>,
    /// Those who have dialled and not yet said who they are.
    strangers: BTreeMap<Connection, Channel>,
    name: Option<String>,
    /// Whether the host's player wants the next round.
    is_ready: bool,
    /// Whether that player has had help in this round.
    is_practice: bool,
    /// Whether a program plays for that player, which makes every round practice.
    pub is_automated: bool,
    talk: TalkLimit,
    complaints: TalkLimit,
    /// What that player was last told of the company.
    company: Company,
    entropy: Entropy,
    now: Duration,
    outputs: Vec<Output<G>>,
}

enum Phase<G: Playable> {
    /// Before the first round, while seats are free.
    Lobby,
    /// Until everyone who is there is ready for a round.
    Gathering,
    Dealt(Dealt<G>),
    /// Until the guests know that the host has left.
    Leaving {
        may_resume: bool,
        since: Duration,
    },
}

impl<G: Playable> Party<G> for Host<G> {
    fn handle(&mut self, input: Input<G::Move>, now: Duration) -> Result<Vec<Output<G>>> {
        self.now = now;
        match input {
            Input::Accepted(connection) => self.accept(connection),
            Input::Frame(connection, frame) => match self.hear(connection, &frame) {
                Err(error) if error.is::<Nonsense>() => self.hang_up(connection),
                heard => heard?,
            },
            Input::Closed(connection) => self.hang_up(connection),
            Input::Request(request) => self.take(request)?,
            Input::Tick => {}
        }
        self.watch_clock();
        self.send_all();
        // What has been done goes out first, as a computer may think for a while.
        if self.outputs.is_empty() {
            self.advance()?;
            self.send_all();
        }
        let warnings = self.store.warnings().into_iter().map(Update::Warning);
        self.outputs.splice(..0, warnings.map(Output::Tell));
        if !self.outputs.is_empty() {
            self.outputs.push(Output::Again);
        }
        Ok(mem::take(&mut self.outputs))
    }
}

impl<G: Playable> Host<G> {
    pub fn invitation(&self) -> Invitation {
        let Settings { key, route, .. } = &self.settings;
        let game = G::NAME.to_owned();
        Invitation { game, host: key.public, route: route.clone(), admission: self.admission }
    }

    fn seat(&self) -> Seat {
        self.replica.seats().owner()
    }

    /// Takes a frame from a guest or a stranger.
    fn hear(&mut self, connection: Connection, frame: &[u8]) -> Result<()> {
        let now = self.now;
        let Some((seat, session)) = self.session_on(connection) else {
            return self.hear_stranger(connection, frame);
        };
        session.spend(now)?;
        match session.channel.read(frame, now)? {
            None => {}
            Some(ToHost::Ready { round, commitment }) => session.ready = Some((round, commitment)),
            // What is late, doubled or out of turn is dropped.
            Some(ToHost::Reveal { deal, .. } | ToHost::Answer { deal, .. })
                if !self.is_dealt(deal) => {}
            Some(ToHost::Answer { question, .. }) if !self.is_asked(seat, question) => {}
            Some(ToHost::Reveal { bits, shown, .. }) => self.take_bits(seat, bits, shown)?,
            Some(ToHost::Answer { mv, .. }) => self.play(seat, mv)?,
            Some(ToHost::Say(text)) if !is_sayable(&text) => bail!(Nonsense),
            Some(ToHost::Say(text)) if self.may_talk(seat) => self.pass_on(seat, &text),
            Some(ToHost::Name(name)) if self.may_talk(seat) => self.rename(seat, &name),
            Some(ToHost::Say(_) | ToHost::Name(_)) => {}
            Some(ToHost::Leave { keeps_seat: true }) => self.disconnect(seat, Presence::Absent),
            Some(ToHost::Leave { keeps_seat: false }) => self.free(seat, None),
        }
        Ok(())
    }

    /// Does what the host's own player asks.
    fn take(&mut self, request: Request<G::Move>) -> Result<()> {
        match request {
            Request::Move(question, mv) if self.is_asked(self.seat(), question) => {
                self.play(self.seat(), mv)?;
            }
            Request::Help(_) if matches!(self.phase, Phase::Dealt(_)) && !self.is_practice => {
                self.record(Line::Help);
            }
            Request::Name(seat, name) => self.rename(seat, &name),
            Request::Review(style) => self.tell_change(Change::Review(style))?,
            Request::NextRound => self.is_ready = true,
            Request::Leave(_) => self.leave(),
            Request::Say(text) if self.talk.admits(self.now, TalkLimit::PERIOD) => {
                self.pass_on(self.seat(), &text)
            }
            Request::Say(_) => self.tell_news(News::Unsent { is_too_soon: true }),
            Request::Start => self.stop_waiting(),
            Request::Kick(seat) => {
                let admission = Admission::draw(&mut self.entropy);
                self.record(Line::Admission(admission));
                self.free(seat, Some(Refusal::Kicked));
                self.tell_news(News::Invitation(self.invitation().to_string()));
            }
            _ => {}
        }
        Ok(())
    }

    fn pass_on(&mut self, seat: Seat, text: &str) {
        self.tell_news(News::Said(seat, text.to_owned()));
        let sessions = self.members.values_mut().filter_map(Member::session);
        for session in sessions.filter(|session| session.channel.has_room()) {
            session.channel.send(&ToGuest::<G>::Said(seat, text.to_owned()));
        }
    }

    fn leave(&mut self) {
        if matches!(self.phase, Phase::Leaving { .. }) {
            return;
        }
        // Only a table that is played out waits for those who are cut off, to give them its end.
        if !self.replica.is_played_out() {
            self.stop_waiting();
        }
        self.start_waiting(self.wait());
        let may_resume = matches!(self.phase, Phase::Dealt(_)) && self.store.is_saving();
        self.phase = Phase::Leaving { may_resume, since: self.now };
    }

    /// Ends the program, once nobody is left to tell.
    fn finish_leaving(&mut self, may_resume: bool, since: Duration) {
        // Of a table that is played out, one who is silent for that long is cut off and awaited.
        let parting = if self.replica.is_played_out() { MAX_SILENCE + PARTING } else { PARTING };
        let is_awaited = |member: &Member| match &member.presence {
            Presence::Here(session) => self.now < since.max(session.last_progress) + parting,
            Presence::Away(_) => self.replica.is_played_out(),
            Presence::Absent => false,
        };
        if !self.members.values().any(is_awaited) {
            if !may_resume {
                self.store.clear();
            }
            let resume = may_resume.then(|| resume_command::<G>(&self.settings.journal, ""));
            self.tell(Update::Closed(resume));
        }
    }

    fn tell(&mut self, update: Update<G>) {
        self.outputs.push(Output::Tell(update));
    }

    fn tell_news(&mut self, news: News<G>) {
        self.tell(Update::News(news));
    }

    fn tell_change(&mut self, change: Change) -> Result<()> {
        self.replica.authority.record.nicknames = self.names();
        self.tell(self.replica.authority.update(change)?);
        Ok(())
    }
}
