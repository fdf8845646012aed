//! The green table of the casino and the drills, laid out for any window.

mod card;
mod layout;
mod pile;
mod shoe;

pub use layout::Felt;
pub use pile::{GOLD, MINT, Pile, ROSE};
pub use shoe::ShoeGauge;
