//! The table and all that happens at it. The original game is a table without chips.

mod event;
mod hand;
mod house;
mod money;
mod moves;
mod options;
mod points;
mod pool;
mod shoe;
mod table;
mod view;

pub use event::{Event, Outcome};
pub use hand::{Cards, Holding};
pub use house::{
    DECK_SIZE, DECKS, Doubling, Ending, MAX_HANDS, MOST_HANDS, OPENING_CARDS, Payout, Rules,
};
pub use money::{CHIPS, Money, TABLE_LIMIT};
pub use moves::{Action, Choices, Move};
pub use options::{Casino, Options};
pub use points::{Total, Value};
pub use pool::Pool;
pub use table::Blackjack;
#[cfg(test)]
pub use table::{Chance, tests::any_rules};
pub use view::{Asking, Deal, View};
