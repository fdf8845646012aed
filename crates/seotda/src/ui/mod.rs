//! The game as its player meets it: show, ask, apply.

mod advice;
mod analyst;
mod board;
mod felt;
pub mod guide;
mod hands;
mod host;
mod layout;
pub mod lessons;
mod narrator;
mod panels;
mod presenter;
mod questions;
mod reasons;
pub mod reports;
pub mod rooms;
mod screen;
#[cfg(test)]
mod tests;
mod transcript;
pub mod typed;
mod verdicts;
mod words;

pub use screen::play;
