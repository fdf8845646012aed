//! `seotda solve`.

use std::{ops::RangeInclusive, time::Instant};

use anyhow::Result;
use parlor::{App, decimal_within};
use serde::Serialize;

use crate::{
    ai::{equilibrium::Abstraction, solver::Evaluation},
    ui::reports,
};

const TARGETS: RangeInclusive<f64> = 0.00005..=1.0;
const DEFAULT_TARGET: f64 = 0.0001;
/// Several times what the lowest target takes.
const MAX_UPDATES: usize = 700_000_000;

#[derive(clap::Args)]
pub struct Flags {
    /// Stop at this exploitability, in antes, 0.00005 to 1
    ///
    /// 착취 가능성이 이 값 이하가 되면 멈춤 (기본 판돈 단위, 0.00005~1)
    #[arg(long, value_name = "ANTES", default_value_t = DEFAULT_TARGET, value_parser = decimal_within(TARGETS))]
    target: f64,
    /// Solve the game with the bonus for a pair or two brights
    ///
    /// 땡값이 있는 게임을 풉니다
    #[arg(long)]
    ttaeng: bool,
}

#[derive(Serialize)]
struct Report {
    #[serde(flatten)]
    evaluation: Evaluation,
    seconds: f64,
    iterations: u32,
}

pub fn run(flags: &Flags, App { mut console, .. }: App) -> Result<()> {
    let start = Instant::now();
    let solution = Abstraction::deep(flags.ttaeng).solve(flags.target, MAX_UPDATES);
    let (evaluation, iterations) = (solution.evaluation, solution.iterations);
    let report = Report { evaluation, iterations, seconds: start.elapsed().as_secs_f64() };
    let is_speech = console.is_speech();
    console.report(&report, |style| reports::solution(&solution, report.seconds, is_speech, style))
}
