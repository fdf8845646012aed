//! Hwatu (화투), the Korean flower cards: four of each month, and two bonus cards.
//!
//! A card is written as its month and kind: `1광 2열 4띠 1피 11쌍`, or in ASCII
//! `1b 2a 4r 1j 11d` (bright, animal, ribbon, junk, double). The bonus cards are `B2` and `B3`.

mod card;
mod month;
mod set;

pub use card::{Card, Kind};
pub use month::Month;
pub use set::{CardSet, Cards};
