//! The snake as an obstacle whose cells come free, one a move, from the tail.

use super::graph::{Edge, EdgeSet, Graph, Node, NodeMap};
use crate::rules::View;

/// A number of moves from now.
pub type Time = u16;

pub struct Body<'a> {
    pub graph: &'a Graph,
    /// Tail first.
    pub nodes: Vec<Node>,
    /// The first move on which the head may enter each cell: 0 if it is free, and 1 for the tail.
    pub free_at: NodeMap<Time>,
}

impl<'a> Body<'a> {
    pub fn of(graph: &'a Graph, view: &View) -> Self {
        Self::new(graph, view.snake().iter().rev().map(|&cell| graph.node(cell)).collect())
    }

    fn new(graph: &'a Graph, nodes: Vec<Node>) -> Self {
        let mut free_at = graph.map(0);
        nodes.iter().zip(1..).for_each(|(&node, time)| free_at[node] = time);
        Self { graph, nodes, free_at }
    }

    /// The snake at the end of `path`, grown if that is where `food` lies.
    pub fn after(&self, path: &[Edge], food: Node) -> Self {
        let ate = path.last().is_some_and(|edge| edge.to == food);
        let mut nodes = Vec::with_capacity(self.len() + path.len());
        nodes.extend(&self.nodes);
        nodes.extend(path.iter().map(|edge| edge.to));
        nodes.drain(..path.len() - usize::from(ate));
        Self::new(self.graph, nodes)
    }

    pub fn len(&self) -> usize {
        self.nodes.len()
    }

    pub fn head(&self) -> Node {
        self.nodes[self.len() - 1]
    }

    pub fn tail(&self) -> Node {
        self.nodes[0]
    }

    /// Its edges, from the tail.
    pub fn edges(&self) -> impl DoubleEndedIterator<Item = Edge> + ExactSizeIterator {
        self.nodes.windows(2).map(|pair| {
            let exits = self.graph.outgoing(pair[0], EdgeSet::All);
            *exits.iter().find(|edge| edge.to == pair[1]).expect("a body is in one piece")
        })
    }

    pub fn has_won(&self) -> bool {
        self.len() == self.graph.goal
    }

    /// Whether the body lets the head come to `node` on move `time`.
    #[inline]
    pub fn admits(&self, node: Node, time: Time) -> bool {
        // For a snake of two cells, following its tail would be turning back.
        let turns_back = self.len() == 2 && self.free_at[node] == time;
        self.free_at[node] <= time && !turns_back
    }

    /// The moves that do not kill it at once.
    pub fn steps(&self, edge_set: EdgeSet) -> impl Iterator<Item = Edge> {
        self.graph
            .outgoing(self.head(), edge_set)
            .iter()
            .copied()
            .filter(|edge| self.admits(edge.to, 1))
    }

    /// The moves that it takes for the last edge of the body that is off the lattice to be vacated.
    pub fn moves_off_lattice(&self) -> usize {
        self.edges().rposition(|edge| !edge.on_lattice).map_or(0, |last| last + 1)
    }

    /// Whether it has eaten in one twin with its tail in the other. The twins share their one
    /// exit, so it is about to die, unless that was the last food.
    pub fn is_stuck_in_twins(&self) -> bool {
        let ends = [self.head(), self.tail()];
        !self.has_won() && self.graph.twins.is_some_and(|[a, b]| ends == [a, b] || ends == [b, a])
    }

    /// Whether it lies on the lattice, where it can never be trapped.
    pub fn is_on_lattice(&self) -> bool {
        self.moves_off_lattice() == 0 && !self.is_stuck_in_twins()
    }
}
