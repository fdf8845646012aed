//! What everyone knows, and what one seat knows.

use arrayvec::ArrayVec;
use cards::hwatu::Card;
use parlor::Seat;
use serde::Serialize;

use super::{
    betting::{Bet, Betting, MOST_RAISES},
    hand::{Cards, Hand},
    moves::Move,
    options::{Chips, Variant},
    seats::{MOST_SEATS, PerSeat, SeatSet},
};

/// In each of two betting rounds a seat moves at most once, and once more after each raise.
pub type History = ArrayVec<BetRecord, { 2 * (1 + MOST_RAISES as usize) * MOST_SEATS }>;

/// A deal's two betting rounds: before the last card, and after it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Street {
    #[default]
    First,
    Second,
}

impl Street {
    /// How many cards a seat holds on it.
    pub fn cards(self, variant: Variant) -> usize {
        variant.cards() - usize::from(self == Self::First)
    }
}

/// The kind of move that a deal asks for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Stage {
    Show,
    #[default]
    Bet,
    Keep,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct BetRecord {
    /// How many cards the seat held.
    pub card: u8,
    #[serde(skip)]
    pub street: Street,
    pub seat: Seat,
    #[serde(rename = "move")]
    pub bet: Bet,
}

/// What anyone at the table may know.
#[derive(Clone, Debug, Serialize)]
pub struct Public {
    pub pot: Chips,
    /// What each seat has left.
    pub chips: PerSeat<Chips>,
    pub ante: Chips,
    pub leader: Seat,
    /// Who is still in.
    pub live: SeatSet,
    /// Each seat's face-up card, once they are revealed.
    pub shown: PerSeat<Option<Card>>,
    /// The bets of the latest deal.
    pub history: History,
    /// That of the latest deal: a replay always has two cards.
    #[serde(rename = "cards")]
    pub variant: Variant,
    #[serde(skip)]
    pub street: Street,
    #[serde(skip)]
    pub stage: Stage,
    /// The chips as the latest deal began.
    #[serde(skip)]
    pub opening: Betting,
    /// The chips now.
    #[serde(skip)]
    pub betting: Betting,
}

impl Public {
    /// Each bet of the deal, with the chips as it found them.
    pub fn bets(&self) -> impl Iterator<Item = (Betting, BetRecord)> {
        self.history.iter().scan(self.opening, |betting, &record| {
            let before = if betting.turn().is_some() { *betting } else { betting.opened() };
            *betting = before.after(record.bet);
            Some((before, record))
        })
    }

    pub fn face_up(&self, seat: Seat) -> Option<Card> {
        self.shown[seat.index()]
    }
}

#[derive(Clone, Debug, Serialize)]
pub struct View {
    pub seat: Seat,
    /// What it has been dealt so far in the latest deal.
    pub hand: Cards,
    pub to_call: Chips,
    #[serde(flatten)]
    pub public: Public,
}

impl View {
    pub fn rivals(&self) -> SeatSet {
        self.public.live.without(self.seat)
    }

    /// The rivals who are not all in, and so can answer a raise.
    pub fn rivals_with_chips(&self) -> SeatSet {
        self.rivals().iter().filter(|&rival| self.public.betting.chips(rival) > 0).collect()
    }

    /// The moves that the seat has when it is its turn.
    pub fn legal(&self) -> Vec<Move> {
        match self.public.stage {
            Stage::Show => self.hand.iter().copied().map(Move::Show).collect(),
            Stage::Bet => self.public.betting.offers().map(|(bet, _)| bet.into()).collect(),
            Stage::Keep => Hand::among(&self.hand).map(Move::Keep).collect(),
        }
    }

    /// Its cards that nobody else can see.
    pub fn hole_cards(&self) -> Cards {
        let face_up = self.public.face_up(self.seat);
        self.hand.iter().copied().filter(|&card| Some(card) != face_up).collect()
    }

    /// The cards that are in the deck or face down before a rival.
    pub fn unseen(&self) -> impl Iterator<Item = Card> + Clone {
        let shown = &self.public.shown;
        Card::seotda().filter(|&card| !self.hand.contains(&card) && !shown.contains(&Some(card)))
    }
}
