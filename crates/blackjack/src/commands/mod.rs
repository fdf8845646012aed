//! A file for each subcommand, and the flags that they share.

pub mod advise;
pub mod chart;
mod counting;
pub mod counts;
pub mod drill;
pub mod edge;
pub mod engine;
pub mod plan;
pub mod play;
pub mod review;
mod seen;
pub mod simulate;
pub mod table;
mod typed;
