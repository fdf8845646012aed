//! Expected values, found by going through every card that can come.

#[cfg(test)]
mod brute_force;
mod card_set;
mod dealer;
mod draws;
mod lanes;
mod opening;
mod position;
mod split;
mod stock;
mod surface;
#[cfg(test)]
mod tests;
mod tree;

pub use dealer::Dealer;
pub use opening::{Edge, Openings, Precision, expectation, house_edge};
pub use position::{Position, Values};
pub use stock::Stock;
pub use tree::{NOISE, Odds};
