//! How much a counter bets at each true count.

use std::ops::RangeInclusive;

use crate::rules::System;

/// The units that one bet may have. 0 sits the round out.
pub const UNITS: RangeInclusive<u16> = 0..=1000;
/// The highest Hi-Lo count that may have a bet of its own.
const MAX_COUNT: f64 = 20.0;
/// The Hi-Lo counts at which an even ramp leaves the bottom of its spread, and reaches the top.
const EVEN_RAMP: [f64; 2] = [1.0, 5.0];

/// The counts that may have a bet of their own are those from minus this up to this.
pub fn reach(system: System, decks: u8) -> i32 {
    // A running count starts further down with each deck, and strays further.
    let drift = if system.is_balanced() { 0 } else { 5 * i32::from(decks) };
    (MAX_COUNT * system.scale().max(1.0)).ceil() as i32 + drift
}

/// The least and the most units that a counter bets.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Spread {
    pub least: u16,
    pub most: u16,
}

impl Spread {
    pub const USUAL: Self = Self { least: 1, most: 12 };
}

/// The units bet at each true count. The first step holds below it too, and the last above it.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
pub struct Ramp {
    /// The count of the first step.
    #[serde(rename = "ramp_from")]
    pub from: i32,
    #[serde(rename = "ramp")]
    pub units: Vec<u16>,
}

impl Ramp {
    /// `units` must not be empty.
    pub fn new(from: i32, mut units: Vec<u16>) -> Self {
        while matches!(units[..], [.., before, last] if before == last) {
            units.pop();
        }
        Self { from, units }
    }

    /// The shortest way to write these bets that starts at a count of 0 or lower.
    pub fn of(counts: RangeInclusive<i32>, bet: impl Fn(i32) -> u16) -> Self {
        let (first, last) = counts.into_inner();
        let from = (first..0).find(|&count| bet(count) != bet(count + 1)).unwrap_or(0);
        Self::new(from, (from..=last.max(0)).map(bet).collect())
    }

    /// Climbs through `spread` in equal steps, rounded down to whole units.
    pub fn even(Spread { least, most }: Spread, system: System, decks: u8) -> Self {
        // A running count is taken halfway through the shoe, and is the pivot at a true count of 4.
        let (pivot, half) = (system.pivot().as_f64(), f64::from(decks) / 2.0);
        let own = |count: f64| match system.is_balanced() {
            true => count * system.scale(),
            false => pivot + (count - pivot) * half,
        };
        let [bottom, top] = EVEN_RAMP.map(|count| own(count).round() as i32);
        let steps = (top - bottom).max(1);
        let more = |count: i32| i32::from(most - least) * (count - bottom).clamp(0, steps) / steps;
        Self::of(bottom..=bottom + steps, |count| least + more(count) as u16)
    }

    pub fn spread(&self) -> Spread {
        let bets = self.units.iter().copied();
        Spread { least: bets.clone().min().unwrap_or(0), most: bets.max().unwrap_or(0) }
    }

    pub fn bet(&self, true_count: i32) -> u16 {
        self.units[((true_count - self.from).max(0) as usize).min(self.units.len() - 1)]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_even_ramp_climbs_from_one_to_five() {
        let even = |spread, name: &str| Ramp::even(spread, name.parse().unwrap(), 6);
        let ramp = even(Spread::USUAL, "hi-lo");
        assert_eq!([-4, 1, 2, 3, 4, 5, 9].map(|count| ramp.bet(count)), [1, 1, 3, 6, 9, 12, 12]);
        assert_eq!(even(Spread { least: 2, most: 2 }, "hi-lo").units, [2]);
        let ko = even(Spread::USUAL, "ko");
        assert_eq!([-20, -5, 1, 7].map(|count| ko.bet(count)), [1, 1, 6, 12]);
    }
}
