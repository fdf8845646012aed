//! `blackjack plan`.

use std::time::Instant;

use anyhow::{Result, bail};
use parlor::{Answer, App, Problem, decimal_within, usage, within};

use super::{
    counting::{self, CountFlag, RampFlags},
    engine::{CHUNK, SimulationFlags},
};
use crate::{
    ai::{
        counting::{
            performance::Performance,
            plan::{Goal, PRECISION, Plan},
            ramp::Spread,
        },
        simulator::ByCount,
    },
    rules::{CHIPS, Casino},
    ui::{output::Output, reports},
};

/// The rounds that are played first, to learn how many are needed, and the most that are played.
const FIRST_ROUNDS: u64 = 64 * CHUNK;
const MAX_ROUNDS: u64 = 1024 * CHUNK;
/// A few more rounds are played than seem needed, so that one more batch is enough.
const MARGIN: f64 = 1.05;

#[derive(clap::Args)]
pub struct Flags {
    /// The least and the most units that you will bet, each 0 to 1,000
    ///
    /// 최소-최대 베팅 단위, 각각 0~1,000
    #[arg(long, value_name = "MIN-MAX", default_value = "1-12", conflicts_with = "ramp", value_parser = counting::spread)]
    spread: Spread,
    #[command(flatten)]
    ramp: RampFlags,
    /// The table's least bet, 1 to 1,000,000,000: the unit is a multiple of it
    ///
    /// 테이블의 최소 베팅, 1~1,000,000,000. 베팅 단위는 그 배수가 됩니다
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = within(CHIPS))]
    min_bet: u64,
    /// Add the chances of a trip of H hours, 0.1 to 100,000
    ///
    /// H시간 동안 할 때의 확률도 계산합니다, 0.1~100,000
    #[arg(long, value_name = "H", value_parser = decimal_within(0.1..=100_000.0))]
    hours: Option<f64>,
    /// The chance of losing all --chips that you accept, 0.0001 to 0.99 (or as 5%)
    ///
    /// 감수할 파산 확률, 0.0001~0.99 (5%처럼 적어도 됩니다)
    #[arg(long, value_name = "P", default_value = "0.05", value_parser = risk)]
    risk: f64,
    /// Rounds that you play in an hour, 1 to 10,000
    ///
    /// 한 시간에 하는 판 수, 1~10,000
    #[arg(long, value_name = "N", default_value_t = 100, value_parser = within(1..=10_000_u32))]
    rounds_per_hour: u32,
    /// Rounds to simulate, 100,000 to 100,000,000,000 (default: until the gain is good to 5%)
    ///
    /// 돌릴 판 수, 100,000~100,000,000,000 (기본: 수익의 오차가 5% 이내가 될 때까지)
    #[arg(long, value_name = "N", value_parser = within(100_000..=100_000_000_000_u64))]
    rounds: Option<u64>,
    #[command(flatten)]
    count: CountFlag,
    #[command(flatten)]
    simulation: SimulationFlags,
}

pub fn run(flags: &Flags, App { mut console, .. }: App) -> Result<()> {
    let (&Flags { spread, risk, rounds_per_hour, min_bet, hours, .. }, start) =
        (flags, Instant::now());
    let casino = Casino { count: flags.count.count, ..flags.simulation.table.casino()? };
    if let Some(bet) = casino.bet.filter(|bet| bet % min_bet != 0) {
        bail!(usage!(
            "--bet {bet}: --min-bet {min_bet}의 배수여야 합니다",
            "--bet {bet} must be a multiple of --min-bet {min_bet}"
        ));
    }
    let (chips, unit, ramp) =
        (casino.chips, casino.bet, flags.ramp.ramp(casino.system(), casino.rules.decks)?);
    let goal = Goal { chips, unit, min_bet, spread, ramp, risk, rounds_per_hour, hours };
    let job = flags.simulation.prepare(Some(casino.system()), &console)?;
    let (mut by_count, mut played) = (ByCount::default(), 0);
    let mut wanted = flags.rounds.unwrap_or(FIRST_ROUNDS);
    while played < wanted {
        by_count += &job.play(played..wanted, &console)?;
        played = wanted;
        let performance = Performance::of(&by_count.with_ramp(&goal.ramp(&by_count)));
        wanted = flags.rounds.unwrap_or(rounds_needed(played, performance));
    }
    let (plan, output) = (Plan::new(&by_count, goal), Output::of(&console));
    let report = reports::plan::json(&plan, job.seed, start.elapsed());
    console.report(&report, |_| reports::plan::tell(&plan, &casino, job.seed, output))
}

fn rounds_needed(played: u64, Performance { mean, ci95, .. }: Performance) -> u64 {
    if ci95 <= PRECISION * mean || mean + ci95 <= 0.0 {
        return played;
    }
    let needed = MARGIN * played as f64 * (ci95 / (PRECISION * mean)).powi(2);
    // An early estimate of a small gain is rough, so it is checked again on the way.
    (needed as u64).clamp(played + 1, 4 * played).next_multiple_of(CHUNK).min(MAX_ROUNDS)
}

fn risk(text: &str) -> Result<f64, Problem> {
    let answer = Answer::new(text);
    let (number, scale) =
        answer.text().strip_suffix('%').map_or((answer.text(), 1.0), |number| (number, 100.0));
    let risk = number.trim().parse::<f64>().ok().map(|number| number / scale);
    risk.filter(|risk| (0.0001..=0.99).contains(risk)).ok_or_else(|| {
        usage!(
            "0.0001~0.99 사이의 확률이어야 합니다 (예: 0.05 또는 5%)",
            "it must be a chance from 0.0001 to 0.99, such as 0.05 or 5%"
        )
    })
}
