//! `seotda solve`.

use std::{ops::RangeInclusive, time::Instant};

use anyhow::Result;
use parlor::{App, decimal_within};
use serde::Serialize;

use crate::{
    ai::{
        equilibrium::{Rung, TARGET},
        solver::{Appraisal, Solution},
    },
    ui::reports,
};

const TARGETS: RangeInclusive<f64> = 0.00005..=1.0;

#[derive(clap::Args)]
pub struct Flags {
    /// Stop at this exploitability, in antes, 0.00005 to 1
    ///
    /// 착취 가능성이 이 값 이하가 되면 멈춤 (기본 판돈 단위, 0.00005~1)
    #[arg(long, value_name = "ANTES", default_value_t = TARGET, value_parser = decimal_within(TARGETS))]
    target: f64,
}

#[derive(Serialize)]
struct Report {
    #[serde(flatten)]
    appraisal: Appraisal,
    seconds: f64,
    iterations: u32,
}

pub fn run(flags: &Flags, App { mut console, .. }: App) -> Result<()> {
    let start = Instant::now();
    let solution = Solution::of(Rung::USUAL.opening(), flags.target);
    let (appraisal, iterations) = (solution.appraise(), solution.iterations);
    let report = Report { appraisal, iterations, seconds: start.elapsed().as_secs_f64() };
    console.report(&report, |style| reports::solution(&solution, appraisal, report.seconds, style))
}
