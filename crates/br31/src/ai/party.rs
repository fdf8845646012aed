//! Three seats or more, where no play is safe: a seat's fate depends on whom the others spare.
//!
//! The others are taken to err. Each avoids the losing number, and near the end half the time
//! plays what is best for itself; otherwise it counts at random. The best reply is exact.

use std::{cell::RefCell, rc::Rc};

use super::levels::is_near_the_end;
use crate::rules::{Count, SEATS, Variant, View};

/// How often another seat is taken to find a best count, once the end is near.
const SHARPNESS: f64 = 0.5;
/// Chances closer than this differ only by rounding.
const TIE: f64 = 1e-9;

/// A chance of losing for each seat, counted round the table from the one to move.
type Risks = [f64; *SEATS.end()];

#[derive(Clone, Copy, Default)]
struct Odds {
    /// If nobody errs, and equally good counts are chosen by lot.
    among_perfect: Risks,
    /// Of a seat that never errs, among seats that do.
    among_erring: Risks,
}

/// The odds of every position up to the horizon.
struct Solution {
    variant: Variant,
    seats: usize,
    /// By numbers left, and then by the barred count, with 0 for none.
    odds: Vec<Vec<Odds>>,
}

/// Further from the end than this, the others' errors wash out any plan.
fn horizon(variant: Variant) -> u32 {
    60 + 4 * variant.max.numbers()
}

impl Solution {
    fn of(view: &View) -> Rc<Self> {
        thread_local!(static LAST: RefCell<Option<Rc<Solution>>> = const { RefCell::new(None) });
        LAST.with_borrow_mut(|last| {
            last.take_if(|solution| {
                (solution.variant, solution.seats) != (view.variant, view.seats)
            });
            last.get_or_insert_with(|| Rc::new(Self::solve(view.variant, view.seats))).clone()
        })
    }

    fn solve(variant: Variant, seats: usize) -> Self {
        let mut solution = Self { variant, seats, odds: vec![Vec::new()] };
        let barred = if variant.no_repeat { 0..=variant.max.0 } else { 0..=0 };
        for left in 1..=horizon(variant).min(variant.target) {
            let view = View { total: variant.target - left, ..View::opening(variant, seats) };
            let views = barred.clone().map(|last| View { last: Some(Count(last)), ..view });
            solution.odds.push(views.map(|view| solution.weigh(&view)).collect());
        }
        solution
    }

    fn after(&self, view: &View, count: Count) -> &Odds {
        let row = &self.odds[(view.left() - count.numbers()) as usize];
        &row[if self.variant.no_repeat { count.0.into() } else { 0 }]
    }

    /// The place of the seat that has just moved: the last in line.
    fn mover(&self) -> usize {
        self.seats - 1
    }

    fn perfect_counts(&self, view: &View) -> Vec<Count> {
        let risk = |count| self.after(view, count).among_perfect[self.mover()];
        let least = view.safe_counts().map(risk).fold(1.0, f64::min);
        view.safe_counts().filter(|&count| risk(count) < least + TIE).collect()
    }

    fn weigh(&self, view: &View) -> Odds {
        let (safe, perfect) = (Vec::from_iter(view.safe_counts()), self.perfect_counts(view));
        let mut odds = Odds::default();
        if safe.is_empty() {
            (odds.among_perfect[0], odds.among_erring[0]) = (1.0, 1.0);
            return odds;
        }
        let sharpness = if is_near_the_end(view) { SHARPNESS } else { 0.0 };
        for place in 0..self.seats {
            let then = (place + self.mover()) % self.seats;
            let mean = |counts: &[Count], risks: fn(&Odds) -> &Risks| {
                let each = counts.iter().map(|&count| risks(self.after(view, count))[then]);
                each.sum::<f64>() / counts.len() as f64
            };
            odds.among_perfect[place] = mean(&perfect, |odds| &odds.among_perfect);
            odds.among_erring[place] = sharpness * mean(&perfect, |odds| &odds.among_erring)
                + (1.0 - sharpness) * mean(&safe, |odds| &odds.among_erring);
        }
        let own = safe.iter().map(|&count| self.after(view, count).among_erring[self.mover()]);
        odds.among_erring[0] = own.fold(1.0, f64::min);
        odds
    }
}

/// The counts that are best if nobody errs. The end must be near.
pub fn perfect_counts(view: &View) -> Vec<Count> {
    Solution::of(view).perfect_counts(view)
}

/// The chance of losing after each safe count, once the end is near enough to tell.
pub fn risks(view: &View) -> Option<Vec<(Count, f64)>> {
    let solution = (view.left() <= horizon(view.variant)).then(|| Solution::of(view))?;
    let risk = |count| (count, solution.after(view, count).among_erring[solution.mover()]);
    Some(view.safe_counts().map(risk).collect())
}

/// The count that is least likely to lose. Far from the end it is the largest, to get on.
pub fn best_count(view: &View) -> Option<Count> {
    let Some(risks) = risks(view) else { return view.safe_counts().last() };
    risks.into_iter().min_by(|a, b| a.1.total_cmp(&b.1)).map(|(count, _)| count)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_count_is_risky_if_the_turn_can_come_round_again() {
        let view = View { total: 27, ..View::opening(Variant::default(), 3) };
        // After 28 alone, the next seat is safe with 29 and with 30. With 29, the turn comes round.
        assert_eq!(risks(&view).unwrap(), [(Count(1), 0.5), (Count(2), 0.0), (Count(3), 0.0)]);
        assert_eq!(perfect_counts(&view), [Count(2), Count(3)]);
    }
}
