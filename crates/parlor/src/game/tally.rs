//! A running record of wins and losses.

use serde::{Deserialize, Serialize};

use crate::{
    game::rules::{Score, Verdict},
    text::{Style, grouped},
    tr,
};

/// One seat's record over some rounds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Tally {
    /// Rounds finished.
    pub rounds: u64,
    /// Rounds won.
    pub wins: u64,
    /// Rounds lost.
    pub losses: u64,
    /// Rounds drawn.
    pub draws: u64,
    /// The sum of the scores.
    pub total: f64,
    /// The highest score of a round.
    pub best: f64,
    /// The lowest score of a round.
    pub worst: f64,
    /// The wins in a row up to now, or the losses as a negative number. A draw changes nothing.
    pub streak: i64,
    /// The most wins in a row.
    pub best_streak: i64,
    /// The most losses in a row.
    pub worst_streak: i64,
}

impl Tally {
    /// Counts one more round.
    pub(crate) fn add(&mut self, Score { verdict, value }: Score) {
        let first = self.rounds == 0;
        self.rounds += 1;
        // Tenths of a chip are inexact in binary: rounding keeps their errors from piling up.
        self.total = ((self.total + value) * 100.0).round() / 100.0;
        self.best = if first { value } else { self.best.max(value) };
        self.worst = if first { value } else { self.worst.min(value) };
        match verdict {
            Verdict::Win => (self.wins, self.streak) = (self.wins + 1, self.streak.max(0) + 1),
            Verdict::Loss => (self.losses, self.streak) = (self.losses + 1, self.streak.min(0) - 1),
            Verdict::Draw => self.draws += 1,
        }
        self.best_streak = self.best_streak.max(self.streak);
        self.worst_streak = self.worst_streak.max(-self.streak);
    }

    /// The record in a few words, as in "3 won, 1 lost". Draws are named if there were any.
    pub fn summary(&self, style: Style) -> String {
        let [wins, losses, draws] = [self.wins, self.losses, self.draws].map(grouped);
        let decided = tr!(style, "{wins}승 {losses}패", "{wins} won, {losses} lost");
        if self.draws == 0 {
            decided
        } else {
            decided + &tr!(style, " {draws}무", ", {draws} drawn")
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn streaks_run_through_draws() {
        let mut tally = Tally::default();
        for value in [1.2, 0.0, 2.4, -1.0, -7.5, -1.0, 0.1] {
            tally.add(Score::net(value));
        }
        assert_eq!(tally.summary(Style::KOREAN), "3승 3패 1무");
        assert_eq!((tally.best_streak, tally.worst_streak, tally.streak), (2, 3, 1));
        assert_eq!((tally.best, tally.worst, tally.total), (2.4, -7.5, -5.8));
    }
}
