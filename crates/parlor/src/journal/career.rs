//! A stage of a career: where it began, and how its purses follow from its rounds.

use serde::{Deserialize, Serialize};

use crate::game::{Score, Verdict};

/// The format of [`StageStart`]. The second added `caps_winnings`.
pub(crate) const CAREER_FORMAT: u64 = 2;

/// Where a career stood when one of its sittings began.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct StageStart {
    pub version: u64,
    /// The number of the sitting in the career, from 1.
    pub sitting: u64,
    /// The stage, from 0.
    pub stage: usize,
    pub per_point: u64,
    /// Each seat's money, or nothing at a stage without stakes.
    pub purses: Vec<u64>,
    /// Whether a winner takes from each loser no more than the winner had. A sitting keeps the
    /// rule that it began with, or its past rounds would add up to other purses.
    #[serde(default)]
    pub caps_winnings: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum State {
    Playing,
    Cleared,
    Broke,
}

/// A stage after some rounds.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Progress {
    pub stage: usize,
    pub purses: Vec<u64>,
    pub state: State,
    per_point: u64,
    caps_winnings: bool,
}

impl Progress {
    pub fn new(start: &StageStart) -> Self {
        let StageStart { stage, per_point, caps_winnings, .. } = *start;
        let purses = start.purses.clone();
        Self { stage, purses, state: State::Playing, per_point, caps_winnings }
    }

    pub fn add(&mut self, scores: &[Score]) {
        if self.state != State::Playing {
            return;
        }
        pay(&mut self.purses, scores, self.per_point, self.caps_winnings);
        self.state = match self.purses.split_first() {
            None if scores[0].verdict == Verdict::Win => State::Cleared,
            Some((0, _)) => State::Broke,
            Some((_, rivals)) if rivals.iter().all(|&purse| purse == 0) => State::Cleared,
            _ => State::Playing,
        };
    }
}

/// Settles a round. Nobody pays more than they have, and an empty purse is out of the money.
fn pay(purses: &mut [u64], scores: &[Score], per_point: u64, caps_winnings: bool) {
    let worth = |value: f64| (value.max(0.0) * per_point as f64).round() as u128;
    let won: u128 = scores.iter().map(|score| worth(score.value)).sum();
    let claim = |(score, &purse): (&Score, &u64)| if purse > 0 { worth(score.value) } else { 0 };
    let mut claims = Vec::from_iter(scores.iter().zip(&*purses).map(claim));
    // A loser owes each winner the same part of its loss as that winner has of all that was won.
    let due = |loser: &Score, claim| worth(-loser.value).saturating_mul(claim) / won.max(1);
    let mut debts = Vec::from_iter(scores.iter().map(|loser| due(loser, claims.iter().sum())));
    if caps_winnings {
        debts.fill(0);
        for (claim, &purse) in claims.iter_mut().zip(&*purses) {
            let parts = Vec::from_iter(scores.iter().map(|it| due(it, *claim).min(purse.into())));
            debts.iter_mut().zip(&parts).for_each(|(debt, part)| *debt += part);
            *claim = parts.iter().sum();
        }
    }
    let (mut pot, mut claimed) = (0, claims.iter().sum::<u128>());
    for (purse, debt) in purses.iter_mut().zip(debts) {
        let paid = debt.min((*purse).into());
        *purse -= paid as u64;
        pot += paid;
    }
    for (purse, claim) in purses.iter_mut().zip(claims).filter(|&(_, claim)| claim > 0) {
        let share = pot.saturating_mul(claim) / claimed;
        *purse = purse.saturating_add(share as u64);
        (pot, claimed) = (pot - share, claimed - claim);
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    fn paid(mut purses: [u64; 3], nets: [f64; 3], is_capped: bool) -> [u64; 3] {
        pay(&mut purses, &nets.map(Score::net), 100, is_capped);
        purses
    }

    #[test]
    fn nobody_pays_more_than_they_have_or_pays_an_empty_purse() {
        for is_capped in [false, true] {
            assert_eq!(paid([900, 250, 900], [8.0, -4.0, -4.0], is_capped), [1550, 0, 500]);
            assert_eq!(paid([900, 0, 900], [-4.0, 8.0, -4.0], is_capped), [900, 0, 900]);
        }
    }

    #[test]
    fn a_capped_winner_takes_from_each_loser_no_more_than_it_had() {
        assert_eq!(paid([9000, 400, 9000], [-52.0, 55.0, -3.0], true), [8600, 1100, 8700]);
        assert_eq!(paid([9000, 400, 9000], [-52.0, 55.0, -3.0], false), [3800, 5900, 8700]);
        assert_eq!(paid([9000, 400, 9000], [-30.0, 20.0, 10.0], true), [7600, 800, 10_000]);
    }

    proptest! {
        #[test]
        fn no_money_is_made_or_lost(purses in [0..900_u64, 0..900_u64, 0..900_u64], a in -9..9_i32, b in -9..9_i32, is_capped: bool) {
            let nets = [a, b, -a - b];
            let after = paid(purses, nets.map(f64::from), is_capped);
            prop_assert_eq!(after.iter().sum::<u64>(), purses.iter().sum::<u64>());
            let losers = nets.iter().filter(|&&net| net < 0).count() as u64;
            prop_assert!(!is_capped || (0..3).all(|at| after[at] <= purses[at] * (1 + losers)));
        }
    }
}
