//! A value for each seat, kept inline so that search can copy a position.

use std::ops::{Deref, DerefMut, Index, IndexMut};

use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

use crate::game::seats::Seat;

/// A value for each seat of a table of at most `MAX`. In JSON it is a list.
///
/// ```
/// use parlor::{PerSeat, Seat};
///
/// let chips: PerSeat<u64, 5> = PerSeat::from_fn(2, |seat| 100 + u64::from(seat.0));
/// assert_eq!((chips[Seat(1)], chips.len()), (101, 2));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct PerSeat<T, const MAX: usize> {
    values: [T; MAX],
    seats: u8,
}

impl<T: Default, const MAX: usize> PerSeat<T, MAX> {
    /// The default for each of `seats`.
    #[inline]
    pub fn new(seats: usize) -> Self {
        Self::from_fn(seats, |_| T::default())
    }

    /// What `each` gives for each of `seats`.
    #[inline]
    pub fn from_fn(seats: usize, mut each: impl FnMut(Seat) -> T) -> Self {
        assert!(seats <= MAX, "too many seats");
        let value = |at| if at < seats { each(Seat(at as u8)) } else { T::default() };
        Self { values: std::array::from_fn(value), seats: seats as u8 }
    }
}

impl<T, const MAX: usize> PerSeat<T, MAX> {
    /// What `each` makes of each seat's value.
    #[inline]
    pub fn map<U: Default>(&self, mut each: impl FnMut(&T) -> U) -> PerSeat<U, MAX> {
        PerSeat::from_fn(self.len(), |seat| each(&self[seat]))
    }

    /// The values, with the default for a seat that is not there: a fixed length needs no loop.
    #[inline]
    pub fn padded(&self) -> &[T; MAX] {
        &self.values
    }
}

impl<T: Default, const MAX: usize> Default for PerSeat<T, MAX> {
    fn default() -> Self {
        Self::new(0)
    }
}

impl<T: Default, const MAX: usize> FromIterator<T> for PerSeat<T, MAX> {
    fn from_iter<I: IntoIterator<Item = T>>(values: I) -> Self {
        let mut all = Self::default();
        for value in values {
            all.values[usize::from(all.seats)] = value;
            all.seats += 1;
        }
        all
    }
}

impl<T, const MAX: usize> Deref for PerSeat<T, MAX> {
    type Target = [T];

    #[inline]
    fn deref(&self) -> &[T] {
        &self.values[..self.seats.into()]
    }
}

impl<T, const MAX: usize> DerefMut for PerSeat<T, MAX> {
    #[inline]
    fn deref_mut(&mut self) -> &mut [T] {
        &mut self.values[..self.seats.into()]
    }
}

impl<T, const MAX: usize> Index<Seat> for PerSeat<T, MAX> {
    type Output = T;

    #[inline]
    fn index(&self, seat: Seat) -> &T {
        &self.values[seat.index()]
    }
}

impl<T, const MAX: usize> IndexMut<Seat> for PerSeat<T, MAX> {
    #[inline]
    fn index_mut(&mut self, seat: Seat) -> &mut T {
        &mut self.values[seat.index()]
    }
}

impl<T: Serialize, const MAX: usize> Serialize for PerSeat<T, MAX> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.iter())
    }
}

impl<'de, T: Default + Deserialize<'de>, const MAX: usize> Deserialize<'de> for PerSeat<T, MAX> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let values = Some(Vec::deserialize(deserializer)?).filter(|values| values.len() <= MAX);
        values.map(Self::from_iter).ok_or_else(|| D::Error::custom("too many seats"))
    }
}
