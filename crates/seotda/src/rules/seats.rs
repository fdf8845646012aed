//! Several seats at once.

use std::ops::RangeInclusive;

use parlor::Seat;
use serde::{Deserialize, Serialize};

pub const MAX_SEATS: usize = 5;
pub const SEATS: RangeInclusive<usize> = 2..=MAX_SEATS;

pub type PerSeat<T> = parlor::PerSeat<T, MAX_SEATS>;

/// A set of seats, with a bit for each. In JSON it is a list.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "Vec<Seat>", from = "Vec<Seat>")]
pub struct SeatSet(u8);

impl SeatSet {
    pub fn contains(self, seat: Seat) -> bool {
        self.0 >> seat.0 & 1 == 1
    }

    pub fn count(self) -> usize {
        self.0.count_ones() as usize
    }

    pub fn with(self, seat: Seat) -> Self {
        Self(self.0 | 1 << seat.0)
    }

    pub fn without(self, seat: Seat) -> Self {
        Self(self.0 & !(1 << seat.0))
    }

    /// The only seat, if there is just one.
    pub fn alone(self) -> Option<Seat> {
        self.0.is_power_of_two().then(|| Seat(self.0.trailing_zeros() as u8))
    }

    pub fn iter(self) -> impl Iterator<Item = Seat> + Clone {
        self.round_from(Seat(0))
    }

    /// The seats in order of play from the place of `first`, which need not be among them.
    pub fn round_from(self, first: Seat) -> impl Iterator<Item = Seat> + Clone {
        let places = (first.0..MAX_SEATS as u8).chain(0..first.0);
        places.map(Seat).filter(move |&seat| self.contains(seat))
    }
}

impl FromIterator<Seat> for SeatSet {
    fn from_iter<I: IntoIterator<Item = Seat>>(seats: I) -> Self {
        seats.into_iter().fold(Self::default(), Self::with)
    }
}

impl From<SeatSet> for Vec<Seat> {
    fn from(seats: SeatSet) -> Self {
        seats.iter().collect()
    }
}

impl From<Vec<Seat>> for SeatSet {
    fn from(seats: Vec<Seat>) -> Self {
        seats.into_iter().filter(|seat| seat.index() < MAX_SEATS).collect()
    }
}
