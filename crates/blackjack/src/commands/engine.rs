//! Strategies and simulations, worked out on every core.

use std::ops::Range;

use anyhow::Result;
use parlor::{Console, Purpose, Seed, Threads};

use super::{counting::CountFlag, table::TableFlags};
use crate::{
    ai::{
        counting::indices::{self, Strategy},
        simulator::{ByCount, Simulator, simulator},
    },
    rules::{Casino, Rules, System, Value},
};

/// The rounds that are played from one generator.
pub const CHUNK: u64 = 1 << 18;
/// The most parts that a simulation is shared out in, so that their results take little memory.
const MAX_PARTS: u64 = 1000;

/// Basic strategy, or with a `system` a counter's.
pub fn strategy(
    rules: &Rules,
    system: Option<System>,
    threads: Threads,
    console: &Console,
) -> Result<Strategy> {
    let columns = threads.map_chunks(console, Value::ALL.len() as u64, 1, |up| {
        indices::columns(rules, system, Value::ALL[up.start as usize], &|_| true)
    })?;
    Ok(Strategy::from_columns(rules, system, &columns))
}

// For `chart` and `counts`.
#[derive(clap::Args)]
pub struct ExactFlags {
    #[command(flatten)]
    pub count: CountFlag,
    #[command(flatten)]
    pub threads: Threads,
    #[command(flatten)]
    pub table: TableFlags,
}

#[derive(clap::Args)]
pub struct SimulationFlags {
    /// The same seed gives the same result (0 to 2^64-1)
    ///
    /// 시드가 같으면 결과도 같습니다 (0~2^64-1)
    #[arg(long, value_name = "N")]
    seed: Option<Seed>,
    #[command(flatten)]
    threads: Threads,
    #[command(flatten)]
    pub table: TableFlags,
}

impl SimulationFlags {
    /// For a flat bettor, or for a counter with this `system`.
    pub fn prepare(&self, system: Option<System>, console: &Console) -> Result<Job> {
        let (Casino { rules, cut, .. }, threads) = (self.table.casino()?, self.threads);
        let simulator = simulator(&rules, cut, &strategy(&rules, system, threads, console)?);
        Ok(Job { simulator, seed: self.seed.unwrap_or_else(Seed::fresh), threads })
    }
}

/// A simulation that is ready to be played.
pub struct Job {
    simulator: Box<dyn Simulator>,
    pub seed: Seed,
    threads: Threads,
}

impl Job {
    /// Plays these `rounds` of all that the seed gives. They must start at a multiple of [`CHUNK`].
    pub fn play(&self, rounds: Range<u64>, console: &Console) -> Result<ByCount> {
        let total = rounds.end - rounds.start;
        let part = total.div_ceil(MAX_PARTS).next_multiple_of(CHUNK);
        let parts = self.threads.map_chunks(console, total, part, |part| {
            let mut sum = ByCount::default();
            for first in part.clone().step_by(CHUNK as usize) {
                let mut rng = self.seed.rng(Purpose::Chance, rounds.start + first, 0);
                sum += &self.simulator.play(CHUNK.min(part.end - first), &mut rng);
            }
            sum
        })?;
        let mut sum = ByCount::default();
        parts.iter().for_each(|part| sum += part);
        Ok(sum)
    }
}
