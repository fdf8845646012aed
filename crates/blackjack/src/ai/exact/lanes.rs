//! Several numbers worked on side by side, in a form that the compiler turns into vector code.

use std::{
    array,
    ops::{Add, Mul},
};

pub const LANES: usize = 8;

#[derive(Clone, Copy)]
#[repr(align(64))]
pub struct Lanes(pub [f64; LANES]);

impl Lanes {
    pub const fn all(number: f64) -> Self {
        Self([number; LANES])
    }

    /// A number from each of `items`. The last of them fills any lanes that are left.
    #[inline]
    pub fn of<T>(items: &[T], number: impl Fn(&T) -> u8) -> Self {
        Self(array::from_fn(|lane| number(&items[lane.min(items.len() - 1)]).into()))
    }

    #[inline]
    pub fn map(self, change: impl Fn(f64) -> f64) -> Self {
        Self(self.0.map(change))
    }

    #[inline]
    fn zip(self, other: Self, combine: impl Fn(f64, f64) -> f64) -> Self {
        // Written out, since a lightly optimised build leaves calls in an iterator.
        let lane = |lane: usize| combine(self.0[lane], other.0[lane]);
        Self([lane(0), lane(1), lane(2), lane(3), lane(4), lane(5), lane(6), lane(7)])
    }
}

impl Add for Lanes {
    type Output = Self;

    #[inline]
    fn add(self, other: Self) -> Self {
        self.zip(other, f64::add)
    }
}

impl Mul for Lanes {
    type Output = Self;

    #[inline]
    fn mul(self, other: Self) -> Self {
        self.zip(other, f64::mul)
    }
}
