//! `blackjack chart`.

use anyhow::Result;
use parlor::App;
use serde_json::{Map, Value, json};

use super::TableFlags;
use crate::{
    ai::chart::{COLUMNS, Chart, Row},
    ui,
};

#[derive(clap::Args)]
pub struct Flags {
    #[command(flatten)]
    table: TableFlags,
}

pub fn run(flags: &Flags, App { mut console, .. }: App) -> Result<()> {
    let rules = flags.table.rules();
    let chart = Chart::new(&rules);
    let columns = console.is_terminal().then(|| console.size().0);
    console.report(&as_json(&chart), |style| ui::chart::draw(&chart, &rules, columns, style))
}

fn as_json(chart: &Chart) -> Value {
    let mut report = json!({});
    for row in Row::all() {
        let (kind, name) = match row {
            Row::Hard(points) => ("hard", points.to_string()),
            Row::Soft(points) => ("soft", points.to_string()),
            Row::Pair(card) => ("pairs", card.to_string()),
        };
        let cells = COLUMNS.map(|up| (up.to_string(), ui::chart::code(chart.cell(row, up)).into()));
        report[kind][name] = Map::from_iter(cells).into();
    }
    report
}
