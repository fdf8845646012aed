//! Breadth-first play on the lattice, for when the beam search has found nothing.

use super::{
    bfs::Bfs,
    body::{Body, Time},
    graph::{Edge, EdgeSet, Node},
};

/// A whole path to the food, which follows the tail for as long as the food is shut in.
/// Food in a twin must not be taken right behind the tail, so it may need a gap, and then it fails
/// if the snake has no room to make one.
pub fn timed_path(body: &Body, food: Node) -> Option<Vec<Edge>> {
    [0, 1].into_iter().find_map(|gap| {
        let path = Bfs::timed(body, EdgeSet::Lattice, gap).path_to(food);
        path.filter(|path| body.after(path, food).is_on_lattice())
    })
}

/// For a snake on the lattice: the shortest open path to the food, or else the roomiest step
/// and the moves that it forces.
///
/// This always gets to the food, even if it is asked again after each move. An open path only gets
/// shorter. While there is none, the tail is drawing nearer to the food's pocket, and the head can
/// always get to the tail.
pub fn greedy_path(body: &Body, food: Node) -> Option<Vec<Edge>> {
    let is_safe = |path: &[Edge]| !body.after(path, food).is_stuck_in_twins();
    let open_path = Bfs::of(body, EdgeSet::Lattice).path_to(food).filter(|path| is_safe(path));
    open_path.or_else(|| {
        let steps = body.steps(EdgeSet::Lattice).filter(|&edge| is_safe(&[edge]));
        let room = |&edge: &Edge| Bfs::of(&body.after(&[edge], food), EdgeSet::Lattice).cells;
        steps.max_by_key(room).map(|edge| with_forced_moves(body, edge, food))
    })
}

/// `first`, and the moves after it up to the next choice or the food. Food in a twin can keep the
/// head close behind the tail for a whole lap, and a search at each of those moves would be wasted.
fn with_forced_moves(body: &Body, first: Edge, food: Node) -> Vec<Edge> {
    let (mut path, mut last, mut visited) = (vec![first], first, body.graph.map(false));
    // Beyond the snake's length, the path's own first cells would be free again.
    while last.to != food && path.len() < body.len() {
        visited[last.to] = true;
        let time = path.len() as Time + 1;
        let exits = body.graph.outgoing(last.to, EdgeSet::Lattice).iter();
        let mut open = exits.filter(|edge| !visited[edge.to] && body.admits(edge.to, time));
        match (open.next(), open.next()) {
            (Some(&only), None) if only.to != food => last = only,
            _ => break,
        }
        path.push(last);
    }
    path
}
