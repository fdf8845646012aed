//! Everything between a console game and its player, written once.
//!
//! A game implements [`Game`] for its rules and [`Host`] for its words and opponents. In return it
//! gets a [`Sitting`] that asks, applies and records moves, the line protocol, `replay`, `stats`
//! and the [`Arena`]. Its `main` is one call of [`run`].
#![warn(missing_docs)]

mod answer;
mod arena;
mod cli;
mod console;
mod error;
mod game;
mod host;
mod journal;
mod protocol;
mod record;
mod replay;
mod round;
mod samples;
mod seats;
mod seed;
mod sitting;
mod stats;
mod tally;
#[cfg(feature = "testing")]
pub mod testing;
pub mod text;
mod work;

pub use answer::Answer;
pub use arena::{Arena, Unit};
pub use cli::{
    App, Example, PlayFlags, SeatFlags, SharedCommand, card_list, cards_from, decimal_within, run,
    within,
};
pub use console::{Console, FullScreen, Question, Refusal};
pub use error::{Interrupted, Problem, Quit};
pub use game::{Game, Illegal, Score, Secrecy, Sink, Step, Verdict};
pub use host::{Hint, Host, Opponent, Scale};
pub use replay::Scene;
pub use round::Action;
pub use samples::Samples;
pub use seats::{Level, Player, Seat, Seats};
pub use seed::{Purpose, Rng, Seed};
pub use sitting::{Next, Sitting, play};
pub use stats::high_score;
pub use tally::Tally;
pub use text::{Ink, Lang, Style};
pub use work::Threads;
