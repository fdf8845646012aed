//! Counting cards with Hi-Lo: the count, the bets, and the plays that depart from the chart.

use std::ops::RangeInclusive;

use super::chart::{Chart, Row};
use crate::rules::{Action, Pool, Rules, Value};

/// Insurance is taken from this true count up.
pub const INSURANCE_INDEX: i32 = 3;
/// The true counts over which the bet climbs from the least to the most.
pub const RAMP: RangeInclusive<i32> = 1..=5;
/// Beyond these true counts, no play changes.
const COUNTS: RangeInclusive<i32> = -3..=5;

/// Don Schlesinger's Illustrious 18 (less insurance) and Fab 4: the action is favoured from the
/// given true count up, and not below it.
pub const INDEX_PLAYS: [(Row, Value, i32, Action); 21] = {
    use {Action::*, Row::*, Value::*};
    [
        (Hard(16), Ten, 0, Stay),
        (Hard(15), Ten, 4, Stay),
        (Pair(Ten), Five, 5, Split),
        (Pair(Ten), Six, 4, Split),
        (Hard(10), Ten, 4, Double),
        (Hard(12), Three, 2, Stay),
        (Hard(12), Two, 3, Stay),
        (Hard(11), Ace, 1, Double),
        (Hard(9), Two, 1, Double),
        (Hard(10), Ace, 4, Double),
        (Hard(9), Seven, 3, Double),
        (Hard(16), Nine, 5, Stay),
        (Hard(13), Two, -1, Stay),
        (Hard(12), Four, 0, Stay),
        (Hard(12), Five, -2, Stay),
        (Hard(12), Six, -1, Stay),
        (Hard(13), Three, -2, Stay),
        (Hard(14), Ten, 3, Surrender),
        (Hard(15), Ten, 0, Surrender),
        (Hard(15), Nine, 2, Surrender),
        (Hard(15), Ace, 1, Surrender),
    ]
};

/// What a card adds to the running count.
#[inline]
pub fn tag(card: Value) -> i32 {
    [-1, 1, 1, 1, 1, 1, 0, 0, 0, -1][card.index()]
}

/// The running count of a player who has seen all but `unseen`.
pub fn running_count(unseen: &Pool) -> i32 {
    -unseen.cards().map(tag).sum::<i32>()
}

/// The running count for each deck not yet seen, rounded down.
#[inline]
pub fn true_count(running: i32, unseen: u16) -> i32 {
    (running * 52).div_euclid(unseen.max(1).into())
}

/// The least and the most units that a counter bets.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Spread {
    pub least: u16,
    pub most: u16,
}

impl Spread {
    pub const USUAL: Self = Self { least: 1, most: 12 };

    /// The bet climbs in equal steps over [`RAMP`], rounded down to whole units.
    #[inline]
    pub fn bet(self, true_count: i32) -> u64 {
        let (foot, top) = RAMP.into_inner();
        let [step, steps] = [true_count.clamp(foot, top), top].map(|count| count.abs_diff(foot));
        (u32::from(self.least) + u32::from(self.most - self.least) * step / steps).into()
    }
}

/// A chart for each true count.
pub struct Charts(Vec<Chart>);

impl Charts {
    pub fn new(basic: &Chart, rules: &Rules) -> Self {
        let chart_at = |count: i32| {
            let mut chart = basic.clone();
            for (row, up, index, action) in INDEX_PLAYS {
                // Those indices assume that a natural cannot take the second bet too.
                if action == Action::Double && up.partner().is_some() && !rules.peek {
                    continue;
                }
                let is_half = |card: &Value| row == Row::Hard(2 * card.points());
                for row in Value::ALL.into_iter().filter(is_half).map(Row::Pair).chain([row]) {
                    chart.cell_mut(row, up).favour(action, count >= index);
                }
            }
            chart
        };
        Self(COUNTS.map(chart_at).collect())
    }

    #[inline]
    pub fn at(&self, true_count: i32) -> &Chart {
        let (lowest, highest) = COUNTS.into_inner();
        &self.0[true_count.clamp(lowest, highest).abs_diff(lowest) as usize]
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{cases, rules::Holding};

    #[test]
    fn each_published_index_is_where_the_play_changes() {
        for case in cases::table(include_str!("../../tests/cases/hilo.tsv")) {
            let index: i32 = case["true_count"].parse().unwrap();
            let hand = match case["hand"] {
                "insurance" => {
                    assert_eq!(index, INSURANCE_INDEX);
                    continue;
                }
                "T,T" => cases::cards("T,T"),
                total => match total.parse::<u8>().unwrap() {
                    total @ ..12 => cases::cards(&format!("2,{}", total - 2)),
                    total => cases::cards(&format!("T,{}", total - 10)),
                },
            };
            let surrender = case["at_or_above"] == "surrender";
            let rules = Rules { surrender, ..Rules::CASINO };
            let charts = Charts::new(&Chart::new(&rules), &rules);
            let (hand, up) = (Holding::of(&hand, false), cases::cards(case["up"])[0]);
            let play = |count| charts.at(count).play(hand, up, rules.choices(hand, 1, true)).name();
            assert_eq!([play(index), play(index - 1)], [case["at_or_above"], case["below"]]);
        }
    }

    #[test]
    fn the_count_is_floored_and_the_bet_follows_it() {
        assert_eq!([true_count(5, 104), true_count(-1, 260), true_count(0, 0)], [2, -1, 0]);
        assert_eq!(
            [-4, 1, 2, 3, 4, 5, 9].map(|count| Spread::USUAL.bet(count)),
            [1, 1, 3, 6, 9, 12, 12]
        );
        assert_eq!(running_count(&Pool::of_decks(2).without(Value::Five)), 1);
    }
}
