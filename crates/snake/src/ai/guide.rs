//! An estimate of the rest of a route from any cell, by Dijkstra's search back from the food.
//! The search goes only as far as the questions that it is asked.

use std::{cmp::Reverse, collections::BinaryHeap};

use super::{
    body::{Body, Time},
    clutter::{Clutter, Trail},
    flood::Flood,
    grid::{Map, Spot, Ways},
    weights::Prices,
};

/// The best way on from a cell, for a snake that has no trail behind it.
#[derive(Clone, Copy)]
pub struct Rest {
    pub steps: Time,
    /// No meal comes sooner this way, since the tail has to clear it first.
    pub soonest: Time,
    pub clutter: f32,
}

impl Rest {
    fn cost(self) -> f32 {
        f32::from(self.soonest) + self.clutter
    }
}

pub struct Guide<'a> {
    body: &'a Body<'a>,
    flood: &'a Flood,
    clutter: &'a Clutter<'a>,
    ways: Ways,
    prices: Prices,
    rests: Map<Rest>,
    settled: Map<bool>,
    /// By the bits of a cost, which is never negative and so sorts as they do.
    frontier: BinaryHeap<Reverse<(u32, Spot)>>,
}

impl<'a> Guide<'a> {
    pub fn new(
        body: &'a Body,
        flood: &'a Flood,
        clutter: &'a Clutter,
        food: Spot,
        ways: Ways,
        prices: Prices,
    ) -> Self {
        let mut rests = body.grid.map(Rest { steps: 0, soonest: 0, clutter: f32::INFINITY });
        rests[food] = Rest { steps: 0, soonest: flood.arrival[food], clutter: 0.0 };
        let frontier = BinaryHeap::from([Reverse((0, food))]);
        Self { body, flood, clutter, ways, prices, rests, settled: body.grid.map(false), frontier }
    }

    #[inline]
    pub fn rest_from(&mut self, spot: Spot) -> Rest {
        while !self.settled[spot]
            && let Some(Reverse((_, nearest))) = self.frontier.pop()
        {
            self.settle(nearest);
        }
        self.rests[spot]
    }

    fn settle(&mut self, spot: Spot) {
        if std::mem::replace(&mut self.settled[spot], true) {
            return;
        }
        let onward = self.rests[spot];
        for link in self.body.grid.entries(spot, self.ways) {
            if self.settled[link.from] {
                continue;
            }
            let time = self.body.opens[spot].max(self.body.opens[link.from]);
            let trail = Trail { time, has_met_wall: false, covers: |_| false };
            let steps = onward.steps + 1;
            let rest = Rest {
                steps,
                soonest: onward.soonest.max(self.flood.arrival[link.from].saturating_add(steps)),
                clutter: onward.clutter + self.clutter.of(link, trail, self.prices).max(0.0),
            };
            if rest.cost() < self.rests[link.from].cost() {
                self.rests[link.from] = rest;
                self.frontier.push(Reverse((rest.cost().to_bits(), link.from)));
            }
        }
    }
}
