//! A drill: question after question, each judged at once, and a summary at the end.

mod counts;
mod exercise;
mod flow;
mod hands;
mod memory;
mod summary;

pub use counts::{RunningCounts, TrueCounts};
pub use exercise::Drill;
pub use flow::Practice;
pub use hands::{BasicStrategy, IndexPlays};
pub use memory::Memory;
