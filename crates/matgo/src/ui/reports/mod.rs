//! What is shown apart from the table.

pub mod chart;
mod feats;
mod history;
pub mod scores;
