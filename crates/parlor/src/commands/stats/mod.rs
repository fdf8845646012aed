//! `stats`: the lifetime record, gathered from every journal.

mod report;

use std::{
    cmp::Reverse,
    collections::{BTreeMap, HashSet},
    hash::{DefaultHasher, Hasher},
    path::Path,
};

use anyhow::Result;
use report::Series;
use serde::Serialize;

use crate::{
    console::{Console, Threads},
    game::{Round, Scale, Score, Seats, Tally},
    journal::{Folder, SittingId, load, load_reviews, read_header},
    play::History,
    text::{Problem, Style, grouped},
    tr,
};

/// How many journals are read at once, and so held in memory.
const BATCH: usize = 32;

/// The rounds played at one kind of table.
#[derive(Default, Serialize)]
struct TableRecord {
    table: String,
    practice: bool,
    #[serde(flatten)]
    tally: Tally,
    #[serde(skip)]
    series: Series,
    #[serde(skip)]
    scale: Scale,
    /// The mean loss of a decision in each sitting that was reviewed.
    reviewed: Vec<f64>,
    /// The same from reviews that measured losses in another way.
    reviewed_earlier: Vec<f64>,
}

/// How often a feat was achieved, and its greatest measure.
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
    tables: Vec<TableRecord>,
    feats: Vec<FeatRecord>,
    /// The journals that could not be read.
    skipped: usize,
}

/// What one journal adds to the record.
struct Summary {
    id: SittingId,
    table: String,
    scale: Scale,
    rounds: Vec<Counted>,
}

/// The owner's part in a finished round.
struct Counted {
    /// A hash of the journal up to its result, which copies of one round share.
    fingerprint: u64,
    score: Score,
    practice: bool,
    /// The feats achieved, by their place in the game's list, with their measures.
    feats: Vec<(usize, u64)>,
}

