//! The game as its player meets it.

pub mod advice;
pub mod help;
mod history;
pub mod input;
pub mod names;
mod narration;
pub mod output;
pub mod presenter;
pub mod prompts;
mod quiz;
pub mod reports;
pub mod table;
