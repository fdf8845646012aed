//! What every seat sees happen.

use cards::french::Card;
use parlor::Seat;
use serde::{Deserialize, Serialize};

use super::{Action, Cards, Ending, Money};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "event", rename_all = "snake_case")]
pub enum Event {
    /// The whole shoe was shuffled, between rounds.
    Shuffle {
        cards: usize,
    },
    /// The shoe ran out, and the discards were shuffled into it.
    Refill {
        cards: usize,
    },
    SitOut {
        seat: Seat,
    },
    /// A seat enters the round.
    Start {
        seat: Seat,
        #[serde(skip_serializing_if = "Option::is_none")]
        bet: Option<u64>,
    },
    Deal {
        seat: Seat,
        hand: Cards,
        total: u8,
        up: Card,
    },
    Insure {
        seat: Seat,
        cost: Money,
    },
    EvenMoney {
        seat: Seat,
    },
    Decline {
        seat: Seat,
    },
    Peek {
        natural: bool,
    },
    /// The player chose `action` at `total`. `stake` is then on the hand.
    Play {
        seat: Seat,
        action: Action,
        total: u8,
        stake: u64,
    },
    /// The turn of the split hand at `index`, which has only `card` so far.
    NextHand {
        seat: Seat,
        index: usize,
        hands: usize,
        card: Card,
    },
    Draw {
        seat: Seat,
        card: Card,
        hand: Cards,
        total: u8,
    },
    /// The hole card is turned over.
    Reveal {
        dealer: Cards,
        total: u8,
    },
    DealerHit,
    DealerDraw {
        card: Card,
        dealer: Cards,
        total: u8,
    },
    DealerStay {
        total: u8,
    },
    Settle {
        seat: Seat,
        index: usize,
        hands: usize,
        ending: Ending,
        total: u8,
        dealer_total: u8,
        net: Money,
    },
    SettleInsurance {
        seat: Seat,
        net: Money,
    },
    /// A computer that is short of chips gets more.
    BuyIn {
        seat: Seat,
        chips: u64,
    },
}

impl Event {
    /// The seat that it is about.
    pub fn seat(&self) -> Option<Seat> {
        use Event::*;
        match *self {
            SitOut { seat }
            | Start { seat, .. }
            | Deal { seat, .. }
            | Insure { seat, .. }
            | EvenMoney { seat }
            | Decline { seat }
            | Play { seat, .. }
            | NextHand { seat, .. }
            | Draw { seat, .. }
            | Settle { seat, .. }
            | SettleInsurance { seat, .. }
            | BuyIn { seat, .. } => Some(seat),
            _ => None,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Outcome {
    /// For all hands and insurance. The original game has one chip at stake.
    pub net: Amounts,
    /// What each has afterwards, at the casino.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub chips: Option<Amounts>,
}

/// An amount for each seat. In JSON a lone seat's is a bare number.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(untagged)]
pub enum Amounts {
    One(Money),
    BySeat(Vec<Money>),
}

impl Amounts {
    pub fn of(&self, seat: Seat) -> Money {
        match self {
            Self::One(amount) => *amount,
            Self::BySeat(amounts) => amounts[seat.index()],
        }
    }
}

impl FromIterator<Money> for Amounts {
    fn from_iter<I: IntoIterator<Item = Money>>(amounts: I) -> Self {
        let amounts = Vec::from_iter(amounts);
        if let [one] = amounts[..] { Self::One(one) } else { Self::BySeat(amounts) }
    }
}
