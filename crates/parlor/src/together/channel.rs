//! Numbered frames on one connection, so that a lost one is noticed and a doubled one dropped.

use std::time::Duration;

use serde::{Deserialize, Serialize, de::DeserializeOwned};
use serde_json::Value;

use super::{Connection, Nonsense, Order, Output};
use crate::{game::Game, text::printable};

/// The longest frame, in bytes, with its line feed.
pub(crate) const MAX_FRAME: usize = 64 << 10;
/// An empty frame goes out after this long without any.
const HEARTBEAT: Duration = Duration::from_secs(1);
/// A peer that is silent for this long is cut off.
pub(crate) const MAX_SILENCE: Duration = Duration::from_secs(12);
/// The frames that may be on their way. A slow reader gets no more until it has caught up.
const WINDOW: u64 = 512;

/// A line of JSON. Every release keeps this shape, so that two can tell each other their versions.
#[derive(Serialize, Deserialize)]
struct Frame<Message> {
    number: u64,
    /// How many of the other side's frames have been read.
    read: u64,
    message: Option<Message>,
}

#[derive(Default)]
pub(crate) struct Channel {
    pub connection: Connection,
    sent: u64,
    read: u64,
    /// How many of our frames the peer has read.
    acknowledged: u64,
    /// How many frames have been read since one was sent.
    unacknowledged: u64,
    last_sent: Duration,
    pub last_read: Duration,
    outbox: Vec<Vec<u8>>,
}

impl Channel {
    pub fn new(connection: Connection, now: Duration) -> Self {
        Self { connection, last_sent: now, last_read: now, ..Self::default() }
    }

    pub fn send(&mut self, message: &impl Serialize) {
        self.push(Some(message));
    }

    /// The message in a frame, unless that is empty or has been read before.
    pub fn read<M: DeserializeOwned>(
        &mut self,
        frame: &[u8],
        now: Duration,
    ) -> Result<Option<M>, Nonsense> {
        let parsed = (frame.len() < MAX_FRAME).then(|| serde_json::from_slice(frame).ok());
        let Frame::<Value> { number, read, message } = parsed.flatten().ok_or(Nonsense)?;
        if number < self.read {
            return Ok(None);
        }
        if number > self.read || read > self.sent || !message.iter().all(is_printable) {
            return Err(Nonsense);
        }
        (self.read, self.acknowledged, self.last_read) = (number + 1, read, now);
        self.unacknowledged += 1;
        message.map(serde_json::from_value).transpose().map_err(|_| Nonsense)
    }

    pub fn has_room(&self) -> bool {
        self.sent - self.acknowledged < WINDOW
    }

    pub fn is_silent(&self, now: Duration) -> bool {
        // A call that has not been answered is sooner made again.
        now >= self.last_read + if self.read == 0 { MAX_SILENCE / 2 } else { MAX_SILENCE }
    }

    /// Hands over what is to be sent, which is a heartbeat if there is nothing else for too long.
    pub fn flush<G: Game>(&mut self, now: Duration, outputs: &mut Vec<Output<G>>) {
        let is_due = now >= self.last_sent + HEARTBEAT || self.unacknowledged >= WINDOW / 4;
        if is_due && self.outbox.is_empty() {
            self.push(None::<()>);
        }
        for frame in self.outbox.drain(..) {
            self.last_sent = now;
            outputs.push(Output::Wire(Order::Send(self.connection, frame)));
        }
    }

    pub fn close<G: Game>(mut self, outputs: &mut Vec<Output<G>>) {
        self.flush(self.last_sent, outputs);
        outputs.push(Output::Wire(Order::Close(self.connection)));
    }

    fn push(&mut self, message: Option<impl Serialize>) {
        let frame = Frame { number: self.sent, read: self.read, message };
        self.outbox.push(serde_json::to_vec(&frame).expect("a message is plain data"));
        (self.sent, self.unacknowledged) = (self.sent + 1, 0);
    }
}

/// Whether no text in `value` could command a terminal, whichever field it is in.
fn is_printable(value: &Value) -> bool {
    match value {
        Value::String(text) => *text == printable(text),
        Value::Array(values) => values.iter().all(is_printable),
        Value::Object(fields) => {
            fields.iter().all(|(name, value)| *name == printable(name) && is_printable(value))
        }
        _ => true,
    }
}
