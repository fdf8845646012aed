//! Decks, French cards and Hwatu cards, with the notation that people type and read.
//!
//! ```
//! use cards::{Deck, hwatu::Card};
//! use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};
//!
//! let top: Vec<Card> = cards::parse_list("3월 광, 8b")?;
//! let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
//! let deck = Deck::stacked(Card::all(), &top, &mut rng);
//! assert!(deck.to_string().starts_with("3광 8광 "));
//! # Ok::<(), cards::CardError>(())
//! ```
#![warn(missing_docs)]

mod deck;
pub mod french;
pub mod hwatu;
mod notation;

pub use deck::{Deck, Pattern, pick};
pub use notation::{CardError, parse_list};

#[doc(hidden)]
pub use serde as __serde;
