//! The rules: players count on from 1, and whoever says the last number loses.

mod event;
mod moves;
mod options;
mod state;
mod view;

pub use event::{Event, Outcome};
pub use moves::{Count, Move};
pub use options::{MAXIMA, Options, SEATS, TARGETS, Variant};
pub use state::Br31;
pub use view::View;
