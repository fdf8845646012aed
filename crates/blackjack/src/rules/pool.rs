//! Cards in no order, counted by value.

use std::collections::HashMap;

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::Value;

/// How many there are of each value. Eight decks have 128 tens, so a byte holds each count.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Pool([u8; 10]);

impl Pool {
    pub fn of_decks(decks: u8) -> Self {
        Self::of_ranks(|_| 4 * decks)
    }

    /// So many of each rank, by its value. Four ranks are tens.
    pub fn of_ranks(copies: impl Fn(Value) -> u8) -> Self {
        Self(Value::ALL.map(|value| copies(value) * if value == Value::Ten { 4 } else { 1 }))
    }

    pub fn count(&self, value: Value) -> u8 {
        self.0[value.index()]
    }

    pub fn size(&self) -> u16 {
        self.0.iter().map(|&count| u16::from(count)).sum()
    }

    /// The sum of all its cards, with aces as 1.
    pub fn points(&self) -> u16 {
        self.0.iter().zip(1..).map(|(&count, points)| u16::from(count) * points).sum()
    }

    /// The chance that a card drawn from it is `value`, or 0 if it is empty.
    pub fn chance(&self, value: Value) -> f64 {
        f64::from(self.count(value)) / f64::from(self.size().max(1))
    }

    /// The chance that a hole card out of it makes a natural with `up`.
    pub fn natural_chance(&self, up: Value) -> f64 {
        up.partner().map_or(0.0, |partner| self.chance(partner))
    }

    /// The values that it has.
    pub fn values(self) -> impl DoubleEndedIterator<Item = Value> {
        Value::ALL.into_iter().filter(move |&value| self.count(value) > 0)
    }

    /// Each of its cards, from the aces up.
    pub fn cards(self) -> impl Iterator<Item = Value> {
        self.values().flat_map(move |value| std::iter::repeat_n(value, self.count(value).into()))
    }

    pub fn with(mut self, value: Value) -> Self {
        self.0[value.index()] += 1;
        self
    }

    /// The pool after one `value`, which it must have, is drawn.
    pub fn without(mut self, value: Value) -> Self {
        self.0[value.index()] -= 1;
        self
    }

    /// The pool less `copies` of `value`, if it has so many.
    pub fn less(mut self, copies: u8, value: Value) -> Option<Self> {
        self.0[value.index()] = self.count(value).checked_sub(copies)?;
        Some(self)
    }
}

impl std::ops::Add for Pool {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(std::array::from_fn(|index| self.0[index] + other.0[index]))
    }
}

impl std::ops::Sub for Pool {
    type Output = Self;

    fn sub(self, part: Self) -> Self {
        Self(std::array::from_fn(|index| self.0[index] - part.0[index]))
    }
}

impl<C: Into<Value>> FromIterator<C> for Pool {
    fn from_iter<I: IntoIterator<Item = C>>(cards: I) -> Self {
        cards.into_iter().fold(Self::default(), |pool, card| pool.with(card.into()))
    }
}

impl Serialize for Pool {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(Value::ALL.map(|value| (value.to_string(), self.count(value))))
    }
}

impl<'de> Deserialize<'de> for Pool {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let counts = HashMap::<Value, u8>::deserialize(deserializer)?;
        Ok(Self(Value::ALL.map(|value| counts.get(&value).copied().unwrap_or(0))))
    }
}
