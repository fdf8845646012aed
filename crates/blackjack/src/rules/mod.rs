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
mod state;
mod system;
mod table;
mod view;

pub use event::{Event, Outcome};
pub use hand::{Cards, Holding};
pub use house::{
    DECK_SIZE, DECKS, Doubling, Ending, HAND_LIMITS, MAX_HANDS, MAX_HANDS_PER_DECK, OPENING_CARDS,
    Payout, Rules, SEATS,
};
pub use money::{CHIPS, MAX_BET, Money};
pub use moves::{Action, Choices, Move};
pub use options::{Bankroll, Casino, Options};
pub use points::{Total, Value};
pub use pool::Pool;
pub use state::Blackjack;
#[cfg(test)]
pub use state::{Chance, tests::any_rules};
pub use system::{Count, System, decks};
pub use table::{Hand, Spot, Table};
pub use view::{Asking, Deal, View};
