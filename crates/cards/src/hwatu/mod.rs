//! Hwatu (화투), the Korean flower cards: four of each month, and two bonus cards.
//!
//! A card is written as its month and kind: `1광 2열 4띠 1피 11쌍`, or in ASCII
//! `1b 2a 4r 1j 11d` (bright, animal, ribbon, junk, double). The bonus cards are `B2` and `B3`.
//! Screens print [`Card::korean`] and [`Card::english`], and [`Name`] reads all that people type.

mod card;
mod combo;
pub mod exact;
mod month;
mod name;
mod numerals;
mod pictures;
mod set;
mod text;
mod words;

pub use card::{Card, Kind};
pub use combo::Combo;
pub use month::Month;
pub use name::{Name, Phrase};
pub use numerals::spelled_number;
pub use pictures::{Color, Picture, Size};
pub use set::{CardSet, Cards};
