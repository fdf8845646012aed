//! What is fixed for a sitting.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::Count;

pub const TARGETS: RangeInclusive<u32> = 2..=1_000_000;
pub const MAXIMA: RangeInclusive<u8> = 2..=100;
pub const SEATS: RangeInclusive<usize> = 2..=8;

/// The rules in force.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Variant {
    /// The losing number.
    pub target: u32,
    pub max: Count,
    pub no_repeat: bool,
}

impl Default for Variant {
    fn default() -> Self {
        Self { target: 31, max: Count(3), no_repeat: false }
    }
}

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Options {
    #[serde(flatten)]
    pub variant: Variant,
    /// Whether seat 0 opens the sitting by choosing who leads.
    pub choose_order: bool,
}
