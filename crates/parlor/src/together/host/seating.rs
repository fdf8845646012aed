//! Who has which seat, and who is there.

use std::{mem, time::Duration};

use anyhow::Result;

use super::{Host, Phase, sending::Session, stored::Line};
use crate::{
    failure,
    game::Seat,
    journal::MAX_NAME_WIDTH,
    play::{Playable, Update},
    text::{Answer, width},
    together::{
        Channel, Commitment, Connection, Greeting, Hello, Nonsense, Refusal, TalkLimit, ToGuest,
        Version, is_name,
    },
};

const MAX_STRANGERS: usize = 8;
const MAX_STRANGER_TIME: Duration = Duration::from_secs(10);
const COMPLAINT_PERIOD: Duration = Duration::from_secs(600);

/// A guest who has a seat.
pub(super) struct Member {
    pub secret: Commitment,
    pub name: Option<String>,
    pub presence: Presence,
    /// Whether the deal in hand is without its bits, so that the stand-in plays it to the end.
    pub sits_out: bool,
    pub talk: TalkLimit,
}

pub(super) enum Presence {
    Here(Box<Session>),
    /// Play waits until then or, at a resumed table that no guest has reached, without limit.
    Away(Option<Duration>),
    /// Play does not wait.
    Absent,
}

impl Member {
    pub fn session(&mut self) -> Option<&mut Session> {
        if let Presence::Here(session) = &mut self.presence { Some(session) } else { None }
    }

    /// Whether a deal or a move waits for it.
    pub fn takes_part(&self) -> bool {
        !self.sits_out && !matches!(self.presence, Presence::Absent)
    }
}

impl<G: Playable> Host<G> {
    /// Hears one more stranger. The oldest makes room, or a few could keep every guest out.
    pub(super) fn accept(&mut self, connection: Connection) {
        self.strangers.insert(connection, Channel::new(connection, self.now));
        if self.strangers.len() > MAX_STRANGERS
            && let Some((_, oldest)) = self.strangers.pop_first()
        {
            oldest.close(&mut self.outputs);
        }
    }

    /// A stranger has one frame in which to say who it is.
    pub(super) fn hear_stranger(&mut self, connection: Connection, frame: &[u8]) -> Result<()> {
        let Some(channel) = self.strangers.get_mut(&connection) else { return Ok(()) };
        let Greeting { version, hello } = channel.read(frame, self.now)?.ok_or(Nonsense)?;
        let admitted = match version.protocol == Version::ours().protocol {
            true => self.admit(serde_json::from_value(hello).map_err(|_| Nonsense)?),
            false => Err(self.refuse_version(version)),
        };
        let mut channel = self.strangers.remove(&connection).ok_or(Nonsense)?;
        match admitted {
            Ok((seat, hello)) => self.welcome(seat, &hello, channel),
            Err(refusal) => {
                channel.send(&ToGuest::<G>::Refused(refusal));
                channel.close(&mut self.outputs);
            }
        }
        Ok(())
    }

    pub(super) fn session_on(&mut self, connection: Connection) -> Option<(Seat, &mut Session)> {
        let mut sessions =
            self.members.iter_mut().filter_map(|(&seat, it)| Some((seat, it.session()?)));
        sessions.find(|(_, session)| session.channel.connection == connection)
    }

    /// Closes a connection. A guest's seat waits for it.
    pub(super) fn hang_up(&mut self, connection: Connection) {
        if let Some(channel) = self.strangers.remove(&connection) {
            channel.close(&mut self.outputs);
        } else if let Some((seat, _)) = self.session_on(connection) {
            self.disconnect(seat, Presence::Away(Some(self.now + self.wait())));
        }
    }

    pub(super) fn disconnect(&mut self, seat: Seat, presence: Presence) {
        let before = self.members.get_mut(&seat).map(|it| mem::replace(&mut it.presence, presence));
        if let Some(Presence::Here(session)) = before {
            session.channel.close(&mut self.outputs);
        }
    }

    pub(super) fn free(&mut self, seat: Seat, refusal: Option<Refusal>) {
        let session = self.members.get_mut(&seat).and_then(Member::session);
        if let Some((session, refusal)) = session.zip(refusal) {
            session.channel.send(&ToGuest::<G>::Refused(refusal));
        }
        self.disconnect(seat, Presence::Absent);
        self.record(Line::Freed(seat));
    }

