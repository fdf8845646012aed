//! A month's two plain 피 are twins: alike to a player, but two bits of a set.
//!
//! Which bit a card has may follow from its place in the deck, as it does in one read from a
//! journal. So before a view is sent, its twins are numbered anew by what the view itself shows.

use cards::hwatu::{Card, CardSet};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{
    Phase, Public, Side, Table, View,
    groups::{PLAIN, faces},
};

/// What holds sets in which twins are told apart.
pub trait Twins: Clone {
    /// Replaces each such set, always in the same order.
    fn map_sets(&mut self, map: &mut impl FnMut(CardSet) -> CardSet);

    /// With each of `firsts` in the place of its twin, which is the next bit up.
    fn with_swapped(mut self, firsts: u64) -> Self {
        self.map_sets(&mut |cards| {
            let differing = (cards.bits() ^ cards.bits() >> 1) & firsts;
            CardSet::from_bits(cards.bits() ^ differing ^ differing << 1)
        });
        self
    }

    /// With the first twin wherever a set is the first to hold only one of the two.
    fn renumbered(&self) -> Self {
        let (mut copy, mut open, mut swapped) = (self.clone(), faces(PLAIN).bits(), 0);
        copy.map_sets(&mut |cards| {
            let differing = (cards.bits() ^ cards.bits() >> 1) & open;
            (open, swapped) = (open ^ differing, swapped | differing & !cards.bits());
            cards
        });
        copy.with_swapped(swapped)
    }
}

impl Twins for Table {
    fn map_sets(&mut self, map: &mut impl FnMut(CardSet) -> CardSet) {
        self.floor = map(self.floor);
        for Side { captured, shown, stacked, passed, .. } in self.sides.iter_mut() {
            [captured, shown, stacked, passed].into_iter().for_each(|cards| *cards = map(*cards));
        }
        if let Phase::Take { card, waiting } = &mut self.phase {
            let cards = [card].into_iter().chain(waiting);
            cards.for_each(|card: &mut Card| *card = map((*card).into()).first().unwrap_or(*card));
        }
    }
}

impl Twins for View {
    fn map_sets(&mut self, map: &mut impl FnMut(CardSet) -> CardSet) {
        self.table.map_sets(map);
        self.hand = map(self.hand);
        for past in &mut self.history {
            (past.floor, past.captured) = (map(past.floor), map(past.captured));
        }
    }
}

impl Twins for Public {
    fn map_sets(&mut self, map: &mut impl FnMut(CardSet) -> CardSet) {
        self.table.map_sets(map);
        for turn in &mut self.turns {
            (turn.played, turn.turned) = (map(turn.played), map(turn.turned));
            turn.frames.iter_mut().for_each(|frame| frame.table.map_sets(map));
        }
    }
}

/// For a type that derives its serde with `remote = "Self"`.
macro_rules! serde_renumbered {
    ($name:ty) => {
        impl Serialize for $name {
            fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
                Self::serialize(&self.renumbered(), to)
            }
        }

        impl<'de> Deserialize<'de> for $name {
            fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
                Self::deserialize(from)
            }
        }
    };
}

serde_renumbered!(View);
serde_renumbered!(Public);
