//! Basic strategy: one play for each total or pair against each up card.

use std::collections::BTreeMap;

use super::exact::{Dealer, Openings};
use crate::rules::{Action, Choices, Holding, Pool, Rules, Total, Value};

/// The hands that share a line of the chart.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Row {
    Hard(u8),
    Soft(u8),
    Pair(Value),
}

impl Row {
    const COUNT: usize = 42;

    /// The rows at which a player is asked, in the order of a printed chart.
    pub fn all() -> impl Iterator<Item = Self> {
        let pairs = COLUMNS.into_iter().map(Self::Pair);
        (5..=20).map(Self::Hard).chain((13..=20).map(Self::Soft)).chain(pairs)
    }

    #[inline]
    pub fn of(hand: Holding) -> Self {
        hand.pair.map_or(Self::of_total(hand.total), Self::Pair)
    }

    #[inline]
    fn of_total(Total { soft, points }: Total) -> Self {
        if soft { Self::Soft(points) } else { Self::Hard(points) }
    }

    #[inline]
    fn index(self) -> usize {
        match self {
            Self::Hard(points) => points.into(),
            Self::Soft(points) => usize::from(points) + 10,
            Self::Pair(card) => card.index() + 32,
        }
    }
}

/// The up cards in the order of a printed chart.
pub const COLUMNS: [Value; 10] = {
    use Value::*;
    [Two, Three, Four, Five, Six, Seven, Eight, Nine, Ten, Ace]
};

/// The actions that a cell of the chart favours. The first of them that is allowed is played.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Cell(Choices);

impl Cell {
    const ORDER: [Action; 4] = [Action::Surrender, Action::Split, Action::Double, Action::Stay];

    pub fn favour(&mut self, action: Action, favoured: bool) {
        self.0 = self.0.set(action, favoured);
    }

    /// Its actions from the first choice to the last, which is to stay or hit.
    pub fn preferences(self) -> impl Iterator<Item = Action> {
        let hit = (!self.0.has(Action::Stay)).then_some(Action::Hit);
        Self::ORDER.into_iter().filter(move |&action| self.0.has(action)).chain(hit)
    }

    /// The play among `choices`. With none it is to stay.
    #[inline]
    pub fn choose(self, choices: Choices) -> Action {
        let last_resort = if choices.has(Action::Hit) { Action::Hit } else { Action::Stay };
        let is_open = |action: &Action| self.0.has(*action) & choices.has(*action);
        Self::ORDER.into_iter().find(is_open).unwrap_or(last_resort)
    }
}

/// The cells against one up card.
#[derive(Clone, Copy, Debug)]
pub struct Column([Cell; Row::COUNT]);

impl Column {
    /// Each cell takes the play that is best on average over the hands that come up in it.
    pub fn new(rules: &Rules, up: Value) -> Self {
        let dealer = Dealer::new(rules, up);
        let openings = Openings::new(&dealer, Pool::of_decks(rules.decks));
        let mut cells = [Cell::default(); Row::COUNT];

        let mut gain_by_staying = [0.0; Row::COUNT];
        for (total, chance, worth) in openings.hands_met() {
            gain_by_staying[Row::of_total(total).index()] += chance * (worth.stay - worth.hit);
        }
        for (cell, gain) in cells.iter_mut().zip(gain_by_staying) {
            cell.favour(Action::Stay, gain >= 0.0);
        }

        // From the last choice to the first, an action is favoured if it beats all before it.
        let mut sums: BTreeMap<Row, [f64; 4]> = BTreeMap::new();
        for opening in openings.all().filter(|opening| !opening.hand.is_natural()) {
            let (row, worth) = (Row::of(opening.hand), opening.worth);
            let cell = &mut cells[row.index()];
            if opening.hand.pair.is_some() {
                cell.favour(Action::Stay, worth.stay >= worth.hit);
            }
            let worths = [
                Some(if cell.0.has(Action::Stay) { worth.stay } else { worth.hit }),
                rules.double.allows(opening.hand.total).then_some(worth.double),
                openings.split(&opening),
                opening.surrender,
            ];
            for (sum, worth) in sums.entry(row).or_default().iter_mut().zip(worths) {
                *sum += opening.chance * worth.unwrap_or(f64::NEG_INFINITY);
            }
        }
        for (row, [mut best, others @ ..]) in sums {
            for (action, sum) in
                [Action::Double, Action::Split, Action::Surrender].into_iter().zip(others)
            {
                cells[row.index()].favour(action, sum > best);
                best = best.max(sum);
            }
        }
        Self(cells)
    }
}

#[derive(Clone, Debug)]
pub struct Chart([Column; 10]);

impl Chart {
    pub fn new(rules: &Rules) -> Self {
        Self(Value::ALL.map(|up| Column::new(rules, up)))
    }

    /// From the columns for each of [`Value::ALL`], which threads may have shared out.
    pub fn from_columns(columns: &[Column]) -> Self {
        Self(Value::ALL.map(|up| columns[up.index()]))
    }

    #[inline]
    pub fn cell(&self, row: Row, up: Value) -> Cell {
        self.0[up.index()].0[row.index()]
    }

    pub fn cell_mut(&mut self, row: Row, up: Value) -> &mut Cell {
        &mut self.0[up.index()].0[row.index()]
    }

    /// The play for `hand` among `choices`. With none it is to stay.
    #[inline]
    pub fn play(&self, hand: Holding, up: Value, choices: Choices) -> Action {
        if choices.is_empty() { Action::Stay } else { self.cell(Row::of(hand), up).choose(choices) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{cases, ui::chart::code};

    fn line(chart: &Chart, row: Row) -> String {
        COLUMNS.map(|up| code(chart.cell(row, up))).join(" ")
    }

    #[test]
    fn the_rules_change_the_cells_that_they_are_known_to() {
        let lines = [
            ("--h17 --surrender", Row::Hard(11), "Dh Dh Dh Dh Dh Dh Dh Dh Dh Dh"),
            ("--h17 --surrender", Row::Hard(15), "S S S S S H H H Rh Rh"),
            ("--h17 --surrender", Row::Hard(17), "S S S S S S S S S Rs"),
            ("--h17 --surrender", Row::Soft(19), "S S S S Ds S S S S S"),
            ("--h17 --surrender", Row::Pair(Value::Eight), "P P P P P P P P P Rp"),
            ("--no-das", Row::Pair(Value::Four), "H H H H H H H H H H"),
            ("--no-peek", Row::Pair(Value::Eight), "P P P P P P P P H H"),
            ("--double 10-11", Row::Soft(18), "S S S S S S S H H H"),
            ("--decks 1", Row::Pair(Value::Seven), "P P P P P P P H S H"),
            ("--decks 1", Row::Hard(8), "H H H Dh Dh H H H H H"),
        ];
        for (flags, row, expected) in lines {
            assert_eq!(line(&Chart::new(&cases::rules(flags)), row), expected, "{flags} {row:?}");
        }
    }
}
