//! A set of Hwatu cards in one machine word.

use std::{fmt, ops};

use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

use super::{Card, Kind, Month};

/// A set of cards: bit `n` stands for the card with [`Card::index`] `n`. In JSON it is a list,
/// from which a lone twin is read as the first.
///
/// ```
/// use cards::hwatu::{Card, CardSet, Kind};
///
/// let dry_brights = CardSet::kind(Kind::Bright) - Card::RAIN;
/// assert_eq!(format!("{dry_brights:?}"), "{1광, 3광, 8광, 11광}");
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct CardSet(u64);

/// January's four cards. Each later month is four bits further up.
const FIRST_MONTH: u64 = 0b1111;

impl CardSet {
    /// No card.
    pub const EMPTY: Self = Self(0);
    /// All fifty cards.
    pub const ALL: Self = Self((1 << Card::COUNT) - 1);

    /// The set of these cards.
    #[inline]
    pub const fn of(mut cards: &[Card]) -> Self {
        let mut bits = 0;
        while let [card, rest @ ..] = cards {
            bits |= 1 << card.0;
            cards = rest;
        }
        Self(bits)
    }

    /// The four cards of a month.
    #[inline]
    pub const fn month(month: Month) -> Self {
        Self(FIRST_MONTH << (4 * month.index()))
    }

    /// Every card of a kind. It is meant for constants.
    pub const fn kind(kind: Kind) -> Self {
        let (mut bits, mut index) = (0, 0);
        while index < Card::COUNT as u8 {
            bits |= ((Card(index).kind() as u8 == kind as u8) as u64) << index;
            index += 1;
        }
        Self(bits)
    }

    /// The set with these bits. Bits that stand for no card are dropped.
    #[inline]
    pub const fn from_bits(bits: u64) -> Self {
        Self(bits & Self::ALL.0)
    }

    /// The set as bits, four to a month.
    #[inline]
    pub const fn bits(self) -> u64 {
        self.0
    }

    /// How many cards it holds.
    #[inline]
    pub const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// Whether it holds no card.
    #[inline]
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Whether it holds this very card. Its twin does not count.
    #[inline]
    pub const fn contains(self, card: Card) -> bool {
        self.0 >> card.0 & 1 == 1
    }

    /// Whether it holds every card of `other`.
    #[inline]
    pub const fn contains_all(self, other: Self) -> bool {
        self.0 & other.0 == other.0
    }

    /// The lowest card.
    #[inline]
    pub const fn first(self) -> Option<Card> {
        if self.is_empty() { None } else { Some(Card(self.0.trailing_zeros() as u8)) }
    }

    /// The card in the set that is written like `card`: that card, or else its twin.
    #[inline]
    pub fn find(self, card: Card) -> Option<Card> {
        if self.contains(card) { Some(card) } else { card.twin().filter(|&t| self.contains(t)) }
    }

    /// The cards, from the lowest up.
    #[inline]
    pub const fn iter(self) -> Cards {
        Cards(self)
    }
}

/// The cards of a [`CardSet`], from the lowest up.
#[derive(Clone, Debug)]
pub struct Cards(CardSet);

impl Iterator for Cards {
    type Item = Card;

    #[inline]
    fn next(&mut self) -> Option<Card> {
        let card = self.0.first()?;
        // This clears the lowest set bit.
        self.0.0 &= self.0.0 - 1;
        Some(card)
    }
}

impl IntoIterator for CardSet {
    type Item = Card;
    type IntoIter = Cards;

    #[inline]
    fn into_iter(self) -> Cards {
        self.iter()
    }
}

impl From<Card> for CardSet {
    #[inline]
    fn from(card: Card) -> Self {
        Self(1 << card.0)
    }
}

impl From<Option<Card>> for CardSet {
    fn from(card: Option<Card>) -> Self {
        card.map_or(Self::EMPTY, Self::from)
    }
}

impl From<CardSet> for Option<Card> {
    fn from(cards: CardSet) -> Self {
        cards.first()
    }
}

impl TryFrom<CardSet> for Card {
    type Error = ();

    fn try_from(cards: CardSet) -> Result<Self, ()> {
        cards.first().ok_or(())
    }
}

impl FromIterator<Card> for CardSet {
    fn from_iter<I: IntoIterator<Item = Card>>(cards: I) -> Self {
        cards.into_iter().fold(Self::EMPTY, |set, card| set | card)
    }
}

/// An operator and its assigning form, with a set or a single card on the right.
macro_rules! operator {
    ($op:ident $method:ident, $assign:ident $assign_method:ident, |$a:ident, $b:ident| $bits:expr) => {
        impl<T: Into<CardSet>> ops::$op<T> for CardSet {
            type Output = Self;

            #[inline]
            fn $method(self, other: T) -> Self {
                let ($a, $b) = (self.0, other.into().0);
                Self($bits)
            }
        }

        impl<T: Into<CardSet>> ops::$assign<T> for CardSet {
            #[inline]
            fn $assign_method(&mut self, other: T) {
                *self = ops::$op::$method(*self, other);
            }
        }
    };
}

operator!(BitOr bitor, BitOrAssign bitor_assign, |a, b| a | b);
operator!(BitAnd bitand, BitAndAssign bitand_assign, |a, b| a & b);
operator!(Sub sub, SubAssign sub_assign, |a, b| a & !b);

impl fmt::Debug for CardSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(*self).finish()
    }
}

impl Serialize for CardSet {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(*self)
    }
}

impl<'de> Deserialize<'de> for CardSet {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let cards = crate::pick(Card::all(), &Vec::<Card>::deserialize(deserializer)?);
        cards.map(Self::from_iter).map_err(D::Error::custom)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn months_and_bonus_cards_make_up_the_deck() {
        let months = Month::all().fold(CardSet::EMPTY, |set, month| set | CardSet::month(month));
        assert_eq!(CardSet::ALL - months, CardSet::kind(Kind::Bonus));
        assert!(CardSet::ALL.iter().eq(Card::all()));
    }

    #[test]
    fn a_twin_is_found_in_place_of_the_card() {
        let junk = Card::of(1, Kind::Junk);
        assert_eq!((CardSet::ALL - junk).find(junk), junk.twin());
        assert_eq!(CardSet::kind(Kind::Bright).find(junk), None);
    }
}
