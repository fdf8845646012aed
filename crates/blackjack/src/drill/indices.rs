//! Practice of the index plays.
//!
//! All of them take a tenth of a second to work out. So the first question comes from a few, and
//! the rest are worked out while the player thinks.

use std::{
    sync::{Arc, OnceLock},
    thread,
};

use parlor::{Ink, Rng, Style, tr};
use rand::{RngExt, seq::IndexedRandom};

use super::{
    exercise::{Drill, Exercise},
    hands::{DealtHand, price},
    schedule::Topic,
    topics::{IndexTopic, Part, index_topics, rows},
};
use crate::{
    ai::{
        chart::{COLUMNS, Row},
        counting::{indices, insurance},
    },
    rules::{Casino, Move, Rules, System, Value},
    ui::{names, output::Output, reports},
};

/// An index is asked at true counts this far below it and above it.
const AROUND_AN_INDEX: std::ops::RangeInclusive<i32> = -2..=1;
/// Insurance is worth more than any other index, and is asked once in so many questions.
const INSURANCE_EVERY: u32 = 10;

/// The up cards in which a first question is looked for: the quick and the likely ones first.
const FIRST_UPS: [Value; 10] = {
    use Value::*;
    [Ten, Six, Ace, Five, Four, Three, Two, Nine, Eight, Seven]
};

pub struct IndexPlays {
    rules: Rules,
    system: System,
    rows: Vec<Row>,
    /// The indices against one up card, until the first question is set.
    first: Option<Vec<IndexTopic>>,
    all: Arc<OnceLock<Vec<IndexTopic>>>,
    /// The index of insurance, if that is asked.
    insurance: Option<i32>,
}

impl IndexPlays {
    /// There is none if that part of the chart has no index at this table.
    pub fn new(casino: &Casino, only: Option<Part>) -> Option<Self> {
        let (rules, system, rows) = (casino.rules, casino.system(), rows(only));
        let ups = FIRST_UPS.into_iter().filter(|_| system.is_balanced());
        let first =
            ups.map(|up| index_topics(&rules, system, up, &rows)).find(|topics| !topics.is_empty());
        let insurance = insurance::index(system, rules.decks).filter(|_| only.is_none());
        let first = Some(first.or(insurance.map(|_| Vec::new()))?);
        Some(Self { rules, system, rows, first, all: Arc::default(), insurance })
    }

    fn find(&self, row: Row, up: Value) -> Option<IndexTopic> {
        let is_it = |topic: &&IndexTopic| (topic.index.row, topic.index.up) == (row, up);
        match self.first {
            Some(_) => index_topics(&self.rules, self.system, up, &[row]).into_iter().next(),
            None => self.all.wait().iter().find(is_it).cloned(),
        }
    }

    fn work_out_all(&self) {
        let (all, rules, system, rows) =
            (self.all.clone(), self.rules, self.system, self.rows.clone());
        thread::spawn(move || {
            all.get_or_init(|| COLUMNS.map(|up| index_topics(&rules, system, up, &rows)).concat());
        });
    }

    /// An exercise on `play`, or else on insurance, at a true count that is `offset` from the index.
    fn ask(
        &self,
        play: Option<IndexTopic>,
        offset: i32,
        rng: &mut Rng,
        output: Output,
    ) -> Exercise {
        let (rules, system, style, play) = (self.rules, self.system, output.style, play.as_ref());
        let index = play.map(|it| it.index.true_count).or(self.insurance).unwrap_or_default();
        let any_hand = || (Row::Hard(rng.random_range(8..=19)), Value::Ace);
        let (row, up) = play.map_or_else(any_hand, |it| (it.index.row, it.index.up));
        let count = index + offset;
        let mut dealt = DealtHand::deal(&rules, row, up, rng);
        dealt.true_count = Some((system, count));
        let (topic, best, rule) = match play {
            Some(play) => (
                Topic::Index { row, up },
                Move::Play(play.plays.at(count).choose(dealt.position.choices())),
                reports::indices::sentence(&play.nearest(count), style),
            ),
            None => (
                Topic::Insurance,
                if offset >= 0 { Move::Insure } else { Move::Decline },
                reports::indices::insurance(system, Some(index), style),
            ),
        };
        let words = [rule.clone(), rule.clone()];
        let correct = move |mv| {
            let cost = match (best, mv) {
                (Move::Play(best), Move::Play(made)) => {
                    indices::cost(&rules, system, row, up, count, [best, made])
                }
                _ => insurance::gain(system, rules.decks, count).abs(),
            };
            (cost, format!("{}\n{}", style.paint(Ink::Cyan, &rule), price(mv, cost, style)))
        };
        dealt.exercise(topic, best, words, Box::new(correct), output)
    }
}

impl Drill for IndexPlays {
    fn introduction(&self, style: Style) -> String {
        tr!(
            style,
            "인덱스 연습입니다. 주어진 {}에서 가장 좋은 수를 고르세요.",
            "Index drill: choose the best move at the {} that is given.",
            names::count(self.system, style)
        )
    }

    fn covers(&self, topic: &Topic) -> bool {
        match topic {
            Topic::Index { row, .. } => self.rows.contains(row),
            other => self.insurance.is_some() && *other == Topic::Insurance,
        }
    }

    fn exercise(&mut self, due: Option<Topic>, rng: &mut Rng, output: Output) -> Exercise {
        let topics = self.first.as_ref().unwrap_or_else(|| self.all.wait());
        let any = topics.choose_weighted(rng, |topic| topic.weight(self.system)).ok().cloned();
        let any =
            any.filter(|_| !(self.insurance.is_some() && rng.random_ratio(1, INSURANCE_EVERY)));
        let offset = rng.random_range(AROUND_AN_INDEX);
        let topic = match due {
            Some(Topic::Index { row, up }) => self.find(row, up).or(any),
            Some(_) => None,
            None => any,
        };
        if self.first.take().is_some() {
            self.work_out_all();
        }
        self.ask(topic, offset, rng, output)
    }
}
