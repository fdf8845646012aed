//! Where the head can go without waiting for the body to move.

use super::{
    body::Body,
    grid::{Link, Map, Spot, Ways},
};

/// The free cells that the head can get to, and the tail, which is as good as free.
pub struct Reach {
    /// The last step of a shortest way to each.
    via: Map<Option<Link>>,
    pub cells: usize,
}

impl Reach {
    pub fn of(body: &Body, ways: Ways) -> Self {
        let mut via = body.grid.map(None);
        let mut queue = Vec::from_iter(body.steps(ways));
        queue.iter().for_each(|&link| via[link.to] = Some(link));
        let mut expanded = 0;
        while let Some(&Link { to: spot, .. }) = queue.get(expanded) {
            expanded += 1;
            for &link in body.grid.exits(spot, ways) {
                if body.opens[link.to] <= 1 && link.to != body.head() && via[link.to].is_none() {
                    via[link.to] = Some(link);
                    queue.push(link);
                }
            }
        }
        Self { via, cells: queue.len() }
    }

    pub fn includes(&self, spot: Spot) -> bool {
        self.via[spot].is_some()
    }

    pub fn way_to(&self, spot: Spot) -> Option<Vec<Link>> {
        let mut way =
            Vec::from_iter(std::iter::successors(self.via[spot], |link| self.via[link.from]));
        way.reverse();
        (!way.is_empty()).then_some(way)
    }
}
