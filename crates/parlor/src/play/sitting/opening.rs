//! Opening a sitting, new or resumed, and leaving it.

use std::path::Path;

use anyhow::Result;

use super::Sitting;
use crate::{
    console::Console,
    game::Seed,
    journal::{
        folder::Folder,
        format::{Entry, Header, now},
        reader::read_header,
        record::Record,
        writer::Writer,
    },
    play::{
        agent::Lineup,
        host::Host,
        protocol::{Message, Notice},
    },
    text::{Ink, Quit},
    tr,
};

impl<G: Host> Sitting<G> {
    /// Leaves this sitting for a new one with the same options and seats.
    pub fn start_over(&mut self) -> Result<()> {
        let old = &self.record.header;
        let seed = if old.practice { old.seed.sequel() } else { Seed::fresh() };
        let names = Vec::from_iter(
            self.seats().all().map(|seat| self.record.nickname(seat).map(String::from)),
        );
        self.record = Record::new(Header { seed, started: now(), ..old.clone() })?;
        (self.told, self.resumed, self.at_keyboard) = (0, false, None);
        // Once saving has failed it stays off, so that there is only one warning.
        if self.journal.is_saving() {
            let header = &self.record.header;
            let career = header.career.as_ref().map(|start| start.sitting);
            self.journal = Writer::create(Folder::of(G::NAME), header, career)?;
        }
        self.lineup.seat_all();
        let mut named =
            self.seats().all().zip(names).filter_map(|(seat, name)| Some((seat, name?)));
        named.try_for_each(|(seat, name)| self.enter(Entry::Name(seat, name)))
    }

    /// Takes up `record` where it stands. It is saved only if `journal` leads somewhere.
    pub(crate) fn new(
        mut console: Console,
        record: Record<G>,
        mut journal: Writer,
        mut lineup: Lineup<G>,
    ) -> Self {
        journal.warnings().iter().for_each(|problem| console.warn_of(problem));
        if !record.round.settled {
            lineup.seat_all();
            record.round.events.iter().for_each(|event| lineup.tell(&Message::Event(event)));
        }
        Self {
            told: record.round.events.len(),
            console,
            record,
            journal,
            lineup,
            resumed: false,
            at_keyboard: None,
            is_coached: false,
            tutor: None,
            correction: None,
            standings: None,
        }
    }

    /// Says that the sitting goes on, for `rounds` more if that is given and is no mere repeat.
    pub(crate) fn resume(&mut self, rounds: Option<u64>) -> Result<()> {
        self.resumed = true;
        self.settle()?;
        let finished = self.record.finished_rounds();
        self.record.limit = self.record.limit.filter(|&limit| limit > finished);
        if let Some(more) = rounds.filter(|_| rounds != self.record.limit) {
            self.enter(Entry::Rounds(finished + more))?;
        }
        if self.console.is_json() || !G::NAMES_ROUNDS {
            return Ok(());
        }
        let (style, number) = (self.style(), self.round_number());
        let notice = match self.is_over() {
            true => tr!(
                style,
                "이어 하기: {number}판을 마친 뒤입니다.",
                "Resuming at the end of round {number}."
            ),
            false => tr!(style, "이어 하기: {number}판째입니다.", "Resuming round {number}."),
        };
        self.console.note(style.paint(Ink::Dim, notice))
    }

    /// Plays through `screen`, or on the line protocol, and then sees that all of it is saved.
    pub(crate) fn run(&mut self, screen: impl FnOnce(&mut Self) -> Result<()>) -> Result<()> {
        let ended = if self.console.is_json() { self.serve() } else { screen(self) };
        self.journal.sync()?;
        self.pass_on_warnings();
        let has_left = ended.as_ref().is_err_and(|error| error.is::<Quit>());
        let is_early = !self.is_over() || self.rounds_left().is_some_and(|left| left > 0);
        let reason = match &ended {
            _ if !is_early => None,
            Ok(()) if self.is_career() && self.is_over() => None,
            Ok(()) if self.is_over() && !self.can_go_on() => {
                Some(self.record.round.game.end_reason())
            }
            Err(_) if !has_left => Some("error"),
            _ => Some("quit"),
        };
        let told = reason.map_or(Ok(()), |reason| self.tell_early_end(reason));
        if ended.is_ok() || has_left {
            told?;
            self.say_how_to_resume()?;
        }
        ended
    }

    fn tell_early_end(&mut self, reason: &'static str) -> Result<()> {
        let end = Message::Notice(Notice::SittingEnd { reason });
        self.lineup.tell(&end);
        if self.console.is_json() { self.console.json(&end) } else { Ok(()) }
    }

    fn say_how_to_resume(&mut self) -> Result<()> {
        if self.is_over() || !self.console.is_terminal() || !self.journal.is_saving() {
            return Ok(());
        }
        let how = resume_command::<G>(&self.record.header, "");
        self.say(tr!(self.style(), "저장했습니다. 이어 하려면: {how}", "Saved. To go on: {how}"))
    }
}

fn resume_command<G: Host>(header: &Header<G::Options>, file: &str) -> String {
    let command = match (&header.career, G::resume_command(&header.options)) {
        (Some(_), _) => format!("{} career", G::NAME),
        (None, Some(command)) => command.to_owned(),
        (None, None) => format!("{} --resume", G::NAME),
    };
    command + file + &" --bot COMMAND".repeat(header.seats.bots().count())
}

/// Says how to get back to a journal that was left in mid-round.
pub(crate) fn remind_of<G: Host>(left: &Path, console: &mut Console) {
    let Some(header) = read_header::<G>(left) else { return };
    let path = left.display().to_string();
    let file = if path.contains(' ') { format!(" \"{path}\"") } else { format!(" {path}") };
    let how = resume_command::<G>(&header, &file);
    console.warn(&tr!(
        console.style(),
        "하다 만 판이 남아 있습니다. 돌아가려면:\n  {how}",
        "An earlier game was left in mid-round. To get back to it:\n  {how}"
    ));
}
