//! The rules of Go-Stop, for two to six seats.
//!
//! A [`Table`] is all that lies open. A [`Round`] adds the hands and the pile, and is small enough
//! for a search to copy. [`Matgo`] strings rounds together, and gives each seat its [`View`]
//! and a spectator the [`Public`].
//! With four seats or more, a [`Joining`] first decides the [`Seating`]: which three play.
//! Every variant is a field of [`HouseRules`].

mod bill;
mod counts;
mod deal;
mod debt;
mod event;
pub mod groups;
mod house;
mod joining;
mod mission;
mod moves;
mod options;
mod public;
mod round;
mod score;
mod seating;
mod seats;
mod state;
mod statement;
mod table;
#[cfg(test)]
pub mod tests;
mod twins;
mod view;

use deal::{Deal, Order};
use moves::MAX_MOVES;
use public::Events;
use statement::Statement;

pub use bill::{
    Bill, CAPS, CARRIES, Called, Claim, Doubling, Loser, MAX_CALLS, MEONGTTA_ANIMALS,
    carry_after_draw,
};
pub use counts::{Counts, Gukjin, MonthCounts};
pub use event::{Event, Source, Special};
pub use house::{ChongtongRule, GukjinRule, HouseRules, PIBAK_LIMITS, Preset, STOP_SCORES};
pub use joining::Joining;
pub use mission::{MAX_FACTOR, Mission};
pub use moves::{Choices, Move, legal};
pub use options::{Options, STAKES};
pub use public::{Frame, Public, Turn};
pub use round::{Pile, Round};
pub use score::{Points, score};
pub use seating::{Role, Seating, sale_points};
pub use seats::{AllSeats, PerSeat, Players, SEAT_COUNTS};
pub use state::{Matgo, Outcome};
pub use table::{Ending, Phase, Side, Table};
pub use view::{PastMove, View};
