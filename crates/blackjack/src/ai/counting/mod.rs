//! Counting cards: how good a system is, how a counter plays and bets, and what that earns.

pub mod correlation;
pub mod indices;
pub mod insurance;
pub mod performance;
pub mod plan;
pub mod ramp;
mod skewed;

use std::ops::RangeInclusive;

use crate::rules::System;

/// The highest Hi-Lo count that has a chart of its own. Beyond it, no play changes.
const MAX_INDEX: f64 = 10.0;

/// The true counts that have a chart of their own. Without true counts there is one chart.
pub fn counts(system: Option<System>) -> RangeInclusive<i32> {
    let scale = system.filter(System::is_balanced).map_or(0.0, |system| system.scale());
    let limit = (MAX_INDEX * scale).ceil() as i32;
    -limit..=limit
}

/// A count that is rounded down stands for all from itself up to the next.
fn middle(true_count: i32) -> f64 {
    f64::from(true_count) + 0.5
}
