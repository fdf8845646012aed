//! The game as its player meets it: show, ask, apply.

mod advice;
mod appraisal;
pub mod help;
mod history;
pub mod input;
pub mod names;
mod narration;
pub mod presenter;
mod prompts;
pub mod reports;
mod table;
mod talk;
#[cfg(test)]
mod tests;
