//! Hands to practise: the cells of the chart, and the index plays.

use super::schedule::Topic;
use crate::{
    ai::{
        chart::{COLUMNS, Chart, Row},
        counting::indices::{Index, Plays},
    },
    rules::{Rules, System, Value},
};

/// How much oftener a cell is asked if its neighbour's play differs.
const BORDER_WEIGHT: u32 = 6;
/// The Hi-Lo indices that matter most, since they come often or with large bets, and how much oftener
/// they are asked.
const USEFUL_INDICES: std::ops::RangeInclusive<i32> = -2..=5;
const USEFUL_WEIGHT: u32 = 8;

/// A part of the chart.
#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
pub enum Part {
    Hard,
    Soft,
    #[value(alias = "pair")]
    Pairs,
}

/// The rows that two cards can make, in `only` one part or in all. A hard 20 is always a pair.
pub fn rows(only: Option<Part>) -> Vec<Row> {
    let part_of = |row: Row| match row {
        Row::Hard(_) => Part::Hard,
        Row::Soft(_) => Part::Soft,
        Row::Pair(_) => Part::Pairs,
    };
    let is_asked = |&row: &Row| row != Row::Hard(20) && only.is_none_or(|it| it == part_of(row));
    Row::all().filter(is_asked).collect()
}

/// The cells of `chart` in `only` one part or in all, each with how often it is to be asked.
pub fn basic_topics(chart: &Chart, only: Option<Part>) -> Vec<(Topic, u32)> {
    let (all, asked) = (rows(None), rows(only));
    let cell = |y: usize, x: usize| Some(chart.cell(*all.get(y)?, *COLUMNS.get(x)?));
    let mut topics = Vec::new();
    for (y, &row) in all.iter().enumerate().filter(|(_, row)| asked.contains(row)) {
        for (x, up) in COLUMNS.into_iter().enumerate() {
            let (above, left) = (y.wrapping_sub(1), x.wrapping_sub(1));
            let around = [cell(y + 1, x), cell(above, x), cell(y, x + 1), cell(y, left)];
            let is_border = around.iter().any(|other| other.is_some() && *other != cell(y, x));
            topics.push((Topic::Hand { row, up }, if is_border { BORDER_WEIGHT } else { 1 }));
        }
    }
    topics
}

/// An index that changes the play of two cards.
#[derive(Clone)]
pub struct IndexTopic {
    pub index: Index,
    pub plays: Plays,
}

impl IndexTopic {
    /// How often it is to be asked.
    pub fn weight(&self, system: System) -> u32 {
        let as_hi_lo = (f64::from(self.index.true_count) / system.scale()) as i32;
        if USEFUL_INDICES.contains(&as_hi_lo) { USEFUL_WEIGHT } else { 1 }
    }

    /// The index of the same hand that is nearest to `true_count`, and so gives the play there.
    pub fn nearest(&self, true_count: i32) -> Index {
        let distance = |index: &Index| (2 * (true_count - index.true_count) + 1).abs();
        opening_indices(&self.plays).min_by_key(distance).unwrap_or(self.index)
    }
}

/// Those of `rows` against `up`.
pub fn index_topics(rules: &Rules, system: System, up: Value, rows: &[Row]) -> Vec<IndexTopic> {
    let mut topics = Vec::new();
    for plays in Plays::against(rules, system, up, rows) {
        topics.extend(
            opening_indices(&plays).map(|index| IndexTopic { index, plays: plays.clone() }),
        );
    }
    topics
}

/// The indices between a hand's first choices.
fn opening_indices(plays: &Plays) -> impl Iterator<Item = Index> {
    plays.indices().into_iter().filter(move |&Index { true_count, below, at_or_above, .. }| {
        [true_count - 1, true_count].map(|at| plays.at(at).preferences().next())
            == [Some(below), Some(at_or_above)]
    })
}
