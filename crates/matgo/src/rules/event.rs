//! What every seat sees happen.

use cards::hwatu::{Card, CardSet};
use parlor::Seat;
use serde::{Deserialize, Serialize};

use super::{counts::Gukjin, statement::Statement, table::Ending};

/// In JSON its cards are in notation, so nothing may depend on which twin it names.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "event", rename_all = "snake_case")]
pub enum Event {
    /// The cards are dealt.
    Deal { leader: Seat, carry: u8, floor: CardSet },
    /// A bonus card is banked.
    Bonus { seat: Seat, card: Card, from: Source },
    /// A card from the pile replaces a bonus card that was dealt to the floor.
    Refill { card: Card },
    /// Four of a month in a dealt hand are shown.
    Chongtong { seat: Seat, cards: CardSet },
    /// A seat declines to win by 총통. It shows these four cards, and they count as two shakes.
    ChongtongGo { seat: Seat, cards: CardSet },
    /// These cards of a month are shown, and one of them is played next.
    Shake { seat: Seat, cards: CardSet },
    /// A card goes from the hand to the floor.
    Play { seat: Seat, card: Card },
    /// These cards go from the hand to the floor at once.
    Bomb { seat: Seat, cards: CardSet },
    /// No card is played.
    Flip { seat: Seat },
    /// The top of the pile is turned onto the floor.
    #[serde(rename = "turn")]
    Turned { seat: Seat, card: Card },
    /// Cards go from the floor to a seat's captures.
    Capture { seat: Seat, cards: CardSet },
    /// A play is called out.
    Special { seat: Seat, name: Special },
    /// The bonus cards just banked go under a 뻑 instead.
    Bury { seat: Seat, cards: CardSet },
    /// `seat` gets `cards` from the captures of `from`, for a debt of `owed` 피.
    Steal { seat: Seat, from: Seat, owed: u8, cards: CardSet },
    /// `seat` says what 국진 counts as.
    Gukjin { seat: Seat, counts_as: Gukjin },
    /// `seat` earns `points` from each other seat.
    SidePayment { seat: Seat, points: u8 },
    /// `seat` calls its go number `count`.
    Go { seat: Seat, count: u8 },
    /// `seat` wins by its score.
    Stop { seat: Seat },
    /// The round is over. Only a stop has a bill.
    End { ending: Ending, bill: Option<Statement> },
}

/// Where a bonus card came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Source {
    Floor,
    Hand,
    Pile,
}

/// A play that is called out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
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
