//! What a drill asks next: mostly close calls, and again what was missed.

mod counts;
mod hands;
mod schedule;

pub use counts::{Run, Runs, conversion, is_conversion};
pub use hands::{DealtHand, IndexSpot, Part, basic_spots, index_rows, index_spots};
pub use schedule::{Schedule, Spot};
