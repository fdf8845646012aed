//! The chips of a round: whose turn it is, what each move costs, and the pots. It knows no card.

use arrayvec::ArrayVec;
use parlor::{Illegal, Seat};
use serde::{Deserialize, Serialize};

use super::{
    options::Chips,
    seats::{MAX_SEATS, PerSeat, SeatSet},
};

/// In one betting round.
pub const MAX_RAISES: u8 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Bet {
    Die,
    Check,
    Call,
    Ping,
    Double,
    Quarter,
    Half,
    AllIn,
}

impl Bet {
    pub const ALL: [Self; 8] = {
        use Bet::*;
        [Die, Check, Call, Ping, Double, Quarter, Half, AllIn]
    };

    pub fn is_raise(self) -> bool {
        !matches!(self, Self::Die | Self::Check | Self::Call)
    }

    /// Its name in journals and the line protocol.
    pub(super) fn word(self) -> &'static str {
        ["die", "check", "call", "ping", "double", "quarter", "half", "allin"][self as usize]
    }
}

/// Why a move is not offered.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Restriction {
    NobodyHasBet,
    SomeoneHasBet,
    RaisesUsedUp,
    CheckedOrCalled,
    OthersAreAllIn,
    PotTooSmall,
    TooFewChips,
    TooManyChips,
}

/// Chips that some seats play for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pot {
    /// 0 for the main pot, and from 1 for the side pots.
    pub number: usize,
    pub chips: Chips,
    pub seats: SeatSet,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Betting {
    ante: Chips,
    leader: Seat,
    /// What each seat has left.
    chips: PerSeat<Chips>,
    /// What each has put in since the round began.
    paid: PerSeat<Chips>,
    /// What each has put in since this betting round began.
    bets: PerSeat<Chips>,
    /// Who is still in.
    live: SeatSet,
    /// Who has not moved since the last raise.
    waiting: SeatSet,
    /// Who has checked or called, and so may not raise.
    passive: SeatSet,
    raises: u8,
    turn: Option<Seat>,
}

impl Betting {
    /// The table once every seat with chips has paid the ante, or all that it has.
    pub fn after_antes(stacks: &[Chips], ante: Chips, leader: Seat) -> Self {
        let chips = stacks.iter().map(|stack| stack.saturating_sub(ante)).collect();
        let paid: PerSeat<Chips> = stacks.iter().map(|&stack| stack.min(ante)).collect();
        let live = Seat::all(stacks.len()).filter(|&seat| paid[seat] > 0).collect();
        Self { ante, leader, chips, paid, bets: paid.map(|_| 0), live, ..Self::default() }
    }

    /// Two seats before a deal, with `behind` chips each and `pot` between them. Seat 0 leads.
    pub fn heads_up(pot: Chips, behind: Chips, ante: Chips) -> Self {
        Self { ante, ..Self::after_antes(&[pot / 2 + behind; 2], pot / 2, Seat(0)) }
    }

    /// The same table at the start of a betting round.
    pub fn opened(self) -> Self {
        let (bets, passive) = (self.bets.map(|_| 0), SeatSet::default());
        let fresh = Self { bets, passive, raises: 0, waiting: self.live, ..self };
        Self { turn: fresh.next_to_ask(self.leader), ..fresh }
    }

    /// The same table, where all but `seats` count as folded.
    pub fn among(self, seats: SeatSet) -> Self {
        Self { live: seats, ..self }
    }

    /// Who is to move, unless this betting round is over.
    pub fn turn(&self) -> Option<Seat> {
        self.turn
    }

    pub fn seats(&self) -> usize {
        self.chips.len()
    }

    pub fn ante(&self) -> Chips {
        self.ante
    }

    pub fn leader(&self) -> Seat {
        self.leader
    }

    pub fn live(&self) -> SeatSet {
        self.live
    }

    pub fn raises(&self) -> u8 {
        self.raises
    }

    pub fn chips(&self, seat: Seat) -> Chips {
        self.chips[seat]
    }

    pub fn paid(&self, seat: Seat) -> Chips {
        self.paid[seat]
    }

    pub fn pot(&self) -> Chips {
        self.paid.padded().iter().sum()
    }

    /// The part of the pot that a seat can win by putting in `level` in all.
    pub fn pot_up_to(&self, level: Chips) -> Chips {
        self.paid.padded().iter().map(|&paid| paid.min(level)).sum()
    }

    /// The pot odds: the share of the pot at which a call by `seat` breaks even.
    pub fn pot_odds(&self, seat: Seat) -> f64 {
        let cost = self.call_cost(seat);
        cost as f64 / (self.pot_up_to(self.paid(seat) + cost) + cost).max(1) as f64
    }

    /// What `call` costs `seat`.
    pub fn call_cost(&self, seat: Seat) -> Chips {
        self.owed(seat).min(self.chips(seat))
    }

