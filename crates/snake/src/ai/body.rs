//! The snake as an obstacle that melts from its tail.

use super::grid::{Grid, Link, Map, Spot, Ways};
use crate::rules::View;

/// A number of moves from now.
pub type Time = u16;

pub struct Body<'a> {
    pub grid: &'a Grid,
    /// Tail first.
    pub spots: Vec<Spot>,
    /// The first move on which the head may enter each cell: 0 if it is free, and 1 for the tail.
    pub opens: Map<Time>,
}

impl<'a> Body<'a> {
    pub fn seen(grid: &'a Grid, view: &View) -> Self {
        Self::new(grid, view.snake.iter().rev().map(|&cell| grid.spot(cell)).collect())
    }

    fn new(grid: &'a Grid, spots: Vec<Spot>) -> Self {
        let mut opens = grid.map(0);
        spots.iter().zip(1..).for_each(|(&spot, time)| opens[spot] = time);
        Self { grid, spots, opens }
    }

    /// The snake at the end of `route`, grown if that is where `food` lies.
    pub fn after(&self, route: &[Link], food: Spot) -> Self {
        let ate = route.last().is_some_and(|link| link.to == food);
        let mut spots = Vec::with_capacity(self.len() + route.len());
        spots.extend(&self.spots);
        spots.extend(route.iter().map(|link| link.to));
        spots.drain(..route.len() - usize::from(ate));
        Self::new(self.grid, spots)
    }

    pub fn len(&self) -> usize {
        self.spots.len()
    }

    pub fn head(&self) -> Spot {
        self.spots[self.len() - 1]
    }

    pub fn tail(&self) -> Spot {
        self.spots[0]
    }

    /// How much of the board it covers, from 0 to 1.
    pub fn fill(&self) -> f32 {
        self.len() as f32 / self.grid.area() as f32
    }

    /// Whether the body lets the head come to `spot` on move `time`.
    pub fn admits(&self, spot: Spot, time: Time) -> bool {
        // For a snake of two cells, following its tail would be turning back.
        let turns_back = self.len() == 2 && self.opens[spot] == time;
        self.opens[spot] <= time && !turns_back
    }

    /// The moves that do not kill it on the spot.
    pub fn steps(&self, ways: Ways) -> impl Iterator<Item = Link> {
        self.grid.exits(self.head(), ways).iter().copied().filter(|link| self.admits(link.to, 1))
    }

    /// The moves that it takes for all of the body that lies off the streets to be gone.
    pub fn strays_for(&self) -> usize {
        let is_street = |pair: &[Spot]| {
            self.grid.exits(pair[0], Ways::Streets).iter().any(|link| link.to == pair[1])
        };
        self.spots.windows(2).rposition(|pair| !is_street(pair)).map_or(0, |last| last + 1)
    }

    /// Whether it has eaten in one twin with its tail in the other. The twins share their one
    /// exit, so it is about to die, unless that was the last food.
    pub fn is_cornered(&self) -> bool {
        let ends = [self.head(), self.tail()];
        self.len() < self.grid.area()
            && self.grid.twins.is_some_and(|[a, b]| ends == [a, b] || ends == [b, a])
    }

    /// Whether it lies along the streets, where it is safe for good.
    pub fn is_home(&self) -> bool {
        self.strays_for() == 0 && !self.is_cornered()
    }
}