    /// Gives `seat` a name, with a number if another has it.
    pub(super) fn rename(&mut self, seat: Seat, wanted: &str) {
        if !is_name(wanted) {
            return;
        }
        let mut others = self.names();
        let old = others[seat.index()].take();
        let is_free =
            |name: &String| others.iter().flatten().all(|it| Answer::new(it) != Answer::new(name));
        let mut stem = wanted.to_owned();
        while width(&stem) + " 9".len() > MAX_NAME_WIDTH {
            stem.pop();
        }
        let numbered = (2..).map(|number| format!("{stem} {number}"));
        let name = [wanted.to_owned()].into_iter().chain(numbered).find(is_free);
        if let Some(name) = name.filter(|name| is_name(name) && old.as_ref() != Some(name)) {
            self.record(Line::Name(seat, name));
        }
    }

    pub(super) fn names(&self) -> Vec<Option<String>> {
        let name = |seat| match seat == self.seat() {
            true => self.name.clone(),
            false => self.members.get(&seat)?.name.clone(),
        };
        self.replica.seats().all().map(name).collect()
    }

    /// A guest's own program keeps to the limit. This one leaves room for lines that were delayed.
    pub(super) fn may_talk(&mut self, seat: Seat) -> bool {
        let member = self.members.get_mut(&seat);
        member.is_some_and(|member| member.talk.admits(self.now, TalkLimit::PERIOD * 4 / 5))
    }

    /// Starts the clock of those who are awaited without limit.
    pub(super) fn start_waiting(&mut self, wait: Duration) {
        let until = self.now + wait;
        for member in self.members.values_mut() {
            if let Presence::Away(deadline) = &mut member.presence {
                deadline.get_or_insert(until);
            }
        }
    }

    /// Goes on without whoever is not there.
    pub(super) fn stop_waiting(&mut self) {
        let away = self.members.values_mut().filter(|it| matches!(it.presence, Presence::Away(_)));
        away.for_each(|member| member.presence = Presence::Absent);
        if matches!(self.phase, Phase::Lobby) {
            self.phase = Phase::Gathering;
        }
    }

    /// Cuts off the silent, and gives up on those who have been awaited for long enough.
    pub(super) fn watch_clock(&mut self) {
        let now = self.now;
        let strangers =
            self.strangers.values().filter(|it| now >= it.last_read + MAX_STRANGER_TIME);
        let sessions = self.members.values_mut().filter_map(Member::session);
        let silent = sessions.map(|session| &session.channel).filter(|it| it.is_silent(now));
        for connection in Vec::from_iter(strangers.chain(silent).map(|channel| channel.connection))
        {
            self.hang_up(connection);
        }
        for member in self.members.values_mut() {
            if matches!(member.presence, Presence::Away(Some(deadline)) if now >= deadline) {
                member.presence = Presence::Absent;
            }
        }
    }

    /// The seat that is this guest's own, or else the first that is free.
    fn admit(&mut self, hello: Hello) -> Result<(Seat, Hello), Refusal> {
        let secret = hello.secret.commitment();
        if let Some((&seat, _)) = self.members.iter().find(|(_, member)| member.secret == secret) {
            return Ok((seat, hello));
        }
        if hello.is_returning {
            return Err(Refusal::Kicked);
        }
        // Hashes are compared, so that the time which that takes says nothing.
        if hello.admission.commitment() != self.admission.commitment() {
            return Err(Refusal::Withdrawn);
        }
        let free = self.replica.seats().guests().find(|seat| !self.members.contains_key(seat));
        let seat = free.ok_or(Refusal::Full)?;
        self.record(Line::Seated(seat, secret));
        Ok((seat, hello))
    }

    fn welcome(&mut self, seat: Seat, hello: &Hello, mut channel: Channel) {
        let older = self.members.get_mut(&seat).and_then(Member::session);
        // A greeting may be overtaken by that of a later call.
        if older.as_ref().is_some_and(|it| it.channel.connection > channel.connection) {
            return channel.close(&mut self.outputs);
        }
        if let Some(older) = older.filter(|older| older.run != hello.run) {
            older.channel.send(&ToGuest::<G>::Refused(Refusal::Replaced));
        }
        let first_round = match &self.phase {
            Phase::Dealt(dealt) => dealt.deal.round + 1,
            _ => self.replica.next_round(),
        };
        channel.send(&ToGuest::<G>::Welcome { seat, terms: self.replica.terms(), first_round });
        self.disconnect(seat, Presence::Here(Box::new(Session::new(channel, hello, self.now))));
        self.start_waiting(self.wait());
        hello.name.iter().for_each(|name| self.rename(seat, name));
    }

    /// Tells the host's player too, but not so often that a stranger could fill the screen.
    fn refuse_version(&mut self, theirs: Version) -> Refusal {
        if self.complaints.admits(self.now, COMPLAINT_PERIOD) {
            let problem = failure!("들어오려던 사람이 있었습니다", "someone could not join");
            let mismatch = Version::mismatch(&Version::ours(), &theirs);
            self.tell(Update::Warning(problem.followed_by(&mismatch)));
        }
        Refusal::Version(Version::ours())
    }
}
