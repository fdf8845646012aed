//! The cards of one hand as a key.

use std::{
    collections::HashMap,
    hash::{BuildHasherDefault, Hasher},
};

use crate::rules::Value;

/// No hand has 32 cards.
const BITS: usize = 5;

/// A hand's cards in no order, as a count of each value in one word.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct CardSet(u64);

impl CardSet {
    pub fn with(self, card: Value) -> Self {
        Self(self.0 + (1 << (BITS * card.index())))
    }

    pub fn count(self, card: Value) -> u8 {
        (self.0 >> (BITS * card.index())) as u8 % (1 << BITS)
    }

    /// A word that differs for other cards or other `tags`, each of which must be below 64.
    pub fn tagged(self, tags: [u8; 2]) -> u64 {
        self.0 << 12 | u64::from(tags[0]) << 6 | u64::from(tags[1])
    }

    /// Its highest card, and the others. It must have one.
    pub fn split_highest(self) -> (Value, Self) {
        let index = self.0.ilog2() as usize / BITS;
        (Value::ALL[index], Self(self.0 - (1 << (BITS * index))))
    }
}

/// A map for keys of a word or two. With the usual hasher, look-ups would cost as much as the sums.
pub type CardMap<K, V> = HashMap<K, V, BuildHasherDefault<WordHasher>>;

/// 2^64 divided by the golden ratio, the multiplier of Fibonacci hashing.
const GOLDEN_RATIO: u128 = 0x9e37_79b9_7f4a_7c15;

/// Multiplies, and folds the two halves of the product together.
#[derive(Default)]
pub struct WordHasher(u64);

impl Hasher for WordHasher {
    fn write(&mut self, bytes: &[u8]) {
        bytes.iter().for_each(|&byte| self.write_u64(byte.into()));
    }

    fn write_u64(&mut self, word: u64) {
        let wide = u128::from(self.0 ^ word) * GOLDEN_RATIO;
        self.0 = (wide >> 64) as u64 ^ wide as u64;
    }

    fn finish(&self) -> u64 {
        self.0
    }
}
