//! Spaced repetition: what was missed comes back until it has been right twice in a row.

use cards::{Deck, french::Wanted};
use serde::{Deserialize, Serialize};

use crate::{ai::chart::Row, rules::Value};

/// How many questions come between a miss and its return, and between that and the next return.
const GAPS: [u64; 2] = [2, 6];
/// What an earlier run left comes back as every so many questions.
const REMEMBERED_EVERY: u64 = 2;

/// What a question is about. It is stored, so its names stay.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Topic {
    /// A cell of the basic chart.
    Hand {
        row: Row,
        up: Value,
    },
    Index {
        row: Row,
        up: Value,
    },
    Insurance,
    /// Cards to count.
    Run(Deck<Wanted>),
    TrueCount {
        running: i16,
        cards: u16,
    },
}

#[derive(Default)]
pub struct Schedule {
    asked: u64,
    waiting: Vec<Repeat>,
}

struct Repeat {
    topic: Topic,
    due: u64,
    /// The right answers since the last miss.
    passes: usize,
}

impl Schedule {
    /// Starts with the weak spots of earlier runs, each with its right answers since the last miss.
    pub fn remembering(topics: Vec<(Topic, usize)>) -> Self {
        let repeat = |((topic, passes), nth): (_, u64)| Repeat {
            topic,
            due: REMEMBERED_EVERY * nth,
            passes,
        };
        Self { asked: 0, waiting: topics.into_iter().zip(0..).map(repeat).collect() }
    }

    pub fn due(&self) -> Option<Topic> {
        let first = self.waiting.iter().min_by_key(|repeat| repeat.due)?;
        (first.due <= self.asked).then(|| first.topic.clone())
    }

    /// Stops waiting for a topic that cannot be asked.
    pub fn skip(&mut self, topic: &Topic) {
        self.waiting.retain(|repeat| repeat.topic != *topic);
    }

    /// Takes an answer. If the topic is still weak, returns its right answers since the last miss.
    pub fn record(&mut self, topic: &Topic, is_right: bool) -> Option<usize> {
        self.asked += 1;
        let known = self.waiting.iter().position(|repeat| repeat.topic == *topic);
        let earlier = known.map(|place| self.waiting.remove(place));
        let passes = if is_right { earlier?.passes.saturating_add(1) } else { 0 };
        let due = self.asked + GAPS.get(passes)?;
        self.waiting.push(Repeat { topic: topic.clone(), due, passes });
        Some(passes)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_miss_returns_until_it_is_right_twice() {
        let (mut schedule, other) =
            (Schedule::default(), Topic::TrueCount { running: 1, cards: 52 });
        schedule.record(&Topic::Insurance, false);
        let returns = (1..30).filter(|_| {
            let due = schedule.due();
            schedule.record(due.as_ref().unwrap_or(&other), true);
            due == Some(Topic::Insurance)
        });
        assert_eq!(Vec::from_iter(returns), [3, 10]);
    }
}
