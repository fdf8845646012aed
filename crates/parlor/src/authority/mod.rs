//! The authority: the rules, chance, the journal and the computers. It knows no console.

mod career;
mod link;
mod updates;

pub(crate) use self::link::LocalLink;

use anyhow::{Context, Result};
pub(crate) use updates::resume_command;

use crate::{
    game::{Action, Level, Purpose, Rng, Seat, Seed},
    journal::{Entry, Folder, Header, Record, Writer, now},
    play::{Due, Kind, Lineup, Message, Notice, Playable, Request},
    text::Style,
};

/// The one holder of a game in progress.
pub(crate) struct Authority<G: Playable> {
    pub record: Record<G>,
    pub journal: Writer,
    pub is_resumed: bool,
    kind: Kind,
    pub lineup: Lineup<G>,
    /// The people's seats that `normal` plays for now.
    pub stand_ins: Vec<Seat>,
}

/// What clients are to be told. [`Authority::update`] makes of it what each may know.
#[derive(Clone, Copy)]
pub(crate) enum Change {
    Open,
    Round,
    Undone,
    /// An action, whose events begin at this place in the round's.
    Step(usize),
    Ask(Seat),
    Over,
    Review(Style),
    Closed,
}

impl<G: Playable> Authority<G> {
    /// Takes up `record` where it stands. It is saved only if `journal` leads somewhere.
    pub fn new(kind: Kind, record: Record<G>, journal: Writer, mut lineup: Lineup<G>) -> Self {
        if !record.round.settled {
            lineup.seat_all();
            record.round.events.iter().for_each(|event| lineup.tell(&Message::Event(event)));
        }
        Self { record, journal, is_resumed: false, kind, lineup, stand_ins: Vec::new() }
    }

    /// Goes on with a stored sitting, for `rounds` more if that is given and is no mere repeat.
    pub fn resume(&mut self, rounds: Option<u64>) -> Result<()> {
        self.is_resumed = true;
        self.settle()?;
        let finished = self.record.finished_rounds();
        self.record.limit = self.record.limit.filter(|&limit| limit > finished);
        let more = rounds.filter(|_| rounds != self.record.limit);
        more.map_or(Ok(()), |more| self.enter(Entry::Rounds(finished + more)))
    }

    /// Lets chance or a computer act once, unless the round waits for a person or is over.
    pub fn advance(&mut self) -> Result<Change> {
        let (seed, round) = (self.record.header.seed, self.record.earlier_rounds);
        self.advance_by(|purpose, nth| seed.rng(purpose, round, nth))
    }

    /// The same, where `rng` gives the generator for the nth use of a purpose in this round.
    pub fn advance_by(&mut self, rng: impl Fn(Purpose, u64) -> Rng) -> Result<Change> {
        let round = &self.record.round;
        let mut decisions = rng(Purpose::Decision, round.actions().len() as u64);
        let action = match self.lineup.due(&round.game, &mut decisions)? {
            Due::Chance => {
                Action::Chance(round.game.draw(&mut rng(Purpose::Chance, round.chances)))
            }
            Due::Move(seat, mv) => Action::Move(seat, mv),
            Due::Person(seat) if self.stand_ins.contains(&seat) => {
                Action::Move(seat, G::choose(Level::Normal, &round.game.view(seat), &mut decisions))
            }
            Due::Person(seat) => return Ok(Change::Ask(seat)),
            Due::Nothing => return Ok(Change::Over),
        };
        self.act(action)
    }

