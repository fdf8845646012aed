//! The table as it has been told so far. The rules may be several events ahead of it.

use std::collections::BTreeMap;

use cards::hwatu::Card;
use parlor::Seat;

use crate::rules::{Bet, Chips, Event, Finding, Hand, PerSeat, Revealed, Ruling, Street, Variant};

/// What a seat did last in this betting round.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Status {
    #[default]
    Waiting,
    Bet(Bet, Chips),
    Picked,
    Folded,
    /// It has no chips, or no part in a redeal.
    SittingOut,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Place {
    pub chips: Chips,
    /// How many cards lie before it, the face-up one included.
    pub cards: usize,
    pub face_up: Option<Card>,
    pub revealed: Option<Hand>,
    pub status: Status,
    /// Whether it has taken a pot from another seat.
    pub has_won: bool,
}

/// A pot that has been judged.
#[derive(Clone, Debug)]
pub struct Judged {
    pub chips: Chips,
    pub hands: PerSeat<Revealed>,
    pub ruling: Ruling,
}

#[derive(Clone, Debug, Default)]
pub struct Board {
    pub places: PerSeat<Place>,
    pub leader: Seat,
    pub pot: Chips,
    pub variant: Variant,
    /// The latest ruling on each pot, by its number.
    pub judged: BTreeMap<usize, Judged>,
    /// Who won because all others folded.
    pub uncontested: Option<Seat>,
}

impl Board {
    pub fn of(story: &[Event]) -> Self {
        let mut board = Self::default();
        story.iter().for_each(|event| board.follow(event));
        board
    }

    pub fn place(&self, seat: Seat) -> &Place {
        &self.places[seat.index()]
    }

    pub fn seats(&self) -> impl Iterator<Item = Seat> + Clone + use<> {
        Seat::all(self.places.len())
    }

    /// Whether every chip in the middle has been paid out.
    pub fn is_settled(&self) -> bool {
        let won = self.judged.values().filter(|pot| pot.ruling.finding == Finding::Win);
        self.uncontested.is_some() || won.map(|pot| pot.chips).sum::<Chips>() == self.pot
    }

    fn follow(&mut self, event: &Event) {
        match *event {
            Event::Ante { leader, ref paid, ref chips } => {
                let place = |(&paid, &chips): (&Chips, &Chips)| {
                    let status = if paid == 0 { Status::SittingOut } else { Status::Waiting };
                    Place { chips, status, ..Place::default() }
                };
                self.places = paid.iter().zip(chips).map(place).collect();
                (self.leader, self.pot) = (leader, paid.iter().sum());
            }
            Event::Deal { card, street, seats } => {
                if street == Street::First && card == street.cards(Variant::ThreeCards) {
                    self.variant = Variant::ThreeCards;
                }
                for seat in seats.iter() {
                    let place = &mut self.places[seat.index()];
                    (place.cards, place.status) = (card, Status::Waiting);
                }
            }
            Event::Pick { seat } => self.places[seat.index()].status = Status::Picked,
            Event::Show { ref cards } => {
                for (place, &card) in self.places.iter_mut().zip(cards).filter(|it| it.1.is_some())
                {
                    (place.face_up, place.status) = (card, Status::Waiting);
                }
            }
            Event::Bet { seat, bet, cost, pot, .. } => {
                let place = &mut self.places[seat.index()];
                place.status =
                    if bet == Bet::Die { Status::Folded } else { Status::Bet(bet, cost) };
                (place.chips, self.pot) = (place.chips - cost, pot);
            }
            Event::Uncontested { seat, chips } => {
                self.pay(seat, chips, true);
                self.uncontested = Some(seat);
            }
            Event::Showdown { ref hands } => {
                hands.iter().for_each(|it| self.places[it.seat.index()].revealed = Some(it.hand));
            }
            Event::Pot { number, chips, ref hands, ruling, .. } => {
                if let Some(seat) = ruling.seats.alone().filter(|_| ruling.finding == Finding::Win)
                {
                    self.pay(seat, chips, hands.len() > 1);
                }
                self.judged.insert(number, Judged { chips, hands: hands.clone(), ruling });
            }
            Event::Replay { seats, betting, .. } => {
                for (seat, place) in self.seats().zip(&mut self.places) {
                    let status = match place.status {
                        _ if seats.contains(seat) => Status::Waiting,
                        Status::Folded => Status::Folded,
                        _ => Status::SittingOut,
                    };
                    *place = Place {
                        chips: place.chips,
                        has_won: place.has_won,
                        status,
                        ..Place::default()
                    };
                }
                self.variant = Variant::TwoCards;
                self.judged.retain(|_, _| !betting);
            }
        }
    }

    fn pay(&mut self, seat: Seat, chips: Chips, is_win: bool) {
        let place = &mut self.places[seat.index()];
        place.chips += chips;
        place.has_won |= is_win;
    }
}
