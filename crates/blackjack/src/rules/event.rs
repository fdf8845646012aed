//! What the player sees happen.

use cards::french::Card;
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
    Start {
        #[serde(skip_serializing_if = "Option::is_none")]
        bet: Option<u64>,
    },
    Deal {
        hand: Cards,
        total: u8,
        up: Card,
    },
    Insure {
        cost: Money,
    },
    EvenMoney,
    Decline,
    Peek {
        natural: bool,
    },
    /// The player chose `action` at `total`. `stake` is then on the hand.
    Play {
        action: Action,
        total: u8,
        stake: u64,
    },
    /// The turn of the split hand at `index`, which has only `card` so far.
    NextHand {
        index: usize,
        hands: usize,
        card: Card,
    },
    Draw {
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
        index: usize,
        hands: usize,
        ending: Ending,
        total: u8,
        dealer_total: u8,
        net: Money,
    },
    SettleInsurance {
        net: Money,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Outcome {
    /// For all hands and insurance. The original game has one chip at stake.
    pub net: Money,
    /// What the player has afterwards, at the casino.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub chips: Option<Money>,
}
