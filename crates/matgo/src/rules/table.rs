//! All of a round that lies open to both seats.

use cards::hwatu::{Card, CardSet};
use parlor::Seat;
use serde::{Deserialize, Serialize};

use super::{Bill, CARRIES, Claim, Pair, WINNING_SCORE, groups::family, other};

/// Each seat's turns in a round, and the cards in a dealt hand.
pub const TURNS: u8 = 10;
const CHONGTONG_POINTS: u64 = 10;
const THREE_PPEOK_POINTS: u64 = 7;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Rules {
    #[default]
    Classic,
    Online,
}

/// What is known of one seat.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Side {
    pub captured: CardSet,
    /// Cards that it showed in a shake and still holds.
    pub shown: CardSet,
    /// The cards of each 뻑 that it has made.
    pub stacked: CardSet,
    /// Turns that it has finished.
    pub turns: u8,
    pub goes: u8,
    pub score_at_go: u8,
    /// Shakes and three-card bombs.
    pub shakes: u8,
    pub flips: u8,
    pub ppeoks: u8,
    /// The side payments that it has earned.
    pub earned: u8,
}

impl Side {
    /// The turns still to come, one in progress included.
    pub fn turns_left(&self) -> u8 {
        TURNS - self.turns
    }

    /// The score at which it may next stop.
    pub fn goal(&self) -> u8 {
        WINNING_SCORE.max(self.score_at_go + 1)
    }
}

/// What the seat whose turn it is has to decide.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Play,
    /// Which of two cards `card` takes. A turned card may be `waiting` to meet its own month.
    Take {
        card: Card,
        waiting: Option<Card>,
    },
    GoOrStop,
    Over(Ending),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "by", content = "winner", rename_all = "snake_case")]
pub enum Ending {
    Stop(Seat),
    /// 총통: four of a month in one dealt hand.
    Chongtong(Seat),
    /// 삼뻑
    ThreePpeok(Seat),
    /// 나가리: nobody stopped.
    Nagari,
    FourOnFloor,
    FourInEachHand,
}

impl Ending {
    pub fn winner(self) -> Option<Seat> {
        match self {
            Self::Stop(seat) | Self::Chongtong(seat) | Self::ThreePpeok(seat) => Some(seat),
            Self::Nagari | Self::FourOnFloor | Self::FourInEachHand => None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Table {
    /// Buried bonus cards are here too, and so are the cards that a `take` is about.
    pub floor: CardSet,
    pub sides: Pair<Side>,
    /// For each bonus card that is buried in a 뻑, a card of that 뻑.
    pub buried_with: [Option<Card>; 2],
    pub rules: Rules,
    pub carry: u8,
    /// How many cards the pile has.
    pub pile: u8,
    pub turn: Seat,
    pub phase: Phase,
    /// The 피 that this turn has earned so far.
    pub owed: u8,
}

impl Table {
    pub fn empty(rules: Rules, leader: Seat, carry: u8) -> Self {
        Self {
            floor: CardSet::EMPTY,
            sides: Pair::default(),
            buried_with: [None; 2],
            rules,
            carry,
            pile: 0,
            turn: leader,
            phase: Phase::Play,
            owed: 0,
        }
    }

    pub fn ending(&self) -> Option<Ending> {
        if let Phase::Over(ending) = self.phase { Some(ending) } else { None }
    }

    /// The carry that follows a draw.
    pub fn next_carry(&self) -> u8 {
        (2 * self.carry).min(CARRIES[CARRIES.len() - 1])
    }

    /// The other cards of `card`'s month on the floor. Give the very card: its face may be one of them.
    pub fn matches(&self, card: Card) -> CardSet {
        card.month().map_or(CardSet::EMPTY, |_| (self.floor & family(card)) - card)
    }

    /// The bonus cards that are buried under the stack of `card`'s month.
    pub fn buried_under(&self, card: Card) -> CardSet {
        let places = [Card::BONUS_2, Card::BONUS_3].into_iter().zip(self.buried_with);
        let here = places.filter(|(_, with)| with.is_some_and(|with| family(card).contains(with)));
        self.floor & CardSet::from_iter(here.map(|(bonus, _)| bonus))
    }

    /// What `seat` is paid if it stops now.
    pub fn bill(&self, seat: Seat) -> Bill {
        let (winner, loser) = (&self.sides[seat], &self.sides[other(seat)]);
        let claim = Claim {
            winner: winner.captured,
            loser: Some(loser.captured),
            goes: winner.goes,
            shakes: winner.shakes,
            gobak: loser.goes > 0,
            carry: self.carry,
        };
        claim.bill()
    }

    /// What the winner of a finished round is paid, side payments apart.
    pub fn prize(&self) -> u64 {
        match self.ending() {
            Some(Ending::Stop(seat)) => self.bill(seat).payment(),
            Some(Ending::Chongtong(_)) => CHONGTONG_POINTS * u64::from(self.carry),
            Some(Ending::ThreePpeok(_)) => THREE_PPEOK_POINTS * u64::from(self.carry),
            _ => 0,
        }
    }

    /// The points that `seat` gains in a finished round.
    pub fn net(&self, seat: Seat) -> i64 {
        let earned = |seat| i64::from(self.sides[seat].earned);
        let sign = if self.ending().and_then(Ending::winner) == Some(seat) { 1 } else { -1 };
        sign * self.prize() as i64 + earned(seat) - earned(other(seat))
    }
}
