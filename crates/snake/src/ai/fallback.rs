//! Breadth-first play on the lattice, for when the beam search has found nothing.

use super::{
    bfs::Bfs,
    body::Body,
    graph::{Edge, EdgeSet, Node},
};

/// A whole path to the food, which follows the tail for as long as the food is shut in.
/// Only food in one of the twins can make it fail.
pub fn timed_path(body: &Body, food: Node) -> Option<Vec<Edge>> {
    let path = Bfs::timed(body, EdgeSet::Lattice).path_to(food);
    path.filter(|path| body.after(path, food).is_on_lattice())
}

/// For a snake on the lattice: the shortest open path to the food, or else the roomiest step.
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
        steps.max_by_key(room).map(|edge| vec![edge])
    })
}
