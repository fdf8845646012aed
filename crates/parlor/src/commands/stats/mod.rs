//! `stats`: the lifetime record, gathered from every journal.

mod report;

use std::{collections::BTreeMap, path::Path};

use anyhow::Result;
use rayon::prelude::*;
use serde::Serialize;

use crate::{
    console::Console,
    game::{Round, Score, Seats, Tally},
    journal::{folder::Folder, reader::load},
    play::host::Host,
    text::{Problem, Style},
    tr,
};

/// The rounds played at one kind of table.
#[derive(Default, Serialize)]
struct Table {
    table: String,
    practice: bool,
    #[serde(flatten)]
    tally: Tally,
    #[serde(skip)]
    scores: Vec<f64>,
}

#[derive(Serialize)]
struct Lifetime {
    rounds: u64,
    practice_rounds: u64,
    sittings: usize,
    tables: Vec<Table>,
    /// The journals that could not be read.
    skipped: usize,
}

/// What one journal adds to the record.
struct Summary {
    started: u64,
    table: String,
    /// The owner's score in each finished round, and whether that was practice.
    rounds: Vec<(Score, bool)>,
}

pub(crate) fn run<G: Host>(console: &mut Console) -> Result<()> {
    let style = if console.is_json() { Style::ENGLISH } else { console.style() };
    let (lifetime, damage) = gather::<G>(style)?;
    for problem in damage {
        let problem = problem.message(console.style().lang);
        console.warn(&tr!(console.style(), "건너뜀: {problem}", "skipped {problem}"));
    }
    console.report(&lifetime, |style| report::tell(&lifetime, G::NAME, G::SCALE, style))
}

/// The best score on record at this kind of table, practice apart. It reads every journal, so do
/// not make a player wait for it.
pub fn high_score<G: Host>(options: &G::Options, seats: &Seats) -> Option<f64> {
    let name = G::table_name(options, seats, Style::ENGLISH);
    let tables = gather::<G>(Style::ENGLISH).ok()?.0.tables;
    tables.iter().find(|table| !table.practice && table.table == name).map(|table| table.tally.best)
}

fn gather<G: Host>(style: Style) -> Result<(Lifetime, Vec<Problem>), Problem> {
    let journals = Folder::of(G::NAME).journals()?;
    let read: Vec<_> = journals.par_iter().map(|path| summarise::<G>(path, style)).collect();
    let damage = Vec::from_iter(read.iter().filter_map(|summary| summary.as_ref().err().cloned()));
    let mut sittings = Vec::from_iter(read.into_iter().flatten());
    sittings.sort_by_key(|sitting| sitting.started);

    let mut tables: BTreeMap<(bool, &str), Table> = BTreeMap::new();
    for Summary { table: name, rounds, .. } in &sittings {
        for &(score, practice) in rounds {
            let new = || Table { table: name.clone(), practice, ..Table::default() };
            let table = tables.entry((practice, name)).or_insert_with(new);
            table.tally.add(score);
            table.scores.push(score.value);
        }
    }
    let tables = Vec::from_iter(tables.into_values());
    let lifetime = Lifetime {
        rounds: tables.iter().map(|table| table.tally.rounds).sum(),
        practice_rounds: tables.iter().filter(|t| t.practice).map(|t| t.tally.rounds).sum(),
        sittings: sittings.len(),
        tables,
        skipped: damage.len(),
    };
    Ok((lifetime, damage))
}

fn summarise<G: Host>(path: &Path, style: Style) -> Result<Summary, Problem> {
    let mut outcomes = Vec::new();
    let mut count = |round: &Round<G>| {
        let outcome = round.game.outcome().filter(|_| round.settled);
        outcomes.extend(outcome.map(|outcome| (outcome, round.is_assisted())));
    };
    let record = load::<G>(path, |round| count(&round))?;
    count(&record.round);
    let header = &record.header;
    let owner = header.seats.owner();
    let practice = header.practice || header.seats.humans().next().is_none();
    let rounds =
        outcomes.iter().map(|(end, assisted)| (G::score(end, owner), practice || *assisted));
    Ok(Summary {
        started: header.started,
        table: G::table_name(&header.options, &header.seats, style),
        rounds: rounds.collect(),
    })
}
