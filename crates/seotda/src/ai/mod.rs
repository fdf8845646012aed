//! The four levels, the career's rivals, and what each move is worth.

pub mod equilibrium;
mod equity;
mod field;
mod heads_up;
mod levels;
mod lookahead;
mod model;
pub mod odds;
pub mod pricing;
mod range;
pub mod reasons;
pub mod rivals;
pub mod solver;
#[cfg(test)]
mod tests;

pub use equity::equity;
pub use field::{Chances, unread_chances};