/// What the record needs of a game. The rest is not generic, and so is compiled once for all.
pub(super) struct Source {
    game: &'static str,
    review_scale: u32,
    id: fn(&Path) -> Option<SittingId>,
    summarise: fn(&Path, bool, Style) -> Result<Summary, Problem>,
    /// The name of the feat at a place in the game's list, and any words for its best measure.
    feat: fn(usize, u64, Style) -> (&'static str, Option<String>),
}

impl Source {
    pub fn of<G: History>() -> Self {
        Self {
            game: G::NAME,
            review_scale: G::REVIEW_SCALE,
            id: |path| read_header::<G>(path).map(|header| header.id()),
            summarise: summarise::<G>,
            feat: |place, best, style| {
                let feat = &G::FEATS[place];
                (style.pick(feat.ko, feat.en), feat.best.map(|tell| tell(best, style)))
            },
        }
    }
}

pub(super) fn run(source: &Source, console: &mut Console) -> Result<()> {
    let style = console.style();
    let (lifetime, damage) =
        gather(source, if console.is_json() { Style::ENGLISH } else { style })?;
    for problem in damage.iter().map(|problem| problem.message(style.lang)) {
        console.warn(&tr!(style, "건너뜀: {problem}", "skipped {problem}"));
    }
    let has_charts = !console.is_speech();
    console.report(&lifetime, |style| report::tell(&lifetime, source.game, has_charts, style))
}

/// The best score on record at this kind of table, practice apart. It reads every journal, so do
/// not make a player wait for it.
pub fn high_score<G: History>(options: &G::Options, seats: &Seats) -> Option<f64> {
    let name = G::table_name(options, seats, Style::ENGLISH);
    let tables = gather(&Source::of::<G>(), Style::ENGLISH).ok()?.0.tables;
    tables.iter().find(|table| !table.practice && table.table == name).map(|table| table.tally.best)
}

fn gather(source: &Source, style: Style) -> Result<(Lifetime, Vec<Problem>), Problem> {
    let folder = Folder::of(source.game);
    let paths = folder.journals()?;
    let id = |at: usize| ((source.id)(&paths[at]), &paths[at]);
    let mut ids = Threads::default().map(paths.len(), id);
    ids.sort_by_cached_key(|&(id, path)| (id, Reverse(path.metadata().map_or(0, |it| it.len()))));
    let journals = Vec::from_iter(
        ids.chunk_by(|a, b| a.0 == b.0)
            .flat_map(|copies| copies.iter().map(move |&(_, path)| (path, copies.len() > 1))),
    );
    let summaries = journals.chunks(BATCH).flat_map(|batch| {
        Threads::default()
            .map(batch.len(), |at| (source.summarise)(batch[at].0, batch[at].1, style))
    });

    let (mut reviews, lost_reviews) = load_reviews(&folder);
    let (mut damage, mut sittings) = (Vec::new(), 0);
    let (mut sitting, mut seen) = (None, HashSet::new());
    let mut tables: BTreeMap<(bool, String), TableRecord> = BTreeMap::new();
    let mut achieved = BTreeMap::new();
    for summary in summaries {
        let Ok(Summary { id, table: name, scale, mut rounds }) =
            summary.map_err(|it| damage.push(it))
        else {
            continue;
        };
        if sitting.replace(id) != Some(id) {
            (sittings, seen) = (sittings + 1, HashSet::new());
        }
        rounds.retain(|round| !seen.contains(&round.fingerprint));
        seen.extend(rounds.iter().map(|round| round.fingerprint));
        for alike in rounds.chunk_by(|a, b| a.practice == b.practice) {
            let practice = alike[0].practice;
            let new =
                || TableRecord { table: name.clone(), practice, scale, ..TableRecord::default() };
            let table = tables.entry((practice, name.clone())).or_insert_with(new);
            table.reviewed.extend(reviews.remove(&(id, source.review_scale)));
            let earlier = (1..source.review_scale).filter_map(|scale| reviews.remove(&(id, scale)));
            table.reviewed_earlier.extend(earlier);
            for Counted { score, feats, .. } in alike {
                table.tally.add(*score);
                table.series.push(scale, score.value, table.tally.total);
                for &(feat, measure) in feats {
                    let (times, best) = achieved.entry((practice, feat)).or_insert((0, 0));
                    (*times, *best) = (*times + 1, measure.max(*best));
                }
            }
        }
    }
    let tables = Vec::from_iter(tables.into_values());
    let feats = achieved.into_iter().map(|((practice, place), (times, best))| {
        let (feat, text) = (source.feat)(place, best, style);
        let text = text.unwrap_or_else(|| tr!(style, "{}번", "{}", grouped(times)));
        FeatRecord { feat, practice, times, best, text }
    });
    let lifetime = Lifetime {
        rounds: tables.iter().map(|table| table.tally.rounds).sum(),
        practice_rounds: tables.iter().filter(|t| t.practice).map(|t| t.tally.rounds).sum(),
        sittings,
        tables,
        feats: feats.collect(),
        skipped: damage.len(),
    };
    damage.extend(lost_reviews);
    Ok((lifetime, damage))
}

fn summarise<G: History>(path: &Path, is_copied: bool, style: Style) -> Result<Summary, Problem> {
    let mut rounds = Vec::new();
    let mut count = |round: &Round<G>, owner, fingerprint| {
        let Some(outcome) = round.game.outcome().filter(|_| round.settled) else { return };
        let measures = G::FEATS.iter().map(|feat| (feat.measure)(&round.game, owner)).enumerate();
        let feats = measures.filter_map(|(place, measure)| Some((place, measure?))).collect();
        let (score, practice) = (G::score(&outcome, owner), round.is_assisted());
        rounds.push(Counted { fingerprint, score, practice, feats });
    };
    let (mut hasher, mut fingerprint, mut was_settled) = (DefaultHasher::new(), 0, false);
    let record = load::<G>(path, |entered| {
        if let Some(round) = &entered.finished {
            count(round, entered.record.header.seats.owner(), fingerprint);
        }
        if is_copied {
            hasher.write(entered.line);
            if !std::mem::replace(&mut was_settled, entered.record.round.settled) {
                fingerprint = hasher.finish();
            }
        }
    })?;
    count(&record.round, record.header.seats.owner(), fingerprint);
    let header = &record.header;
    if header.is_practice() {
        rounds.iter_mut().for_each(|round| round.practice = true);
    }
    let table = match header.career.as_ref().map(|start| start.stage.saturating_add(1)) {
        Some(stage) => tr!(style, "커리어 {stage}단계", "career, stage {stage}"),
        None => G::table_name(&header.options, &header.seats, style),
    };
    Ok(Summary { id: header.id(), table, scale: G::scale(&header.options), rounds })
}