    /// Does what a client asks.
    pub fn take(&mut self, request: Request<G::Move>) -> Result<Option<Change>> {
        Ok(Some(match request {
            Request::Move(_, mv) => {
                let seat = self.record.round.game.step().turn().context("no move is due")?;
                self.act(Action::Move(seat, mv))?
            }
            Request::Auto(seat) => {
                self.stand_ins.push(seat);
                return self.mark_practice(seat).map(|()| None);
            }
            Request::Say(_) | Request::Start | Request::Kick(_) => return Ok(None),
            Request::Undo(seat) => {
                self.enter(Entry::Undo(self.undoable(seat).context("there is no move to undo")?))?;
                self.lineup.tell(&Message::Notice(Notice::Undo { seat }));
                Change::Undone
            }
            Request::Help(seat) => return self.mark_practice(seat).map(|()| None),
            Request::Name(seat, name) => return self.rename(seat, &name).map(|()| None),
            Request::Review(style) => Change::Review(style),
            Request::NextRound => self.next_round().map(|()| Change::Round)?,
            Request::StartOver => self.start_over().map(|()| Change::Round)?,
            Request::Leave(early) => {
                if let Some(reason) = early {
                    self.lineup.tell(&Message::Notice(Notice::SittingEnd { reason }));
                }
                self.journal.sync().map(|()| Change::Closed)?
            }
        }))
    }

    pub fn rename(&mut self, seat: Seat, name: &str) -> Result<()> {
        match self.record.nicknames[seat.index()].as_deref() == Some(name) {
            true => Ok(()),
            false => self.enter(Entry::Name(seat, name.to_owned())),
        }
    }

    /// Gives each person who has no nickname yet the one in their place among `names`.
    pub fn name_newcomers(&mut self, names: &[String]) -> Result<()> {
        let Record { header, nicknames, .. } = &self.record;
        let unnamed =
            header.seats.humans().zip(names).filter(|(seat, _)| nicknames[seat.index()].is_none());
        Vec::from_iter(unnamed).into_iter().try_for_each(|(seat, name)| self.rename(seat, name))
    }

    pub fn act(&mut self, action: Action<G>) -> Result<Change> {
        let first_event = self.record.round.events.len();
        self.enter(action.into())?;
        Ok(Change::Step(first_event))
    }

    fn undoable(&self, seat: Seat) -> Option<usize> {
        self.record.round.undoable(seat).filter(|_| self.kind == Kind::Ordinary)
    }

    fn mark_practice(&mut self, seat: Seat) -> Result<()> {
        let Record { header, round, next_is_hinted, .. } = &self.record;
        let is_marked = if round.settled { *next_is_hinted } else { round.hinted };
        if is_marked || header.is_practice() { Ok(()) } else { self.enter(Entry::Hint(seat)) }
    }

    pub fn next_round(&mut self) -> Result<()> {
        self.enter(Entry::Round(self.record.finished_rounds() + 1))?;
        self.lineup.seat_all();
        self.shorten_journal(0)
    }

    fn start_over(&mut self) -> Result<()> {
        let old = &self.record.header;
        let seed = if old.practice { old.seed.sequel() } else { Seed::fresh() };
        let record = Record::new(Header { seed, started: now(), ..old.clone() })?;
        let nicknames = std::mem::replace(&mut self.record, record).nicknames;
        self.is_resumed = false;
        // Once saving has failed it stays off, so that there is only one warning.
        if self.journal.is_saving() {
            let header = &self.record.header;
            let career = header.career.as_ref().map(|start| start.sitting);
            self.journal = Writer::create(Folder::of(G::NAME), header, career)?;
        }
        self.lineup.seat_all();
        let mut named = Seat::all(nicknames.len()).zip(nicknames);
        named.try_for_each(|(seat, name)| name.map_or(Ok(()), |name| self.rename(seat, &name)))
    }

    /// The one way in which a sitting changes: the rules take the entry, and then the journal.
    fn enter(&mut self, entry: Entry<'_, G::Chance>) -> Result<()> {
        let line = serde_json::to_string(&entry)? + "\n";
        let before = self.record.round.events.len();
        self.record.enter(entry)?;
        for event in self.record.round.events.iter().skip(before) {
            self.lineup.tell(&Message::Event(event));
        }
        self.journal.write(line.as_bytes())?;
        self.settle()
    }

    /// Records the result of a round that has just ended.
    fn settle(&mut self) -> Result<()> {
        let round = &self.record.round;
        if let Some(outcome) = round.game.outcome().filter(|_| !round.settled) {
            self.enter(Entry::Result(serde_json::value::to_raw_value(&outcome)?))?;
            self.journal.sync()?;
            self.stand_ins.clear();
            self.lineup.tell(&Message::Result(&outcome));
        }
        Ok(())
    }
}
