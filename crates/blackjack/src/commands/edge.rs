//! `blackjack edge`.

use anyhow::Result;
use parlor::App;
use serde_json::json;

use super::{
    seen::{SeenFlag, too_depleted},
    table::TableFlags,
};
use crate::{
    ai::exact::house_edge,
    ui::{output::Output, reports::simulation},
};

#[derive(clap::Args)]
pub struct Flags {
    #[command(flatten)]
    seen: SeenFlag,
    #[command(flatten)]
    table: TableFlags,
}

pub fn run(flags: &Flags, App { mut console, .. }: App) -> Result<()> {
    let rules = flags.table.rules();
    let unseen = flags.seen.unseen(&rules, &[])?;
    let edge = house_edge(&rules, unseen).ok_or_else(|| too_depleted(&unseen))?;
    let report = json!({ "edge_percent": 100.0 * edge.share, "exact": edge.is_exact, "cards": unseen.size() });
    let output = Output::of(&console);
    console.report(&report, |style| output.prose(&simulation::edge(&rules, &unseen, edge, style)))
}
