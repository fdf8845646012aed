//! `blackjack simulate`.

use std::time::Instant;

use anyhow::Result;
use parlor::{App, within};

use super::{
    counting::{self, CountFlag, RampFlags},
    engine::SimulationFlags,
};
use crate::{
    ai::counting::ramp::{Ramp, Spread},
    rules::Casino,
    ui::{output::Output, reports::simulation::Simulation},
};

#[derive(clap::Args)]
#[command(mut_arg("ramp", |ramp| ramp.requires("count").conflicts_with("spread")))]
pub struct Flags {
    /// Rounds to play, 1 to 100,000,000,000
    ///
    /// 돌릴 판 수, 1~100,000,000,000
    #[arg(long, value_name = "N", default_value_t = 10_000_000, value_parser = within(1..=100_000_000_000_u64))]
    rounds: u64,
    #[command(flatten)]
    count: CountFlag,
    /// A counter's least and most units, each 0 to 1,000 (default: 1-12)
    ///
    /// 카운팅할 때의 최소-최대 베팅 단위, 각각 0~1,000 (기본: 1-12)
    #[arg(long, value_name = "MIN-MAX", requires = "count", value_parser = counting::spread)]
    spread: Option<Spread>,
    #[command(flatten)]
    ramp: RampFlags,
    #[command(flatten)]
    simulation: SimulationFlags,
}

pub fn run(flags: &Flags, App { mut console, .. }: App) -> Result<()> {
    let (count, start) = (flags.count.count, Instant::now());
    let casino = Casino { count, ..flags.simulation.table.casino()? };
    let even =
        |system| Ramp::even(flags.spread.unwrap_or(Spread::USUAL), system, casino.rules.decks);
    let ramp = flags.ramp.ramp(casino.system(), casino.rules.decks)?.or(count.map(even));
    let job = flags.simulation.prepare(count, &console)?;
    let (by_count, seed) = (job.play(0..flags.rounds, &console)?, job.seed);
    let report = Simulation::new(&casino, &by_count, ramp, seed, start.elapsed());
    let output = Output::of(&console);
    console.report(&report, |_| report.tell(&casino, output))
}
