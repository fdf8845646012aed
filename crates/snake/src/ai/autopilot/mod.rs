//! The autopilot, which fills every board without walls, whatever food falls.
//!
//! Safety and speed are kept apart. The [`lattice`] makes it safe, [`recovery`] lets a short snake
//! leave the lattice, and [`fallback`] always gets to the food in the end. Within those bounds the
//! [`beam`] search looks for quick paths. In a maze, or where a person has led the snake out of
//! those bounds, [`survival`] takes over.

mod arrival;
mod beam;
mod bfs;
mod body;
mod fallback;
mod graph;
mod heuristic;
mod lattice;
mod penalty;
mod playout;
mod recovery;
mod selection;
mod survival;
#[cfg(test)]
mod tests;
mod weights;

pub use playout::Playout;

use crate::rules::{Direction, View};
use bfs::Bfs;
use body::Body;
use graph::{Edge, EdgeSet, Graph, Node};
use selection::{best_path, edge_set_for};

/// Off the lattice, a safe path to the food may never come. After this many moves without a meal
/// for each cell of the board, a risky one is better than circling for ever.
const MAX_CIRCLING: u64 = 4;

/// What some moves are for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Intent {
    /// They end at the food.
    Eat,
    /// They keep the most room, since the food is shut in or unsafe to take yet.
    Wait,
    /// They get the body back onto the lattice.
    Recover,
    /// They keep the tail within reach, since no safe path to the food is known.
    ChaseTail,
    /// They look for a way out, since the tail is out of reach.
    Escape,
    /// They end at the food, to which no safe path has turned up.
    Risk,
    /// Every move is fatal.
    Lost,
}

pub struct Plan {
    /// At least one.
    pub moves: Vec<Direction>,
    pub intent: Intent,
}

impl Plan {
    /// A `path` that ends at the food is a meal, whatever it was chosen for.
    fn new(path: &[Edge], food: Node, intent: Intent) -> Self {
        let is_meal = intent != Intent::Risk && path.last().is_some_and(|edge| edge.to == food);
        let moves = path.iter().map(|edge| edge.direction).collect();
        Self { moves, intent: if is_meal { Intent::Eat } else { intent } }
    }
}

/// How much of a plan is carried out before the autopilot is asked again.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Commitment {
    WholePlan,
    FirstMove,
}

/// It keeps nothing but its graph of the board: a plan depends on the view alone.
pub struct Autopilot {
    graph: Graph,
}

impl Autopilot {
    /// For the board, the walls and the goal of this view.
    pub fn new(view: &View) -> Self {
        Self { graph: Graph::new(view) }
    }

    /// Moves to be made in full before asking again.
    pub fn plan(&self, view: &View) -> Plan {
        self.decide(view, Commitment::WholePlan)
    }

    /// A plan of which it is safe to make only the first move and then ask again.
    pub fn advise(&self, view: &View) -> Plan {
        self.decide(view, Commitment::FirstMove)
    }

    fn decide(&self, view: &View, commitment: Commitment) -> Plan {
        let body = Body::of(&self.graph, view);
        let plan = view.food.map(|food| self.graph.node(food)).and_then(|food| {
            let proved = || proved_plan(&body, food, view.hunger, commitment);
            let proved = if self.graph.has_walls() { None } else { proved() };
            proved.or_else(|| unproved_plan(&body, food, view, commitment))
        });
        plan.unwrap_or_else(|| Plan { moves: vec![view.heading()], intent: Intent::Lost })
    }
}

/// A plan that keeps the snake on the lattice, or within reach of it.
fn proved_plan(body: &Body, food: Node, hunger: u64, commitment: Commitment) -> Option<Plan> {
    let may_start = |path: &Vec<Edge>| {
        commitment == Commitment::WholePlan || {
            let after = body.after(&path[..1], food);
            after.head() == food
                || after.is_on_lattice()
                || recovery::first_step(&after, food).is_some()
        }
    };
    // A search could change its mind at every move for ever. The greedy path cannot.
    if hunger <= body.graph.area() as u64
        && let Some(path) = safe_path(body, food).filter(may_start)
    {
        return Some(Plan::new(&path, food, Intent::Eat));
    }
    if body.is_on_lattice() {
        return fallback::greedy_path(body, food).map(|path| Plan::new(&path, food, Intent::Wait));
    }
    recovery::first_step(body, food).map(|step| Plan::new(&[step], food, Intent::Recover))
}

fn safe_path(body: &Body, food: Node) -> Option<Vec<Edge>> {
    if body.len() > recovery::EXHAUSTIVE_LENGTH && !body.is_on_lattice() {
        // A person led it here, and it is too long for a proof. One recovery path has to do.
        let can_recover = |after: &Body| recovery::path(after, None).is_some();
        return best_path(body, food, EdgeSet::Lattice, can_recover);
    }
    let by = |edge_set| best_path(body, food, edge_set, recovery::is_guaranteed);
    match edge_set_for(body) {
        EdgeSet::All => by(EdgeSet::All).or_else(|| by(EdgeSet::Lattice)),
        EdgeSet::Lattice => by(EdgeSet::Lattice).or_else(|| fallback::timed_path(body, food)),
    }
}

/// A plan that keeps the tail within reach, if that can be done.
fn unproved_plan(body: &Body, food: Node, view: &View, commitment: Commitment) -> Option<Plan> {
    let plan = |intent| move |path: Vec<Edge>| Plan::new(&path, food, intent);
    let has_stalled = view.hunger > MAX_CIRCLING * body.graph.open_cells as u64;
    if has_stalled && let Some(path) = Bfs::of(body, EdgeSet::All).path_to(food) {
        return Some(Plan::new(&path, food, Intent::Risk));
    }
    let may_start = |path: &Vec<Edge>| {
        commitment == Commitment::WholePlan
            || path.len() == 1
            || survival::is_safe(&body.after(&path[..1], food))
            || !survival::can_reach_tail(body)
    };
    (survival::safe_path(body, food, view.hunger).filter(may_start).map(plan(Intent::Eat)))
        .or_else(|| survival::chase_tail(body, food, view.moves).map(plan(Intent::ChaseTail)))
        .or_else(|| survival::escape(body, food).map(|step| vec![step]).map(plan(Intent::Escape)))
}
