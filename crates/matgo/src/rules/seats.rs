//! How many seats a table has, and a value for each of them.

use std::ops::{Index, IndexMut, RangeInclusive};

use parlor::{Illegal, Seat};
use serde::{Deserialize, Serialize, Serializer};

/// The number of seats.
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

    /// The seat that plays after `seat`.
    pub const fn after(self, seat: Seat) -> Seat {
        seat.next(self.count())
    }

    /// Every seat but `seat`, in order of play from it.
    pub fn others(self, mut seat: Seat) -> impl Iterator<Item = Seat> + Clone {
        (1..self as u8).map(move |_| {
            seat = self.after(seat);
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

/// A value for each seat. In JSON it is a list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PerSeat<T> {
    values: [T; Players::MAX],
    players: Players,
}

impl<T: Default> PerSeat<T> {
    /// The default for every seat.
    pub fn new(players: Players) -> Self {
        Self { values: Default::default(), players }
    }

    #[inline]
    pub fn from_fn(players: Players, mut each: impl FnMut(Seat) -> T) -> Self {
        let value = |at| if at < players.count() { each(Seat(at as u8)) } else { T::default() };
        Self { values: std::array::from_fn(value), players }
    }
}

impl<T> PerSeat<T> {
    pub fn map<U: Default>(&self, mut each: impl FnMut(&T) -> U) -> PerSeat<U> {
        PerSeat::from_fn(self.players, |seat| each(&self[seat]))
    }

    /// The values, with the default for a seat that is not there: a fixed length needs no loop.
    pub fn padded(&self) -> &[T; Players::MAX] {
        &self.values
    }

    pub fn iter(&self) -> std::slice::Iter<'_, T> {
        self.values[..self.players.count()].iter()
    }
}

impl<T> Index<Seat> for PerSeat<T> {
    type Output = T;

    fn index(&self, seat: Seat) -> &T {
        &self.values[seat.index()]
    }
}

impl<T> IndexMut<Seat> for PerSeat<T> {
    fn index_mut(&mut self, seat: Seat) -> &mut T {
        &mut self.values[seat.index()]
    }
}

impl<T: Serialize> Serialize for PerSeat<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.iter())
    }
}
