//! `matgo score`: one bill, or an evening's sheet, for a game with real cards.

mod command;
mod declared;
mod evening;
mod readings;
mod written;
mod written_bill;

pub use command::{Flags, run};
