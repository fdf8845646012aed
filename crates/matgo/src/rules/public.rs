//! What a spectator knows: the table, and how the last turns changed it.

use cards::hwatu::{CardSet, exact};
use parlor::{Seat, Sink};
use serde::{Deserialize, Serialize};

use super::{Event, Seating, Table};

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(remote = "Self")]
pub struct Public {
    pub seating: Seating,
    pub table: Table,
    /// The last turn of each seat, the oldest first. The deal is part of the leader's first.
    pub turns: Vec<Turn>,
    /// How many frames the round has had.
    pub frames: usize,
}

/// One seat's turn, as far as it has got.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Turn {
    pub seat: Seat,
    /// The cards that came to the floor from the hand.
    #[serde(with = "exact")]
    pub played: CardSet,
    /// The card that came to the floor from the pile.
    #[serde(with = "exact")]
    pub turned: CardSet,
    pub frames: Vec<Frame>,
}

/// An event, and the table as it lay just after it. Both number the sides, and not the seats.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Frame {
    pub event: Event,
    pub table: Table,
}

impl Public {
    /// As it was after `story`, which may end in the middle of the last move.
    pub fn after(mut self, story: &[Event]) -> Self {
        let frames = story.iter().filter(|event| !event.is_preliminary()).count();
        while self.frames > frames && !self.turns.is_empty() {
            self.turns.pop_if(|turn| turn.frames.pop().is_none() || turn.frames.is_empty());
            self.frames -= 1;
        }
        Self { table: self.frame().map_or(self.table, |frame| frame.table), ..self }
    }

    /// The latest event.
    pub fn frame(&self) -> Option<&Frame> {
        self.turns.last()?.frames.last()
    }
}

impl Turn {
    pub fn events(&self) -> impl Iterator<Item = Event> {
        self.frames.iter().map(|frame| frame.event)
    }
}

impl Sink<Frame> for Public {
    fn emit(&mut self, frame: Frame) {
        let (seat, is_end) = (frame.table.to_move, matches!(frame.event, Event::End { .. }));
        let (played, turned, frames) = Default::default();
        let turn = self.turns.pop_if(|turn| turn.seat == seat || is_end);
        let mut turn = turn.unwrap_or(Turn { seat, played, turned, frames });
        match frame.event {
            Event::Play { card, .. } => turn.played = card.into(),
            Event::Bomb { cards, .. } => turn.played = cards,
            Event::Turned { card, .. } => turn.turned = card.into(),
            _ => {}
        }
        turn.frames.push(frame);
        self.turns.retain(|earlier| earlier.seat != turn.seat);
        self.turns.push(turn);
        self.frames += 1;
    }
}

/// Passes on the events alone, with seats in place of sides.
pub(super) struct Events<'a, S>(pub &'a mut S, pub &'a Seating);

impl<S: Sink<Event>> Sink<Frame> for Events<'_, S> {
    const LISTENS: bool = S::LISTENS;

    #[inline(always)]
    fn emit(&mut self, frame: Frame) {
        if S::LISTENS {
            self.0.emit(frame.event.seated(self.1));
        }
    }
}
