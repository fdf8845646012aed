//! What is shown apart from the table.

pub mod chart;
pub mod scores;
