//! What every seat sees happen.

use cards::hwatu::{Card, CardSet};
use parlor::Seat;
use serde::Serialize;

use super::{bill::Bill, counts::Gukjin, table::Ending};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "event", rename_all = "snake_case")]
pub enum Event {
    Deal {
        leader: Seat,
        carry: u8,
        floor: CardSet,
    },
    /// A bonus card is banked.
    Bonus {
        seat: Seat,
        card: Card,
        from: Source,
    },
    /// A card from the pile replaces a bonus card that was dealt to the floor.
    Refill {
        card: Card,
    },
    /// Four of a month in a dealt hand are shown.
    Chongtong {
        seat: Seat,
        cards: CardSet,
    },
    /// A seat declines to win by 총통. It shows these four cards, and they count as two shakes.
    ChongtongGo {
        seat: Seat,
        cards: CardSet,
    },
    Shake {
        seat: Seat,
        cards: CardSet,
    },
    Play {
        seat: Seat,
        card: Card,
    },
    Bomb {
        seat: Seat,
        cards: CardSet,
    },
    Flip {
        seat: Seat,
    },
    /// The top of the pile is turned onto the floor.
    #[serde(rename = "turn")]
    Turned {
        seat: Seat,
        card: Card,
    },
    Capture {
        seat: Seat,
        cards: CardSet,
    },
    Special {
        seat: Seat,
        name: Special,
    },
    /// The bonus cards just banked go under a 뻑 instead.
    Bury {
        seat: Seat,
        cards: CardSet,
    },
    /// `seat` gets `cards` from the captures of `from`, for a debt of `owed` 피.
    Steal {
        seat: Seat,
        from: Seat,
        owed: u8,
        cards: CardSet,
    },
    /// `seat` says what 국진 counts as.
    Gukjin {
        seat: Seat,
        counts_as: Gukjin,
    },
    /// `seat` earns `points` from each other seat.
    SidePayment {
        seat: Seat,
        points: u8,
    },
    /// `seat` calls its go number `count`.
    Go {
        seat: Seat,
        count: u8,
    },
    Stop {
        seat: Seat,
    },
    End {
        ending: Ending,
        bill: Option<Bill>,
    },
}

/// Where a bonus card came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Source {
    Floor,
    Hand,
    Pile,
}

/// A play that is called out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Special {
    /// 쪽: the turned card matches a played card that had no match.
    Jjok,
    /// 뻑: the turned card matches a pair, and all three stay.
    Ppeok,
    /// 따닥: the played and the turned card each match one of two.
    Ttadak,
    /// A stack of three is taken.
    Stack,
    /// 자뻑: a seat takes its own 뻑.
    OwnStack,
    /// 싹쓸이: the floor is left empty.
    Sweep,
}
