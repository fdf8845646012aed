//! A file for each subcommand, and the flags that they share.

pub mod advise;
pub mod casino;
pub mod chart;
mod counting;
pub mod drill;
pub mod edge;
mod engine;
pub mod plan;
pub mod play;
mod seen;
pub mod simulate;
mod table;
mod typed;
