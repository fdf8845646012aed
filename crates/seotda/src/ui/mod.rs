//! The game as its player meets it: show, ask, apply.

mod advice;
mod appraisal;
pub mod career;
pub mod help;
mod host;
pub mod input;
pub mod lessons;
mod names;
mod narration;
mod presenter;
mod prompts;
pub mod reports;
mod screen;
mod table;
#[cfg(test)]
mod tests;
mod transcript;

pub use screen::play;
