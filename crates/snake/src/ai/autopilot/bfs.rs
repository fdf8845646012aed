//! Breadth-first search from the head.

use super::{
    body::{Body, Time},
    graph::{Edge, EdgeSet, Node, NodeMap},
};

pub struct Bfs {
    /// The last edge of a shortest path to each cell that was reached.
    parent: NodeMap<Option<Edge>>,
    /// How many cells were reached.
    pub cells: usize,
}

impl Bfs {
    /// Through the cells that are free now, and the tail, which is as good as free.
    pub fn of(body: &Body, edge_set: EdgeSet) -> Self {
        Self::search(body, edge_set, |node, _| body.free_at[node] <= 1)
    }

    /// Through the body too, wherever it was vacated `gap` moves before the head gets there.
    pub fn timed(body: &Body, edge_set: EdgeSet, gap: Time) -> Self {
        Self::search(body, edge_set, |node, time| body.admits(node, time - gap))
    }

    fn search(body: &Body, edge_set: EdgeSet, is_open: impl Fn(Node, Time) -> bool) -> Self {
        let (head, mut parent) = (body.head(), body.graph.map(None));
        let mut queue = Vec::from_iter(body.steps(edge_set).map(|edge| {
            parent[edge.to] = Some(edge);
            (edge.to, 1)
        }));
        let mut expanded = 0;
        while let Some(&(node, time)) = queue.get(expanded) {
            expanded += 1;
            for &edge in body.graph.outgoing(node, edge_set) {
                if is_open(edge.to, time + 1) && edge.to != head && parent[edge.to].is_none() {
                    parent[edge.to] = Some(edge);
                    queue.push((edge.to, time + 1));
                }
            }
        }
        Self { parent, cells: queue.len() }
    }

    pub fn includes(&self, node: Node) -> bool {
        self.parent[node].is_some()
    }

    pub fn path_to(&self, node: Node) -> Option<Vec<Edge>> {
        let edges = std::iter::successors(self.parent[node], |edge| self.parent[edge.from]);
        let mut path = Vec::from_iter(edges);
        path.reverse();
        (!path.is_empty()).then_some(path)
    }
}
