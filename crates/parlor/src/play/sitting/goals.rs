//! Sittings that end by themselves: a lesson, a quiz and a stage of a career.

use anyhow::Result;

use super::Sitting;
use crate::{
    console::Console,
    game::Action,
    journal::{
        career::{Progress, State},
        format::Entry,
        record::Record,
        writer::Writer,
    },
    play::{
        agent::Lineup,
        host::Host,
        tutor::{Done, Tutor},
    },
};

/// In a career, a line on the purses.
pub(crate) type Standings = Box<dyn Fn(&Progress) -> Option<String> + Send>;

/// A stage without stakes may be tried without end. Past this length its journal is followed by
/// another, so that going on never takes long.
const LONG_JOURNAL: u64 = 32 << 10;

impl<G: Host> Sitting<G> {
    /// Whether this is a stage of a career, which decides by itself when the sitting ends.
    pub fn is_career(&self) -> bool {
        self.record.header.career.is_some()
    }

    /// Whether this is a lesson or a quiz, which ends by itself and is not saved.
    pub fn is_exercise(&self) -> bool {
        self.tutor.is_some()
    }

    /// Plays the exercises of `tutor` through `screen`, and gives the console back.
    pub(crate) fn tutored(
        mut console: Console,
        record: Record<G>,
        lineup: Lineup<G>,
        tutor: Tutor<G::Move>,
        screen: impl FnOnce(&mut Self) -> Result<()>,
    ) -> Result<Console> {
        console.has_greeted = true;
        let resumed = !tutor.plays_on || record.round.actions().len() > 0;
        let mut sitting = Self {
            tutor: Some(tutor),
            resumed,
            ..Self::new(console, record, Writer::default(), lineup)
        };
        screen(&mut sitting).or_else(|error| error.downcast().map(|Done| ()))?;
        Ok(sitting.console)
    }

    /// Makes this a stage of a career, for `rounds` more rounds if that is given.
    pub(crate) fn pursue(
        &mut self,
        standings: Standings,
        was_left: bool,
        rounds: Option<u64>,
        next_sitting: u64,
    ) -> Result<()> {
        self.settle()?;
        self.shorten_journal(next_sitting)?;
        self.standings = Some(standings);
        self.resumed = was_left && !self.is_over();
        self.record.limit = rounds.map(|more| self.record.finished_rounds() + more);
        if self.is_over() {
            self.go_on(|_| Ok(true)).map(drop)
        } else {
            self.tell_standings().map(drop)
        }
    }

    /// In a career, says how the purses stand. It returns whether the sitting may go on.
    pub(super) fn tell_standings(&mut self) -> Result<bool> {
        let progress = self.record.progress();
        let goes_on = progress.as_ref().is_none_or(|progress| progress.state == State::Playing);
        let purses = self.standings.as_ref().zip(progress).and_then(|(tell, it)| tell(&it));
        purses
            .filter(|_| !self.console.is_json())
            .map_or(Ok(()), |line| self.console.note(line))?;
        Ok(goes_on)
    }

    /// Goes on in a new journal, numbered `at_least`, if that of a stage without stakes is long.
    pub(super) fn shorten_journal(&mut self, at_least: u64) -> Result<()> {
        let Record { header, round, earlier_rounds, limit, .. } = &self.record;
        let is_due = self.journal.bytes() > LONG_JOURNAL && *earlier_rounds > 0 && !round.settled;
        let Some(start) = header.career.as_ref().filter(|it| is_due && it.purses.is_empty()) else {
            return Ok(());
        };
        let (limit, sitting) =
            (limit.map(|it| it - earlier_rounds), at_least.max(start.sitting + 1));
        let actions = Vec::from_iter(round.actions().cloned());
        self.record.header.career.iter_mut().for_each(|start| start.sitting = sitting);
        self.start_over()?;
        for action in actions {
            self.enter(match action {
                Action::Chance(chance) => Entry::Chance(chance),
                Action::Move(seat, mv) => Entry::Move(seat, mv.to_string().into()),
            })?;
        }
        (self.record.limit, self.told) = (limit, self.record.round.events.len());
        Ok(())
    }

    pub(crate) fn record(&self) -> &Record<G> {
        &self.record
    }

    pub(crate) fn into_console(self) -> Console {
        self.console
    }
}
