//! Earliest arrival times: a breadth-first search in which the head may wait for the tail to pass.

use super::{
    body::{Body, Time},
    graph::{EdgeSet, NodeMap},
};

const UNREACHED: Time = Time::MAX;
/// A cell of the body that the search has reached and that is not free yet.
const BLOCKED: Time = Time::MAX - 1;

pub struct Arrivals {
    /// No path is quicker. The head's own cell has the time of a return to it.
    pub earliest: NodeMap<Time>,
    /// The mean arrival at the free cells, which is what the next food is expected to cost.
    pub mean: f32,
}

impl Arrivals {
    pub fn from_head(body: &Body, edge_set: EdgeSet) -> Self {
        let graph = body.graph;
        let mut arrival = graph.map(UNREACHED);
        let mut queue = Vec::with_capacity(graph.area() + 1);
        queue.push(body.head());
        let (mut expanded, mut time, mut total) = (0, 0, 0_u32);
        while expanded < queue.len() || usize::from(time) < body.len() {
            time += 1;
            let front = expanded..queue.len();
            expanded = front.end;
            for place in front {
                for edge in graph.outgoing(queue[place], edge_set) {
                    if arrival[edge.to] != UNREACHED {
                        continue;
                    }
                    let free_at = body.free_at[edge.to];
                    if free_at > time {
                        arrival[edge.to] = BLOCKED;
                    } else {
                        arrival[edge.to] = time;
                        queue.push(edge.to);
                        total += u32::from(free_at == 0) * u32::from(time);
                    }
                }
            }
            if let Some(&vacated) = body.nodes.get(usize::from(time) - 1)
                && arrival[vacated] == BLOCKED
            {
                arrival[vacated] = time;
                queue.push(vacated);
            }
        }
        Self {
            earliest: arrival,
            mean: total as f32 / (graph.open_cells - body.len()).max(1) as f32,
        }
    }
}
