//! A drill: question after question, each judged at once, and a summary at the end.

mod basic;
mod counts;
mod exercise;
mod hands;
mod indices;
mod memory;
mod practice;
mod schedule;
mod store;
mod summary;
mod topics;

pub use basic::BasicStrategy;
pub use counts::{RunningCounts, TrueCounts};
pub use exercise::Drill;
pub use indices::IndexPlays;
pub use memory::Memory;
pub use practice::Practice;
pub use topics::Part;
