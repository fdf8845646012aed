//! What every seat sees happen.

use cards::hwatu::{Card, CardSet};
use parlor::Seat;
use serde::{Deserialize, Serialize};

use super::{Ending, Gukjin, Mission, Seating, Statement};

/// In JSON its cards are in notation, so nothing may depend on which twin it names.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "event", rename_all = "snake_case")]
pub enum Event {
    /// The round has this mission.
    Mission { mission: Mission },
    /// Four or more seats are dealt their hands, and this card of the floor is turned up.
    FaceUp { leader: Seat, card: Card },
    /// A seat is in, by its own answer or because it had no choice.
    Join { seat: Seat, asked: bool },
    /// A seat stays out.
    Drop { seat: Seat },
    /// A seat that is left out shows `cards`, and gets `points` from each of the two who joined.
    Sell { seat: Seat, cards: CardSet, points: u8 },
    /// The cards are dealt, and the whole floor is face up.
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
    /// `seat` gives up its bill, to double the next win.
    Push { seat: Seat },
    /// The round is over. Only a stop has a bill.
    End { ending: Ending, bill: Option<Statement> },
}

impl Event {
    /// Whether it comes before the `Deal`. No [`Frame`](super::Frame) holds such an event.
    pub fn is_preliminary(&self) -> bool {
        use Event::*;
        matches!(self, Mission { .. } | FaceUp { .. } | Join { .. } | Drop { .. } | Sell { .. })
    }

    /// An event of a round, with the seat of each side that it names.
    #[inline(always)]
    pub(super) fn seated(mut self, seating: &Seating) -> Self {
        use Event::*;
        let seat = |side: &mut Seat| *side = seating.seat_of(*side);
        match &mut self {
            _ if !seating.is_large() => {}
            Deal { leader: side, .. }
            | Bonus { seat: side, .. }
            | Chongtong { seat: side, .. }
            | ChongtongGo { seat: side, .. }
            | Shake { seat: side, .. }
            | Play { seat: side, .. }
            | Bomb { seat: side, .. }
            | Flip { seat: side }
            | Turned { seat: side, .. }
            | Capture { seat: side, .. }
            | Special { seat: side, .. }
            | Bury { seat: side, .. }
            | Gukjin { seat: side, .. }
            | SidePayment { seat: side, .. }
            | Go { seat: side, .. }
            | Stop { seat: side }
            | Push { seat: side } => seat(side),
            Steal { seat: side, from, .. } => [side, from].into_iter().for_each(seat),
            End { ending, bill } => {
                ending.winner_mut().into_iter().for_each(seat);
                bill.iter_mut().flat_map(Statement::losers_mut).for_each(seat);
            }
            Mission { .. }
            | FaceUp { .. }
            | Join { .. }
            | Drop { .. }
            | Sell { .. }
            | Refill { .. } => {}
        }
        self
    }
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
