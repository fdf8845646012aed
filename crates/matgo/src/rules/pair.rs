//! Something that each of the two seats has.

use std::ops::{Index, IndexMut};

use parlor::Seat;
use serde::Serialize;

pub const BOTH: [Seat; 2] = [Seat(0), Seat(1)];

pub const fn other(seat: Seat) -> Seat {
    Seat(seat.0 ^ 1)
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Pair<T>(pub [T; 2]);

impl<T> Pair<T> {
    pub fn from_fn(each: impl FnMut(Seat) -> T) -> Self {
        Self(BOTH.map(each))
    }
}

impl<T> Index<Seat> for Pair<T> {
    type Output = T;

    fn index(&self, seat: Seat) -> &T {
        &self.0[seat.index() & 1]
    }
}

impl<T> IndexMut<Seat> for Pair<T> {
    fn index_mut(&mut self, seat: Seat) -> &mut T {
        &mut self.0[seat.index() & 1]
    }
}
