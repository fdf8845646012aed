//! `br31 solve`.

use anyhow::Result;
use parlor::App;
use serde::Serialize;

use super::VariantFlags;
use crate::{
    ai::duel,
    rules::{Count, View},
    ui::reports,
};

#[derive(Serialize)]
struct Report {
    first_wins: bool,
    openings: Vec<Count>,
}

pub fn run(flags: &VariantFlags, App { mut console, .. }: App) -> Result<()> {
    let variant = flags.variant();
    let openings = duel::winning_counts(&View::opening(variant, 2));
    let report = Report { first_wins: !openings.is_empty(), openings };
    console.report(&report, |style| reports::explain(variant, &report.openings, style))
}
