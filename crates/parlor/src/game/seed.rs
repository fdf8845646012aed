//! One seed, and a generator of its own for everything that is drawn from it.

use std::time::{SystemTime, UNIX_EPOCH};

use rand::{Rng as _, SeedableRng, TryRng, rngs::SysRng};
use serde::{Deserialize, Serialize};

use crate::text::{Problem, within};

/// The generator. It is a named one, so a seed gives the same numbers on any machine.
pub type Rng = rand::rngs::Xoshiro256PlusPlus;

/// What all chance in a sitting, an arena or a simulation comes from.
///
/// ```
/// use parlor::{Purpose, Seed};
/// use rand::RngExt;
///
/// let roll = |round| Seed(7).rng(Purpose::Chance, round, 0).random_range(0..1_000_000);
/// assert_eq!(roll(3), roll(3));
/// assert_ne!(roll(3), roll(4));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Seed(pub u64);

/// What a generator is for. Purposes never share numbers, so an opponent cannot change a deal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    /// A shuffle, a lot or a piece of food.
    Chance = 1,
    /// A computer's move or a hint.
    Decision = 2,
    /// The seed of a sitting that follows this one.
    Sequel = 3,
}

impl Seed {
    /// A seed that nobody can foresee.
    pub fn fresh() -> Self {
        Self::of_test().unwrap_or_else(Self::random)
    }

    /// The seed that a test gives a test build, so that no test leaves anything to luck.
    pub(crate) fn of_test() -> Option<Self> {
        let seed = std::env::var("PARLOR_TEST_SEED").ok().filter(|_| cfg!(feature = "testing"))?;
        seed.parse().ok().map(Self)
    }

    /// One that differs from run to run, even in a test.
    pub(crate) fn random() -> Self {
        let clock = || SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default().as_nanos();
        Self::from_bits(SysRng.try_next_u64().unwrap_or_else(|_| clock() as u64))
    }

    /// The seed of a sitting that follows this one.
    pub(crate) fn sequel(self) -> Self {
        Self::from_bits(self.rng(Purpose::Sequel, 0, 0).next_u64())
    }

    /// Many readers of JSON keep only 53 bits of a number, and a seed must survive them.
    fn from_bits(bits: u64) -> Self {
        Self(bits % (1 << f64::MANTISSA_DIGITS))
    }

    /// The generator for the `nth` use of a purpose in a round. No state is carried from one
    /// use to the next, so resuming, undoing and threads need none.
    #[inline]
    pub fn rng(self, purpose: Purpose, round: u64, nth: u64) -> Rng {
        Rng::seed_from_u64(self.key(purpose, round, nth))
    }

    /// What that generator is seeded with.
    #[inline]
    pub(crate) fn key(self, purpose: Purpose, round: u64, nth: u64) -> u64 {
        [purpose as u64, round, nth].into_iter().fold(self.0, |key, part| scramble(key) ^ part)
    }
}

/// The output function of SplitMix64 (Steele, Lea and Flood, 2014).
#[inline]
fn scramble(key: u64) -> u64 {
    let key = key.wrapping_add(0x9e37_79b9_7f4a_7c15);
    let key = (key ^ key >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let key = (key ^ key >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    key ^ key >> 31
}

impl std::str::FromStr for Seed {
    type Err = Problem;

    fn from_str(text: &str) -> Result<Self, Problem> {
        within(0..=u64::MAX)(text).map(Self)
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    #[test]
    fn a_seed_that_nobody_chose_survives_a_float() {
        for Seed(seed) in (0..100).flat_map(|nth| [Seed::fresh(), Seed(nth).sequel()]) {
            assert_eq!(seed as f64 as u64, seed);
        }
    }

    #[test]
    fn neighbouring_seeds_purposes_and_indices_share_no_numbers() {
        let mut seen = BTreeSet::new();
        for (seed, round, nth) in (0..8_000).map(|n| (n % 20, n / 20 % 20, n / 400)) {
            for purpose in [Purpose::Chance, Purpose::Decision] {
                assert!(seen.insert(Seed(seed).rng(purpose, round, nth).next_u64()));
            }
        }
    }
}
