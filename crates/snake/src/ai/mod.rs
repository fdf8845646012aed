//! The computer: an autopilot for one snake, and four levels for a duel.

pub mod autopilot;
mod levels;
pub mod search;
pub mod territory;
#[cfg(test)]
mod tests;
