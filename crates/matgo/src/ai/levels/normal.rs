//! `normal`: a club player's rules of thumb. It builds and blocks sets, and counts cards.

use cards::hwatu::{Card, CardSet, Combo};

use crate::ai::{
    heuristics::{open, place_gukjin, wanted},
    joining::by_rule_of_thumb,
};
use crate::rules::{
    Counts, Move, Phase, View,
    groups::{BONUS, BRIGHTS, DOUBLES, month_of},
    score,
};

/// What a plain 피 is worth. Every other figure here is on the same scale.
const JUNK: i32 = 10;

pub fn choose(view: &View) -> Move {
    match view.table.phase {
        Phase::Play => {
            let values = Values::new(view);
            open(view, |card| merit(view, &values, card))
        }
        Phase::Take { card, .. } => {
            let values = Values::new(view);
            let best = view.table.matches(card).iter().max_by_key(|&card| values.of(card));
            best.map_or(Move::Stop, |card| Move::Take(card.face()))
        }
        Phase::GoOrStop if is_safe_to_go(view) => Move::Go,
        Phase::Join => by_rule_of_thumb(view.hand, &view.table, &view.seating),
        Phase::Push if is_worth_pushing(view) => Move::Push,
        Phase::Push => Move::Collect,
        Phase::Gukjin => place_gukjin(view),
        Phase::GoOrStop | Phase::Chongtong | Phase::Over(_) => Move::Stop,
    }
}

/// What having each card is worth: for itself, for this seat's sets, and to spoil the other's.
struct Values([i32; Card::COUNT]);

impl Values {
    fn new(view: &View) -> Self {
        let counts = view.table.sides.map(|side| Counts::of(side.captured));
        let (all, mut values) = (Counts::of(view.table.captured()), [JUNK; _]);
        for card in BRIGHTS | DOUBLES | BONUS | Card::GUKJIN {
            values[card.index()] = if card == Card::RAIN { 15 } else { 2 * JUNK };
        }
        for combo in Combo::ALL.map(Some).into_iter().chain([None]) {
            let (set, size) = combo.map_or((BRIGHTS, 5), |combo| (combo.cards(), 3));
            let count = |of: Counts| combo.map_or(of.brights(), |combo| of.in_combo(combo));
            let toward = |seat| {
                let held = count(counts[seat]);
                let is_alive = size + held - count(all) >= 3;
                i32::from(is_alive) * [4, 12, 35, 35, 60, 0][usize::from(held)]
            };
            let for_anyone = toward(view.seat) + view.others().map(toward).max().unwrap_or(0);
            set.iter().for_each(|card| values[card.index()] += for_anyone);
        }
        wanted(&view.table).iter().for_each(|card| values[card.index()] += 3 * JUNK);
        Self(values)
    }

    fn of(&self, card: Card) -> i32 {
        self.0[card.index()]
    }
}

fn merit(view: &View, values: &Values, card: Card) -> i32 {
    let best = |cards: CardSet| cards.iter().map(|card| values.of(card)).max();
    let (matches, unseen) = (view.table.matches(card), view.unseen() & month_of(card));
    let own = values.of(card);
    // If the rest of the month was sold, only the pile can take a discard.
    let risk = |loss: i32| if view.seating.sold().contains_all(unseen) { loss / 2 } else { loss };
    match (best(matches), best(unseen)) {
        // Nobody else can take this month, so it can wait until there is nothing better to do.
        (Some(_), None) => JUNK,
        (Some(best), Some(_)) => own + best,
        (None, None) => 0,
        // With a second card of the month in hand, the discard may yet come back.
        (None, Some(rival)) if (view.hand & month_of(card)).len() > 1 => -risk(own + rival) / 2,
        (None, Some(rival)) => -risk(own + rival),
    }
}

/// Whether there is time to score again, and every other seat is far from a stop.
fn is_safe_to_go(view: &View) -> bool {
    let (table, open) = (&view.table, view.unseen() | view.table.floor);
    let is_far = |seat| {
        let with = |card| score(table.counts_of(table.sides[seat].captured | card));
        let one_card_more = open.iter().map(with).max().unwrap_or(0);
        let junk_to_come = (table.points(seat).counts.junk() + 4).saturating_sub(9).min(4);
        one_card_more + junk_to_come < table.rules.stop_at - 2 * table.rules.stop_at / 7
    };
    table.turns_left(view.seat) >= 2 && view.others().all(is_far) && !table.is_at_cap(view.seat)
}

/// Only the smallest of wins is given up, and only once.
fn is_worth_pushing(View { table, seat, .. }: &View) -> bool {
    let is_least = table.bill(*seat).payment() <= table.rules.stop_at.into();
    is_least && table.rules.cap.is_none()
}
