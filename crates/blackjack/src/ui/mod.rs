//! The game as its player meets it: show, ask, apply.

pub mod advice;
mod analyst;
mod casino;
pub mod chart;
pub mod drill;
mod felt;
mod flow;
mod glossary;
mod host;
pub mod indices;
mod manual;
mod narration;
pub mod output;
pub mod plan;
mod questions;
mod quiz;
mod reason;
pub mod reports;
mod words;

pub use flow::play;
