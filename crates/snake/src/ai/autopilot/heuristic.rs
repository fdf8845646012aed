//! The beam search's heuristic: the cost from any cell to the food, by a backward Dijkstra search
//! that is resumed only as far as each query needs.

use std::{cmp::Reverse, collections::BinaryHeap};

use super::{
    arrival::Arrivals,
    body::{Body, Time},
    graph::{EdgeSet, Node, NodeMap},
    penalty::{Penalty, Prefix},
    weights::Costs,
};

/// The best path on from a cell, ignoring the path that led to it.
#[derive(Clone, Copy)]
pub struct Estimate {
    pub steps: Time,
    /// No meal comes sooner this way, since the tail has to clear it first.
    pub soonest: Time,
    pub penalty: f32,
}

impl Estimate {
    fn cost(self) -> f32 {
        f32::from(self.soonest) + self.penalty
    }
}

pub struct Heuristic<'a> {
    body: &'a Body<'a>,
    earliest: NodeMap<Time>,
    penalty: Penalty<'a>,
    edge_set: EdgeSet,
    estimates: NodeMap<Estimate>,
    settled: NodeMap<bool>,
    /// By the bits of a cost, which is never negative and so sorts as they do.
    frontier: BinaryHeap<Reverse<(u32, Node)>>,
}

impl<'a> Heuristic<'a> {
    pub fn new(body: &'a Body, food: Node, edge_set: EdgeSet, costs: Costs) -> Self {
        let earliest = Arrivals::from_head(body, edge_set).earliest;
        let penalty = Penalty::new(body, earliest[food], costs);
        let mut estimates =
            body.graph.map(Estimate { steps: 0, soonest: 0, penalty: f32::INFINITY });
        estimates[food] = Estimate { steps: 0, soonest: earliest[food], penalty: 0.0 };
        let (settled, frontier) = (body.graph.map(false), BinaryHeap::from([Reverse((0, food))]));
        Self { body, earliest, penalty, edge_set, estimates, settled, frontier }
    }

    #[inline]
    pub fn estimate(&mut self, node: Node) -> Estimate {
        while !self.settled[node]
            && let Some(Reverse((_, nearest))) = self.frontier.pop()
        {
            self.settle(nearest);
        }
        self.estimates[node]
    }

    fn settle(&mut self, node: Node) {
        if std::mem::replace(&mut self.settled[node], true) {
            return;
        }
        let onward = self.estimates[node];
        for edge in self.body.graph.incoming(node, self.edge_set) {
            if self.settled[edge.from] {
                continue;
            }
            let time = self.body.free_at[node].max(self.body.free_at[edge.from]);
            let prefix = Prefix { time, has_met_wall: false, covers: |_| false };
            let steps = onward.steps + 1;
            let estimate = Estimate {
                steps,
                soonest: onward.soonest.max(self.earliest[edge.from].saturating_add(steps)),
                penalty: onward.penalty + self.penalty.of(edge, prefix).max(0.0),
            };
            if estimate.cost() < self.estimates[edge.from].cost() {
                self.estimates[edge.from] = estimate;
                self.frontier.push(Reverse((estimate.cost().to_bits(), edge.from)));
            }
        }
    }
}
