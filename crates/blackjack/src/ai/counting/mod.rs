//! Counting cards: how good a system is, how a counter plays and bets, and what that earns.

pub mod correlation;
pub mod indices;
pub mod performance;
pub mod plan;
pub mod ramp;
