//! Hands, betting, pots, and the round that is made of them.

mod betting;
mod event;
mod game;
mod hand;
mod seats;
mod showdown;
#[cfg(test)]
mod tests;
mod view;

use std::ops::RangeInclusive;

pub use betting::{Bar, Betting, Move};
pub use event::{Event, Outcome};
pub use game::{Options, Seotda};
pub use hand::{DECK, Hand, Power, Rank, Strength, Tier, month, place};
pub use seats::{PerSeat, SeatSet};
pub use showdown::{Finding, Ruling, Shown, judge};
pub use view::{Bet, Street, View};

pub type Chips = u64;

pub const MOST_SEATS: usize = 5;
pub const SEATS: RangeInclusive<usize> = 2..=MOST_SEATS;
/// What a seat may start with, and what the ante may be.
pub const AMOUNTS: RangeInclusive<Chips> = 1..=1_000_000_000;
pub const USUAL_CHIPS: Chips = 10_000;
pub const USUAL_ANTE: Chips = 100;
