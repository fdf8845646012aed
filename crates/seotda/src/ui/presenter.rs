//! What the two ways of showing the game have in common.

use anyhow::Result;
use parlor::{Seat, Sitting};

use super::board::Board;
use crate::rules::{Cards, Event, Move, Outcome, Seotda, View};

pub trait Presenter {
    /// Shows the sitting as it stands, which may be in the middle of a round.
    fn open(&mut self, sitting: &mut Sitting<Seotda>) -> Result<()>;
    fn tell(&mut self, sitting: &mut Sitting<Seotda>, event: &Event) -> Result<()>;
    /// Hands the keyboard to the seat of `view`, and shows what it needs for its move.
    fn before_question(&mut self, sitting: &mut Sitting<Seotda>, view: &View) -> Result<()>;
    fn after_answer(&mut self, sitting: &mut Sitting<Seotda>, mv: Move) -> Result<()>;
    fn close_round(&mut self, sitting: &mut Sitting<Seotda>, outcome: &Outcome) -> Result<()>;
}

/// The person who has the screen alone, and whose cards may therefore stay on it.
pub fn sole_human(sitting: &Sitting<Seotda>) -> Option<Seat> {
    sitting.seats().humans().next().filter(|_| sitting.seats().humans().count() == 1)
}

/// `seat`'s cards as far as `board` has come. With nobody to ask, the rules may have dealt further.
pub fn own_cards(sitting: &Sitting<Seotda>, board: &Board, seat: Seat) -> Result<Cards> {
    let (mut cards, place) = (sitting.own_view(seat)?.hand, board.place(seat));
    cards.truncate(place.cards);
    Ok(cards)
}
