//! The figures that steer the search. They decide how quickly a board is filled, never whether.
//!
//! Each was found by varying it alone and comparing `snake auto --length 1 --seed 1` on sides of
//! 10, 11, 30 and 31. The manual's figures come from another seed.

use super::body::Body;

/// The cost of a longer perimeter on an empty board, and its growth with the fill and the side.
const PERIMETER_BASE: f32 = 0.4;
const PERIMETER_GROWTH: f32 = 0.12;
/// The cost of a split for each cell of an empty board, and its growth with the cube of the fill:
/// the fuller the board, the likelier food is to fall in a pocket, and the longer the wait.
const SPLIT_BASE: f32 = 0.006;
const SPLIT_GROWTH: f32 = 0.9;
/// The heuristic cannot see that a path may avoid a split by filling the pocket, so it charges no
/// more for one than that would take: this many moves for each cell of the board.
const MAX_HEURISTIC_SPLIT: f32 = 0.04;
/// Skipping a detour, as a share of the cost of a split. On a small board it saves nothing.
const SKIPPED_DETOUR: f32 = 0.3;
/// The cost of a step off the lattice.
pub const OFF_LATTICE: f32 = 0.3;

/// The share of the body, counted from where the tail is at the meal, that is no obstacle.
pub const IGNORED_SHARE: f32 = 0.15;
/// The share after that over which it comes to count in full.
pub const RAMP_SHARE: f32 = 0.3;

/// When finished paths are compared, what the penalty and the next meal's moves count for.
pub const PENALTY_WEIGHT: f32 = 0.4;
pub const LOOKAHEAD_WEIGHT: f32 = 1.1;

/// A board of up to this many cells can afford the wide beam.
const SMALL_BOARD: usize = 200;
const WIDE_BEAM: BeamSize = BeamSize { width: 16, margin: 14.0, finalists: 12 };
const NARROW_BEAM: BeamSize = BeamSize { width: 6, margin: 6.0, finalists: 3 };

/// Leaving the lattice pays up to this length, and up to this percentage of the board.
pub const SHORTCUT_LENGTH: usize = 24;
pub const SHORTCUT_PERCENT: usize = 30;

/// The terms of the fragmentation penalty, in moves.
#[derive(Clone, Copy)]
pub struct Costs {
    /// For a step with nothing beside it, which lengthens the perimeter of the free space.
    pub perimeter: f32,
    /// For cutting a piece off the free space.
    pub split: f32,
    pub skipped_detour: f32,
}

pub struct BeamSize {
    /// How many paths grow side by side.
    pub width: usize,
    /// How much worse than the best a path may be expected to be, and still be finished.
    pub margin: f32,
    /// How many finished paths are compared by what they leave for the next meal.
    pub finalists: usize,
}

/// The figures that depend on the position.
pub struct Weights {
    pub path: Costs,
    pub heuristic: Costs,
    pub beam: BeamSize,
}

impl Weights {
    pub fn of(body: &Body) -> Self {
        let area = body.graph.open_cells as f32;
        let fill = body.len() as f32 / area;
        let perimeter = PERIMETER_BASE + PERIMETER_GROWTH * fill * area.sqrt();
        let split = area * (SPLIT_BASE + SPLIT_GROWTH * fill * fill * fill);
        let is_small = body.graph.open_cells <= SMALL_BOARD;
        let detour_share = if is_small { 0.0 } else { SKIPPED_DETOUR };
        let costs = |split| Costs { perimeter, split, skipped_detour: detour_share * split };
        Self {
            path: costs(split),
            heuristic: costs(split.min(MAX_HEURISTIC_SPLIT * area)),
            beam: if is_small { WIDE_BEAM } else { NARROW_BEAM },
        }
    }
}
