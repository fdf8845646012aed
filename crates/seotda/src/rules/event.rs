//! What every seat sees happen.

use parlor::Seat;
use serde::Serialize;

use super::{Chips, Move, PerSeat, Ruling, SeatSet, Shown, Street};

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "event", rename_all = "lowercase")]
pub enum Event {
    /// The round begins. `paid` has an entry for every seat.
    Ante {
        leader: Seat,
        paid: PerSeat<Chips>,
    },
    /// Each of `seats` gets a card, face down.
    Deal {
        card: Street,
        seats: SeatSet,
    },
    Bet {
        seat: Seat,
        #[serde(rename = "move")]
        mv: Move,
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
        hands: PerSeat<Shown>,
    },
    /// Pot `number` of `pots` is judged among `hands`. The main pot is number 0.
    Pot {
        number: usize,
        pots: usize,
        chips: Chips,
        hands: PerSeat<Shown>,
        #[serde(flatten)]
        ruling: Ruling,
    },
    /// A new shuffle for `chips` that nobody has won yet.
    Replay {
        seats: SeatSet,
        chips: Chips,
        betting: bool,
    },
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Outcome {
    /// What each seat won or lost.
    pub net: PerSeat<i64>,
}
