//! Many rounds, quickly. A test plays the simulator and the table on the same shoes.

mod counting;
mod flat;
mod fork;
mod machine;
mod play;
mod results;
mod round;
mod shoe;
mod step;
#[cfg(test)]
mod tests;

pub use play::Simulator;
pub use results::{ByCount, Results};
