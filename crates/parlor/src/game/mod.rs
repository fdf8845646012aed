//! The vocabulary of games: rules, seats, chance and results. Nothing here does I/O.

mod per_seat;
mod round;
mod rules;
mod samples;
mod seats;
mod seed;
mod tally;

pub use per_seat::PerSeat;
pub use round::Action;
pub(crate) use round::Round;
pub use rules::{Data, Game, Illegal, Scale, Score, Secrecy, Sink, Step, Verdict};
pub use samples::Samples;
pub use seats::{Level, Player, Seat, Seats};
pub use seed::{Purpose, Rng, Seed};
pub use tally::Tally;
