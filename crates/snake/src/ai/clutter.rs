//! What a step costs later meals, by the shape in which it leaves the free space.
//!
//! Two things make food slow to reach: a ragged free space, and one that is cut in pieces. Both
//! show in the five cells ahead of the head. An obstacle counts for as long as it will last, so
//! a pocket that the tail is about to open is nearly free, and one behind the neck is dear.

use super::{
    body::{Body, Time},
    grid::{Link, Spot},
    weights::{Prices, Weights},
};

/// The tail is no obstacle to a head that follows it within this many moves.
const TAIL_GAP: f32 = 2.0;

pub struct Clutter<'a> {
    body: &'a Body<'a>,
    /// What is gone by this time does not count.
    horizon: f32,
    /// What each further move of an obstacle's life adds to its weight, which ends at 1.
    ramp: f32,
    /// When the snake will have left the wall.
    leaves_wall: Time,
    straying: f32,
}

/// The part of a route that lies behind a step.
pub struct Trail<F> {
    pub time: Time,
    pub has_met_wall: bool,
    pub covers: F,
}

impl<'a> Clutter<'a> {
    pub fn new(body: &'a Body<'a>, soonest_meal: Time, weights: &Weights) -> Self {
        let length = body.len() as f32;
        let last_by_wall = body.spots.iter().rfind(|&&spot| body.grid.is_by_wall(spot));
        Self {
            body,
            horizon: f32::from(soonest_meal) + weights.grace * length,
            ramp: 1.0 / (weights.ramp * length).max(1.0),
            leaves_wall: last_by_wall.map_or(0, |&spot| body.opens[spot]),
            straying: weights.straying,
        }
    }

    /// The cost of `link` in moves. It is negative for a step that fills a gap.
    #[inline]
    pub fn of(&self, link: &Link, trail: Trail<impl Fn(Spot) -> bool>, prices: Prices) -> f32 {
        let Body { grid, opens, .. } = self.body;
        let horizon = larger(self.horizon, f32::from(trail.time) + TAIL_GAP);
        let weight = |opens: Time| ((f32::from(opens) - horizon) * self.ramp).clamp(0.0, 1.0);
        let ahead = grid.ahead(link);
        let mut solid =
            ahead.map(|spot| if (trail.covers)(spot) { 1.0 } else { weight(opens[spot]) });
        let mut contact = solid[0] + solid[2] + solid[4];
        if grid.is_by_wall(link.to) {
            // Meeting the wall cuts nothing off unless the snake also touches it further back.
            let touches = trail.has_met_wall || grid.is_by_wall(link.from);
            let wall = if touches { 1.0 } else { weight(self.leaves_wall) };
            for place in (0..5).filter(|&place| ahead[place] == grid.wall) {
                solid[place] = wall;
                contact += f32::from(place % 2 == 0);
            }
        }
        // This is the change in the Euler number of the free space: its new pieces.
        let [left, front_left, front, front_right, right] = solid;
        let cuts = larger(larger(left, front_left), front)
            + larger(larger(right, front_right), front)
            - (left + front + right);
        let straying = if link.is_street { 0.0 } else { self.straying };
        prices.edge * (1.0 - contact) + prices.cut * cuts + straying
    }
}

/// `f32::max` without its care for NaN, which takes time.
fn larger(a: f32, b: f32) -> f32 {
    if a > b { a } else { b }
}
