//! The figures that steer the search. They decide how quickly a board is filled, never whether.
//!
//! Each was found by varying it alone and comparing `snake auto --length 1 --seed 1` on 10×10
//! and 30×30. The manual's figures come from another seed.

use super::body::Body;

/// What clutter costs, in moves.
#[derive(Clone, Copy)]
pub struct Prices {
    /// For a step with nothing beside it, which lengthens the edge of the free space.
    pub edge: f32,
    /// For cutting a piece off the free space.
    pub cut: f32,
}

pub struct Weights {
    pub route: Prices,
    /// The guide cannot see that a route may avoid a cut by filling the pocket, so it charges
    /// no more for one than such a detour takes.
    pub guide: Prices,
    /// The share of the body, counted from where the tail is at the meal, that is no obstacle.
    pub grace: f32,
    /// The share after that over which it comes to count in full.
    pub ramp: f32,
    /// The price of a step off the streets.
    pub straying: f32,
    /// How many routes grow side by side.
    pub width: usize,
    /// How much worse than the best a route may promise to be, and still be finished.
    pub margin: f32,
    /// How many finished routes are compared by what they leave for the next meal.
    pub finalists: usize,
    /// In that comparison, what clutter and the next meal's moves count for.
    pub hindsight: f32,
    pub foresight: f32,
}

impl Weights {
    pub fn of(body: &Body) -> Self {
        let (area, fill) = (body.grid.area() as f32, body.fill());
        let edge = 0.4 + 0.12 * fill * area.sqrt();
        // The fuller the board, the likelier food is to fall in a pocket and the longer the wait.
        let cut = area * (0.006 + 0.9 * fill * fill * fill);
        let (width, margin, finalists) = if area <= 200.0 { (16, 14.0, 12) } else { (6, 6.0, 3) };
        Self {
            route: Prices { edge, cut },
            guide: Prices { edge, cut: cut.min(0.04 * area) },
            grace: 0.15,
            ramp: 0.3,
            straying: 0.3,
            width,
            margin,
            finalists,
            hindsight: 0.4,
            foresight: 1.1,
        }
    }
}

/// Below this length, cutting across the streets saves more moves than getting back costs.
pub fn roaming_length(area: usize) -> usize {
    (area * 3 / 10).min(24)
}
