//! A sitting that is a stage of a career.

use anyhow::Result;

use super::Authority;
use crate::{journal::Record, play::Playable};

/// A stage without stakes may be tried without end. Past this length its journal is followed by
/// another, so that going on never takes long.
const MAX_STAGE_BYTES: u64 = 32 << 10;

impl<G: Playable> Authority<G> {
    /// Begins the stage, or goes on with one that `was_left`, for `rounds` more if that is given.
    pub fn enter_stage(&mut self, was_left: bool, rounds: Option<u64>, next: u64) -> Result<()> {
        self.settle()?;
        self.shorten_journal(next)?;
        let is_over = self.record.round.settled;
        self.is_resumed = was_left && !is_over;
        self.record.limit = rounds.map(|more| self.record.finished_rounds() + more);
        if is_over && self.record.can_go_on() { self.next_round() } else { Ok(()) }
    }

    /// Goes on in a new journal, numbered `at_least`, if that of a stage without stakes is long.
    pub(super) fn shorten_journal(&mut self, at_least: u64) -> Result<()> {
        let Record { header, round, earlier_rounds, limit, .. } = &mut self.record;
        let is_due =
            self.journal.bytes() > MAX_STAGE_BYTES && *earlier_rounds > 0 && !round.settled;
        let Some(start) = header.career.as_mut().filter(|it| is_due && it.purses.is_empty()) else {
            return Ok(());
        };
        start.sitting = at_least.max(start.sitting + 1);
        let limit = limit.map(|limit| limit - *earlier_rounds);
        let actions = Vec::from_iter(round.actions().cloned());
        self.start_over()?;
        self.record.limit = limit;
        actions.into_iter().try_for_each(|action| self.act(action).map(drop))
    }
}
