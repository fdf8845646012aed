//! A guest: it dials the host, passes its player's answers on, and believes nothing unchecked.

mod round;
pub(crate) mod stored;
mod verify;

use std::{mem, time::Duration};

use anyhow::Result;
use round::Witness;
use stored::{Line, Origin};

use super::{
    Connection, Input, Nonsense, Order, Output, Party, TICK, TalkLimit,
    channel::Channel,
    deal::{Bits, Commitment, Entropy, Secret},
    store::Store,
    table::{Table, is_name},
    wire::{Greeting, Hello, Played, Refusal, Terms, ToGuest, ToHost, Version},
};
use crate::{
    authority::Change,
    failure,
    game::Seat,
    journal::{Folder, Header},
    play::{Company, News, Playable, Request, Sitting, TableRequest, Update, Waiting, is_sayable},
    text::Problem,
};

/// A host that has not answered this long after the program's start is given up.
const MAX_FIRST_WAIT: Duration = Duration::from_secs(17);
/// How long a guest that leaves waits for the host to hear of it.
const PARTING: Duration = Duration::from_secs(2);

pub(crate) struct Guest<G: Playable> {
    origin: Origin,
    folder: Option<Folder>,
    /// All but what the round in play has shown and been answered, which is in `notes`.
    store: Store,
    notes: Store,
    /// Once the host has given it a seat.
    table: Option<Table<G>>,
    /// The first round that was dealt after it sat down.
    first_round: u64,
    /// The bits for the next deal. They are revealed for one deal only.
    bits: Bits,
    witness: Option<Witness<G>>,
    /// Those that the files had.
    voids: usize,
    /// The start of a transcript.
    moves: Vec<Played<G::Move>>,
    line: Dialling,
    company: Company,
    /// Whether its player has yet to say whether to go on.
    is_deciding: bool,
    /// Whether it has come back with another invitation than before.
    is_invited_anew: bool,
    /// Whether a program plays for that player, which makes every round practice.
    pub is_automated: bool,
    /// How many questions its player has been asked.
    questions: usize,
    /// When to end the program, and the command that comes back to the table.
    leaving: Option<(Duration, Option<String>)>,
    talk: TalkLimit,
    entropy: Entropy,
    now: Duration,
    outputs: Vec<Output<G>>,
}

/// The connection to the host, and what has been said on it.
struct Dialling {
    run: Secret<8>,
    /// What `--names` gave, until the host has it.
    name: Option<String>,
    channel: Option<Channel>,
    attempts: u64,
    next_attempt: Duration,
    is_welcome: bool,
    was_welcome: bool,
    ready: Option<(u64, Commitment)>,
}

impl<G: Playable> Party<G> for Guest<G> {
    fn handle(&mut self, input: Input<G::Move>, now: Duration) -> Result<Vec<Output<G>>> {
        self.now = now;
        let current = self.line.channel.as_ref().map(|channel| channel.connection);
        match input {
            Input::Frame(connection, frame) if Some(connection) == current => {
                match self.hear(&frame) {
                    Err(error) if error.is::<Nonsense>() => self.hang_up(),
                    heard => heard?,
                }
            }
            Input::Closed(connection) if Some(connection) == current => self.hang_up(),
            Input::Request(request) => self.take(request)?,
            // An answer is sent before it is synced, so that a move waits for the host's disk alone.
            Input::Tick => self.notes.sync(),
            _ => {}
        }
        self.keep_line()?;
        let warnings = [self.store.warnings(), self.notes.warnings()].concat().into_iter();
        self.outputs.splice(..0, warnings.map(|problem| Output::Tell(Update::Warning(problem))));
        Ok(mem::take(&mut self.outputs))
    }
}

impl<G: Playable> Guest<G> {
    /// Dials when there is no connection, and says when it is ready for a round.
    fn keep_line(&mut self) -> Result<()> {
        if self.line.channel.as_ref().is_some_and(|channel| channel.is_silent(self.now)) {
            self.hang_up();
        }
        if let Some((until, resume)) = self.leaving.clone() {
            if self.line.channel.is_none() || self.now >= until {
                self.tell(Update::Closed(resume));
            }
        } else if !self.line.was_welcome && self.now >= MAX_FIRST_WAIT {
            return Err(failure!(
                "방장이 응답하지 않습니다. 자리를 접었거나 연결할 수 없습니다",
                "the host does not answer: the table is closed, or out of reach"
            )
            .into());
        } else if self.line.channel.is_none() && self.now >= self.line.next_attempt {
            self.dial()?;
        } else if let Some(table) =
            self.table.as_ref().filter(|_| self.line.is_welcome && !self.is_deciding)
        {
            let (round, commitment) = (table.next_round(), self.bits.commitment());
            if self.line.ready.replace((round, commitment)) != Some((round, commitment)) {
                self.send(&ToHost::Ready { round, commitment });
            }
        }
        self.line.channel.iter_mut().for_each(|channel| channel.flush(self.now, &mut self.outputs));
        Ok(())
    }

