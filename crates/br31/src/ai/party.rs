//! Three seats or more, where no play is perfect: a seat's fate depends on whom the others spare.
//!
//! The others are taken to err. Each avoids the losing number, plays what is best for itself now
//! and then, and otherwise counts at random. The best reply to that is worked out exactly.

use std::{cell::RefCell, rc::Rc};

use crate::rules::{Count, SEATS, Variant, View};

/// How often another seat is taken to find its best count.
const SHARPNESS: f64 = 0.25;

/// A chance of losing for each seat, counted round the table from the one to move.
type Risks = [f64; *SEATS.end()];

#[derive(Clone, Copy, Default)]
struct Odds {
    /// If every seat errs. The others choose by this.
    all_err: Risks,
    /// Of a seat that never errs itself.
    one_sharp: Risks,
}

/// The odds of every position near the end.
struct Table {
    variant: Variant,
    seats: usize,
    /// By numbers left, and then by the barred count, with 0 for none.
    odds: Vec<Vec<Odds>>,
}

/// Further from the end than this, the others' errors wash out any plan.
fn horizon(variant: Variant) -> u32 {
    60 + 4 * variant.max.numbers()
}

impl Table {
    fn of(view: &View) -> Rc<Self> {
        thread_local!(static LAST: RefCell<Option<Rc<Table>>> = const { RefCell::new(None) });
        LAST.with_borrow_mut(|last| {
            last.take_if(|table| (table.variant, table.seats) != (view.variant, view.seats));
            last.get_or_insert_with(|| Rc::new(Self::work_out(view.variant, view.seats))).clone()
        })
    }

    fn work_out(variant: Variant, seats: usize) -> Self {
        let mut table = Self { variant, seats, odds: vec![Vec::new()] };
        let barred = if variant.no_repeat { 0..=variant.max.0 } else { 0..=0 };
        for left in 1..=horizon(variant).min(variant.target) {
            let view = View { total: variant.target - left, ..View::opening(variant, seats) };
            let row =
                barred.clone().map(|last| table.weigh(&View { last: Some(Count(last)), ..view }));
            table.odds.push(row.collect());
        }
        table
    }

    fn after(&self, view: &View, count: Count) -> &Odds {
        let row = &self.odds[(view.left() - count.numbers()) as usize];
        &row[if self.variant.no_repeat { count.0.into() } else { 0 }]
    }

    fn weigh(&self, view: &View) -> Odds {
        // The seat that has just moved is the last in line.
        let mover = self.seats - 1;
        let next = Vec::from_iter(view.safe_counts().map(|count| self.after(view, count)));
        let mut odds = Odds::default();
        let Some(best) = next.iter().min_by(|a, b| a.all_err[mover].total_cmp(&b.all_err[mover]))
        else {
            (odds.all_err[0], odds.one_sharp[0]) = (1.0, 1.0);
            return odds;
        };
        let erring = |risk: &dyn Fn(&Odds) -> f64| {
            let at_random = next.iter().map(|odds| risk(odds)).sum::<f64>() / next.len() as f64;
            SHARPNESS * risk(best) + (1.0 - SHARPNESS) * at_random
        };
        for place in 0..self.seats {
            let then = (place + mover) % self.seats;
            odds.all_err[place] = erring(&|odds| odds.all_err[then]);
            odds.one_sharp[place] = erring(&|odds| odds.one_sharp[then]);
        }
        odds.one_sharp[0] = next.iter().map(|odds| odds.one_sharp[mover]).fold(1.0, f64::min);
        odds
    }
}

/// The chance of losing after each safe count, once the end is near enough to tell.
pub fn risks(view: &View) -> Option<Vec<(Count, f64)>> {
    let table = (view.left() <= horizon(view.variant)).then(|| Table::of(view))?;
    let risk = |count| (count, table.after(view, count).one_sharp[view.seats - 1]);
    Some(view.safe_counts().map(risk).collect())
}

/// The count that is least likely to lose. Far from the end it is the largest, to get on.
pub fn best_count(view: &View) -> Option<Count> {
    match risks(view) {
        Some(risks) => risks.into_iter().min_by(|a, b| a.1.total_cmp(&b.1)).map(|(count, _)| count),
        None => view.safe_counts().last(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn risks_near_the_end_are_those_worked_out_by_hand() {
        let view = View { total: 27, ..View::opening(Variant::default(), 3) };
        // Saying 28 alone loses if the next seat says just 29 and the one after it 30. The next
        // seat is safe either way, so when it is sharp it takes the smaller count.
        let expected = [(Count(1), 0.25 + 0.75 / 2.0), (Count(2), 0.0), (Count(3), 0.0)];
        assert_eq!(risks(&view).unwrap(), expected);
    }
}
