//! For `#[serde(with = "exact")]`: cards as the bits of a set, which tell twins apart as notation
//! does not.

use serde::{Deserialize, Deserializer, Serializer, de::Error};

use super::CardSet;

/// Writes a set, a card, or a card that may be missing.
pub fn serialize<S: Serializer>(
    cards: &(impl Copy + Into<CardSet>),
    to: S,
) -> Result<S::Ok, S::Error> {
    to.serialize_u64((*cards).into().bits())
}

/// Reads what [`serialize`] wrote.
pub fn deserialize<'de, D: Deserializer<'de>, T: TryFrom<CardSet>>(from: D) -> Result<T, D::Error> {
    CardSet::from_bits(u64::deserialize(from)?).try_into().map_err(|_| D::Error::custom("no card"))
}
