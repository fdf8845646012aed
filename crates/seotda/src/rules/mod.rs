//! Hands, betting, pots, and the round that is made of them.

mod betting;
mod deal;
mod event;
mod game;
mod hand;
mod moves;
mod options;
mod seats;
mod showdown;
#[cfg(test)]
mod tests;
mod view;

pub use betting::{Bet, Betting, Restriction};
pub use event::{Event, Outcome};
pub use game::Seotda;
pub use hand::{Cards, DECK, Hand, Power, Rank, Strength, Tier, month, place};
pub use moves::Move;
pub use options::{AMOUNTS, Chips, DEFAULT_ANTE, DEFAULT_CHIPS, Options, Variant};
pub use seats::{MOST_SEATS, PerSeat, SEATS, SeatSet};
pub use showdown::{Finding, Revealed, Ruling, judge};
pub use view::{BetRecord, Public, Stage, Street, View};
