//! What a host and a guest each keep of a table: the game, and this machine's journal of it.

use std::mem;

use anyhow::{Result, ensure};

use super::{DealKey, Output, Played, Shown, Terms, Transcript};
use crate::{
    authority::Authority,
    game::{Action, Purpose, Round, Seat, Seats, Step},
    journal::{Entry, Folder, Header, Record, Writer, is_nickname, line_of},
    play::{Kind, Playable, Update},
};

/// A name may be made of marks that take no room, so its bytes have a limit too.
const MAX_NAME_BYTES: usize = 256;

pub(crate) fn is_name(name: &str) -> bool {
    name.len() <= MAX_NAME_BYTES && is_nickname(name)
}

/// One machine's copy. The host's game is the one in play. A guest's only plays finished rounds again.
pub(crate) struct Replica<G: Playable> {
    /// It saves nothing, since a journal must not have a round before that is over.
    pub authority: Authority<G>,
    /// Where the journal goes, until it has been opened.
    folder: Option<Folder>,
    journal: Writer,
    unwritten: Vec<u8>,
    /// The names that the journal has.
    names: Vec<Option<String>>,
}

impl<G: Playable> Replica<G> {
    /// `header` has the seats as this machine's player has them.
    pub fn new(
        header: Header<G::Options>,
        has_hints: bool,
        folder: Option<Folder>,
    ) -> Result<Self> {
        let (unwritten, count) = (line_of(&header)?, header.seats.count());
        let (kind, nobody) = (Kind::Together { has_hints }, (0..count).map(|_| None).collect());
        let authority = Authority::new(kind, Record::new(header)?, Writer::default(), nobody);
        Ok(Self {
            authority,
            folder,
            journal: Writer::default(),
            unwritten,
            names: vec![None; count],
        })
    }

    pub fn record(&self) -> &Record<G> {
        &self.authority.record
    }

    pub fn seats(&self) -> &Seats {
        &self.record().header.seats
    }

    pub fn terms(&self) -> Terms<G::Options> {
        let Header { options, seats, rounds, .. } = self.record().header.clone();
        Terms { options, seats, rounds, has_hints: self.authority.sitting().has_hints() }
    }

    /// The number of the round that is in play or to come.
    pub fn next_round(&self) -> u64 {
        self.record().finished_rounds() + 1
    }

    /// Whether no round is to come, by `--rounds` or for lack of chips.
    pub fn is_played_out(&self) -> bool {
        let record = self.record();
        record.round.settled && (record.rounds_left() == Some(0) || !record.can_go_on())
    }

    /// Clears the table for a deal, after a finished round or a void one.
    pub fn begin_round(&mut self) -> Result<()> {
        let round = &mut self.authority.record.round;
        if round.settled {
            return self.authority.next_round();
        }
        *round = Round::new(round.start().clone());
        self.authority.lineup.seat_all();
        Ok(())
    }

    /// Plays the round from its start up to the last of `moves` and, if `is_whole`, to its end.
    /// `watch` is told of each step: where its events begin, and whose stand-in made it.
    pub fn replay(
        &mut self,
        key: &DealKey,
        moves: &[Played<G::Move>],
        is_whole: bool,
        mut watch: impl FnMut(&Self, usize, Option<Seat>),
    ) -> Result<()> {
        self.begin_round()?;
        let mut moves = moves.iter().peekable();
        loop {
            let round = &self.record().round;
            let first_event = round.events.len();
            let (action, stand_in) = match (round.game.step(), moves.peek()) {
                (Step::Chance, next) if is_whole || next.is_some() => {
                    let chance = round.game.draw(&mut key.rng(Purpose::Chance, round.chances));
                    (Action::Chance(chance), None)
                }
                (Step::Turn(seat), Some(&&Played { mv, is_stand_in })) => {
                    moves.next();
                    (Action::Move(seat, mv), is_stand_in.then_some(seat))
                }
                (step, next) => {
                    ensure!(next.is_none() && (step == Step::Over || !is_whole), "no whole round");
                    return Ok(());
                }
            };
            self.authority.act(action)?;
            watch(self, first_event, stand_in);
        }
    }

    /// Plays a finished round again, as it was stored.
    pub fn restore(&mut self, transcript: &Transcript<G::Move>, has_help: bool) -> Result<()> {
        let mut is_practice = has_help;
        ensure!(self.is_next(transcript), "not the next round");
        let (key, own) = (DealKey::of(&transcript.bits), Some(self.seats().owner()));
        self.replay(&key, &transcript.moves, true, |_, _, stand_in| {
            is_practice |= stand_in == own
        })?;
        self.enter_round(&transcript.names, is_practice)
    }

    /// Whether `transcript` has the form of this table's next round.
    pub fn is_next(&self, Transcript { round, bits, names, .. }: &Transcript<G::Move>) -> bool {
        *round == self.next_round()
            && [bits.len(), names.len()] == [self.seats().count(); 2]
            && names.iter().flatten().all(|name| is_name(name))
    }

    /// The latest step, as `seat` may know it. A guest is sent nothing else of a round in play.
    pub fn shown(&self, seat: Seat, first_event: usize, stand_in: Option<Seat>) -> Shown<G> {
        let Round { game, events, .. } = &self.record().round;
        Shown {
            events: events[first_event..].to_vec(),
            step: game.step(),
            public: game.public(),
            view: game.view(seat),
            legal: if game.step() == Step::Turn(seat) { game.legal() } else { Vec::new() },
            is_stand_in: stand_in == Some(seat),
        }
    }

    /// Makes the journal's lines of the round that has just ended.
    pub fn enter_round(&mut self, names: &[Option<String>], is_practice: bool) -> Result<()> {
        let record = &mut self.authority.record;
        (record.nicknames, record.round.hinted) = (names.to_vec(), is_practice);
        let (round, seats) = (&record.round, &record.header.seats);
        let number = (record.earlier_rounds > 0).then(|| Entry::Round(record.finished_rounds()));
        let old_names = mem::replace(&mut self.names, names.to_vec());
        let changed = seats.all().zip(names).zip(old_names).filter(|((_, new), old)| *new != old);
        let names = changed.filter_map(|((seat, name), _)| Some(Entry::Name(seat, name.clone()?)));
        let result = Entry::Result(serde_json::value::to_raw_value(&round.game.outcome())?);
        let entries = (number.into_iter().chain(names))
            .chain(is_practice.then(|| Entry::Hint(seats.owner())))
            .chain(round.actions().cloned().map(Entry::from))
            .chain([result]);
        for entry in entries {
            self.unwritten.extend(line_of(&entry)?);
        }
        Ok(())
    }

    /// Brings the journal up to date, and tells of any trouble. The table's own file has every
    /// round first, so whatever a journal lacks after a crash is written now.
    pub fn save(&mut self, outputs: &mut Vec<Output<G>>) -> Result<()> {
        if self.record().finished_rounds() == 0 {
            return Ok(());
        }
        let lines = mem::take(&mut self.unwritten);
        match self.folder.take() {
            Some(folder) => {
                self.journal = Writer::restore(folder, self.record().header.started, &lines)?
            }
            None => self.journal.write(&lines)?,
        }
        self.journal.sync()?;
        outputs.extend(self.journal.warnings().into_iter().map(Update::Warning).map(Output::Tell));
        Ok(())
    }
}
