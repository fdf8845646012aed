//! The fragmentation penalty: what a step costs later meals, by the free space that it leaves.
//!
//! Food is slow to reach if the free space has a long perimeter, or is split in pieces. Both show
//! in the five cells ahead of the head. An obstacle counts for as long as it will last, so a
//! pocket that the tail is about to open costs little, and one behind the neck costs much.

use super::{
    body::{Body, Time},
    graph::{Edge, Node},
    weights::{Costs, IGNORED_SHARE, OFF_LATTICE, RAMP_SHARE},
};

/// The tail is no obstacle to a head that follows it within this many moves.
const TAIL_GAP: f32 = 2.0;

pub struct Penalty<'a> {
    body: &'a Body<'a>,
    costs: Costs,
    /// What is gone by this time does not count.
    horizon: f32,
    /// What each further move of an obstacle's life adds to its weight, which ends at 1.
    ramp: f32,
    /// When the snake will have left the wall.
    leaves_wall: Time,
}

/// The part of a path that lies behind a step.
pub struct Prefix<F> {
    pub time: Time,
    pub has_met_wall: bool,
    pub covers: F,
}

impl<'a> Penalty<'a> {
    pub fn new(body: &'a Body<'a>, soonest_meal: Time, costs: Costs) -> Self {
        let length = body.len() as f32;
        let last_by_wall = body.nodes.iter().rfind(|&&node| body.graph.is_by_wall(node));
        Self {
            body,
            costs,
            horizon: f32::from(soonest_meal) + IGNORED_SHARE * length,
            ramp: 1.0 / (RAMP_SHARE * length).max(1.0),
            leaves_wall: last_by_wall.map_or(0, |&node| body.free_at[node]),
        }
    }

    /// The cost of `edge` in moves. It is negative for a step that fills a gap.
    #[inline]
    pub fn of(&self, edge: &Edge, prefix: Prefix<impl Fn(Node) -> bool>) -> f32 {
        let (Body { graph, free_at, .. }, costs) = (self.body, self.costs);
        let horizon = larger(self.horizon, f32::from(prefix.time) + TAIL_GAP);
        let weight = |free_at: Time| ((f32::from(free_at) - horizon) * self.ramp).clamp(0.0, 1.0);
        let ahead = graph.ahead(edge);
        let mut solid =
            ahead.map(|node| if (prefix.covers)(node) { 1.0 } else { weight(free_at[node]) });
        let mut contact = solid[0] + solid[2] + solid[4];
        if graph.is_by_wall(edge.to) {
            // Meeting the wall cuts nothing off unless the snake also touches it further back.
            let touches = prefix.has_met_wall || graph.is_by_wall(edge.from);
            let wall = if touches { 1.0 } else { weight(self.leaves_wall) };
            for place in (0..5).filter(|&place| ahead[place] == graph.wall) {
                solid[place] = wall;
                contact += f32::from(place % 2 == 0);
            }
        }
        // This is the change in the Euler number of the free space: its new pieces.
        let [left, front_left, front, front_right, right] = solid;
        let splits = larger(larger(left, front_left), front)
            + larger(larger(right, front_right), front)
            - (left + front + right);
        let off_lattice = if edge.on_lattice { 0.0 } else { OFF_LATTICE };
        let skipped = if edge.skips_detour { costs.skipped_detour } else { 0.0 };
        costs.perimeter * (1.0 - contact) + costs.split * splits + off_lattice + skipped
    }
}

/// `f32::max` without its care for NaN, which takes time.
fn larger(a: f32, b: f32) -> f32 {
    if a > b { a } else { b }
}
