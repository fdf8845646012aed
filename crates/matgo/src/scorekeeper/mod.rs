//! `matgo score`: one bill, or an evening's sheet, for a game with real cards.

mod book;
mod command;
mod declared;
mod evening;
mod prompts;
mod readings;
mod sheet;
mod written;
mod written_bill;

pub use command::{Flags, run};
