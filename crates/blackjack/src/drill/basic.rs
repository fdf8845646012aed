//! Practice of the basic strategy chart.

use parlor::{Ink, Rng, Style, tr};
use rand::seq::IndexedRandom;

use super::{
    exercise::{Drill, Exercise},
    hands::{DealtHand, price},
    schedule::Topic,
    topics::{Part, basic_topics},
};
use crate::{
    ai::chart::{COLUMNS, Chart},
    rules::{Casino, Move},
    ui::{advice::reasons, help, names, output::Output, reports::chart},
};

pub struct BasicStrategy {
    casino: Casino,
    chart: Chart,
    topics: Vec<(Topic, u32)>,
}

impl BasicStrategy {
    pub fn new(casino: &Casino, chart: &Chart, only: Option<Part>) -> Self {
        Self { casino: *casino, chart: chart.clone(), topics: basic_topics(chart, only) }
    }
}

impl Drill for BasicStrategy {
    fn introduction(&self, style: Style) -> String {
        tr!(
            style,
            "기본 전략 연습입니다. 가장 좋은 수를 고르세요. 틀린 문제는 다시 나옵니다.",
            "Basic strategy drill: choose the best move. A hand that you miss comes back."
        )
    }

    fn rules(&self, casino: &Casino, style: Style) -> String {
        help::casino(casino, style)
    }

    fn covers(&self, topic: &Topic) -> bool {
        self.topics.iter().any(|(own, _)| own == topic)
    }

    fn exercise(&mut self, due: Option<Topic>, rng: &mut Rng, output: Output) -> Exercise {
        let (any, _) =
            self.topics.choose_weighted(rng, |&(_, weight)| weight).expect("a chart has cells");
        let topic = due.unwrap_or_else(|| any.clone());
        let Topic::Hand { row, up } = topic else { unreachable!("only covered topics are due") };
        let (dealt, style) = (DealtHand::deal(&self.casino.rules, row, up, rng), output.style);
        let (hand, choices, values) =
            (dealt.position.hand, dealt.position.choices(), dealt.position.values());
        let best = self.chart.play(hand, up, choices);
        let plays =
            COLUMNS.map(|up| names::action(self.chart.play(hand, up, choices), style).to_owned());
        let rule = format!("{}: {}.", names::row(row, style), chart::rule_of(plays, output));
        let rule = style.paint(Ink::Cyan, rule);
        let (name, place) = (names::action(best, style), names::cell(row, up, style));
        // For these very cards another play may be better than the chart's, and then has no lesson.
        let why = match values.ranked()[..] {
            [(first, _), (next, _), ..] if first == best => {
                reasons::play(&values, hand, [best, next], style)
            }
            _ => String::new(),
        };
        let words = [format!("{why}\n{rule}"), format!("{place}: {name}")];
        let correct = move |mv| {
            let Move::Play(action) = mv else { unreachable!("the prompt reads only actions") };
            let (chosen, cost) = (names::action(action, style), values[best] - values[action]);
            if cost <= 0.0 {
                let excuse = tr!(
                    style,
                    "전략표의 답은 {name}지만, 이 두 장에서는 {chosen} 쪽이 낫습니다.",
                    "The chart says {name}, but for those very cards {chosen} is better."
                );
                return (0.0, excuse);
            }
            let why = reasons::play(&values, hand, [best, action], style);
            (cost, format!("{place}: {name}. {}\n{why}\n{rule}", price(mv, cost, style)))
        };
        dealt.exercise(topic, Move::Play(best), words, Box::new(correct), output)
    }
}
