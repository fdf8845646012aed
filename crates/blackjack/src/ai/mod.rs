//! Advice and analysis. None of it sees the hole card or the order of the shoe.

pub mod chart;
pub mod counting;
pub mod exact;
mod levels;
pub mod pricing;
pub mod reasons;
pub mod simulator;
