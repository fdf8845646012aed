//! `stats`: the lifetime record, gathered from every journal.

mod report;

use std::{
    cmp::Reverse,
    collections::BTreeMap,
    path::{Path, PathBuf},
};

use anyhow::Result;
use rayon::prelude::*;
use serde::Serialize;

use crate::{
    console::Console,
    game::{Round, Score, Seats, Tally},
    journal::{
        folder::Folder,
        format::SittingId,
        reader::{load, read_header, shared_rounds},
        reviews::load_reviews,
    },
    play::host::Host,
    text::{Problem, Style, grouped},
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
    /// The mean loss of a decision in each sitting that was reviewed.
    reviewed: Vec<f64>,
}

/// How often a feat was achieved, and its greatest measure.
#[derive(Clone, Copy, Default)]
struct Achieved {
    times: u64,
    best: u64,
}

#[derive(Serialize)]
struct FeatRecord {
    feat: &'static str,
    practice: bool,
    times: u64,
    best: u64,
    #[serde(skip)]
    text: String,
}

#[derive(Serialize)]
struct Lifetime {
    rounds: u64,
    practice_rounds: u64,
    sittings: usize,
    tables: Vec<Table>,
    feats: Vec<FeatRecord>,
    /// The journals that could not be read.
    skipped: usize,
}

/// What one journal adds to the record.
struct Summary {
    path: PathBuf,
    id: SittingId,
    table: String,
    rounds: Vec<Counted>,
}

/// The owner's part in a finished round.
struct Counted {
    score: Score,
    practice: bool,
    /// The feats achieved, by their place in the game's list, with their measures.
    feats: Vec<(usize, u64)>,
}

pub(crate) fn run<G: Host>(console: &mut Console) -> Result<()> {
    let style = if console.is_json() { Style::ENGLISH } else { console.style() };
    let (lifetime, damage) = gather::<G>(style)?;
    damage.iter().for_each(|problem| console.warn_of_skipped(problem));
    let has_charts = !console.is_speech();
    console.report(&lifetime, |style| report::tell(&lifetime, G::NAME, G::SCALE, has_charts, style))
}

/// The best score on record at this kind of table, practice apart. It reads every journal, so do
/// not make a player wait for it.
pub fn high_score<G: Host>(options: &G::Options, seats: &Seats) -> Option<f64> {
    let name = G::table_name(options, seats, Style::ENGLISH);
    let tables = gather::<G>(Style::ENGLISH).ok()?.0.tables;
    tables.iter().find(|table| !table.practice && table.table == name).map(|table| table.tally.best)
}

fn gather<G: Host>(style: Style) -> Result<(Lifetime, Vec<Problem>), Problem> {
    let folder = Folder::of(G::NAME);
    let read: Vec<_> =
        folder.journals()?.par_iter().map(|path| summarise::<G>(path, style)).collect();
    let damage = Vec::from_iter(read.iter().filter_map(|summary| summary.as_ref().err().cloned()));
    let mut journals = Vec::from_iter(read.into_iter().flatten());
    journals.sort_by_key(|journal| (journal.id, Reverse(journal.rounds.len())));
    let sittings = Vec::from_iter(journals.chunk_by(|a, b| a.id == b.id));

    let reviews = load_reviews(&folder);
    let mut tables: BTreeMap<(bool, &str), Table> = BTreeMap::new();
    let mut achieved: BTreeMap<(bool, usize), Achieved> = BTreeMap::new();
    for copies in &sittings {
        let (name, mut review) = (&copies[0].table, reviews.get(&copies[0].id));
        for &Counted { score, practice, ref feats } in distinct_rounds::<G>(copies) {
            let new = || Table { table: name.clone(), practice, ..Table::default() };
            let table = tables.entry((practice, name)).or_insert_with(new);
            table.tally.add(score);
            table.scores.push(score.value);
            table.reviewed.extend(review.take());
            for &(feat, measure) in feats {
                let so_far = achieved.entry((practice, feat)).or_default();
                *so_far = Achieved { times: so_far.times + 1, best: so_far.best.max(measure) };
            }
        }
    }
    let (tables, all_feats) = (Vec::from_iter(tables.into_values()), G::feats());
    let feats = achieved.into_iter().map(|((practice, place), Achieved { times, best })| {
        let feat = &all_feats[place];
        let count = || tr!(style, "{}번", "{}", grouped(times));
        let text = feat.best.map_or_else(count, |tell| tell(best, style));
        FeatRecord { feat: style.pick(feat.ko, feat.en), practice, times, best, text }
    });
    let lifetime = Lifetime {
        rounds: tables.iter().map(|table| table.tally.rounds).sum(),
        practice_rounds: tables.iter().filter(|t| t.practice).map(|t| t.tally.rounds).sum(),
        sittings: sittings.len(),
        tables,
        feats: feats.collect(),
        skipped: damage.len(),
    };
    Ok((lifetime, damage))
}

/// The rounds in the copies of one journal. Those that two copies share count once.
fn distinct_rounds<G: Host>(copies: &[Summary]) -> impl Iterator<Item = &Counted> {
    copies.iter().enumerate().flat_map(|(place, copy)| {
        let shared = |other: &Summary| shared_rounds::<G>([&other.path, &copy.path]);
        copy.rounds.iter().skip(copies[..place].iter().map(shared).max().unwrap_or(0))
    })
}

fn summarise<G: Host>(path: &Path, style: Style) -> Result<Summary, Problem> {
    // The owner must be known before the rounds go by.
    let owner = read_header::<G>(path).map(|header| header.seats.owner()).unwrap_or_default();
    let (feats, mut rounds) = (G::feats(), Vec::new());
    let mut count = |round: &Round<G>| {
        let Some(outcome) = round.game.outcome().filter(|_| round.settled) else { return };
        let measures = feats.iter().map(|feat| (feat.measure)(&round.game, owner)).enumerate();
        let feats = measures.filter_map(|(place, measure)| Some((place, measure?))).collect();
        rounds.push(Counted {
            score: G::score(&outcome, owner),
            practice: round.is_assisted(),
            feats,
        });
    };
    let record = load::<G>(path, |round| count(&round))?;
    count(&record.round);
    let header = &record.header;
    if header.is_practice() {
        rounds.iter_mut().for_each(|round| round.practice = true);
    }
    let table = match header.career.as_ref().map(|start| start.stage.saturating_add(1)) {
        Some(stage) => tr!(style, "커리어 {stage}단계", "career, stage {stage}"),
        None => G::table_name(&header.options, &header.seats, style),
    };
    Ok(Summary { path: path.to_owned(), id: header.id(), table, rounds })
}
