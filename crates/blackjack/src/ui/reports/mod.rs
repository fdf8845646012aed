//! What the commands of analysis print.

pub mod chart;
pub mod counts;
pub mod indices;
pub mod plan;
pub mod simulation;
