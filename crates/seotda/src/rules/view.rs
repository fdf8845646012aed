//! All that one seat knows.

use arrayvec::ArrayVec;
use cards::hwatu::Card;
use parlor::Seat;
use serde::{Serialize, Serializer};

use super::{Betting, Chips, MOST_SEATS, Move, PerSeat, SeatSet};

/// In each of two betting rounds a seat moves at most once, and once more after each of 3 raises.
pub type History = ArrayVec<Bet, { 2 * 4 * MOST_SEATS }>;

/// The card that has just been dealt, and the betting round that follows it. In JSON it is 1 or 2.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Street {
    #[default]
    First = 1,
    Second = 2,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Bet {
    pub card: Street,
    pub seat: Seat,
    #[serde(rename = "move")]
    pub mv: Move,
}

#[derive(Clone, Debug, Serialize)]
pub struct View {
    pub seat: Seat,
    /// Its cards in the latest deal.
    pub hand: ArrayVec<Card, 2>,
    pub pot: Chips,
    /// What each seat has left.
    pub chips: PerSeat<Chips>,
    pub to_call: Chips,
    pub ante: Chips,
    pub leader: Seat,
    /// Who is still in.
    pub live: SeatSet,
    /// The moves of the latest deal.
    pub history: History,
    /// The chips as that deal began.
    #[serde(skip)]
    pub opening: Betting,
    /// The chips now.
    #[serde(skip)]
    pub betting: Betting,
}

impl View {
    pub fn rivals(&self) -> SeatSet {
        self.live.without(self.seat)
    }

    pub fn street(&self) -> Street {
        if self.hand.is_full() { Street::Second } else { Street::First }
    }

    pub fn price(&self) -> f64 {
        self.betting.price(self.seat)
    }

    /// Each move of the deal, with the table that it was made at.
    pub fn moves(&self) -> impl Iterator<Item = (Betting, Bet)> {
        self.history.iter().scan(self.opening, |betting, &bet| {
            let before = if betting.turn().is_some() { *betting } else { betting.opened() };
            *betting = before.after(bet.mv);
            Some((before, bet))
        })
    }
}

impl Serialize for Street {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_u8(*self as u8)
    }
}
