//! `blackjack counts`.

use anyhow::Result;
use parlor::{App, Threads};
use serde_json::json;

use super::{counting::CountFlag, table::TableFlags};
use crate::{
    ai::counting::correlation::{correlation, effect_on_bets, effects_on_insurance},
    rules::{System, Value},
    ui::{
        output::Output,
        reports::counts::{Rated, tell},
    },
};

#[derive(clap::Args)]
pub struct Flags {
    #[command(flatten)]
    count: CountFlag,
    #[command(flatten)]
    threads: Threads,
    #[command(flatten)]
    table: TableFlags,
}

pub fn run(flags: &Flags, App { mut console, .. }: App) -> Result<()> {
    let (rules, output) = (flags.table.rules(), Output::of(&console));
    let on_bets = flags.threads.map_chunks(&console, Value::ALL.len() as u64, 1, |card| {
        effect_on_bets(&rules, Value::ALL[card.start as usize])
    })?;
    let effects = [Value::ALL.map(|card| on_bets[card.index()]), effects_on_insurance(&rules)];
    let own = flags.count.count.filter(|system| system.title().is_none());
    let systems = Vec::from_iter(System::all_named().into_iter().chain(own).map(|name| {
        let [betting_correlation, insurance_correlation] =
            effects.map(|effects| correlation(&name, &effects));
        Rated {
            name,
            tags: Value::ALL.map(|card| name.tag(card)),
            betting_correlation,
            insurance_correlation,
        }
    }));
    console.report(&json!({ "systems": systems }), |_| tell(&systems, &rules, output))
}
