//! `blackjack simulate`.

use std::time::Instant;

use anyhow::Result;
use parlor::{App, Problem, Purpose, Seed, Threads, usage, within};

use super::TableFlags;
use crate::{
    ai::{
        chart::{Chart, Column},
        hilo::Spread,
        simulator::{Results, Simulator},
    },
    rules::Value,
    ui::reports::Simulation,
};

/// The rounds that are played from one generator.
const CHUNK: u64 = 1 << 18;

#[derive(clap::Args)]
pub struct Flags {
    /// Rounds to play, 1 to 100,000,000,000
    ///
    /// 돌릴 판 수, 1~100,000,000,000
    #[arg(long, value_name = "N", default_value_t = 10_000_000, value_parser = within(1..=100_000_000_000_u64))]
    rounds: u64,
    /// Count cards: bet by the count, insure, and make the usual index plays
    ///
    /// 카드를 셉니다: 카운트에 따라 베팅, 인슈어런스, 플레이를 바꿉니다
    #[arg(long, value_name = "SYSTEM", value_parser = ["hi-lo"])]
    count: Option<Option<String>>,
    /// A counter's least and most units, each 1 to 1,000 (default: 1-12)
    ///
    /// 카운팅할 때의 최소-최대 베팅 단위, 각각 1~1,000 (기본: 1-12)
    #[arg(long, value_name = "MIN-MAX", requires = "count", value_parser = spread)]
    spread: Option<Spread>,
    /// The same seed gives the same result (0 to 2^64-1)
    ///
    /// 시드가 같으면 결과도 같습니다 (0~2^64-1)
    #[arg(long, value_name = "N")]
    seed: Option<Seed>,
    #[command(flatten)]
    threads: Threads,
    #[command(flatten)]
    table: TableFlags,
}

pub fn run(flags: &Flags, App { mut console, .. }: App) -> Result<()> {
    let (casino, start) = (flags.table.casino()?, Instant::now());
    let columns = flags.threads.map_chunks(&console, Value::ALL.len() as u64, 1, |up| {
        Column::new(&casino.rules, Value::ALL[up.start as usize])
    })?;
    let spread = flags.count.is_some().then(|| flags.spread.unwrap_or(Spread::USUAL));
    let simulator =
        Simulator::new(&casino.rules, casino.cut, Chart::from_columns(&columns), spread);
    let seed = flags.seed.unwrap_or_else(Seed::fresh);
    let parts = flags.threads.map_chunks(&console, flags.rounds, CHUNK, |rounds| {
        simulator.play(rounds.end - rounds.start, &mut seed.rng(Purpose::Chance, rounds.start, 0))
    })?;
    let results: Results = parts.into_iter().sum();
    let report = Simulation::new(&casino, &results, seed, start.elapsed());
    console.report(&report, |style| report.tell(&casino, spread, style))
}

fn spread(text: &str) -> Result<Spread, Problem> {
    let units = |text| within(1..=1000)(text).ok();
    let ends = text.split_once(['-', '~']).and_then(|(least, most)| units(least).zip(units(most)));
    ends.filter(|(least, most)| least <= most)
        .map(|(least, most)| Spread { least, most })
        .ok_or_else(|| {
            usage!(
                "1~1,000 사이의 두 수를 작은 것부터 적어야 합니다 (예: 1-12)",
                "it must be two numbers from 1 to 1,000, the smaller first, such as 1-12"
            )
        })
}
