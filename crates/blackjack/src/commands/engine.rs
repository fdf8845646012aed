//! Strategies and simulations, worked out on every core.

use std::ops::Range;

use anyhow::Result;
use parlor::{Console, Purpose, Seed, Threads};

use crate::{
    ai::{
        indices::Strategy,
        simulator::{ByCount, Simulator},
    },
    rules::{Rules, Value},
};

/// The rounds that are played from one generator.
pub const CHUNK: u64 = 1 << 18;
/// The most parts that a simulation is shared out in, so that their results take little memory.
const MOST_PARTS: u64 = 1000;

/// Basic strategy, or with `counts` a counter's.
pub fn strategy(
    rules: &Rules,
    counts: bool,
    threads: Threads,
    console: &Console,
) -> Result<Strategy> {
    let columns = threads.map_chunks(console, Value::ALL.len() as u64, 1, |up| {
        Strategy::columns(rules, Value::ALL[up.start as usize], counts)
    })?;
    Ok(Strategy::from_columns(rules, &columns))
}

/// Plays these `rounds` of all that `seed` gives. They must start at a multiple of [`CHUNK`].
pub fn simulate(
    simulator: &Simulator,
    rounds: Range<u64>,
    seed: Seed,
    threads: Threads,
    console: &Console,
) -> Result<ByCount> {
    let total = rounds.end - rounds.start;
    let part = total.div_ceil(MOST_PARTS).next_multiple_of(CHUNK);
    let parts = threads.map_chunks(console, total, part, |part| {
        let mut sum = ByCount::default();
        for first in part.clone().step_by(CHUNK as usize) {
            let mut rng = seed.rng(Purpose::Chance, rounds.start + first, 0);
            sum += &simulator.play(CHUNK.min(part.end - first), &mut rng);
        }
        sum
    })?;
    let mut sum = ByCount::default();
    parts.iter().for_each(|part| sum += part);
    Ok(sum)
}
