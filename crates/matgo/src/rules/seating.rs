//! Who of the seats at the table play a round.
//!
//! A [`Table`] knows only the two or three who play, and numbers them from 0: those
//! are its sides. With up to three seats, a seat and its side have the same number.

use cards::hwatu::CardSet;
use parlor::Seat;
use serde::{Deserialize, Serialize};

use super::{
    AllSeats, MonthCounts, PerSeat, Players, Table,
    groups::{BONUS, BRIGHTS, DOUBLES, PLAIN},
};

/// The cards that are worth a point each in a sale.
const SALEABLE: CardSet = CardSet::from_bits(BRIGHTS.bits() | DOUBLES.bits() | BONUS.bits());

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Role {
    #[default]
    Undecided,
    /// 연사 금지: it dropped in the round before, and cannot drop again.
    Bound,
    Playing,
    Dropped,
    /// 광팔기: three were in before it. These are the cards that it showed.
    Sold(CardSet),
}

impl Role {
    pub fn is_out(self) -> bool {
        matches!(self, Self::Dropped | Self::Sold(_))
    }

    /// The cards that it showed in a sale, if any.
    pub fn shown(&self) -> CardSet {
        if let Self::Sold(cards) = *self { cards } else { CardSet::EMPTY }
    }
}

/// What a seller shows of its hand: nothing, unless the sale is worth something.
pub fn sale_of(hand: CardSet) -> CardSet {
    let triples = MonthCounts::of(hand).at_least(3);
    if (hand & SALEABLE).is_empty() { CardSet::EMPTY } else { hand & (SALEABLE | triples) }
}

/// What each of the two who joined pays for a sale.
pub fn sale_points(shown: CardSet) -> u8 {
    let has_triple = !MonthCounts::of(shown).at_least(3).is_empty();
    ((shown & SALEABLE).len() as u8) << u8::from(has_triple)
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Seating {
    pub leader: Seat,
    pub roles: AllSeats<Role>,
    /// The seats that are in so far, from the lowest up: the seat of each side.
    players: PerSeat<Seat>,
}

impl Seating {
    pub fn new(seats: usize, leader: Seat) -> Self {
        let is_in = |seat| seats <= Players::MAX || seat == leader;
        let role = |seat| if is_in(seat) { Role::Playing } else { Role::Undecided };
        let players = Seat::all(seats).filter(|&seat| is_in(seat)).collect();
        Self { leader, roles: AllSeats::from_fn(seats, role), players }
    }

    /// That of the round after this one.
    pub fn next(&self, leader: Seat) -> Self {
        let mut next = Self::new(self.roles.len(), leader);
        for seat in self.in_order().filter(|&seat| self.roles[seat] == Role::Dropped) {
            next.roles[seat] = Role::Bound;
        }
        next
    }

    /// Whether some seats sit each round out.
    pub fn is_large(&self) -> bool {
        self.roles.len() > Players::MAX
    }

    /// Every seat, from the leader on.
    pub fn in_order(&self) -> impl Iterator<Item = Seat> + Clone + use<> {
        let seats = self.roles.len();
        std::iter::successors(Some(self.leader), move |seat| Some(seat.next(seats))).take(seats)
    }

    /// The seats that are in so far, from the leader on.
    pub fn playing(&self) -> impl Iterator<Item = Seat> {
        self.in_order().filter(|&seat| self.roles[seat] == Role::Playing)
    }

    /// The seats that are neither in nor out yet, from the one whose turn it is.
    pub fn undecided(&self) -> impl Iterator<Item = Seat> {
        self.in_order().filter(|&seat| matches!(self.roles[seat], Role::Undecided | Role::Bound))
    }

    /// The seat that is to join or drop.
    #[inline(never)]
    pub fn asked(&self) -> Option<Seat> {
        self.undecided().next()
    }

    /// How many more have to join.
    pub fn vacancies(&self) -> usize {
        Players::MAX.min(self.roles.len()) - self.players.len()
    }

    pub fn decide(&mut self, seat: Seat, role: Role) {
        self.roles[seat] = role;
        self.players = self.playing().collect();
        self.players.sort_unstable();
    }

    #[inline]
    pub fn seat_of(&self, side: Seat) -> Seat {
        self.players[side]
    }

    /// The side of a seat that plays, once all who play are known.
    #[inline]
    pub fn side_of(&self, seat: Seat) -> Option<Seat> {
        let side = self.players.iter().position(|&player| player == seat)?;
        (self.vacancies() == 0).then_some(Seat(side as u8))
    }

    /// Of a value for each seat, those of the sides.
    pub fn by_side<T: Clone>(&self, by_seat: &[T]) -> Vec<T> {
        self.players.iter().map(|seat| by_seat[seat.index()].clone()).collect()
    }

    /// For each seat, what `each` gives for its side, or else the default.
    #[inline]
    pub fn by_seat<T: Default>(&self, each: impl Fn(Seat) -> T) -> AllSeats<T> {
        let mut all = AllSeats::new(self.roles.len());
        for (&seat, side) in self.players.iter().zip(0..).filter(|_| self.vacancies() == 0) {
            all[seat] = each(Seat(side));
        }
        all
    }

    /// Cards that are known to have gone into the pile. A plain 피 is not told from its twin.
    pub fn sold(&self) -> CardSet {
        self.roles.iter().fold(CardSet::EMPTY, |all, role| all | role.shown()) - PLAIN
    }

    /// The points that each seat gains in a finished round.
    #[inline]
    pub fn net(&self, table: &Table) -> AllSeats<i64> {
        let of_sides = table.net();
        let mut net = self.by_seat(|side| of_sides[side]);
        if self.is_large() {
            self.in_order().for_each(|seat| net[seat] += self.net_of_sales(seat));
        }
        net
    }

    /// What `seat` gains by the sales: both who joined pay each seller.
    pub fn net_of_sales(&self, seat: Seat) -> i64 {
        let points = |role: &Role| i64::from(sale_points(role.shown()));
        match &self.roles[seat] {
            sold @ Role::Sold(_) => 2 * points(sold),
            Role::Playing if seat != self.leader => -self.roles.iter().map(points).sum::<i64>(),
            _ => 0,
        }
    }
}
