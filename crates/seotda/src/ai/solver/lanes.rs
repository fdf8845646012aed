//! The numbers that the solver works in, one at a time and side by side.

use std::ops::{Add, AddAssign, Mul, Sub};

/// The solver works in `f32` for speed, and is checked in `f64`.
pub trait Real:
    Copy
    + Default
    + From<f32>
    + Add<Output = Self>
    + Sub<Output = Self>
    + Mul<Output = Self>
    + AddAssign
{
}
impl Real for f32 {}
impl Real for f64 {}
impl<T: Real> Real for Lanes<T> {}

const LANES: usize = 8;

/// The same number for several ranges. Each is rounded as it would be alone.
#[derive(Clone, Copy, Default)]
pub struct Lanes<T>([T; LANES]);

/// Replaces each of `ranges` with what `evaluate` makes of it.
///
/// Looking holdings up by their cards defeats vector instructions within one range, but every
/// range needs the same look-ups.
pub fn side_by_side<T: Real, const N: usize>(
    ranges: &mut Vec<[T; N]>,
    evaluate: impl Fn(&[Lanes<T>; N]) -> [Lanes<T>; N],
) {
    let count = ranges.len();
    ranges.resize(count.next_multiple_of(LANES), [T::default(); N]);
    let mut turned = [Lanes::default(); N];
    for batch in ranges.as_chunks_mut::<LANES>().0 {
        for (held, lanes) in turned.iter_mut().enumerate() {
            (0..LANES).for_each(|lane| lanes.0[lane] = batch[lane][held]);
        }
        for (held, lanes) in evaluate(&turned).iter().enumerate() {
            (0..LANES).for_each(|lane| batch[lane][held] = lanes.0[lane]);
        }
    }
    ranges.truncate(count);
}

impl<T: Real> From<f32> for Lanes<T> {
    #[inline(always)]
    fn from(number: f32) -> Self {
        Self([number.into(); LANES])
    }
}

macro_rules! lane_by_lane {
    ($($operation:ident::$method:ident),*) => {$(
        impl<T: Real> $operation for Lanes<T> {
            type Output = Self;

            #[inline(always)]
            fn $method(mut self, other: Self) -> Self {
                for lane in 0..LANES {
                    self.0[lane] = self.0[lane].$method(other.0[lane]);
                }
                self
            }
        }
    )*};
}
lane_by_lane!(Add::add, Sub::sub, Mul::mul);

impl<T: Real> AddAssign for Lanes<T> {
    #[inline(always)]
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}
