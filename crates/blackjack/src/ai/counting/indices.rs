//! Index plays: the true counts at which the best play departs from basic strategy.
//!
//! Every hand is valued exactly in three shoes, whose true counts are about -10, 0 and +10, and a
//! parabola through the three values gives the value at any count. The shoes are full-sized,
//! because the unseen cards of one Hi-Lo tag are, on average, in the proportions of the whole shoe.

use std::{array, ops::RangeInclusive};

use super::System;
use crate::{
    ai::{
        chart::{ActionEvs, Average, COLUMNS, Cell, Chart, Column, Row, RowEvs},
        exact::Dealer,
    },
    rules::{Action, DECK_SIZE, Pool, Rules, Value},
};

/// The true counts that have a chart of their own. Beyond them, no play changes.
pub const COUNTS: RangeInclusive<i32> = -LIMIT..=LIMIT;
const LIMIT: i32 = 10;
/// The cards that each deck gains of each high rank, and loses of each low one. 1 is 10 counts.
const SKEWS: [i32; 3] = [-1, 0, 1];

/// How to play and when to insure: by one chart, or by one for each of [`COUNTS`].
#[derive(Clone)]
pub struct Strategy {
    pub system: Option<System>,
    charts: Vec<Chart>,
    /// The true count from which a counter insures.
    pub insurance: Option<i32>,
}

/// A true count at which the play of one hand against one up card changes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Index {
    pub row: Row,
    pub up: Value,
    /// The action that is taken on one side of the index only.
    pub decision: Action,
    pub true_count: i32,
    pub at_or_above: Action,
    pub below: Action,
}

/// One row against one up card, at each of [`COUNTS`].
#[derive(Clone, Copy)]
pub struct Plays {
    pub row: Row,
    pub up: Value,
    cells: [Cell; 2 * LIMIT as usize + 1],
}

impl Plays {
    /// Works out these `rows` alone, which is far quicker than a whole [`Strategy`].
    pub fn against(rules: &Rules, up: Value, rows: &[Row]) -> Vec<Self> {
        let columns = counted_columns(rules, up, |row| rows.contains(&row));
        let plays = |&row| Self { row, up, cells: array::from_fn(|nth| columns[nth].cell(row)) };
        rows.iter().map(plays).collect()
    }

    pub fn at(&self, true_count: i32) -> Cell {
        self.cells[chart_number(true_count)]
    }

    /// Every index, in the order in which the decisions are made.
    pub fn indices(&self) -> Vec<Index> {
        Cell::ORDER.into_iter().flat_map(|decision| self.indices_of(decision)).collect()
    }

    /// The counts at which `decision` starts or stops being taken, from the lowest.
    pub fn indices_of(&self, decision: Action) -> Vec<Index> {
        let play = |count| {
            let mut rest = Cell::ORDER.into_iter().skip_while(|&action| action != decision);
            rest.find(|&action| self.at(count).favours(action)).unwrap_or(Action::Hit)
        };
        let counts = self.counts_for(decision);
        let steps = counts.clone().zip(counts.skip(1)).map(|(before, true_count)| Index {
            row: self.row,
            up: self.up,
            decision,
            true_count,
            at_or_above: play(true_count),
            below: play(before),
        });
        steps.filter(|step| (step.below == decision) != (step.at_or_above == decision)).collect()
    }

    /// Whether `decision` is taken at any count.
    pub fn ever(&self, decision: Action) -> bool {
        self.counts_for(decision).any(|count| self.at(count).favours(decision))
    }

    /// The counts at which `decision` comes up. A pair to split never gets as far as the later ones.
    fn counts_for(&self, decision: Action) -> impl Iterator<Item = i32> + Clone {
        let is_later = matches!(decision, Action::Double | Action::Stay);
        COUNTS.filter(move |&count| !(is_later && self.at(count).favours(Action::Split)))
    }
}

impl Strategy {
    /// The columns against `up`: basic strategy's, or a counter's for each of [`COUNTS`].
    /// The up cards are worked out apart, so that threads can share them.
    pub fn columns(rules: &Rules, system: Option<System>, up: Value) -> Vec<Column> {
        match system {
            Some(_) => counted_columns(rules, up, |_| true),
            None => vec![Column::new(rules, up)],
        }
    }

