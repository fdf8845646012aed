//! `blackjack chart`.

#[cfg(test)]
mod tests;

use anyhow::Result;
use parlor::App;
use serde_json::{Value, json};

use super::engine::{self, ExactFlags};
use crate::{
    ai::{
        chart::{COLUMNS, Chart, Row},
        counting::indices::Strategy,
    },
    ui::{output::Output, reports},
};

pub fn run(flags: &ExactFlags, App { mut console, .. }: App) -> Result<()> {
    let (rules, output) = (flags.table.rules(), Output::of(&console));
    let basic = engine::strategy(&rules, None, flags.threads, &console)?;
    let mut report = cells(basic.chart(0));
    if flags.count.count.is_none() {
        return console.report(&report, |_| reports::chart::tell(basic.chart(0), &rules, output));
    }
    let counter = engine::strategy(&rules, flags.count.count, flags.threads, &console)?;
    report["indices"] = indices(&counter);
    console.report(&report, |_| reports::indices::tell(&counter, &rules, output))
}

fn cells(chart: &Chart) -> Value {
    let mut report = json!({});
    for row in Row::all() {
        let (kind, name) = match row {
            Row::Hard(points) => ("hard", points.to_string()),
            Row::Soft(points) => ("soft", points.to_string()),
            Row::Pair(card) => ("pairs", card.to_string()),
        };
        for up in COLUMNS {
            report[kind][&name][up.to_string()] = chart.cell(row, up).code().into();
        }
    }
    report
}

fn indices(counter: &Strategy) -> Value {
    let entry = |hand: &str, up: &str, index: i32, [decision, above, below]: [&str; 3]| {
        json!({
            "hand": hand, "up": up, "decision": decision, "index": index, "move": above, "below": below,
        })
    };
    let moves = ["insure", "insure", "decline"];
    let insurance = counter.insurance.map(|index| entry("insurance", "A", index, moves));
    let plays = counter.indices().into_iter().map(|index| {
        let moves = [index.decision, index.at_or_above, index.below].map(|action| action.name());
        entry(&index.row.to_string(), &index.up.to_string(), index.true_count, moves)
    });
    insurance.into_iter().chain(plays).collect()
}
