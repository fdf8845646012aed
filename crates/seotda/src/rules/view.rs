//! What everyone knows, and what one seat knows.

use arrayvec::ArrayVec;
use cards::hwatu::Card;
use parlor::Seat;
use serde::{Deserialize, Serialize};

use super::{
    betting::{Bet, Betting, MAX_RAISES},
    hand::{Cards, Hand},
    moves::Move,
    options::{Chips, Variant},
    seats::{MAX_SEATS, PerSeat, SeatSet},
    showdown::{JudgedPot, Revealed},
};

/// In each of two betting rounds a seat moves at most once, and once more after each raise.
type History = ArrayVec<BetRecord, { 2 * (1 + MAX_RAISES as usize) * MAX_SEATS }>;

/// A deal's two betting rounds: before the last card, and after it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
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
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Phase {
    Show,
    #[default]
    Bet,
    Keep,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct BetRecord {
    pub street: Street,
    pub seat: Seat,
    pub bet: Bet,
}

/// What a seat did last on this street.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    Waiting,
    Bet(Bet, Chips),
    Picked,
    Folded,
    /// It has no chips, or no part in a redeal.
    SittingOut,
}

/// What anyone at the table may know.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Public {
    /// The chips now.
    pub betting: Betting,
    /// Whether the table pays 땡값.
    pub ttaeng: bool,
    /// The 땡값 that each seat has paid, once the main pot is won.
    pub bonuses: PerSeat<Chips>,
    /// Who has folded in this round.
    pub folded: SeatSet,
    /// The latest ruling on each pot, the main pot first.
    pub pots: ArrayVec<JudgedPot, MAX_SEATS>,
    /// This and all below are of the latest deal. A redeal always has two cards.
    pub variant: Variant,
    pub street: Street,
    pub phase: Phase,
    /// The chips as it began.
    pub opening: Betting,
    pub history: History,
    /// Who was dealt in.
    pub dealt: SeatSet,
    /// Who has yet to show or to keep.
    pub picking: SeatSet,
    /// Each seat's face-up card, once all have picked.
    pub shown: PerSeat<Option<Card>>,
    /// Each seat's hand, from the showdown on.
    pub revealed: PerSeat<Option<Hand>>,
}

impl Public {
    /// The table as a deal to `dealt` begins.
    pub(super) fn new(betting: Betting, dealt: SeatSet, variant: Variant, ttaeng: bool) -> Self {
        let (shown, revealed) = (PerSeat::new(betting.seats()), PerSeat::new(betting.seats()));
        let opening = betting.opened();
        Self { betting, ttaeng, variant, opening, dealt, shown, revealed, ..Self::default() }
    }

    pub fn seats(&self) -> impl Iterator<Item = Seat> + Clone + use<> {
        Seat::all(self.betting.seats())
    }

    pub fn pot(&self) -> Chips {
        self.betting.pot()
    }

    /// Who is still in.
    pub fn live(&self) -> SeatSet {
        self.betting.live()
    }

    pub fn leader(&self) -> Seat {
        self.betting.leader()
    }

    /// Who has won because all others folded.
    pub fn uncontested(&self) -> Option<Seat> {
        self.live().alone()
    }

    /// Who has won the main pot at a showdown, and with what.
    pub fn main_winner(&self) -> Option<Revealed> {
        let main = self.pots.first()?;
        main.hands.iter().copied().find(|it| main.ruling.winner() == Some(it.seat))
    }

    /// What `seat` has taken from the pots, with the 땡값 that it was paid or less what it paid.
    pub fn takings(&self, seat: Seat) -> i64 {
        let won = self.pots.iter().filter(|pot| pot.ruling.winner() == Some(seat));
        let is_alone = self.uncontested() == Some(seat);
        let winnings = if is_alone { self.pot() } else { won.map(|pot| pot.chips).sum() };
        let is_paid = self.ttaeng && self.main_winner().is_some_and(|it| it.seat == seat);
        let received: Chips = if is_paid { self.bonuses.iter().sum() } else { 0 };
        (winnings + received) as i64 - self.bonuses[seat] as i64
    }

    /// Whether `seat` has taken a pot from another seat.
    pub fn has_won(&self, seat: Seat) -> bool {
        let is_won = |pot: &JudgedPot| pot.hands.len() > 1 && pot.ruling.winner() == Some(seat);
        self.uncontested() == Some(seat) || self.pots.iter().any(is_won)
    }

    /// What each seat has, outside the pot.
    pub fn chips(&self) -> PerSeat<Chips> {
        let chips = |seat| self.betting.chips(seat).saturating_add_signed(self.takings(seat));
        self.seats().map(chips).collect()
    }

    pub fn status(&self, seat: Seat) -> Status {
        let last = self.bets().filter(|(_, it)| it.seat == seat && it.street == self.street).last();
        match last {
            _ if self.folded.contains(seat) => Status::Folded,
            _ if !self.dealt.contains(seat) => Status::SittingOut,
            _ if self.phase != Phase::Bet && !self.picking.contains(seat) => Status::Picked,
            Some((before, it)) => Status::Bet(it.bet, before.cost(seat, it.bet).unwrap_or(0)),
            None => Status::Waiting,
        }
    }

    /// Each bet of the deal, with the chips as it found them.
    pub fn bets(&self) -> impl Iterator<Item = (Betting, BetRecord)> {
        self.history.iter().scan(self.opening, |betting, &record| {
            let before = if betting.turn().is_some() { *betting } else { betting.opened() };
            *betting = before.after(record.bet);
            Some((before, record))
        })
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct View {
    pub seat: Seat,
    /// What it has been dealt so far in the latest deal.
    pub hand: Cards,
    pub public: Public,
}

impl View {
    pub fn to_call(&self) -> Chips {
        self.public.betting.call_cost(self.seat)
    }

    /// What `bet` costs the seat, or 0 if it is not on offer.
    pub fn cost(&self, bet: Bet) -> Chips {
        self.public.betting.cost(self.seat, bet).unwrap_or(0)
    }

    pub fn rivals(&self) -> SeatSet {
        self.public.live().without(self.seat)
    }

    /// The rivals who are not all in, and so can answer a raise.
    pub fn rivals_with_chips(&self) -> SeatSet {
        self.rivals().iter().filter(|&rival| self.public.betting.chips(rival) > 0).collect()
    }

    /// The moves that the seat has when it is its turn.
    pub fn legal(&self) -> Vec<Move> {
        match self.public.phase {
            Phase::Show => self.hand.iter().copied().map(Move::Show).collect(),
            Phase::Bet => self.public.betting.offers().map(|(bet, _)| bet.into()).collect(),
            Phase::Keep => Hand::among(&self.hand).map(Move::Keep).collect(),
        }
    }

    /// Its cards that nobody else can see.
    pub fn hole_cards(&self) -> Cards {
        let face_up = self.public.shown[self.seat];
        self.hand.iter().copied().filter(|&card| Some(card) != face_up).collect()
    }

    /// The cards that are in the deck or face down before a rival.
    pub fn unseen(&self) -> impl Iterator<Item = Card> + Clone {
        let shown = &self.public.shown;
        Card::seotda().filter(|&card| !self.hand.contains(&card) && !shown.contains(&Some(card)))
    }
}
