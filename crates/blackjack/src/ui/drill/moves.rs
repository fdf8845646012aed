//! Practice of the strategy chart.

use std::collections::BTreeMap;

use parlor::{Answer, Ink, Question, Refusal, Rng, Style, tr};
use serde_json::json;

use super::{Drill, Shown, Verdict, again};
use crate::{
    ai::{
        chart::Row,
        drill::{Hand, MoveDrill, Spot},
    },
    rules::{Action, Casino, Holding, Total},
    ui::{advice, chart, felt::Pile, manual, questions, words},
};

/// The most weak spots that the summary lists.
const LISTED: usize = 5;

pub struct Moves {
    casino: Casino,
    drill: MoveDrill,
    /// The right play, and what the mistakes cost in all.
    mistakes: BTreeMap<Spot, (Action, f64)>,
}

impl Moves {
    pub fn new(casino: &Casino) -> Self {
        Self { casino: *casino, drill: MoveDrill::new(&casino.rules), mistakes: BTreeMap::new() }
    }
}

impl Drill for Moves {
    type Task = Hand;
    type Reply = Action;

    fn introduction(&self, style: Style) -> String {
        let table = words::table(&self.casino.rules, style);
        tr!(
            style,
            "기본 전략 연습: 패마다 가장 좋은 수를 고르세요. 틀린 문제는 다시 나옵니다.\n{table}",
            "Basic strategy drill: choose the best move. A hand that you miss comes back.\n{table}"
        )
    }

    fn rules(&self, style: Style) -> String {
        manual::casino(&self.casino, style)
    }

    fn next_task(&mut self, rng: &mut Rng) -> Hand {
        self.drill.next_hand(rng)
    }

    fn show(hand: &Hand, style: Style) -> Shown {
        let (cards, up) = (words::cards(&hand.cards, style), words::card(hand.up, style));
        let total = Holding::of(&hand.cards, false).total;
        let sum = words::total(total, style);
        let view = json!({ "hand": hand.cards, "total": total.points, "up": hand.up });
        let yours = Pile::face_up(tr!(style, "나: {sum}", "You: {sum}"), &hand.cards);
        Shown {
            preface: again(hand.is_review, style),
            text: tr!(
                style,
                "딜러 : {up}   나 : {cards} ({sum})",
                "Dealer : {up}   You : {cards} ({sum})"
            ),
            piles: vec![Pile::dealer_showing(hand.up, style), yours],
            fields: json!({ "legal": Vec::from_iter(hand.choices.iter()), "view": view }),
        }
    }

    fn question(hand: &Hand, style: Style) -> Question {
        questions::action(hand.choices, style)
    }

    fn read(hand: &Hand, answer: &Answer, style: Style) -> Result<Action, Refusal> {
        questions::read_action(answer, hand.choices, hand.choices, style)
    }

    fn solution(hand: &Hand) -> String {
        hand.by_the_chart.name().to_owned()
    }

    fn hint(hand: &Hand, style: Style) -> String {
        format!("{}. {}", words::action(hand.by_the_chart, style), lesson(hand, style))
    }

    fn judge(&mut self, hand: Hand, action: Action, hinted: bool, style: Style) -> Verdict {
        let (best, cost) = (hand.by_the_chart, hand.cost(action));
        let ([chosen, name], is_right) =
            ([action, best].map(|play| words::action(play, style)), cost == 0.0);
        self.drill.record(&hand, is_right && !hinted);
        let comment = if action == best {
            String::new()
        } else if is_right {
            tr!(
                style,
                "전략표의 답은 {name}입니다만, 이 두 장에서는 {chosen} 쪽이 낫습니다.",
                "The chart says {name}, but for these very cards {chosen} is better."
            )
        } else {
            self.mistakes.entry(hand.spot).or_insert((best, 0.0)).1 += cost;
            let (share, lesson) = (100.0 * cost, lesson(&hand, style));
            tr!(
                style,
                "정답은 {name}. {chosen} 선택은 베팅의 {share:.2}%만큼 손해입니다.\n{lesson}",
                "{name} is the play. {chosen} costs {share:.2}% of the bet.\n{lesson}"
            )
        };
        Verdict { is_right, comment, details: json!({ "best": best, "cost": cost }) }
    }

    fn weak_spots(&self, style: Style) -> Option<String> {
        let mut worst = Vec::from_iter(&self.mistakes);
        worst.sort_by(|(_, (_, a)), (_, (_, b))| b.total_cmp(a));
        let lines = worst.iter().take(LISTED).map(|&(&(row, up), &(best, cost))| {
            let (hand, best, share) = (name(row, style), words::action(best, style), 100.0 * cost);
            tr!(
                style,
                "\n  {hand} 대 {up}: {best} (손해: 베팅의 {share:.2}%)",
                "\n  {hand} against {up}: {best} (missing it cost {share:.2}% of a bet)"
            )
        });
        let (lines, sum) =
            (String::from_iter(lines), self.mistakes.values().map(|(_, cost)| cost).sum::<f64>());
        (!worst.is_empty()).then(|| {
            tr!(
                style,
                "실수의 손해는 모두 베팅의 {sum:.2}배입니다. 약한 곳:{lines}",
                "Your mistakes cost {sum:.2} bets in all. Your weak spots:{lines}"
            )
        })
    }
}

/// The value of each move, and the row of the chart to remember.
fn lesson(hand: &Hand, style: Style) -> String {
    let table = advice::explain(&hand.values, style);
    let (name, rule) = (name(hand.spot.0, style), chart::rule_of(&hand.row, style));
    let rule = tr!(style, "{name}: {rule}.", "With {name}: {rule}.");
    let rule = style.paint(Ink::Cyan, rule);
    tr!(
        style,
        "기댓값(베팅 1당):\n{table}\n{rule}",
        "Expected gain for a bet of 1:\n{table}\n{rule}"
    )
}

fn name(row: Row, style: Style) -> String {
    match row {
        Row::Hard(points) => words::total(Total { soft: false, points }, style),
        Row::Soft(points) => words::total(Total { soft: true, points }, style),
        Row::Pair(card) => format!("{card},{card}"),
    }
}
