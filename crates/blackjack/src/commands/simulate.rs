//! `blackjack simulate`.

use std::time::Instant;

use anyhow::Result;
use parlor::{App, within};

use super::{counting, engine::SimulationFlags};
use crate::{
    ai::counting::{
        System,
        ramp::{Ramp, Spread},
    },
    ui::{output::Output, reports::simulation::Simulation},
};

#[derive(clap::Args)]
pub struct Flags {
    /// Rounds to play, 1 to 100,000,000,000
    ///
    /// 돌릴 판 수, 1~100,000,000,000
    #[arg(long, value_name = "N", default_value_t = 10_000_000, value_parser = within(1..=100_000_000_000_u64))]
    rounds: u64,
    /// Count cards: bet by the count, insure, and make the index plays
    ///
    /// 카드를 셉니다: 카운트에 따라 베팅, 인슈어런스, 플레이를 바꿉니다
    #[arg(long, value_name = "SYSTEM", value_parser = counting::system, num_args = 0..=1, default_missing_value = "hi-lo")]
    count: Option<System>,
    /// A counter's least and most units, each 0 to 1,000 (default: 1-12)
    ///
    /// 카운팅할 때의 최소-최대 베팅 단위, 각각 0~1,000 (기본: 1-12)
    #[arg(long, value_name = "MIN-MAX", requires = "count", value_parser = counting::spread)]
    spread: Option<Spread>,
    /// Units (0 to 1,000) at a true count of 0 or less, 1, 2 and so on, such as 1,2,4,8,12
    ///
    /// 트루 카운트가 0 이하, 1, 2, ...일 때 거는 단위(0~1,000). 예: 1,2,4,8,12
    #[arg(long, value_name = "UNITS", num_args = 1.., action = clap::ArgAction::Set, requires = "count", conflicts_with = "spread")]
    ramp: Vec<String>,
    #[command(flatten)]
    simulation: SimulationFlags,
}

pub fn run(flags: &Flags, App { mut console, .. }: App) -> Result<()> {
    let (casino, counts, start) =
        (flags.simulation.table.casino()?, flags.count.is_some(), Instant::now());
    let ramp = match (counts, flags.ramp.is_empty()) {
        (false, _) => None,
        (true, true) => Some(Ramp::even(flags.spread.unwrap_or(Spread::USUAL))),
        (true, false) => {
            Some(counting::ramp(&flags.ramp.join(" ")).map_err(|error| error.about("--ramp"))?)
        }
    };
    let job = flags.simulation.prepare(flags.count, &console)?;
    let (by_count, seed) = (job.play(0..flags.rounds, &console)?, job.seed);
    let report = Simulation::new(&casino, &by_count, ramp, seed, start.elapsed());
    let output = Output::of(&console);
    console.report(&report, |_| report.tell(&casino, output))
}
