//! Counting cards: the system, how a counter plays and bets, and what that earns.

pub mod indices;
pub mod plan;
pub mod ramp;
mod system;

pub use system::{EDGE_PERCENT_PER_COUNT, System, decks};
