//! A stage of a career: where it began, and how its purses follow from its rounds.

use serde::{Deserialize, Serialize};

use crate::game::{Score, Verdict};

/// The format of [`StageStart`].
pub(crate) const CAREER_FORMAT: u64 = 1;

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
}

impl Progress {
    pub fn new(start: &StageStart) -> Self {
        let StageStart { stage, per_point, .. } = *start;
        Self { stage, purses: start.purses.clone(), state: State::Playing, per_point }
    }

    pub fn add(&mut self, scores: &[Score]) {
        if self.state != State::Playing {
            return;
        }
        pay(&mut self.purses, scores, self.per_point);
        self.state = match self.purses.split_first() {
            None if scores[0].verdict == Verdict::Win => State::Cleared,
            Some((0, _)) => State::Broke,
            Some((_, rivals)) if rivals.iter().all(|&purse| purse == 0) => State::Cleared,
            _ => State::Playing,
        };
    }
}

/// Settles a round. Nobody pays more than they have, and an empty purse is out of the money.
fn pay(purses: &mut [u64], scores: &[Score], per_point: u64) {
    let worth = |value: f64| (value.max(0.0) * per_point as f64).round() as u128;
    let won: u128 = scores.iter().map(|score| worth(score.value)).sum();
    let claim = |(score, &purse): (&Score, &u64)| if purse > 0 { worth(score.value) } else { 0 };
    let claims = Vec::from_iter(scores.iter().zip(&*purses).map(claim));
    let mut claimed: u128 = claims.iter().sum();
    let mut pot = 0;
    for (purse, score) in purses.iter_mut().zip(scores) {
        let owed = worth(-score.value).saturating_mul(claimed).checked_div(won).unwrap_or(0);
        let paid = owed.min((*purse).into());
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

    fn paid(mut purses: [u64; 3], nets: [f64; 3]) -> [u64; 3] {
        pay(&mut purses, &nets.map(Score::net), 100);
        purses
    }

    #[test]
    fn nobody_pays_more_than_they_have_or_pays_an_empty_purse() {
        assert_eq!(paid([900, 250, 900], [8.0, -4.0, -4.0]), [1550, 0, 500]);
        assert_eq!(paid([900, 0, 900], [-4.0, 8.0, -4.0]), [900, 0, 900]);
    }

    proptest! {
        #[test]
        fn no_money_is_made_or_lost(purses in [0..900_u64, 0..900_u64, 0..900_u64], a in -9..9_i32, b in -9..9_i32) {
            let after = paid(purses, [a, b, -a - b].map(f64::from));
            prop_assert_eq!(after.iter().sum::<u64>(), purses.iter().sum::<u64>());
        }
    }
}
