//! A strategy chart: one play for each total or pair against each up card.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::exact::{Dealer, Openings, Stock};
use crate::rules::{Action, Choices, Holding, Pool, Rules, System, Total, Value};

/// The hands that share a line of the chart.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Row {
    Hard(u8),
    Soft(u8),
    Pair(Value),
}

impl Row {
    /// The rows' numbers: hard totals from 0 to 21, soft ones from 12 to 21, and then the pairs.
    const SOFT_OFFSET: usize = 10;
    const FIRST_PAIR: usize = 32;
    const COUNT: usize = Self::FIRST_PAIR + Value::ALL.len();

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
    pub fn index(self) -> usize {
        match self {
            Self::Hard(points) => points.into(),
            Self::Soft(points) => usize::from(points) + Self::SOFT_OFFSET,
            Self::Pair(card) => card.index() + Self::FIRST_PAIR,
        }
    }
}

/// As a chart names it: `16`, `A,7` or `T,T`.
impl fmt::Display for Row {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Hard(points) => write!(f, "{points}"),
            Self::Soft(points) => write!(f, "A,{}", points - 11),
            Self::Pair(card) => write!(f, "{card},{card}"),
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
    pub const ORDER: [Action; 4] = [Action::Surrender, Action::Split, Action::Double, Action::Stay];

    pub fn favours(self, action: Action) -> bool {
        self.0.has(action)
    }

    /// Its actions from the first choice to the last, which is to stay or hit.
    pub fn preferences(self) -> impl Iterator<Item = Action> {
        let hit = (!self.0.has(Action::Stay)).then_some(Action::Hit);
        Self::ORDER.into_iter().filter(move |&action| self.0.has(action)).chain(hit)
    }

