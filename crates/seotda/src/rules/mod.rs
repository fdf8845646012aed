//! Hands, betting, pots, and the round that is made of them.

mod betting;
mod bonus;
mod deal;
mod event;
mod hand;
mod moves;
mod options;
mod protocol;
mod seats;
mod showdown;
mod state;
#[cfg(test)]
pub mod tests;
mod view;

pub use betting::{Bet, Betting, Restriction};
pub use bonus::{MAX_TENTHS, bonus};
pub use event::{Event, Outcome};
pub use hand::{Cards, DECK, Hand, Power, Rank, Strength, Tier, month, place};
pub use moves::Move;
pub use options::{AMOUNTS, Chips, DEFAULT_ANTE, DEFAULT_CHIPS, Options, Variant};
pub use seats::{MAX_SEATS, PerSeat, SEATS, SeatSet};
pub use showdown::{Finding, JudgedPot, Revealed, Ruling, deciders, judge};
pub use state::Seotda;
pub use view::{BetRecord, Phase, Public, Status, Street, View};
