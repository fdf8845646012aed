//! Practice of the index plays.
//!
//! All of them take a tenth of a second to work out. So the first question comes from a few, and
//! the rest are worked out while the player thinks.

use std::{
    sync::{Arc, OnceLock},
    thread,
};

use parlor::{Ink, Rng, Style, text::signed, tr};
use rand::{RngExt, seq::IndexedRandom};
use serde_json::{Value as Json, json};

use super::{
    exercise::{Drill, Exercise, Feedback, Prompt, Reply},
    hands::{action_of, price, shown},
    schedule::Spot,
    spots::{DealtHand, IndexSpot, Part, index_rows, index_spots},
};
use crate::{
    ai::{
        chart::{COLUMNS, Row},
        counting::indices::{self, Index},
    },
    rules::{Casino, Move, Value},
    ui::{help, names, output::Output, reports, table::Felt},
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
    casino: Casino,
    rows: Vec<Row>,
    /// The indices against one up card, until the first question is set.
    first: Option<Vec<IndexSpot>>,
    all: Arc<OnceLock<Vec<IndexSpot>>>,
    asks_insurance: bool,
}

impl IndexPlays {
    /// There is none if that part of the chart has no index at this table.
    pub fn new(casino: &Casino, only: Option<Part>) -> Option<Self> {
        let rows = index_rows(only);
        let mut by_up = FIRST_UPS.into_iter().map(|up| index_spots(&casino.rules, up, &rows));
        let first = Some(by_up.find(|spots| !spots.is_empty())?);
        Some(Self {
            casino: *casino,
            rows,
            first,
            all: Arc::default(),
            asks_insurance: only.is_none(),
        })
    }

    fn find(&self, row: Row, up: Value) -> Option<IndexSpot> {
        let is_it = |spot: &&IndexSpot| (spot.index.row, spot.index.up) == (row, up);
        match self.first {
            Some(_) => index_spots(&self.casino.rules, up, &[row]).first().copied(),
            None => self.all.wait().iter().find(is_it).copied(),
        }
    }

    fn work_out_all(&self) {
        let (all, rules, rows) = (self.all.clone(), self.casino.rules, self.rows.clone());
        thread::spawn(move || {
            all.get_or_init(|| COLUMNS.map(|up| index_spots(&rules, up, &rows)).concat());
        });
    }

    fn play(&self, spot: IndexSpot, offset: i32, rng: &mut Rng, output: Output) -> Exercise {
        let (Index { row, up, .. }, rules, style) = (spot.index, self.casino.rules, output.style);
        let (dealt, count) =
            (DealtHand::deal(&rules, row, up, rng), spot.index.true_count + offset);
        let choices = dealt.position.choices();
        let best = spot.plays.at(count).choose(choices);
        let cost =
            move |mv| indices::cost(&rules, row, up, count, [best, action_of(Reply::Move(mv))]);
        let rule = reports::indices::sentence(&spot.nearest(count), style);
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
        let (rules, style) = (self.casino.rules, output.style);
        let index = indices::insurance_index(rules.decks);
        let (count, index) = (index + offset, signed(index));
        let dealt = DealtHand::deal(&rules, Row::Hard(rng.random_range(8..=19)), Value::Ace, rng);
        let best = if offset >= 0 { Move::Insure } else { Move::Decline };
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
        help::counting(style)
    }

    fn covers(&self, spot: &Spot) -> bool {
        match spot {
            Spot::Index { row, .. } => self.rows.contains(row),
            other => self.asks_insurance && *other == Spot::Insurance,
        }
    }

    fn exercise(&mut self, due: Option<Spot>, rng: &mut Rng, output: Output) -> Exercise {
        let spots = self.first.as_ref().unwrap_or_else(|| self.all.wait());
        let &any = spots.choose_weighted(rng, IndexSpot::weight).expect("there are indices");
        let any =
            Some(any).filter(|_| !(self.asks_insurance && rng.random_ratio(1, INSURANCE_EVERY)));
        let offset = rng.random_range(AROUND_AN_INDEX);
        let spot = match due {
            Some(Spot::Index { row, up }) => self.find(row, up).or(any),
            Some(_) => None,
            None => any,
        };
        if self.first.take().is_some() {
            self.work_out_all();
        }
        match spot {
            Some(spot) => self.play(spot, offset, rng, output),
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
    let hint = format!("{}. {rule}", names::answer(best, style));
    let judge = move |reply| {
        let wrong = match reply {
            Reply::Move(mv) if mv != best => Some((names::answer(mv, style), cost(mv))),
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
