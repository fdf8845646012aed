//! Plain play through the cells that are free now, for when the search has nothing to offer.

use super::{
    body::Body,
    flood::Flood,
    grid::{Link, Map, Spot, Ways},
};

/// The free cells that the head can get to, and the tail, which is as good as free.
struct Reach {
    /// The last step of a shortest way to each.
    via: Map<Option<Link>>,
    cells: usize,
}

impl Reach {
    fn of(body: &Body, ways: Ways) -> Self {
        let mut via = body.grid.map(None);
        let mut queue = Vec::from_iter(body.steps(ways));
        queue.iter().for_each(|&link| via[link.to] = Some(link));
        let mut expanded = 0;
        while let Some(&Link { to: spot, .. }) = queue.get(expanded) {
            expanded += 1;
            for &link in body.grid.exits(spot, ways) {
                if body.opens[link.to] <= 1 && link.to != body.head() && via[link.to].is_none() {
                    via[link.to] = Some(link);
                    queue.push(link);
                }
            }
        }
        Self { via, cells: queue.len() }
    }

    fn way_to(&self, spot: Spot) -> Option<Vec<Link>> {
        let mut way =
            Vec::from_iter(std::iter::successors(self.via[spot], |link| self.via[link.from]));
        way.reverse();
        (!way.is_empty()).then_some(way)
    }
}

/// For a snake that is home: the shortest open way to the food, or else the roomiest step.
///
/// This always gets to the food. An open way only gets shorter. While there is none, the tail is
/// drawing nearer to the food's pocket, and the head can always get to the tail.
pub fn plod(body: &Body, food: Spot) -> Option<Vec<Link>> {
    let is_safe = |way: &[Link]| !body.after(way, food).is_cornered();
    let open_way = Reach::of(body, Ways::Streets).way_to(food).filter(|way| is_safe(way));
    open_way.or_else(|| {
        let steps = body.steps(Ways::Streets).filter(|&link| is_safe(&[link]));
        let room = |&link: &Link| Reach::of(&body.after(&[link], food), Ways::Streets).cells;
        steps.max_by_key(room).map(|link| vec![link])
    })
}

/// Whether the head can get to the tail, and so can go on for as long as it does not eat.
pub fn can_follow_tail(body: &Body) -> bool {
    body.len() <= 2 || Reach::of(body, Ways::Anywhere).via[body.tail()].is_some()
}

/// For a snake with no known way home: the step most likely to keep it alive, if any does.
pub fn survive(body: &Body, food: Spot) -> Option<Link> {
    body.steps(Ways::Anywhere).max_by_key(|&link| {
        let after = body.after(&[link], food);
        let room = Reach::of(&after, Ways::Anywhere).cells;
        let wait = Flood::from_head(&after, Ways::Anywhere).arrival[after.tail()];
        match can_follow_tail(&after) {
            true => (true, usize::from(link.is_street), usize::from(wait)),
            false => (false, room, 0),
        }
    })
}
