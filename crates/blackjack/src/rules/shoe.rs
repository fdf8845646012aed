//! The cards that are still to be dealt.

use std::sync::Arc;

use cards::french::{Card, Rank, Suit};

/// Copies of a table share the order of the cards, so a copy is cheap.
#[derive(Clone, Debug, Default)]
pub struct Shoe {
    cards: Arc<[Card]>,
    dealt: usize,
}

impl Shoe {
    pub fn new(cards: &[Card]) -> Self {
        Self { cards: cards.into(), dealt: 0 }
    }

    pub fn deal(&mut self) -> Option<Card> {
        let card = *self.cards.get(self.dealt)?;
        self.dealt += 1;
        Some(card)
    }

    #[cfg(test)]
    pub fn left(&self) -> &[Card] {
        &self.cards[self.dealt..]
    }

    /// The same shoe with other cards still to come.
    #[cfg(test)]
    pub fn with_left(&self, left: &[Card]) -> Self {
        Self { cards: [&self.cards[..self.dealt], left].concat().into(), ..*self }
    }
}

/// How many copies there are of each of the 52 cards.
#[derive(Debug, PartialEq, Eq)]
pub struct CardCounts([[usize; Suit::ALL.len()]; Rank::ALL.len()]);

impl CardCounts {
    pub fn of(cards: impl IntoIterator<Item = Card>) -> Self {
        let mut counts = Self(Default::default());
        cards.into_iter().for_each(|card| *counts.copies(card) += 1);
        counts
    }

    pub fn is_of_decks(&self, decks: u8) -> bool {
        self.0.as_flattened().iter().all(|&copies| copies == usize::from(decks))
    }

    /// What it lacks of `decks` whole decks.
    pub fn missing(mut self, decks: u8) -> impl Iterator<Item = Card> {
        Card::all().flat_map(move |card| {
            std::iter::repeat_n(card, usize::from(decks) - *self.copies(card))
        })
    }

    fn copies(&mut self, card: Card) -> &mut usize {
        &mut self.0[usize::from(card.rank.number()) - 1][card.suit as usize]
    }
}
