//! What the two ways of showing the game have in common.

use anyhow::Result;
use parlor::{Seat, Sitting};

use super::narration::latest_deal;
use crate::rules::{Cards, Event, Move, Outcome, PerSeat, Public, Seotda, Stage, Street, View};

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

/// `public`, less what `story` has yet to tell. One move can bring a card, a showdown and its pots.
pub fn as_told(mut public: Public, story: &[Event]) -> Public {
    let is_told = |kind: fn(&Event) -> bool| latest_deal(story).iter().any(kind);
    if is_told(|it| matches!(it, Event::Deal { .. }))
        && !is_told(|it| matches!(it, Event::Deal { street: Street::Second, .. }))
    {
        public.street = Street::First;
    }
    if public.shown.iter().any(Option::is_some) && !is_told(|it| matches!(it, Event::Show { .. })) {
        (public.stage, public.shown) = (Stage::Show, PerSeat::new(public.shown.len()));
    }
    if !is_told(|it| matches!(it, Event::Showdown { .. })) {
        public.revealed.fill(None);
    }
    public.pots.retain(|pot| story.contains(&Event::Pot(pot.clone())));
    public
}

/// `seat`'s cards as far as `public` has come.
pub fn own_cards(sitting: &Sitting<Seotda>, public: &Public, seat: Seat) -> Result<Cards> {
    let mut cards = sitting.own_view(seat)?.hand;
    cards.truncate(public.street.cards(public.variant));
    Ok(cards)
}
