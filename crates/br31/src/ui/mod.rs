//! The game as its player meets it.

mod advice;
mod help;
mod history;
mod input;
mod narration;
pub mod presenter;
mod prompts;
pub mod reports;
mod table;
