//! What is secret in a deal: the cards, and the picks that the seats make of them.

use cards::hwatu::Card;
use parlor::{Illegal, Seat};

use super::{
    hand::{Cards, Hand},
    moves::Move,
    seats::{PerSeat, SeatSet},
    showdown::{Hands, Revealed},
    view::{Phase, Public},
};

#[derive(Clone, Debug, Default)]
pub struct Deal {
    /// Every card of every seat in the deal, whether it has seen them or not.
    pub cards: PerSeat<Cards>,
    /// Who was still in for the last card.
    pub completed: SeatSet,
    /// Picks are places in `cards`.
    face_up: PerSeat<Option<usize>>,
    left_out: PerSeat<Option<usize>>,
}

impl Deal {
    /// Deals `deck` one card at a time from the leader.
    pub fn new(deck: &[Card], public: &Public) -> Self {
        let (cards, no_picks) = (public.shown.map(|_| Cards::new()), public.shown.map(|_| None));
        let mut deal = Self { cards, face_up: no_picks, left_out: no_picks, ..Self::default() };
        let order = public.dealt.round_from(public.leader()).cycle();
        for (seat, &card) in order.zip(&deck[..public.variant.cards() * public.dealt.count()]) {
            deal.cards[seat].push(card);
        }
        deal
    }

    /// The cards that `seat` has been given so far.
    pub fn seen(&self, seat: Seat) -> Cards {
        let mut cards = self.cards[seat].clone();
        if !self.completed.contains(seat) {
            cards.pop();
        }
        cards
    }

    pub fn face_up(&self, seat: Seat) -> Option<Card> {
        self.face_up[seat].map(|place| self.cards[seat][place])
    }

    /// The two cards that each of `seats` plays.
    pub fn hands(&self, seats: SeatSet) -> Hands {
        let revealed = |seat: Seat| {
            let mut cards = self.cards[seat].clone();
            self.left_out[seat].map(|place| cards.remove(place));
            Some(Revealed { seat, hand: Hand::among(&cards).next()? })
        };
        seats.iter().filter_map(revealed).collect()
    }

    pub fn pick(&mut self, seat: Seat, phase: Phase, mv: Move) -> Result<(), Illegal> {
        let seen = self.seen(seat);
        let (picks, place) = match (phase, mv) {
            (Phase::Show, Move::Show(card)) => {
                (&mut self.face_up, seen.iter().position(|&held| held == card))
            }
            (Phase::Keep, Move::Keep(hand)) if Hand::among(&seen).any(|it| it == hand) => {
                (&mut self.left_out, seen.iter().position(|held| !hand.0.contains(held)))
            }
            _ => return Err(Illegal),
        };
        picks[seat] = Some(place.ok_or(Illegal)?);
        Ok(())
    }
}
