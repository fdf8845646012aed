//! How fast the snake goes in real time.

use std::time::Duration;

/// The growth at which the snake is half as fast again. It never quite gets twice as fast.
const HALF_WAY: f64 = 50.0;

/// The time for one move.
pub fn tick(speed: u8, length: usize) -> Duration {
    let growth = (length - 1) as f64;
    Duration::from_secs_f64(1.0 / (f64::from(speed) * (1.0 + growth / (growth + HALF_WAY))))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_speed_rises_with_length_and_never_doubles() {
        let ticks = [1, 2, 51, 10_000].map(|length| tick(10, length).as_millis());
        assert_eq!(ticks, [100, 98, 66, 50]);
    }
}