    /// From the [`columns`](Self::columns) against each of [`Value::ALL`].
    pub fn from_columns(rules: &Rules, system: Option<System>, columns: &[Vec<Column>]) -> Self {
        let chart = |nth: usize| Chart::from_columns(|up| columns[up.index()][nth]);
        let charts = Vec::from_iter((0..columns[0].len()).map(chart));
        Self { system, charts, insurance: system.map(|_| insurance_index(rules.decks)) }
    }

    #[cfg(test)]
    pub fn new(rules: &Rules, system: Option<System>) -> Self {
        Self::from_columns(rules, system, &Value::ALL.map(|up| Self::columns(rules, system, up)))
    }

    /// The true counts beyond which no play changes.
    pub fn counts(&self) -> RangeInclusive<i32> {
        if self.system.is_some() { COUNTS } else { 0..=0 }
    }

    #[inline]
    pub fn insures(&self, true_count: i32) -> bool {
        self.insurance.is_some_and(|index| true_count >= index)
    }

    #[inline]
    pub fn chart(&self, true_count: i32) -> &Chart {
        &self.charts[if self.system.is_some() { chart_number(true_count) } else { 0 }]
    }

    pub fn plays(&self, row: Row, up: Value) -> Plays {
        let cells = array::from_fn(|nth| self.chart(nth as i32 - LIMIT).cell(row, up));
        Plays { row, up, cells }
    }

    /// Every index, in the order of a printed chart.
    pub fn indices(&self) -> Vec<Index> {
        Row::all()
            .flat_map(|row| COLUMNS.map(|up| self.plays(row, up).indices()))
            .flatten()
            .collect()
    }
}

/// The place in [`COUNTS`] of the chart for `true_count`.
#[inline]
fn chart_number(true_count: i32) -> usize {
    (true_count.clamp(-LIMIT, LIMIT) + LIMIT) as usize
}

/// A column for each of [`COUNTS`], which is right in the rows that are `wanted`.
fn counted_columns(rules: &Rules, up: Value, wanted: impl Fn(Row) -> bool) -> Vec<Column> {
    let shoes = skewed_evs(rules, up, wanted);
    COUNTS.map(|true_count| Column::best(|row| evs_at(&shoes, row, true_count))).collect()
}

/// What the second of two plays of `row` gives up against the first at `true_count`, per chip bet.
pub fn cost(rules: &Rules, row: Row, up: Value, true_count: i32, plays: [Action; 2]) -> f64 {
    let shoes = skewed_evs(rules, up, |other| other == row);
    let (any_cards, two_cards) = evs_at(&shoes, row.index(), true_count);
    let is_hit_or_stay = plays.iter().all(|play| matches!(play, Action::Hit | Action::Stay));
    let [better, worse] =
        plays.map(|play| if is_hit_or_stay { any_cards } else { two_cards }[play as usize]);
    (better - worse).max(0.0) / Dealer::new(rules, up).counted(&Pool::of_decks(rules.decks))
}

/// The rows' values in a shoe of each of [`SKEWS`].
fn skewed_evs(
    rules: &Rules,
    up: Value,
    wanted: impl Fn(Row) -> bool,
) -> [Vec<RowEvs>; SKEWS.len()] {
    let dealer = Dealer::new(rules, up);
    let tag = |card| System::HI_LO.tag(card) as i32;
    let shoe = |skew: i32| Pool::of_ranks(|card| rules.decks * (4 - skew * tag(card)) as u8);
    SKEWS.map(|skew| RowEvs::all(&dealer, shoe(skew), &wanted))
}

/// One row's values over hands of any size and of two cards.
fn evs_at(
    shoes: &[Vec<RowEvs>; SKEWS.len()],
    row: usize,
    true_count: i32,
) -> (ActionEvs, ActionEvs) {
    let (rows, at) = (shoes.each_ref().map(|rows| &rows[row]), middle(true_count));
    (
        interpolate(rows.map(|row| &row.any_cards), at),
        interpolate(rows.map(|row| &row.two_cards), at),
    )
}

