//! Many rounds, quickly. A test plays the simulator and the table on the same shoes.

mod lanes;
mod machine;
mod results;
mod round;
mod shoe;
#[cfg(test)]
mod tests;

pub use lanes::Simulator;
pub use results::{ByCount, Results};
