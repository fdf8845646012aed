//! Index plays: the true counts at which the best play departs from basic strategy.

use std::{
    collections::HashMap,
    ops::RangeInclusive,
    sync::{Arc, LazyLock, Mutex, OnceLock},
};

use super::{counts, insurance, skewed::SkewedShoes};
use crate::{
    ai::{
        chart::{COLUMNS, Cell, Chart, Column, Row},
        exact::Dealer,
    },
    rules::{Action, Asking, Move, Pool, Rules, System, Value, View},
};

/// What basic strategy, or else a counter's, does at a question that is no bet.
pub fn play(view: &View, system: Option<System>) -> Move {
    type Known = HashMap<(Rules, Option<System>, Value), Arc<OnceLock<Vec<Column>>>>;
    static KNOWN: LazyLock<Mutex<Known>> = LazyLock::new(Mutex::default);

    let (rules, count) = (view.rules, system.map_or(0, |system| system.true_count(&view.unseen)));
    let (Some(Asking::Action(choices)), Some(deal)) = (view.asking, &view.deal) else {
        let index = system.and_then(|system| insurance::index(system, rules.decks));
        let insures = index.is_some_and(|index| count >= index);
        return if insures { Move::Insure } else { Move::Decline };
    };
    let up = deal.up.into();
    let columns =
        KNOWN.lock().expect("no thread panics").entry((rules, system, up)).or_default().clone();
    let columns = columns.get_or_init(|| self::columns(&rules, system, up, &|_| true));
    Move::Play(at(columns, count).play(deal.holding(), choices))
}

/// The one for `true_count` of a list that has one for each of [`counts`].
#[inline]
fn at<T>(by_count: &[T], true_count: i32) -> &T {
    let limit = by_count.len() as i32 / 2;
    &by_count[(true_count.clamp(-limit, limit) + limit) as usize]
}

/// How to play and when to insure: by one chart, or by one for each of [`counts`].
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

/// One row against one up card, at each of [`counts`].
#[derive(Clone)]
pub struct Plays {
    pub row: Row,
    pub up: Value,
    cells: Vec<Cell>,
}

impl Plays {
    /// Works out these `rows` alone, which is far quicker than a whole [`Strategy`].
    pub fn against(rules: &Rules, system: System, up: Value, rows: &[Row]) -> Vec<Self> {
        let columns = columns(rules, Some(system), up, &|row| rows.contains(&row));
        let plays =
            |&row| Self { row, up, cells: columns.iter().map(|column| column.cell(row)).collect() };
        rows.iter().map(plays).collect()
    }

    pub fn at(&self, true_count: i32) -> Cell {
        *at(&self.cells, true_count)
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
        let limit = self.cells.len() as i32 / 2;
        (-limit..=limit).filter(move |&count| !(is_later && self.at(count).favours(Action::Split)))
    }
}

impl Strategy {
    /// From the [`columns`] against each of [`Value::ALL`].
    pub fn from_columns(rules: &Rules, system: Option<System>, columns: &[Vec<Column>]) -> Self {
        let chart = |nth: usize| Chart(Value::ALL.map(|up| columns[up.index()][nth]));
        let insurance = system.and_then(|system| insurance::index(system, rules.decks));
        Self { system, charts: (0..columns[0].len()).map(chart).collect(), insurance }
    }

    #[cfg(test)]
    pub fn new(rules: &Rules, system: Option<System>) -> Self {
        let columns = Value::ALL.map(|up| columns(rules, system, up, &|_| true));
        Self::from_columns(rules, system, &columns)
    }

    /// The true counts beyond which no play changes.
    pub fn counts(&self) -> RangeInclusive<i32> {
        let (first, last) = counts(self.system).into_inner();
        first..=last.max(self.insurance.unwrap_or(last))
    }

    #[inline]
    pub fn insures(&self, true_count: i32) -> bool {
        self.insurance.is_some_and(|index| true_count >= index)
    }

    #[inline]
    pub fn chart(&self, true_count: i32) -> &Chart {
        at(&self.charts, true_count)
    }

    pub fn plays(&self, row: Row, up: Value) -> Plays {
        Plays { row, up, cells: self.charts.iter().map(|chart| chart.cell(row, up)).collect() }
    }

    /// Every index, in the order of a printed chart.
    pub fn indices(&self) -> Vec<Index> {
        let cells = Row::all().flat_map(|row| COLUMNS.map(|up| (row, up)));
        cells.flat_map(|(row, up)| self.plays(row, up).indices()).collect()
    }
}

/// A column against `up` for each of [`counts`], which is right in the rows that are `wanted`.
/// The up cards are worked out apart, so that threads can share them.
pub fn columns(
    rules: &Rules,
    system: Option<System>,
    up: Value,
    wanted: &dyn Fn(Row) -> bool,
) -> Vec<Column> {
    let Some(balanced) = system.filter(System::is_balanced) else {
        return vec![Column::new(rules, up)];
    };
    let shoes = SkewedShoes::new(rules, balanced, up, wanted);
    counts(system).map(|true_count| Column::best(&|row| shoes.evs(row, true_count))).collect()
}

/// What the second of two plays of `row` gives up against the first at `true_count`, per chip bet.
pub fn cost(
    rules: &Rules,
    system: System,
    row: Row,
    up: Value,
    true_count: i32,
    plays: [Action; 2],
) -> f64 {
    let shoes = SkewedShoes::new(rules, system, up, &|other| other == row);
    let (any_cards, two_cards) = shoes.evs(row.index(), true_count);
    let is_hit_or_stay = plays.iter().all(|play| matches!(play, Action::Hit | Action::Stay));
    let [better, worse] =
        plays.map(|play| if is_hit_or_stay { any_cards } else { two_cards }[play as usize]);
    (better - worse).max(0.0) / Dealer::new(rules, up).counted(&Pool::of_decks(rules.decks))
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
                assert_eq!(insurance::index(System::HI_LO, 6), Some(published));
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
            let alone = Plays::against(&rules, System::HI_LO, Value::Ten, &[row]).remove(0);
            assert_eq!(alone.cells, counter.plays(row, Value::Ten).cells, "{row}");
        }
    }

    #[test]
    fn indices_come_from_the_tags() {
        let of = |tags: &str, flags| {
            Strategy::new(&cases::rules(flags), Some(tags.parse().unwrap())).indices()
        };
        // Tags that are twice as large give the same plays at twice the count.
        let (single, double) = (indices(""), of("-2,2,2,2,2,2,0,0,0,-2", ""));
        // Tags that fit no whole cards of this shoe take the other way to much the same indices.
        let near = of("-1,1,1,1,1.02,0.98,0,0,0,-1", "");
        for case in cases::table(include_str!("../../../tests/cases/hilo.tsv")) {
            let find = |all| {
                Some(index_of(all, case["hand"], case["up"], case["at_or_above"])?.true_count)
            };
            let Some(index) = find(&single) else { continue };
            assert!(find(&double).unwrap().abs_diff(2 * index) <= 1, "{case:?}");
            assert!(find(&near).unwrap().abs_diff(index) <= 1, "{case:?}");
        }
        assert_eq!(of("ko", ""), []);
        assert_eq!(insurance::index("-1,0,0,0,1,0,0,0,0,0".parse().unwrap(), 6), None);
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
        let insurance = [1, 2, 6, 8].map(|decks| insurance::index(System::HI_LO, decks));
        assert_eq!(insurance, [1, 2, 3, 3].map(Some));
    }
}