/// A count that is rounded down stands for all from itself up to the next.
fn middle(true_count: i32) -> f64 {
    f64::from(true_count) + 0.5
}

/// The values at `true_count`, on the polynomial through `points` (Lagrange's formula).
fn interpolate(points: [&Average; SKEWS.len()], true_count: f64) -> ActionEvs {
    let mut sums = ActionEvs::default();
    for point in points {
        let Some(own) = point.true_count() else { continue };
        let others = points.iter().filter_map(|other| other.true_count()).filter(|&at| at != own);
        let weight: f64 = others.map(|other| (true_count - other) / (own - other)).product();
        sums.iter_mut().zip(point.evs()).for_each(|(sum, ev)| *sum += weight * ev);
    }
    sums
}

/// What insurance gains at `true_count`, per chip of the main bet.
pub fn insurance_gain(decks: u8, true_count: i32) -> f64 {
    let shoe = Pool::of_decks(decks).without(Value::Ace);
    let high = shoe.chance(Value::Ten) + shoe.chance(Value::Ace);
    // Each true count is half a high card more in each deck, and half a low card fewer.
    let more_high =
        (middle(true_count) - System::HI_LO.exact_true_count(&shoe)) / 2.0 / f64::from(DECK_SIZE);
    Rules::insurance_ev((high + more_high) * shoe.chance(Value::Ten) / high)
}

/// The true count from which insurance pays.
pub fn insurance_index(decks: u8) -> i32 {
    COUNTS.into_iter().find(|&count| insurance_gain(decks, count) > 0.0).unwrap_or(LIMIT)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cases;

    fn indices(flags: &str) -> Vec<Index> {
        Strategy::new(&cases::rules(flags), Some(System::HI_LO)).indices()
    }

    fn index_of(indices: &[Index], hand: &str, up: &str, play: &str) -> Option<Index> {
        let name = |index: &Index| format!("{} {} {}", index.row, index.up, index.decision.name());
        indices.iter().copied().find(|index| name(index) == format!("{hand} {up} {play}"))
    }

    #[test]
    fn the_indices_are_within_one_of_the_published_ones() {
        let (usual, surrender) = (indices(""), indices("--surrender"));
        for case in cases::table(include_str!("../../../tests/cases/hilo.tsv")) {
            let (published, play) = (case["true_count"].parse().unwrap(), case["at_or_above"]);
            if case["hand"] == "insurance" {
                assert_eq!(insurance_index(6), published);
                continue;
            }
            let indices = if play == "surrender" { &surrender } else { &usual };
            let index = index_of(indices, case["hand"], case["up"], play).unwrap();
            assert!(index.true_count.abs_diff(published) <= 1, "{index:?}");
            assert_eq!([index.at_or_above.name(), index.below.name()], [play, case["below"]]);
        }
    }

    #[test]
    fn a_row_that_is_worked_out_alone_is_the_same() {
        let rules = cases::rules("--decks 1 --surrender");
        let counter = Strategy::new(&rules, Some(System::HI_LO));
        for row in Row::all() {
            let alone = Plays::against(&rules, Value::Ten, &[row])[0];
            assert_eq!(alone.cells, counter.plays(row, Value::Ten).cells, "{row}");
        }
    }

    #[test]
    fn the_indices_follow_the_rules() {
        let (usual, h17, no_peek) = (indices(""), indices("--h17"), indices("--no-peek"));
        for (hand, up, play) in [("11", "A", "double"), ("16", "A", "stay"), ("12", "6", "stay")] {
            let [usual, h17] = [&usual, &h17].map(|all| index_of(all, hand, up, play).unwrap());
            assert!(h17.true_count < usual.true_count, "{h17:?} {usual:?}");
        }
        assert!(index_of(&h17, "11", "A", "double").unwrap().true_count <= 0);
        assert_eq!(index_of(&no_peek, "10", "A", "double"), None);
        assert!(usual.iter().all(|index| index.decision != Action::Surrender));
        assert_eq!([1, 2, 6, 8].map(insurance_index), [1, 2, 3, 3]);
    }
}
