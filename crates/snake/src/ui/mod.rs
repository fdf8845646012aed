//! The game as its player meets it: turn by turn, live, or watched.

mod advice;
mod help;
mod history;
mod input;
pub mod names;
mod narration;
mod pace;
pub mod presenter;
mod prompts;
pub mod table;
pub mod watch;
