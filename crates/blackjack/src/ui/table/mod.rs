//! The green table of the casino and the drills, laid out for any window.

mod card;
pub mod casino;
mod layout;
mod pile;
mod shoe;
#[cfg(test)]
mod tests;

pub use layout::Frame;
pub use pile::Pile;
pub use shoe::ShoeGauge;
