//! `blackjack counts`.

use anyhow::Result;
use parlor::App;
use serde_json::json;

use super::engine::ExactFlags;
use crate::{
    ai::counting::correlation::{correlation, effect_on_bets, effect_on_insurance},
    rules::{System, Value},
    ui::{
        output::Output,
        reports::counts::{Rated, tell},
    },
};

pub fn run(flags: &ExactFlags, App { mut console, .. }: App) -> Result<()> {
    let (rules, output) = (flags.table.rules(), Output::of(&console));
    let on_bets = flags.threads.map_chunks(&console, Value::ALL.len() as u64, 1, |card| {
        effect_on_bets(&rules, Value::ALL[card.start as usize])
    })?;
    let own = flags.count.count.filter(|system| system.title().is_none());
    let rate = |name: System| Rated {
        name,
        tags: Value::ALL.map(|card| name.tag(card)),
        betting_correlation: correlation(&name, &|card| on_bets[card.index()]),
        insurance_correlation: correlation(&name, &|card| effect_on_insurance(&rules, card)),
    };
    let systems = Vec::from_iter(System::all_named().into_iter().chain(own).map(rate));
    console.report(&json!({ "systems": systems }), |_| tell(&systems, &rules, output))
}
