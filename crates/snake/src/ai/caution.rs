//! Plain play through the cells that are free now, for when the search has nothing to offer.

use super::{
    body::Body,
    grid::{Link, Spot, Ways},
    reach::Reach,
};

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
