//! A guest's connection: it dials the host whenever it has none.

use std::{mem, time::Duration};

use anyhow::{Result, bail};

use super::{Guest, stored::Origin};
use crate::{
    failure,
    play::{News, Playable, Update, Waiting},
    together::{
        Channel, Commitment, Connection, Greeting, Hello, Order, Output, TICK, ToHost, Version,
    },
};

/// A host that has not answered this long after the program's start is given up.
const MAX_FIRST_WAIT: Duration = Duration::from_secs(17);

/// The connection to the host, and what has been said on it.
#[derive(Default)]
pub(super) struct Call {
    pub channel: Option<Channel>,
    attempts: u64,
    next_attempt: Duration,
    pub is_welcome: bool,
    pub was_welcome: bool,
    pub ready: Option<(u64, Commitment)>,
}

impl<G: Playable> Guest<G> {
    /// Dials when there is no connection, and says when it is ready for a round.
    pub(super) fn keep_call(&mut self) -> Result<()> {
        if self.call.channel.as_ref().is_some_and(|channel| channel.is_silent(self.now)) {
            self.hang_up();
        }
        if let Some((until, resume)) = self.leaving.clone() {
            if self.call.channel.is_none() || self.now >= until {
                self.tell(Update::Closed(resume));
            }
        } else if !self.call.was_welcome && self.now >= MAX_FIRST_WAIT {
            bail!(failure!(
                "방장이 응답하지 않습니다. 자리를 접었거나 연결할 수 없습니다",
                "the host does not answer: the table is closed, or out of reach"
            ));
        } else if self.call.channel.is_none() && self.now >= self.call.next_attempt {
            self.dial()?;
        } else if let Some(replica) =
            self.replica.as_ref().filter(|_| self.call.is_welcome && !self.is_deciding)
        {
            let (round, commitment) = (replica.next_round(), self.bits.commitment());
            if self.call.ready.replace((round, commitment)) != Some((round, commitment)) {
                self.send(&ToHost::Ready { round, commitment });
            }
        }
        self.call.channel.iter_mut().for_each(|channel| channel.flush(self.now, &mut self.outputs));
        Ok(())
    }

    fn dial(&mut self) -> Result<()> {
        let Origin { invitation, secret, .. } = &self.origin;
        let hello = serde_json::to_value(Hello {
            admission: invitation.admission,
            secret: *secret,
            run: self.run,
            name: self.name.clone(),
            is_returning: self.replica.is_some(),
            rounds: self.replica.as_ref().map_or(0, |replica| replica.next_round() - 1),
        })?;
        (self.call.attempts, self.call.next_attempt) = (self.call.attempts + 1, self.now + TICK);
        let connection = Connection(self.call.attempts);
        self.outputs.push(Output::Wire(Order::Dial(connection)));
        let channel = self.call.channel.insert(Channel::new(connection, self.now));
        channel.send(&Greeting { version: Version::ours(), hello });
        Ok(())
    }

    pub(super) fn hang_up(&mut self) {
        self.call.channel.take().into_iter().for_each(|channel| channel.close(&mut self.outputs));
        self.call.ready = None;
        let is_news = self.leaving.is_none() && !self.company.places.is_empty();
        if mem::take(&mut self.call.is_welcome) && is_news {
            self.company.waiting = Waiting::Host;
            self.tell_news(News::Company(self.company.clone()));
        }
    }

    pub(super) fn send(&mut self, message: &ToHost<G::Move>) {
        if let Some(channel) = self.call.channel.as_mut().filter(|_| self.call.is_welcome) {
            channel.send(message);
        }
    }
}
