//! Many rounds, quickly: the house rules and a strategy, compiled to a state machine.
//!
//! Whether a hand hits is a coin toss to a processor, and a wrong guess costs more than dealing
//! several cards. The machine has no such branch: each card is one look-up in a table, and for a
//! counter a comparison in vector code. A test plays it and the real table on the same shoes.

mod compiler;
mod machine;
mod results;
mod shoe;
mod step;
#[cfg(test)]
mod tests;
mod trace;

pub use machine::{Simulator, simulator};
pub use results::{ByCount, Results};
