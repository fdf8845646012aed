//! The rules of matgo.
//!
//! A [`Table`] is all that lies open. A [`Round`] adds the hands and the pile, and is small enough
//! for a search to copy. [`Matgo`] strings rounds together, and gives each seat its [`View`].

mod bill;
mod counts;
mod deal;
mod debt;
mod event;
mod game;
pub mod groups;
mod moves;
mod pair;
mod round;
mod score;
mod table;
#[cfg(test)]
pub mod tests;
mod view;

pub use bill::{Bill, CARRIES, Claim, Doubling, is_short_of_junk};
pub use counts::{Census, Counts};
pub use event::{Event, Source, Special};
pub use game::{Matgo, Options, SEATS, STAKES};
pub use moves::{Choices, Move};
pub use pair::{BOTH, Pair, other};
pub use round::{Pile, Round};
pub use score::{Gukjin, Points, WINNING_SCORE, score};
pub use table::{Ending, Phase, Rules, Side, TURNS, Table};
pub use view::{Clue, View};
