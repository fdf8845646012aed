//! Practice of the index plays.

use parlor::{Ink, Rng, Style, text::signed, tr};
use rand::{RngExt, seq::IndexedRandom};
use serde_json::{Value as Json, json};

use super::{
    exercise::{Drill, Exercise, Feedback, Prompt, Reply},
    hands::{action_of, price, shown},
};
use crate::{
    ai::{
        chart::Row,
        drill::{DealtHand, Part, Spot, index_spots},
        indices::{self, Index, Strategy},
    },
    rules::{Casino, Move, Value},
    ui::{self, felt::Felt, manual, output::Output, words},
};

/// An index is asked at true counts this far below it and above it.
const AROUND_AN_INDEX: std::ops::RangeInclusive<i32> = -2..=1;
/// Insurance is worth more than any other index, and is asked once in so many questions.
const INSURANCE_EVERY: u32 = 10;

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
        let (dealt, count) = (DealtHand::deal(&rules, row, up, rng), index.true_count + offset);
        let choices = dealt.position.choices();
        let best = self.counter.chart(count).play(dealt.position.hand, up, choices);
        let cost =
            move |mv| indices::cost(&rules, row, up, count, [best, action_of(Reply::Move(mv))]);
        let rule = ui::indices::sentence(&index, style);
        let shown = shown(&dealt, Some(count), output);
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
        let dealt = DealtHand::deal(&rules, Row::Hard(rng.random_range(8..=19)), Value::Ace, rng);
        let best = if self.counter.insures(count) { Move::Insure } else { Move::Decline };
        let rule = tr!(
            style,
            "인슈어런스는 트루 카운트 {index} 이상에서 겁니다.",
            "Take insurance at a true count of {index} or more."
        );
        let cost = move |_| indices::insurance_gain(rules.decks, count).abs();
        index_exercise(
            Spot::Insurance,
            shown(&dealt, Some(count), output),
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
        Feedback {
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
