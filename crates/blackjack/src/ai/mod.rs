//! Advice and analysis. None of it sees the hole card or the order of the shoe.

pub mod advice;
pub mod chart;
pub mod drill;
pub mod exact;
pub mod hilo;
pub mod indices;
pub mod plan;
pub mod ramp;
pub mod reason;
pub mod simulator;
