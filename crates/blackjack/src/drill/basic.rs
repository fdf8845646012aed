//! Practice of the basic strategy chart.

use parlor::{Ink, Rng, Style, tr};
use rand::seq::IndexedRandom;
use serde_json::json;

use super::{
    exercise::{Drill, Exercise, Feedback, Prompt, Reply},
    hands::{action_of, price, shown},
    schedule::Spot,
    spots::{DealtHand, Part, basic_spots},
};
use crate::{
    ai::chart::{COLUMNS, Chart},
    rules::{Casino, Move},
    ui::{advice::reasons, help, names, output::Output, reports::chart},
};

pub struct BasicStrategy {
    casino: Casino,
    chart: Chart,
    spots: Vec<(Spot, u32)>,
}

impl BasicStrategy {
    pub fn new(casino: &Casino, chart: &Chart, only: Option<Part>) -> Self {
        Self { casino: *casino, chart: chart.clone(), spots: basic_spots(chart, only) }
    }
}

impl Drill for BasicStrategy {
    fn introduction(&self, style: Style) -> String {
        tr!(
            style,
            "기본 전략 연습: 가장 좋은 수를 고르세요. 틀린 문제는 다시 나옵니다.",
            "Basic strategy drill: choose the best move. A hand that you miss comes back."
        )
    }

    fn rules(&self, style: Style) -> String {
        help::casino(&self.casino, style)
    }

    fn covers(&self, spot: &Spot) -> bool {
        self.spots.iter().any(|(own, _)| own == spot)
    }

    fn exercise(&mut self, due: Option<Spot>, rng: &mut Rng, output: Output) -> Exercise {
        let (any, _) =
            self.spots.choose_weighted(rng, |&(_, weight)| weight).expect("a chart has cells");
        let spot = due.unwrap_or_else(|| any.clone());
        let Spot::Hand { row, up } = spot else { unreachable!("only covered spots are due") };
        let (dealt, style) = (DealtHand::deal(&self.casino.rules, row, up, rng), output.style);
        let (hand, choices, values) =
            (dealt.position.hand, dealt.position.choices(), dealt.position.values());
        let best = self.chart.play(hand, up, choices);
        let plays =
            COLUMNS.map(|up| names::action(self.chart.play(hand, up, choices), style).to_owned());
        let rule = style.paint(
            Ink::Cyan,
            format!("{}: {}.", names::row(row, style), chart::rule_of(plays, output)),
        );
        let (name, place) = (names::action(best, style), names::spot(row, up, style));
        // For these very cards another play may be better than the chart's, and then has no lesson.
        let ranked = values.ranked();
        let why = ranked
            .get(1)
            .filter(|_| ranked[0].0 == best)
            .map(|&(next, _)| reasons::play(&values, hand, [best, next], style));
        let hint = format!("{name}. {}\n{rule}", why.unwrap_or_default());
        let judge = move |reply| {
            let action = action_of(reply);
            let (chosen, cost) =
                (names::action(action, style), (values[best] - values[action]).max(0.0));
            let comment = if action == best {
                String::new()
            } else if cost == 0.0 {
                tr!(
                    style,
                    "전략표의 답은 {name}입니다만, 이 두 장에서는 {chosen} 쪽이 낫습니다.",
                    "The chart says {name}, but for those very cards {chosen} is better."
                )
            } else {
                let why = reasons::play(&values, hand, [best, action], style);
                format!("{place}: {name}. {}\n{why}\n{rule}", price(chosen, cost, style))
            };
            let mistake = (cost > 0.0).then(|| (format!("{place}: {name}"), cost));
            Feedback {
                is_right: cost == 0.0,
                comment,
                mistake,
                details: json!({ "best": best, "cost": cost }),
            }
        };
        let (felt, text, view) = shown(&dealt, None, output);
        let solution = Reply::Move(Move::Play(best));
        Exercise {
            spot,
            felt,
            text,
            view,
            prompt: Prompt::Action(choices),
            solution,
            hint,
            judge: Box::new(judge),
        }
    }
}