    fn dial(&mut self) -> Result<()> {
        let Origin { invitation, secret, .. } = &self.origin;
        let hello = serde_json::to_value(Hello {
            admission: invitation.admission,
            secret: *secret,
            run: self.line.run,
            name: self.line.name.clone(),
            is_returning: self.table.is_some(),
            rounds: self.table.as_ref().map_or(0, |table| table.next_round() - 1),
        })?;
        (self.line.attempts, self.line.next_attempt) = (self.line.attempts + 1, self.now + TICK);
        let connection = Connection(self.line.attempts);
        self.outputs.push(Output::Wire(Order::Dial(connection)));
        let channel = self.line.channel.insert(Channel::new(connection, self.now));
        channel.send(&Greeting { version: Version::ours(), hello });
        Ok(())
    }

    fn hang_up(&mut self) {
        self.line.channel.take().into_iter().for_each(|channel| channel.close(&mut self.outputs));
        self.line.ready = None;
        if mem::take(&mut self.line.is_welcome)
            && self.leaving.is_none()
            && !self.company.places.is_empty()
        {
            self.company.waiting = Waiting::Host;
            self.tell_news(News::Company(self.company.clone()));
        }
    }

    fn hear(&mut self, frame: &[u8]) -> Result<()> {
        let channel = self.line.channel.as_mut().ok_or(Nonsense)?;
        let Some(message) = channel.read::<ToGuest<G>>(frame, self.now)? else { return Ok(()) };
        match message {
            _ if self.leaving.is_some() => Ok(()),
            ToGuest::Refused(Refusal::Kicked) if self.is_invited_anew && !self.line.was_welcome => {
                self.is_invited_anew = false;
                self.start_afresh();
                self.hang_up();
                Ok(())
            }
            ToGuest::Refused(refusal) => Err(self.refused(&refusal).into()),
            ToGuest::Welcome { seat, terms, first_round } if !self.line.is_welcome => {
                self.sit_down(seat, terms, first_round)
            }
            _ if !self.line.is_welcome => Err(Nonsense.into()),
            ToGuest::Company(company) => self.take_company(company),
            ToGuest::Deal(deal) => self.take_deal(deal),
            ToGuest::Shown(shown) => self.take_step(shown),
            ToGuest::Ask => self.take_question(),
            ToGuest::Transcript(part) => match part.join(&mut self.moves)? {
                Some(transcript) => self.take_transcript(transcript),
                None => Ok(()),
            },
            ToGuest::Said(seat, text)
                if seat.index() < self.company.places.len() && is_sayable(&text) =>
            {
                self.tell_news(News::Said(seat, text));
                Ok(())
            }
            ToGuest::HostLeft { may_resume } => self.part_with_host(may_resume),
            ToGuest::Said(..) | ToGuest::Welcome { .. } => Err(Nonsense.into()),
        }
    }

    /// Does what its player asks.
    fn take(&mut self, request: Request<G::Move>) -> Result<()> {
        match request {
            _ if self.leaving.is_some() => {}
            Request::Move(question, mv) => self.answer(question, mv),
            Request::Help(_) if self.witness.as_ref().is_some_and(|it| !it.has_help) => {
                self.record(Line::Help)?
            }
            Request::Review(style) => {
                let table = self.table()?;
                let review = table.authority.update(Change::Review(style), table.seats())?;
                self.tell(review);
            }
            Request::NextRound => self.is_deciding = false,
            Request::Leave(_) => {
                let keeps_seat =
                    self.witness.as_ref().is_some_and(|it| it.deal.round >= self.first_round);
                let may_return = keeps_seat || !self.line.is_welcome;
                self.leave(keeps_seat, may_return.then(|| format!("{} join", G::NAME)));
            }
            Request::Name(_, name) => self.say(&ToHost::Name(name)),
            Request::Table(TableRequest::Say(text)) => self.say(&ToHost::Say(text)),
            _ => {}
        }
        Ok(())
    }

    fn say(&mut self, message: &ToHost<G::Move>) {
        match self.line.is_welcome && self.talk.admits(self.now, TalkLimit::PERIOD) {
            true => self.send(message),
            false => self.tell_news(News::Unsent { is_too_soon: self.line.is_welcome }),
        }
    }

