//! How many seats a table has, and a value for each of them.

use std::ops::RangeInclusive;

use parlor::{Illegal, Seat};
use serde::{Deserialize, Serialize};

/// A value for each seat that plays a round.
pub type PerSeat<T> = parlor::PerSeat<T, 3>;

/// A value for each seat at the table, whether it plays or sits out.
pub type AllSeats<T> = parlor::PerSeat<T, MAX_SEATS>;

const MAX_SEATS: usize = 6;
pub const SEAT_COUNTS: RangeInclusive<usize> = 2..=MAX_SEATS;

/// The number of seats that play a round.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "usize", try_from = "usize")]
pub enum Players {
    #[default]
    Two = 2,
    Three = 3,
}

impl Players {
    pub const MAX: usize = 3;
    pub const COUNTS: RangeInclusive<usize> = 2..=Self::MAX;

    pub const fn count(self) -> usize {
        self as usize
    }

    pub fn seats(self) -> impl Iterator<Item = Seat> + Clone {
        (0..self as u8).map(Seat)
    }

    /// Every seat but `seat`, in order of play from it.
    #[inline]
    pub fn others(self, mut seat: Seat) -> impl Iterator<Item = Seat> + Clone {
        (1..self as u8).map(move |_| {
            seat = seat.next(self.count());
            seat
        })
    }
}

impl From<Players> for usize {
    fn from(players: Players) -> Self {
        players.count()
    }
}

impl TryFrom<usize> for Players {
    type Error = Illegal;

    fn try_from(count: usize) -> Result<Self, Illegal> {
        [Self::Two, Self::Three].into_iter().find(|players| players.count() == count).ok_or(Illegal)
    }
}
