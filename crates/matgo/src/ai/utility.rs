//! What `hard` plays for, and what is expected of a move.

use std::ops::{Add, Mul, Sub};

use parlor::Seat;

use crate::rules::{Ending, Players, Table};

/// Beyond this many points a payment counts for less and less, so that one freak rollout cannot
/// outweigh all the others.
const LARGE_PAYMENT: f32 = 64.0;

/// What a win is worth beyond its payment, in points before the carry. The losers share its cost.
pub fn win_bonus(players: Players) -> f32 {
    match players {
        Players::Two => 64.0,
        Players::Three => 32.0,
    }
}

/// About what a mission multiplies a win by, on average.
const USUAL_MISSION: f32 = 3.0;

/// The points that a unit of utility stands for, so that a round is played alike at any stakes.
pub fn scale(table: &Table) -> f32 {
    f32::from(table.stakes()) * table.mission.map_or(1.0, |_| USUAL_MISSION)
}

/// How a round ends for one seat, or the mean of many such ends.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Expectation {
    /// The points with large payments damped, and the win bonus, in units of [`scale`].
    pub utility: f32,
    /// The points as they are paid.
    pub points: f32,
    pub win: f32,
    pub loss: f32,
    /// The chance to lose and pay 고박.
    pub gobak: f32,
}

impl Expectation {
    /// That of a finished round.
    pub fn of(table: &Table, seat: Seat) -> Self {
        let points = table.net()[seat] as f32;
        let damped = match (points / scale(table)).abs() {
            size if size > LARGE_PAYMENT => 2.0 * (LARGE_PAYMENT * size).sqrt() - LARGE_PAYMENT,
            size => size,
        };
        let has_won = table.winner() == Some(seat);
        let pays_gobak = matches!(table.ending(), Some(Ending::Stop(winner)) if table.last_to_go(winner) == Some(seat));
        let ended = Self {
            utility: 0.0,
            points,
            win: has_won.into(),
            loss: (table.winner().is_some() && !has_won).into(),
            gobak: pays_gobak.into(),
        };
        Self { utility: damped.copysign(points) + ended.bonus(table.rules.players), ..ended }
    }

    pub fn mean(ends: impl IntoIterator<Item = Self>) -> Self {
        let mut count = 0;
        let sum = ends.into_iter().inspect(|_| count += 1).fold(Self::default(), Self::add);
        sum * (1.0 / count as f32)
    }

    /// The part of the utility that the win bonus makes.
    pub fn bonus(&self, players: Players) -> f32 {
        win_bonus(players) * (self.win - self.loss / (players.count() - 1) as f32)
    }

    fn zip(self, other: Self, with: impl Fn(f32, f32) -> f32) -> Self {
        Self {
            utility: with(self.utility, other.utility),
            points: with(self.points, other.points),
            win: with(self.win, other.win),
            loss: with(self.loss, other.loss),
            gobak: with(self.gobak, other.gobak),
        }
    }
}

impl Add for Expectation {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        self.zip(other, f32::add)
    }
}

impl Sub for Expectation {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        self.zip(other, f32::sub)
    }
}

impl Mul<f32> for Expectation {
    type Output = Self;

    fn mul(self, weight: f32) -> Self {
        self.zip(self, |figure, _| figure * weight)
    }
}
