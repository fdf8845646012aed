//! An embedding or a hidden layer, quantised.

use super::features::Feature;

pub const WIDTH: usize = 128;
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
        let mut total = Self::ZERO;
        // Half at a time, since only that many sums stay in registers.
        for (half, place) in total.0.as_chunks_mut::<{ WIDTH / 2 }>().0.iter_mut().enumerate() {
            let mut sums = [0_i16; WIDTH / 2];
            for feature in features {
                let terms = &embeddings[feature.index()].0[half * WIDTH / 2..];
                for lane in 0..WIDTH / 2 {
                    sums[lane] = sums[lane].wrapping_add(terms[lane]);
                }
            }
            *place = sums;
        }
        total
    }

    #[inline]
    pub fn relu(mut self) -> Self {
        for lane in &mut self.0 {
            *lane = (*lane).max(0);
        }
        self
    }

    /// Only in blocks of 32 and not inlined does it compile to whole registers of 16-bit products.
    #[inline(never)]
    pub fn dot(&self, other: &Self) -> f32 {
        let mut total = 0_i32;
        for block in 0..WIDTH / 32 {
            let mut sum = 0_i32;
            for lane in 32 * block..32 * (block + 1) {
                sum = sum.wrapping_add(i32::from(self.0[lane]) * i32::from(other.0[lane]));
            }
            total = total.wrapping_add(sum);
        }
        total as f32 * (QUANTUM * QUANTUM)
    }
}