    fn sit_down(&mut self, seat: Seat, terms: Terms<G::Options>, first_round: u64) -> Result<()> {
        // Arranged cards would be the host's choice of a deal.
        if !terms.seats.guests().any(|guest| guest == seat) || G::is_arranged(&terms.options) {
            return Err(Nonsense.into());
        }
        let terms = Terms { seats: terms.seats.seen_from(seat), ..terms };
        if self.table.is_none() {
            let Terms { options, seats, rounds, has_hints } = terms.clone();
            let journal = Header { rounds, ..Header::new::<G>(options, seats, None) };
            self.record(Line::Seated { journal, has_hints, first_round }).map_err(|_| Nonsense)?;
        }
        if serde_json::to_value(self.table()?.terms())? != serde_json::to_value(terms)? {
            return Err(failure!(
                "방장의 규칙이나 자리가 처음과 다릅니다",
                "the host's rules or seats are not those that were agreed"
            )
            .into());
        }
        (self.line.is_welcome, self.line.name) = (true, None);
        if !mem::replace(&mut self.line.was_welcome, true) {
            self.save()?;
            self.tell(Update::Open(self.sitting()?));
            self.tell_news(News::EarlierVoids(self.voids));
        }
        self.tell_news(News::Seated);
        Ok(())
    }

    fn take_company(&mut self, company: Company) -> Result<()> {
        let count = self.table()?.seats().count();
        let awaited = if let Waiting::People(seats) = &company.waiting { &seats[..] } else { &[] };
        let is_sound = company.places.len() == count
            && company.places.iter().flat_map(|place| &place.name).all(|name| is_name(name))
            && awaited.iter().chain([&company.host]).all(|seat| seat.index() < count);
        self.company = is_sound.then_some(company).ok_or(Nonsense)?;
        self.tell_news(News::Company(self.company.clone()));
        if self.company.waiting == Waiting::Turn { self.open_round() } else { Ok(()) }
    }

    fn part_with_host(&mut self, may_resume: bool) -> Result<()> {
        if !may_resume {
            self.void()?;
        }
        self.tell_news(News::HostLeft { may_resume });
        self.leave(true, may_resume.then(|| format!("{} join", G::NAME)));
        Ok(())
    }

    fn leave(&mut self, keeps_seat: bool, resume: Option<String>) {
        if resume.is_none() {
            self.forget();
        }
        match self.line.is_welcome {
            true => self.send(&ToHost::Leave { keeps_seat }),
            false => self.hang_up(),
        }
        self.leaving = Some((self.now + PARTING, resume.filter(|_| self.store.is_saving())));
    }

    fn refused(&mut self, refusal: &Refusal) -> Problem {
        if *refusal == Refusal::Kicked {
            self.forget();
        }
        match refusal {
            Refusal::Version(host) => Version::mismatch(host, &Version::ours()),
            Refusal::Full => failure!("자리가 다 찼습니다", "the table is full"),
            Refusal::Withdrawn => failure!(
                "이 초대장은 취소됐습니다. 방장에게 새 초대장을 받으세요",
                "this invitation is withdrawn: ask the host for the new one"
            ),
            Refusal::Kicked => failure!(
                "방장이 이 자리를 비웠습니다. 다시 들어가려면 새 초대장이 필요합니다",
                "the host has freed your seat, and the invitation is withdrawn: you need a new one"
            ),
            Refusal::Replaced => failure!(
                "다른 곳에서 이 자리에 다시 들어왔습니다",
                "your seat has been taken up by a newer connection"
            ),
        }
    }

    fn table(&self) -> Result<&Table<G>, Nonsense> {
        self.table.as_ref().ok_or(Nonsense)
    }

    /// The sitting as this guest's own game has it, with the names of today.
    fn sitting(&self) -> Result<Sitting<G>, Nonsense> {
        let mut sitting = self.table()?.sitting();
        let places = self.company.places.iter();
        sitting
            .nicknames
            .iter_mut()
            .zip(places)
            .for_each(|(name, place)| name.clone_from(&place.name));
        Ok(sitting)
    }

    fn send(&mut self, message: &ToHost<G::Move>) {
        self.line
            .channel
            .iter_mut()
            .filter(|_| self.line.is_welcome)
            .for_each(|it| it.send(message));
    }

    fn tell(&mut self, update: Update<G>) {
        self.outputs.push(Output::Tell(update));
    }

    fn tell_news(&mut self, news: News<G>) {
        self.tell(Update::News(news));
    }
}
