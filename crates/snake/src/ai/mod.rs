//! The autopilot, which fills every board whatever food falls.
//!
//! Being safe and being quick are kept apart. [`streets`] makes it safe, [`homing`] lets a short
//! snake cut across them, and [`caution`] always gets to the food in the end. Within those bounds
//! [`beam`] looks for quick routes, and may be as greedy as it likes. [`rescue`] does what
//! it can for a snake that a person has led out of those bounds.

mod beam;
mod body;
mod caution;
mod clutter;
mod flight;
mod flood;
mod grid;
mod guide;
mod homing;
mod reach;
mod rescue;
mod streets;
#[cfg(test)]
mod tests;
mod weights;

pub use flight::Flight;

use crate::rules::{Board, Direction, View};
use body::Body;
use flood::Flood;
use grid::{Grid, Link, Spot, Ways};
use reach::Reach;
use weights::Weights;

/// Off the streets, a safe way to the food may never come. After this many moves for each cell of
/// the board, a risky meal is better than circling for ever.
const HUNGER_OF_DESPAIR: u64 = 4;

/// What some moves are for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aim {
    /// They end at the food.
    Eat,
    /// The food is shut in, or unsafe to take yet.
    Wait,
    /// They get the body back onto the streets.
    Untangle,
    /// No sure way is known, and they keep the snake alive for now.
    Survive,
    /// They end at the food, for which no safe way has turned up.
    Gamble,
    /// Every move is fatal.
    Lost,
}

pub struct Plan {
    /// At least one.
    pub moves: Vec<Direction>,
    pub aim: Aim,
}

impl Plan {
    fn new(links: &[Link], aim: Aim) -> Self {
        Self { moves: links.iter().map(|link| link.direction).collect(), aim }
    }
}

/// It keeps nothing but its tables of the board: a plan depends on the view alone.
pub struct Autopilot {
    grid: Grid,
}

impl Autopilot {
    pub fn new(board: Board) -> Self {
        Self { grid: Grid::new(board) }
    }

    /// Moves to be made in full before asking again.
    pub fn plan(&self, view: &View) -> Plan {
        self.decide(view, |_, _| true)
    }

    /// A plan of which it is safe to make only the first move and then ask again.
    pub fn advise(&self, view: &View) -> Plan {
        self.decide(view, |after, food| {
            after.head() == food || after.is_home() || homing::step_home(after, food).is_some()
        })
    }

    fn decide(&self, view: &View, may_stop_at: impl Fn(&Body, Spot) -> bool) -> Plan {
        let lost = || Plan { moves: vec![view.heading], aim: Aim::Lost };
        let Some(food) = view.food.map(|food| self.grid.spot(food)) else { return lost() };
        let body = Body::seen(&self.grid, view);
        // The search could change its mind at every move for ever. Plodding cannot.
        let is_patient = view.hunger <= self.grid.area() as u64;
        let route = is_patient.then(|| safe_route(&body, food)).flatten();
        if let Some(route) = route.filter(|route| may_stop_at(&body.after(&route[..1], food), food))
        {
            return Plan::new(&route, Aim::Eat);
        }
        let eating_or = |aim, links: &[Link]| {
            Plan::new(links, if links[links.len() - 1].to == food { Aim::Eat } else { aim })
        };
        if body.is_home() {
            return caution::plod(&body, food).map_or_else(lost, |way| eating_or(Aim::Wait, &way));
        }
        if let Some(step) = homing::step_home(&body, food) {
            return eating_or(Aim::Untangle, &[step]);
        }
        if view.hunger > HUNGER_OF_DESPAIR * self.grid.area() as u64
            && let Some(way) = Reach::of(&body, Ways::Anywhere).way_to(food)
        {
            return Plan::new(&way, Aim::Gamble);
        }
        let step =
            || rescue::follow_tail(&body, food, view.moves).or_else(|| rescue::escape(&body, food));
        best_route(&body, food, Ways::Anywhere, rescue::can_follow_tail)
            .or_else(|| step().map(|step| vec![step]))
            .map_or_else(lost, |way| eating_or(Aim::Survive, &way))
    }
}

/// The ways open to a snake of this length.
fn ways_for(body: &Body) -> Ways {
    if body.len() < weights::roaming_length(body.grid.area()) {
        Ways::Anywhere
    } else {
        Ways::Streets
    }
}

fn safe_route(body: &Body, food: Spot) -> Option<Vec<Link>> {
    if body.len() > homing::PROVABLE_LENGTH && !body.is_home() {
        // A person led it here, and there is no proof to be had. One way home has to do.
        let has_a_way = |after: &Body| homing::way_home(after, None).is_some();
        return best_route(body, food, Ways::Streets, has_a_way);
    }
    let by = |ways| best_route(body, food, ways, homing::is_sure);
    match ways_for(body) {
        Ways::Anywhere => by(Ways::Anywhere).or_else(|| by(Ways::Streets)),
        Ways::Streets => by(Ways::Streets),
    }
}

/// Of the routes after which the snake `is_safe`, the one that is best for this meal and the next.
fn best_route(
    body: &Body,
    food: Spot,
    ways: Ways,
    is_safe: impl Fn(&Body) -> bool,
) -> Option<Vec<Link>> {
    let weights = Weights::of(body);
    let routes = beam::routes(body, food, ways, &weights);
    let has_rivals = routes.len() > 1;
    let mut rated = Vec::from_iter(routes.into_iter().map(|route| {
        let after = body.after(&route.links, food);
        let next_meal =
            if has_rivals { Flood::from_head(&after, ways_for(&after)).mean } else { 0.0 };
        let cost = route.links.len() as f32
            + weights.hindsight * route.clutter
            + weights.foresight * next_meal;
        (cost, route.links, after)
    }));
    rated.sort_by(|a, b| a.0.total_cmp(&b.0));
    let has_won = |after: &Body| after.len() == body.grid.area();
    rated
        .into_iter()
        .find(|(_, _, after)| has_won(after) || is_safe(after))
        .map(|(_, links, _)| links)
}
