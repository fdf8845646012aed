//! `matgo score`: one bill, or an evening's sheet, for a game with real cards.

mod declared;
pub mod evening;
pub mod one_bill;
mod readings;
mod written;
mod written_bill;
