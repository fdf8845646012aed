//! Sittings that end by themselves: a lesson, a quiz and a stage of a career.

use anyhow::Result;

use super::Sitting;
use crate::{
    console::Console,
    game::Score,
    journal::{record::Record, writer::Writer},
    play::{
        agent::Lineup,
        host::Host,
        tutor::{Done, Tutor},
    },
};

/// In a career: whether the stage goes on after rounds with these scores, and a line on the purses.
pub(crate) type Standings = Box<dyn Fn(&[Vec<Score>]) -> Option<(bool, Option<String>)> + Send>;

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
    ) -> Result<()> {
        self.settle()?;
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
        let standings = self.standings.as_ref().and_then(|tell| tell(&self.record.career_scores()));
        let (goes_on, purses) = standings.unwrap_or((true, None));
        purses
            .filter(|_| !self.console.is_json())
            .map_or(Ok(()), |line| self.console.note(line))?;
        Ok(goes_on)
    }

    pub(crate) fn record(&self) -> &Record<G> {
        &self.record
    }

    pub(crate) fn into_console(self) -> Console {
        self.console
    }
}
