//! The game as its player meets it.

mod advice;
mod captures;
mod help;
mod history;
mod input;
pub mod names;
mod narration;
pub mod presenter;
mod prompts;
pub mod receipt;
pub mod reports;
mod table;
mod talk;
#[cfg(test)]
mod tests;
