//! Practice of the strategy chart, and of the index plays.

use parlor::{Ink, Rng, Style, text::signed, tr};
use rand::{RngExt, seq::IndexedRandom};
use serde_json::{Value as Json, json};

use super::exercise::{Drill, Exercise, Prompt, Reply, Verdict};
use crate::{
    ai::{
        chart::{COLUMNS, Chart, Row},
        drill::{Part, Problem, Spot, basic_spots, index_spots},
        indices::{self, Index, Strategy},
    },
    rules::{Action, Casino, Move, Value},
    ui::{
        self, chart,
        felt::{Felt, Pile},
        manual,
        output::Output,
        reason, words,
    },
};

/// An index is asked at true counts this far below it and above it.
const AROUND_AN_INDEX: std::ops::RangeInclusive<i32> = -2..=1;
/// Insurance is worth more than any other index, and is asked once in so many questions.
const INSURANCE_EVERY: u32 = 10;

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
        manual::casino(&self.casino, style)
    }

    fn covers(&self, spot: &Spot) -> bool {
        self.spots.iter().any(|(own, _)| own == spot)
    }

    fn exercise(&mut self, due: Option<Spot>, rng: &mut Rng, output: Output) -> Exercise {
        let (any, _) =
            self.spots.choose_weighted(rng, |&(_, weight)| weight).expect("a chart has cells");
        let spot = due.unwrap_or_else(|| any.clone());
        let Spot::Hand { row, up } = spot else { unreachable!("only covered spots are due") };
        let (problem, style) = (Problem::deal(&self.casino.rules, row, up, rng), output.style);
        let (hand, choices, values) =
            (problem.position.hand, problem.position.choices(), problem.position.values());
        let best = self.chart.play(hand, up, choices);
        let plays =
            COLUMNS.map(|up| words::action(self.chart.play(hand, up, choices), style).to_owned());
        let rule = style.paint(
            Ink::Cyan,
            format!("{}: {}.", words::row(row, style), chart::rule_of(plays, output)),
        );
        let (name, place) = (words::action(best, style), words::spot(row, up, style));
        // For these very cards another play may be better than the chart's, and then has no lesson.
        let ranked = values.ranked();
        let why = ranked
            .get(1)
            .filter(|_| ranked[0].0 == best)
            .map(|&(next, _)| reason::play(&values, hand, [best, next], style));
        let hint = format!("{name}. {}\n{rule}", why.unwrap_or_default());
        let judge = move |reply| {
            let action = action_of(reply);
            let (chosen, cost) =
                (words::action(action, style), (values[best] - values[action]).max(0.0));
            let comment = if action == best {
                String::new()
            } else if cost == 0.0 {
                tr!(
                    style,
                    "전략표의 답은 {name}입니다만, 이 두 장에서는 {chosen} 쪽이 낫습니다.",
                    "The chart says {name}, but for those very cards {chosen} is better."
                )
            } else {
                let why = reason::play(&values, hand, [best, action], style);
                format!("{place}: {name}. {}\n{why}\n{rule}", price(chosen, cost, style))
            };
            let mistake = (cost > 0.0).then(|| (format!("{place}: {name}"), cost));
            Verdict {
                is_right: cost == 0.0,
                comment,
                mistake,
                details: json!({ "best": best, "cost": cost }),
            }
        };
        let (felt, text, view) = shown(&problem, None, output);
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

pub struct IndexPlays {
    casino: Casino,
    counter: Strategy,
    indices: Vec<(Index, u32)>,
    asks_insurance: bool,
}

impl IndexPlays {
    /// There is none if that part of the chart has no index at this table.
    pub fn new(casino: &Casino, counter: Strategy, only: Option<Part>) -> Option<Self> {
        let indices = index_spots(&counter, only);
        (!indices.is_empty()).then_some(Self {
            casino: *casino,
            counter,
            indices,
            asks_insurance: only.is_none(),
        })
    }

    fn find(&self, spot: &Spot) -> Option<Index> {
        self.indices
            .iter()
            .map(|&(index, _)| index)
            .find(|&Index { row, up, .. }| *spot == Spot::Index { row, up })
    }

    fn play(&self, index: Index, offset: i32, rng: &mut Rng, output: Output) -> Exercise {
        let (Index { row, up, .. }, rules, style) = (index, self.casino.rules, output.style);
        let (problem, count) = (Problem::deal(&rules, row, up, rng), index.true_count + offset);
        let choices = problem.position.choices();
        let best = self.counter.chart(count).play(problem.position.hand, up, choices);
        let cost =
            move |mv| indices::cost(&rules, row, up, count, [best, action_of(Reply::Move(mv))]);
        let rule = ui::indices::sentence(&index, style);
        let shown = shown(&problem, Some(count), output);
        index_exercise(
            Spot::Index { row, up },
            shown,
            Prompt::Action(choices),
            (Move::Play(best), rule),
            Box::new(cost),
            style,
        )
    }

    fn insurance(&self, offset: i32, rng: &mut Rng, output: Output) -> Exercise {
        let (rules, style, index) =
            (self.casino.rules, output.style, self.counter.insurance.unwrap_or_default());
        let (count, index) = (index + offset, signed(index));
        let problem = Problem::deal(&rules, Row::Hard(rng.random_range(8..=19)), Value::Ace, rng);
        let best = if self.counter.insures(count) { Move::Insure } else { Move::Decline };
        let rule = tr!(
            style,
            "인슈어런스는 트루 카운트 {index} 이상에서 겁니다.",
            "Take insurance at a true count of {index} or more."
        );
        let cost = move |_| indices::insurance_gain(rules.decks, count).abs();
        index_exercise(
            Spot::Insurance,
            shown(&problem, Some(count), output),
            Prompt::Insurance,
            (best, rule),
            Box::new(cost),
            style,
        )
    }
}

impl Drill for IndexPlays {
    fn introduction(&self, style: Style) -> String {
        tr!(
            style,
            "인덱스 연습: 주어진 트루 카운트에서 가장 좋은 수를 고르세요.",
            "Index drill: choose the best move at the true count that is given."
        )
    }

    fn rules(&self, style: Style) -> String {
        manual::counting(style)
    }

    fn covers(&self, spot: &Spot) -> bool {
        self.find(spot).is_some() || (self.asks_insurance && *spot == Spot::Insurance)
    }

    fn exercise(&mut self, due: Option<Spot>, rng: &mut Rng, output: Output) -> Exercise {
        let &(any, _) =
            self.indices.choose_weighted(rng, |&(_, weight)| weight).expect("there are indices");
        let any =
            Some(any).filter(|_| !(self.asks_insurance && rng.random_ratio(1, INSURANCE_EVERY)));
        let offset = rng.random_range(AROUND_AN_INDEX);
        match due.map_or(any, |spot| self.find(&spot)) {
            Some(index) => self.play(index, offset, rng, output),
            None => self.insurance(offset, rng, output),
        }
    }
}

/// An exercise whose `best` move follows from a `rule`, and in which any other has a `cost`.
fn index_exercise(
    spot: Spot,
    (felt, text, view): (Felt, String, Json),
    prompt: Prompt,
    (best, rule): (Move, String),
    cost: Box<dyn Fn(Move) -> f64>,
    style: Style,
) -> Exercise {
    let hint = format!("{}. {rule}", words::answer(best, style));
    let judge = move |reply| {
        let wrong = match reply {
            Reply::Move(mv) if mv != best => Some((words::answer(mv, style), cost(mv))),
            _ => None,
        };
        let comment = wrong.as_ref().map(|(chosen, cost)| {
            format!("{}\n{}", style.paint(Ink::Cyan, &rule), price(chosen, *cost, style))
        });
        let mistake = wrong.map(|(_, cost)| (rule.clone(), cost));
        let details = json!({ "best": best.to_string(), "cost": mistake.as_ref().map_or(0.0, |(_, cost)| *cost) });
        Verdict {
            is_right: mistake.is_none(),
            comment: comment.unwrap_or_default(),
            mistake,
            details,
        }
    };
    Exercise {
        spot,
        felt,
        text,
        view,
        prompt,
        solution: Reply::Move(best),
        hint,
        judge: Box::new(judge),
    }
}

fn action_of(reply: Reply) -> Action {
    let Reply::Move(Move::Play(action)) = reply else {
        unreachable!("the prompt reads only actions")
    };
    action
}

fn price(chosen: &str, cost: f64, style: Style) -> String {
    let share = 100.0 * cost;
    tr!(
        style,
        "{chosen} 선택은 베팅의 {share:.2}%만큼 손해입니다.",
        "{chosen} costs {share:.2}% of the bet."
    )
}

/// A hand on the felt, as text and in JSON.
fn shown(problem: &Problem, true_count: Option<i32>, output: Output) -> (Felt, String, Json) {
    let (style, total) = (output.style, problem.position.hand.total);
    let (cards, up, sum) = (
        words::cards(&problem.cards, output),
        words::card(problem.up, output),
        words::total(total, style),
    );
    let message = true_count
        .map(|count| tr!(style, "트루 카운트 {}", "True count {}", signed(count)))
        .unwrap_or_default();
    let text = tr!(
        style,
        "딜러 : {up}   나 : {cards} ({sum})   {message}",
        "Dealer : {up}   You : {cards} ({sum})   {message}"
    );
    let mut view = json!({ "hand": problem.cards, "total": total.points, "up": problem.up });
    if let Some(count) = true_count {
        view["true_count"] = count.into();
    }
    let hands = vec![Pile::face_up(tr!(style, "나: {sum}", "You: {sum}"), &problem.cards)];
    let felt = Felt {
        dealer: Pile::dealer_showing(problem.up, style),
        hands,
        message: style.paint(Ink::Bold, message),
        ..Felt::default()
    };
    (felt, text.trim_end().to_owned(), view)
}
