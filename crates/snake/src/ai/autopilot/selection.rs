//! The choice among the beam search's paths: by their cost, the next meal, and safety.

use super::{
    arrival::Arrivals,
    beam,
    body::Body,
    graph::{Edge, EdgeSet, Node},
    weights::{LOOKAHEAD_WEIGHT, PENALTY_WEIGHT, SHORTCUT_LENGTH, SHORTCUT_PERCENT},
};

/// The edges that a snake prefers. A short one saves more moves by leaving the lattice than
/// getting back costs.
pub fn edge_set_for(body: &Body) -> EdgeSet {
    let is_short = body.len() < SHORTCUT_LENGTH.min(body.graph.area() * SHORTCUT_PERCENT / 100);
    if is_short { EdgeSet::All } else { EdgeSet::Lattice }
}

/// Of the paths after which the snake has won or `is_safe`, the best for this meal and the next.
pub fn best_path(
    body: &Body,
    food: Node,
    edge_set: EdgeSet,
    is_safe: impl Fn(&Body) -> bool,
) -> Option<Vec<Edge>> {
    let paths = beam::paths(body, food, edge_set);
    let is_a_choice = paths.len() > 1;
    let mut rated = Vec::from_iter(paths.into_iter().map(|path| {
        let after = body.after(&path.edges, food);
        let next_meal =
            if is_a_choice { Arrivals::from_head(&after, edge_set_for(&after)).mean } else { 0.0 };
        let cost =
            path.edges.len() as f32 + PENALTY_WEIGHT * path.penalty + LOOKAHEAD_WEIGHT * next_meal;
        (cost, path.edges, after)
    }));
    rated.sort_by(|a, b| a.0.total_cmp(&b.0));
    rated
        .into_iter()
        .find(|(_, _, after)| after.has_won() || is_safe(after))
        .map(|(_, edges, _)| edges)
}
