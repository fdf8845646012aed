//! The link to an authority in the same thread.

use std::{collections::VecDeque, time::Duration};

use anyhow::Result;

use super::{Authority, Change};
use crate::play::{Link, Playable, Request, Update};

/// Every person is at the one client. The authority acts only when that asks for an update, so
/// each move is shown before the next is made.
pub(crate) struct LocalLink<'a, G: Playable> {
    authority: &'a mut Authority<G>,
    updates: VecDeque<Update<G>>,
}

impl<'a, G: Playable> LocalLink<'a, G> {
    pub fn new(authority: &'a mut Authority<G>) -> Result<Self> {
        let mut link = Self { authority, updates: VecDeque::new() };
        link.post(Some(Change::Open)).map(|()| link)
    }

    fn post(&mut self, change: Option<Change>) -> Result<()> {
        self.updates.extend(self.authority.journal.warnings().into_iter().map(Update::Warning));
        self.updates.extend(change.map(|change| self.authority.update(change)).transpose()?);
        Ok(())
    }
}

impl<G: Playable> Link<G> for LocalLink<'_, G> {
    fn send(&mut self, request: Request<G::Move>) -> Result<()> {
        #[cfg(feature = "testing")]
        let request = crate::testing::carried(request);
        let change = self.authority.take(request)?;
        self.post(change)
    }

    fn receive(&mut self, _: Duration) -> Result<Option<Update<G>>> {
        if self.updates.is_empty() {
            let change = self.authority.advance()?;
            self.post(Some(change))?;
        }
        let update = self.updates.pop_front();
        #[cfg(feature = "testing")]
        let update = crate::testing::carried(update);
        Ok(update)
    }
}
