//! A guest: it dials the host, passes its player's answers on, and believes nothing unchecked.

mod dialling;
mod round;
pub(crate) mod stored;
mod verify;

use std::{mem, time::Duration};

use anyhow::{Result, bail, ensure};
use dialling::Call;
use round::Witness;
use stored::{Line, Origin};

use super::{
    Bits, Entropy, Input, Nonsense, Output, Party, Played, Refusal, Replica, Secret, Store,
    TalkLimit, Terms, ToGuest, ToHost, is_name,
};
use crate::{
    authority::Change,
    failure,
    game::Seat,
    journal::{Folder, Header},
    play::{Company, News, Playable, Request, Sitting, Update, Waiting, is_sayable},
};

/// How long a guest that leaves waits for the host to hear of it.
const PARTING: Duration = Duration::from_secs(2);

pub(crate) struct Guest<G: Playable> {
    origin: Origin,
    folder: Option<Folder>,
    /// All but what the round in play has shown and been answered, which is in `notes`.
    store: Store,
    notes: Store,
    /// Once the host has given it a seat.
    replica: Option<Replica<G>>,
    /// The first round that was dealt after it sat down.
    first_round: u64,
    /// The bits for the next deal. They are revealed for one deal only.
    bits: Bits,
    witness: Option<Witness<G>>,
    /// Those that the files had.
    voids: usize,
    /// The start of a transcript.
    moves: Vec<Played<G::Move>>,
    /// Tells this run of the program from any other.
    run: Secret<8>,
    /// What `--names` gave, until the host has it.
    name: Option<String>,
    call: Call,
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

impl<G: Playable> Party<G> for Guest<G> {
    fn handle(&mut self, input: Input<G::Move>, now: Duration) -> Result<Vec<Output<G>>> {
        self.now = now;
        let current = self.call.channel.as_ref().map(|channel| channel.connection);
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
        self.keep_call()?;
        let warnings = self.store.warnings().into_iter().chain(self.notes.warnings());
        self.outputs.splice(..0, warnings.map(Update::Warning).map(Output::Tell));
        Ok(mem::take(&mut self.outputs))
    }
}

impl<G: Playable> Guest<G> {
    fn hear(&mut self, frame: &[u8]) -> Result<()> {
        let channel = self.call.channel.as_mut().ok_or(Nonsense)?;
        let Some(message) = channel.read::<ToGuest<G>>(frame, self.now)? else { return Ok(()) };
        match message {
            _ if self.leaving.is_some() => Ok(()),
            ToGuest::Refused(Refusal::Kicked) if self.is_invited_anew && !self.call.was_welcome => {
                self.is_invited_anew = false;
                self.start_afresh();
                self.hang_up();
                Ok(())
            }
            ToGuest::Refused(refusal) => {
                if refusal == Refusal::Kicked {
                    self.forget();
                }
                bail!(refusal.explain())
            }
            ToGuest::Welcome { seat, terms, first_round } if !self.call.is_welcome => {
                self.sit_down(seat, terms, first_round)
            }
            _ if !self.call.is_welcome => Err(Nonsense.into()),
            ToGuest::Company(company) => self.take_company(company),
            ToGuest::Deal(deal) => self.take_deal(deal),
            ToGuest::Shown(shown) => self.take_step(shown),
            ToGuest::Ask => self.take_question(),
            ToGuest::Transcript(part) => match part.join(&mut self.moves)? {
                Some(transcript) => self.take_transcript(transcript),
                None => Ok(()),
            },
            ToGuest::Said(seat, text) => {
                ensure!(seat.index() < self.company.places.len() && is_sayable(&text), Nonsense);
                self.tell_news(News::Said(seat, text));
                Ok(())
            }
            ToGuest::HostLeft { may_resume } => self.part_with_host(may_resume),
            ToGuest::Welcome { .. } => Err(Nonsense.into()),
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
                self.tell(self.replica()?.authority.update(Change::Review(style))?)
            }
            Request::NextRound => self.is_deciding = false,
            Request::Leave(_) => {
                let keeps_seat =
                    self.witness.as_ref().is_some_and(|it| it.deal.round >= self.first_round);
                let may_return = keeps_seat || !self.call.is_welcome;
                self.leave(keeps_seat, may_return.then(|| format!("{} join", G::NAME)));
            }
            Request::Name(_, name) => self.say(&ToHost::Name(name)),
            Request::Say(text) => self.say(&ToHost::Say(text)),
            _ => {}
        }
        Ok(())
    }

    fn say(&mut self, message: &ToHost<G::Move>) {
        match self.call.is_welcome && self.talk.admits(self.now, TalkLimit::PERIOD) {
            true => self.send(message),
            false => self.tell_news(News::Unsent { is_too_soon: self.call.is_welcome }),
        }
    }

    fn sit_down(&mut self, seat: Seat, terms: Terms<G::Options>, first_round: u64) -> Result<()> {
        // Arranged cards would be the host's choice of a deal.
        let is_guests = terms.seats.guests().any(|guest| guest == seat);
        ensure!(is_guests && !G::is_arranged(&terms.options), Nonsense);
        let terms = Terms { seats: terms.seats.seen_from(seat), ..terms };
        if self.replica.is_none() {
            let Terms { options, seats, rounds, has_hints } = terms.clone();
            let journal = Header { rounds, ..Header::new::<G>(options, seats, None) };
            self.record(Line::Seated { journal, has_hints, first_round }).map_err(|_| Nonsense)?;
        }
        if serde_json::to_value(self.replica()?.terms())? != serde_json::to_value(terms)? {
            bail!(failure!(
                "방장의 규칙이나 자리가 처음과 다릅니다",
                "the host's rules or seats are not those that were agreed"
            ));
        }
        (self.call.is_welcome, self.name) = (true, None);
        if !mem::replace(&mut self.call.was_welcome, true) {
            self.replica.as_mut().ok_or(Nonsense)?.save(&mut self.outputs)?;
            self.tell(Update::Open(self.sitting()?));
            self.tell_news(News::EarlierVoids(self.voids));
        }
        self.tell_news(News::Seated);
        Ok(())
    }

    fn take_company(&mut self, company: Company) -> Result<()> {
        let count = self.replica()?.seats().count();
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
        match self.call.is_welcome {
            true => self.send(&ToHost::Leave { keeps_seat }),
            false => self.hang_up(),
        }
        self.leaving = Some((self.now + PARTING, resume.filter(|_| self.store.is_saving())));
    }

    fn replica(&self) -> Result<&Replica<G>, Nonsense> {
        self.replica.as_ref().ok_or(Nonsense)
    }

    /// The sitting as this guest's own game has it, with the names of today.
    fn sitting(&self) -> Result<Sitting<G>, Nonsense> {
        let mut sitting = self.replica()?.authority.sitting();
        for (name, place) in sitting.nicknames.iter_mut().zip(&self.company.places) {
            name.clone_from(&place.name);
        }
        Ok(sitting)
    }

    fn tell(&mut self, update: Update<G>) {
        self.outputs.push(Output::Tell(update));
    }

    fn tell_news(&mut self, news: News<G>) {
        self.tell(Update::News(news));
    }
}
