//! Chips, exactly.

use std::{
    fmt,
    ops::{Add, RangeInclusive, Sub},
};

use serde::{Deserialize, Deserializer, Serialize, Serializer};

/// What a player may sit down with.
pub const CHIPS: RangeInclusive<u64> = 1..=1_000_000_000;
/// The largest bet, which can still be doubled within 64 bits.
pub const MAX_BET: u64 = 9_000_000_000_000_000_000;

/// An amount in tenths of a chip: whole bets at 3:2, at 6:5 and halved all come out even.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Money(i128);

impl Money {
    pub const ZERO: Self = Self(0);

    pub const fn from_tenths(tenths: i64) -> Self {
        Self(tenths as i128)
    }

    pub const fn from_chips(chips: u64) -> Self {
        Self(10).times(chips)
    }

    pub const fn times(self, factor: u64) -> Self {
        Self(self.0 * factor as i128)
    }

    pub const fn half(self) -> Self {
        Self(self.0 / 2)
    }

    pub const fn tenths(self) -> i128 {
        self.0
    }

    /// The whole chips in it, or 0 of a debt.
    pub fn whole_chips(self) -> u64 {
        (self.0 / 10).max(0).try_into().unwrap_or(u64::MAX)
    }

    pub fn as_f64(self) -> f64 {
        self.0 as f64 / 10.0
    }
}

impl Add for Money {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0)
    }
}

impl Sub for Money {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 - other.0)
    }
}

impl fmt::Display for Money {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (sign, size) = (if self.0 < 0 { "-" } else { "" }, self.0.unsigned_abs());
        match (size / 10, size % 10) {
            (chips, 0) => write!(f, "{sign}{chips}"),
            (chips, tenths) => write!(f, "{sign}{chips}.{tenths}"),
        }
    }
}

impl Serialize for Money {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match i64::try_from(self.0 / 10) {
            Ok(chips) if self.0 % 10 == 0 => serializer.serialize_i64(chips),
            _ => serializer.serialize_f64(self.as_f64()),
        }
    }
}

impl<'de> Deserialize<'de> for Money {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        f64::deserialize(deserializer).map(|chips| Self((10.0 * chips).round() as i128))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn text_and_json_agree() {
        for (tenths, text) in [(0, "0"), (75, "7.5"), (-5, "-0.5"), (84, "8.4"), (-200, "-20")] {
            let money = Money::from_tenths(tenths);
            assert_eq!([money.to_string(), serde_json::to_string(&money).unwrap()], [text; 2]);
        }
    }
}
