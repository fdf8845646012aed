//! Tail chasing, for a maze and for a snake that is too far off the lattice to recover.
//!
//! A head that can reach its tail is on a cycle, and can go round it for ever: each meal on the way
//! takes a free cell of that cycle. Nothing proves that it will get to the food, though.

use parlor::{Purpose, Seed};
use rand::{RngExt, seq::IteratorRandom};

use super::{
    bfs::Bfs,
    body::Body,
    graph::{Edge, EdgeSet, Node},
    selection::{best_path, edge_set_for},
};

/// The search for an escape may look at positions with this many cells in all.
const SEARCH_BUDGET: usize = 160_000;
/// In a maze it may look at this many positions in any case, to get through a long corridor.
const MIN_POSITIONS_IN_A_MAZE: usize = 200;
/// A snake may go out of its tail's reach only into this many free cells for each of its own.
const AMPLE_ROOM: usize = 2;
/// One step in this many is drawn without regard to the lattice.
const EXPLORATION_ODDS: u32 = 4;
/// A search costs more on a larger board, so a chase lasts a move more for each so many cells.
const CELLS_PER_CHASE_MOVE: usize = 200;

/// The answer of a search with a budget.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Escape {
    Found,
    OutOfBudget,
}

/// A path to the food after which the snake [`is_safe`].
pub fn safe_path(body: &Body, food: Node, hunger: u64) -> Option<Vec<Edge>> {
    let by = |edge_set| best_path(body, food, edge_set, is_safe);
    let by_beam = || match edge_set_for(body) {
        EdgeSet::Lattice if body.graph.has_walls() => {
            by(EdgeSet::Lattice).or_else(|| by(EdgeSet::All))
        }
        _ => by(EdgeSet::All).or_else(|| by(EdgeSet::Lattice)),
    };
    let shortest = |bfs: Bfs| bfs.path_to(food).filter(|path| is_safe(&body.after(path, food)));
    // The beam search could change its mind at every move. An open path only gets shorter.
    let is_overdue = hunger > body.graph.open_cells as u64;
    (is_overdue.then(|| shortest(Bfs::of(body, EdgeSet::All))).flatten())
        .or_else(by_beam)
        .or_else(|| shortest(Bfs::timed(body, EdgeSet::All, 0)))
}

/// Whether the tail is within reach, or, as in a maze's corridor, will be after a turn further on.
pub fn is_safe(body: &Body) -> bool {
    let bfs = Bfs::of(body, EdgeSet::All);
    body.len() == 1
        || bfs.includes(body.tail())
        || body.graph.has_walls()
            && bfs.cells >= AMPLE_ROOM * body.len()
            && find_escape(body, body.graph.wall, &mut budget(body)) == Some(Escape::Found)
}

pub fn can_reach_tail(body: &Body) -> bool {
    body.len() == 1 || Bfs::of(body, EdgeSet::All).includes(body.tail())
}

/// Moves that keep the tail within reach. The first is partly drawn by lot, from the count of
/// `moves`, so that the snake tries new shapes and does not repeat one cycle.
pub fn chase_tail(body: &Body, food: Node, moves: u64) -> Option<Vec<Edge>> {
    let steps = body.steps(EdgeSet::All).filter(|&edge| can_reach_tail(&body.after(&[edge], food)));
    let steps = Vec::from_iter(steps);
    let mut rng = Seed(moves).rng(Purpose::Decision, 0, 0);
    let explores = rng.random_ratio(1, EXPLORATION_ODDS);
    let rank = |edge: &Edge| (edge.to != food, explores || edge.on_lattice);
    let best = steps.iter().map(rank).max()?;
    let first = steps.into_iter().filter(|edge| rank(edge) == best).choose(&mut rng)?;

    let mut path = vec![first];
    let more = body.graph.open_cells / CELLS_PER_CHASE_MOVE;
    if more > 0 && first.to != food {
        let after = body.after(&path, food);
        let to_tail = Bfs::of(&after, EdgeSet::All).path_to(after.tail());
        let cycle = to_tail.into_iter().flat_map(|path| path.into_iter().chain(after.edges()));
        path.extend(cycle.take(more).take_while(|edge| edge.to != food));
    }
    Some(path)
}

/// For a snake that is shut in: a step after which it can last until the body lets it out.
/// If there is none, the step with the most room.
pub fn escape(body: &Body, food: Node) -> Option<Edge> {
    let steps = ordered_steps(body, food);
    let may_escape = |(edge, after): &&(Edge, Body)| {
        find_escape(after, food_after(food, edge, body), &mut budget(body)).is_some()
    };
    steps.iter().find(may_escape).or(steps.first()).map(|&(edge, _)| edge)
}

/// The positions that a search for an escape may look at.
fn budget(body: &Body) -> usize {
    let least = if body.graph.has_walls() { MIN_POSITIONS_IN_A_MAZE } else { 0 };
    (SEARCH_BUDGET / body.graph.area()).max(least)
}

/// A depth-first search for a position in which the tail is within reach.
fn find_escape(body: &Body, food: Node, positions: &mut usize) -> Option<Escape> {
    if *positions == 0 {
        return Some(Escape::OutOfBudget);
    }
    *positions -= 1;
    let bfs = Bfs::of(body, EdgeSet::All);
    if body.has_won() || bfs.includes(body.tail()) {
        return Some(Escape::Found);
    }
    let borders = |&node: &Node| {
        let is_reached = |edge: &Edge| edge.from == body.head() || bfs.includes(edge.from);
        body.graph.incoming(node, EdgeSet::All).iter().any(is_reached)
    };
    // The head has to spend a free cell on each move before the first gap opens.
    if !body.nodes.iter().take(bfs.cells + 1).any(borders) {
        return None;
    }
    (ordered_steps(body, food).iter())
        .find_map(|(edge, after)| find_escape(after, food_after(food, edge, body), positions))
}

/// Each step with the snake after it. Those that cut off no room come first, and among them those
/// with the fewest moves onward (Warnsdorff's rule).
fn ordered_steps<'a>(body: &Body<'a>, food: Node) -> Vec<(Edge, Body<'a>)> {
    let mut steps =
        Vec::from_iter(body.steps(EdgeSet::All).map(|edge| (edge, body.after(&[edge], food))));
    steps.sort_by_cached_key(|(edge, after)| {
        let room = Bfs::of(after, EdgeSet::All).cells;
        (std::cmp::Reverse(room), edge.to == food, after.steps(EdgeSet::All).count())
    });
    steps
}

/// Where the food is after a step. Once it is eaten, the wall stands for nowhere.
fn food_after(food: Node, edge: &Edge, body: &Body) -> Node {
    if edge.to == food { body.graph.wall } else { food }
}
