//! An embedding or a hidden layer, quantised.

use super::features::Feature;

pub const WIDTH: usize = 64;
/// What a whole number stands for.
pub const QUANTUM: f32 = 0.01;

/// Whole numbers are quick to add, and give the same sums on every machine. They stay far from
/// their limits; the operations wrap only so that a debug build is as quick.
#[derive(Clone, Copy, Debug, PartialEq)]
#[repr(align(64))]
pub struct Vector(pub [i16; WIDTH]);

impl Vector {
    pub const ZERO: Self = Self([0; WIDTH]);

    /// The sum of the embeddings of `features`.
    #[inline]
    pub fn sum(embeddings: &[Self], features: &[Feature]) -> Self {
        let mut sums = [0_i16; WIDTH];
        for feature in features {
            let Self(terms) = &embeddings[feature.index()];
            for lane in 0..WIDTH {
                sums[lane] = sums[lane].wrapping_add(terms[lane]);
            }
        }
        Self(sums)
    }

    #[inline]
    pub fn relu(self) -> Self {
        Self(std::array::from_fn(|lane| self.0[lane].max(0)))
    }

    /// Inlined after the ReLU, it would lose the instruction that multiplies and adds 16-bit pairs.
    #[inline(never)]
    pub fn dot(&self, other: &Self) -> f32 {
        let products = (0..WIDTH).map(|lane| i32::from(self.0[lane]) * i32::from(other.0[lane]));
        products.fold(0, i32::wrapping_add) as f32 * (QUANTUM * QUANTUM)
    }
}