    /// The move of the seat whose turn it is that stays in without raising.
    pub fn stay(&self) -> Bet {
        if self.highest() == 0 { Bet::Check } else { Bet::Call }
    }

    /// The move of the seat whose turn it is that puts in no more chips.
    pub fn give_up(&self) -> Bet {
        if self.highest() == 0 { Bet::Check } else { Bet::Die }
    }

    /// The dearest raise on offer.
    pub fn biggest_raise(&self) -> Option<Bet> {
        let seat = self.turn?;
        // One of the two is on offer whenever any raise is.
        [Bet::Half, Bet::AllIn].into_iter().find(|&bet| self.cost(seat, bet).is_ok())
    }

    /// Whether `seat` could bet in a later betting round.
    pub fn can_bet_again(&self, seat: Seat) -> bool {
        self.chips(seat) > 0 && self.has_rival_with_chips(seat)
    }

    /// The moves on offer, with their costs.
    pub fn offers(&self) -> impl Iterator<Item = (Bet, Chips)> + Clone {
        Bet::ALL.into_iter().filter_map(|bet| Some((bet, self.cost(self.turn?, bet).ok()?)))
    }

    /// What `bet` would cost `seat` on its turn.
    pub fn cost(&self, seat: Seat, bet: Bet) -> Result<Chips, Restriction> {
        let (highest, owed, stack) = (self.highest(), self.owed(seat), self.chips(seat));
        let called_pot = self.pot() + owed;
        let raise = match bet {
            Bet::Check | Bet::Ping if highest > 0 => return Err(Restriction::SomeoneHasBet),
            Bet::Call | Bet::Double if highest == 0 => return Err(Restriction::NobodyHasBet),
            Bet::Die | Bet::Check => return Ok(0),
            Bet::Call => return Ok(self.call_cost(seat)),
            _ if self.raises == MAX_RAISES => return Err(Restriction::RaisesUsedUp),
            _ if self.passive.contains(seat) => return Err(Restriction::CheckedOrCalled),
            _ if !self.has_rival_with_chips(seat) => return Err(Restriction::OthersAreAllIn),
            _ if stack <= owed => return Err(Restriction::TooFewChips),
            Bet::AllIn if stack > owed + called_pot / 2 => return Err(Restriction::TooManyChips),
            Bet::AllIn => return Ok(stack),
            Bet::Quarter if called_pot / 4 < self.ante => return Err(Restriction::PotTooSmall),
            Bet::Quarter => called_pot / 4,
            Bet::Half => called_pot / 2,
            Bet::Ping => self.ante,
            Bet::Double => highest,
        };
        if owed + raise < stack { Ok(owed + raise) } else { Err(Restriction::TooFewChips) }
    }

    /// Makes a move, and says what it cost.
    pub fn play(&mut self, bet: Bet) -> Result<Chips, Illegal> {
        let seat = self.turn.ok_or(Illegal)?;
        let cost = self.cost(seat, bet).map_err(|_| Illegal)?;
        self.chips[seat] -= cost;
        self.paid[seat] += cost;
        self.bets[seat] += cost;
        match bet {
            Bet::Die => self.live = self.live.without(seat),
            Bet::Check | Bet::Call => self.passive = self.passive.with(seat),
            _ => (self.raises, self.waiting) = (self.raises + 1, self.live),
        }
        self.waiting = self.waiting.without(seat);
        self.turn = self.next_to_ask(seat);
        Ok(cost)
    }

    /// The table after `bet`, or the same table if that is not on offer.
    pub fn after(mut self, bet: Bet) -> Self {
        self.play(bet).unwrap_or_default();
        self
    }

    /// The main pot and the side pots: one for each total that a seat still in has paid.
    pub fn pots(&self) -> ArrayVec<Pot, MAX_SEATS> {
        let (mut pots, mut floor, mut seats) = (ArrayVec::new(), 0, self.live);
        while let Some(level) = seats.iter().map(|seat| self.paid(seat)).min() {
            let chips = self.pot_up_to(level) - self.pot_up_to(floor);
            pots.push(Pot { number: pots.len(), chips, seats });
            seats = seats.iter().filter(|&seat| self.paid(seat) > level).collect();
            floor = level;
        }
        pots
    }

    fn highest(&self) -> Chips {
        self.bets.padded().iter().copied().max().unwrap_or(0)
    }

    fn owed(&self, seat: Seat) -> Chips {
        self.highest() - self.bets[seat]
    }

    fn has_rival_with_chips(&self, seat: Seat) -> bool {
        self.live.without(seat).iter().any(|rival| self.chips(rival) > 0)
    }

    fn next_to_ask(&self, from: Seat) -> Option<Seat> {
        let has_a_choice = |&seat: &Seat| {
            self.chips(seat) > 0 && (self.owed(seat) > 0 || self.has_rival_with_chips(seat))
        };
        self.waiting.round_from(from).find(has_a_choice).filter(|_| self.live.count() > 1)
    }
}
