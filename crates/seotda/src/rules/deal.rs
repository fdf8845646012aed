//! The cards of one shuffle, and the picks that the seats make of them.

use cards::hwatu::Card;
use parlor::{Illegal, Seat};

use super::{
    betting::Betting,
    hand::{Cards, Hand},
    moves::Move,
    options::Variant,
    seats::{MOST_SEATS, PerSeat, SeatSet},
    showdown::Revealed,
    view::{History, Stage, Street},
};

#[derive(Clone, Debug, Default)]
pub struct Deal {
    pub variant: Variant,
    pub street: Street,
    pub stage: Stage,
    /// Every card of every seat in the deal, whether it has seen them or not.
    pub cards: [Cards; MOST_SEATS],
    /// Who was still in for the last card.
    pub completed: SeatSet,
    /// Who has yet to show or to keep.
    pub picking: SeatSet,
    /// Picks are places in `cards`, and are secret until all are made.
    face_up: [Option<usize>; MOST_SEATS],
    left_out: [Option<usize>; MOST_SEATS],
    pub opening: Betting,
    pub history: History,
}

impl Deal {
    /// Deals `deck` to `seats`, one card at a time from the leader.
    pub fn new(deck: &[Card], seats: SeatSet, variant: Variant, opening: Betting) -> Self {
        let mut deal = Self { variant, opening, ..Self::default() };
        let order = seats.round_from(opening.leader()).cycle();
        for (seat, &card) in order.zip(&deck[..variant.cards() * seats.count()]) {
            deal.cards[seat.index()].push(card);
        }
        deal
    }

    /// The cards that `seat` has been given so far.
    pub fn seen(&self, seat: Seat) -> Cards {
        let street = if self.completed.contains(seat) { Street::Second } else { Street::First };
        self.cards[seat.index()].iter().copied().take(street.cards(self.variant)).collect()
    }

    pub fn shown(&self, seat: Seat) -> Option<Card> {
        let place = self.face_up[seat.index()].filter(|_| self.stage != Stage::Show)?;
        Some(self.cards[seat.index()][place])
    }

    /// The two cards that each of `seats` plays.
    pub fn hands(&self, seats: SeatSet) -> PerSeat<Revealed> {
        let revealed = |seat: Seat| {
            let mut cards = self.cards[seat.index()].clone();
            self.left_out[seat.index()].map(|place| cards.remove(place));
            Some(Revealed { seat, hand: Hand::among(&cards).next()? })
        };
        seats.iter().filter_map(revealed).collect()
    }

    /// Has each of `seats` make the pick of `stage`.
    pub fn start_picking(&mut self, stage: Stage, seats: SeatSet) {
        (self.stage, self.picking) = (stage, seats);
    }

    /// Who is to pick next.
    pub fn picker(&self) -> Option<Seat> {
        self.picking.round_from(self.opening.leader()).next()
    }

    /// Takes a pick, and says whose it was.
    pub fn pick(&mut self, mv: Move) -> Result<Seat, Illegal> {
        let seat = self.picker().ok_or(Illegal)?;
        let seen = self.seen(seat);
        let (picks, place) = match (self.stage, mv) {
            (Stage::Show, Move::Show(card)) => {
                (&mut self.face_up, seen.iter().position(|&held| held == card))
            }
            (Stage::Keep, Move::Keep(hand)) if Hand::among(&seen).any(|it| it == hand) => {
                (&mut self.left_out, seen.iter().position(|held| !hand.0.contains(held)))
            }
            _ => return Err(Illegal),
        };
        picks[seat.index()] = Some(place.ok_or(Illegal)?);
        self.picking = self.picking.without(seat);
        Ok(seat)
    }
}
