//! `hard` where no equilibrium is known: it reads each rival's range from their bets, and makes
//! the move that is worth most against those ranges.

use std::array;

use parlor::Seat;

use super::{
    habit::Habit,
    odds::{completions, standing},
    range::Range,
    solver::{HOLDINGS, HWATU, Matchups, distinct_offers},
};
use crate::rules::{Betting, Chips, Move, PerSeat, Street, View};

/// Allowances for the betting beyond the rivals' first answer, which is not played out.
/// They were tuned together with [`Habit`], so a merit ranks moves and is not a forecast of chips.
struct Outlook {
    /// What a share of the pot is multiplied by, for a sure loser and for a sure winner.
    prospects: [f64; 2],
    /// The share of a raise that is written off, since it may invite another.
    risk: f64,
}

impl Outlook {
    fn after(mv: Move, betting: &Betting, street: Street) -> Self {
        match street {
            // The pot has yet to grow, and good cards gain most from that.
            Street::First => Self { prospects: [1.2, 2.45], risk: 0.4 },
            // A seat that checks or calls can be raised at, and may not raise back.
            Street::Second if !mv.is_raise() && betting.turn().is_some() => {
                Self { prospects: [0.2, 0.62], risk: 0.0 }
            }
            Street::Second => Self { prospects: [1.0, 1.0], risk: 0.11 },
        }
    }

    fn prospect(&self, chance: f64) -> f64 {
        let [poor, sure] = self.prospects;
        poor + (sure - poor) * chance
    }
}

/// What the moves of each rival who is still in say of their cards.
pub fn ranges(view: &View) -> PerSeat<Range> {
    let read = |rival: Seat| {
        let mut range = Range::any();
        for (before, bet) in view.moves().filter(|(_, bet)| bet.seat == rival) {
            let habit = Habit::at(&before, rival, bet.card);
            range.narrow(bet.card, |cards| habit.makes(bet.mv, standing(cards)));
        }
        range
    };
    view.rivals().iter().map(read).collect()
}

/// The move with the most merit. Folding has none.
pub fn best(view: &View) -> Move {
    let ranges = ranges(view);
    let rated = distinct_offers(&view.betting).map(|(mv, cost)| match mv {
        Move::Die => (mv, 0.0),
        _ => (mv, merit(view, mv, cost, &ranges)),
    });
    rated.max_by(|a, b| a.1.total_cmp(&b.1)).map_or(Move::Die, |(mv, _)| mv)
}

/// What comes of a rival's answer to a bet, for each of our holdings. A draw is half of each.
struct Answer {
    /// What they have paid so far, and the most that they can have paid.
    paid: Chips,
    limit: Chips,
    /// The chance that they stay in and lose.
    pays: [f64; HOLDINGS],
    /// The chance that they stay in and win.
    wins: [f64; HOLDINGS],
}

impl Answer {
    fn of(seat: Seat, range: &Range, betting: &Betting, street: Street) -> Self {
        let (habit, mut callers) = (Habit::at(betting, seat, street), range.clone());
        callers.narrow(street, |cards| habit.stays(standing(cards)));
        let (met, callers) = (HWATU.meet(&range.weights()), callers.weights());
        let (called, margin) = (HWATU.meet(&callers), HWATU.showdown(&callers));
        Self {
            paid: betting.paid(seat),
            limit: betting.paid(seat) + betting.chips(seat),
            pays: array::from_fn(|held| (called[held] + margin[held]) / met[held] / 2.0),
            wins: array::from_fn(|held| (called[held] - margin[held]) / met[held] / 2.0),
        }
    }
}

/// What `mv` takes from the pots if each rival then calls or folds, less its `cost`.
fn merit(view: &View, mv: Move, cost: Chips, ranges: &[Range]) -> f64 {
    let (after, street) = (view.betting.after(mv), view.street());
    let rivals = view.rivals().iter().zip(ranges);
    let answers = PerSeat::from_iter(rivals.map(|(seat, it)| Answer::of(seat, it, &after, street)));
    let (stake, outlook) = (after.paid(view.seat), Outlook::after(mv, &after, street));
    let mut levels = PerSeat::from_iter(answers.iter().map(|answer| answer.limit.min(stake)));
    levels.push(stake);
    levels.sort();

    let pot_between = |floor: Chips, level: Chips, held: usize| {
        let mut pot = (after.pot_up_to(level) - after.pot_up_to(floor)) as f64;
        let (mut chance, mut is_betting_over) = (1.0, true);
        for answer in answers.iter().filter(|answer| answer.limit > floor) {
            let (call, spares) =
                (level.saturating_sub(answer.paid.max(floor)), 1.0 - answer.wins[held]);
            pot += call as f64 * answer.pays[held] / spares.max(f64::EPSILON);
            chance *= spares;
            is_betting_over &= answer.limit <= stake;
        }
        let is_final = is_betting_over || after.chips(view.seat) == 0;
        pot * chance * if is_final { 1.0 } else { outlook.prospect(chance) }
    };
    let (mut sum, mut hands) = (0.0, 0.0);
    for held in completions(&view.hand).map(|hand| HWATU.holding(hand)) {
        let pots = [0].iter().chain(&levels).zip(&levels);
        sum += pots.map(|(&floor, &level)| pot_between(floor, level, held)).sum::<f64>();
        hands += 1.0;
    }
    sum / hands - cost as f64 - outlook.risk * cost.saturating_sub(view.to_call) as f64
}