    /// As a printed chart has it: a letter, and for doubling and surrendering a second one, for
    /// when they are not allowed.
    pub fn code(self) -> String {
        let mut plays = self.preferences();
        let first = plays.next().unwrap_or(Action::Hit);
        let mut code = String::from(first.letter());
        if matches!(first, Action::Double | Action::Surrender) {
            code.extend(plays.next().map(|play| play.letter().to_ascii_lowercase()));
        }
        code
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
    /// Basic strategy, which is for a full shoe.
    pub fn new(rules: &Rules, up: Value) -> Self {
        let rows =
            RowEvs::all(&Dealer::new(rules, up), Pool::of_decks(rules.decks), None, &|_| true);
        Self::best(&|row| (rows[row].any_cards.evs(), rows[row].two_cards.evs()))
    }

    #[inline]
    pub fn cell(&self, row: Row) -> Cell {
        self.0[row.index()]
    }

    /// The play for `hand` among `choices`. With none it is to stay. A pair that should be split
    /// and may not be is played as its total, since a printed chart has nothing else for it.
    #[inline]
    pub fn play(&self, hand: Holding, choices: Choices) -> Action {
        if choices.is_empty() {
            return Action::Stay;
        }
        let cell = self.cell(Row::of(hand));
        match cell.choose(choices.set(Action::Split, true)) {
            Action::Split if !choices.has(Action::Split) => {
                self.cell(Row::of_total(hand.total)).choose(choices)
            }
            action => action,
        }
    }

    /// The best cells, given each row's values over hands of any size and of two cards.
    pub fn best(evs: &dyn Fn(usize) -> (ActionEvs, ActionEvs)) -> Self {
        Self(std::array::from_fn(|row| {
            let (any_cards, two_cards) = evs(row);
            let stays = any_cards[Action::Stay as usize] >= any_cards[Action::Hit as usize];
            let mut cell = Choices::default().set(Action::Stay, stays);
            let mut best = two_cards[if stays { Action::Stay } else { Action::Hit } as usize];
            // From the last choice to the first, an action is favoured if it beats all before it.
            for action in [Action::Double, Action::Split, Action::Surrender] {
                cell = cell.set(action, two_cards[action as usize] > best);
                best = best.max(two_cards[action as usize]);
            }
            Cell(cell)
        }))
    }
}

/// An expected value for each of [`Action::ALL`].
pub type ActionEvs = [f64; Action::ALL.len()];

/// The value given to an action that is not allowed. It is below any real one.
const NOT_ALLOWED: f64 = -10.0;

/// The values of the hands in one row. Only two cards can double, split or surrender.
#[derive(Clone, Copy, Default)]
pub struct RowEvs {
    pub any_cards: Average,
    pub two_cards: Average,
}

impl RowEvs {
    /// Every row against `dealer`, whose up card is still in `shoe`. Splits take most of the time,
    /// so only the rows that are `wanted` have theirs valued.
    pub fn all(
        dealer: &Dealer,
        shoe: Pool,
        system: Option<System>,
        wanted: &dyn Fn(Row) -> bool,
    ) -> Vec<Self> {
        let openings = Openings::new(dealer, Stock::new(shoe));
        let count = |unseen| system.map_or(0.0, |system| system.exact_true_count(&unseen));
        let mut rows = vec![Self::default(); Row::COUNT];
        for (total, unseen, chance, ev) in openings.hands_met() {
            let evs = [ev.hit, ev.stay, NOT_ALLOWED, NOT_ALLOWED, NOT_ALLOWED];
            rows[Row::of_total(total).index()].any_cards.add(chance, count(unseen), evs);
        }
        for opening in openings.all().filter(|opening| !opening.hand.is_natural()) {
            let (row, ev) = (&mut rows[Row::of(opening.hand).index()], opening.ev);
            let double = dealer.rules.double.allows(opening.hand.total).then_some(ev.double);
            let split = wanted(Row::of(opening.hand)).then(|| openings.split(&opening)).flatten();
            let evs =
                [Some(ev.hit), Some(ev.stay), double, split.map(|(ev, _)| ev), opening.surrender];
            let evs = evs.map(|ev| ev.unwrap_or(NOT_ALLOWED));
            row.two_cards.add(opening.chance, count(opening.unseen), evs);
            if opening.hand.pair.is_some() {
                row.any_cards = row.two_cards;
            }
        }
        rows
    }
}

/// An average over hands, each weighted by its chance to come up.
#[derive(Clone, Copy, Default)]
pub struct Average {
    weight: f64,
    true_count: f64,
    evs: ActionEvs,
}

impl Average {
    fn add(&mut self, chance: f64, true_count: f64, evs: ActionEvs) {
        self.weight += chance;
        self.true_count += chance * true_count;
        self.evs.iter_mut().zip(evs).for_each(|(sum, ev)| *sum += chance * ev);
    }

    /// Moved by as much as it takes to get `from` one average `to` another.
    pub fn shifted(&self, from: &Self, to: &Self) -> Self {
        let [Some(own), Some(start), Some(end)] = [self, from, to].map(Self::true_count) else {
            return Self::default();
        };
        let evs = std::array::from_fn(|action| {
            self.evs()[action] - from.evs()[action] + to.evs()[action]
        });
        Self { weight: 1.0, true_count: own - start + end, evs }
    }

    /// The true count at which the hands are played, if any come up.
    pub fn true_count(&self) -> Option<f64> {
        (self.weight > 0.0).then(|| self.true_count / self.weight)
    }

    pub fn evs(&self) -> ActionEvs {
        self.evs.map(|sum| sum / self.weight.max(f64::MIN_POSITIVE))
    }
}

/// A column for each of [`Value::ALL`].
#[derive(Clone, Debug)]
pub struct Chart(pub [Column; 10]);

impl Chart {
    #[inline]
    pub fn cell(&self, row: Row, up: Value) -> Cell {
        self.0[up.index()].cell(row)
    }

    #[inline]
    pub fn play(&self, hand: Holding, up: Value, choices: Choices) -> Action {
        self.0[up.index()].play(hand, choices)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cases;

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
            let line = COLUMNS.map(|up| Column::new(&cases::rules(flags), up).cell(row).code());
            assert_eq!(line.join(" "), expected, "{flags} {row:?}");
        }
    }
}
