//! The computer: its levels, and the solutions that they draw on.

pub mod duel;
pub mod levels;
pub mod party;
pub mod pricing;
