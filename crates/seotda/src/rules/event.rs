//! What every seat sees happen.

use cards::hwatu::Card;
use parlor::Seat;
use serde::{Deserialize, Serialize};

use super::{
    betting::Bet,
    options::Chips,
    seats::{PerSeat, SeatSet},
    showdown::{Hands, JudgedPot},
    view::Street,
};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "event", rename_all = "lowercase")]
pub enum Event {
    /// The round begins. `paid` has an entry for every seat.
    Ante {
        leader: Seat,
        paid: PerSeat<Chips>,
        /// What each has left.
        chips: PerSeat<Chips>,
    },
    /// Each of `seats` is dealt up to its `card`th card, face down.
    Deal {
        card: usize,
        street: Street,
        seats: SeatSet,
    },
    /// `seat` has picked what to show or to keep, and the pick is still secret.
    Pick {
        seat: Seat,
    },
    /// The face-up cards are revealed. `cards` has an entry for every seat.
    Show {
        cards: PerSeat<Option<Card>>,
    },
    Bet {
        seat: Seat,
        #[serde(rename = "move")]
        bet: Bet,
        cost: Chips,
        all_in: bool,
        pot: Chips,
    },
    /// Everyone else has folded.
    Uncontested {
        seat: Seat,
        chips: Chips,
    },
    Showdown {
        hands: Hands,
    },
    Pot(JudgedPot),
    /// `seat` is paid 땡값. `paid` has an entry for every seat.
    Ttaeng {
        seat: Seat,
        paid: PerSeat<Chips>,
    },
    /// A new shuffle for `chips` that nobody has won yet.
    #[serde(rename = "replay")]
    Redeal {
        seats: SeatSet,
        chips: Chips,
        betting: bool,
    },
}

impl Event {
    /// Who bets in it, and how.
    pub fn bet(&self) -> Option<(Seat, Bet)> {
        if let Self::Bet { seat, bet, .. } = *self { Some((seat, bet)) } else { None }
    }

    pub fn is_last_card(&self) -> bool {
        matches!(self, Self::Deal { street: Street::Second, .. })
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Outcome {
    /// What each seat won or lost.
    pub net: PerSeat<i64>,
}
