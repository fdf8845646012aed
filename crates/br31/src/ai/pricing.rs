//! What each move is worth.

use super::{duel, party};
use crate::rules::{Move, View};

/// The chance of not losing after each move: against perfect play with two seats, and in a party
/// against seats that err, once the end is near enough to tell.
pub fn chances(view: &View) -> Vec<(Move, f64)> {
    if view.choosing_order {
        let first_wins = !duel::is_lost(view);
        return vec![(Move::GoFirst, first_wins.into()), (Move::GoSecond, (!first_wins).into())];
    }
    let risks = match view.seats {
        2 => Some(duel::winning_counts(view).into_iter().map(|count| (count, 0.0)).collect()),
        _ => party::risks(view),
    };
    let Some(risks) = risks else { return Vec::new() };
    let risk =
        |count| risks.iter().find(|&&(safe, _)| safe == count).map_or(1.0, |&(_, risk)| risk);
    view.counts().map(|count| (Move::Say(count), 1.0 - risk(count))).collect()
}
