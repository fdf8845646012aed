//! One Hwatu card and its notation.

use std::{fmt, sync::LazyLock};

use super::Month;
use crate::Pattern;

/// What a card is printed as.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Kind {
    /// 광
    Bright,
    /// 열끗
    Animal,
    /// 띠
    Ribbon,
    /// 쌍피
    Double,
    /// 피
    Junk,
    /// `B2` or `B3`, which belong to no month.
    Bonus,
}

impl Kind {
    /// The kind in Korean notation.
    pub const fn korean(self) -> &'static str {
        ["광", "열", "띠", "쌍", "피", "B"][self as usize]
    }

    /// The kind in ASCII notation.
    const fn letter(self) -> char {
        ['b', 'a', 'r', 'd', 'j', 'B'][self as usize]
    }

    /// The kind as a Korean word.
    pub const fn korean_word(self) -> &'static str {
        ["광", "열끗", "띠", "쌍피", "피", "보너스"][self as usize]
    }

    /// The kind as an English word.
    pub const fn english(self) -> &'static str {
        ["bright", "animal", "ribbon", "double", "junk", "bonus"][self as usize]
    }
}

/// A month's twins are its last two cards, so their indices differ in this bit alone.
const TWIN_BIT: u8 = 1;

const KINDS: [[Kind; 4]; 13] = {
    use Kind::*;
    [
        [Bright, Ribbon, Junk, Junk],
        [Animal, Ribbon, Junk, Junk],
        [Bright, Ribbon, Junk, Junk],
        [Animal, Ribbon, Junk, Junk],
        [Animal, Ribbon, Junk, Junk],
        [Animal, Ribbon, Junk, Junk],
        [Animal, Ribbon, Junk, Junk],
        [Bright, Animal, Junk, Junk],
        [Animal, Ribbon, Junk, Junk],
        [Animal, Ribbon, Junk, Junk],
        [Bright, Double, Junk, Junk],
        [Bright, Animal, Ribbon, Double],
        [Bonus; 4],
    ]
};

/// One of the fifty cards, ordered by month and then from the best kind down.
///
/// A month's two plain 피 are twins: different cards that are written alike.
/// Reading one gives the first, its [`face`](Self::face).
///
/// ```
/// use cards::hwatu::{Card, Kind};
///
/// let card: Card = "모란 띠".parse()?;
/// assert_eq!(card, Card::of(6, Kind::Ribbon));
/// assert_eq!([card.to_string(), card.korean(), card.english()], ["6띠", "6청단", "Jun blue"]);
/// # Ok::<(), cards::CardError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Card(pub(super) u8);

impl Card {
    /// How many cards there are.
    pub const COUNT: usize = 50;
    /// The bonus card worth two 피.
    pub const BONUS_2: Self = Self(48);
    /// The bonus card worth three 피.
    pub const BONUS_3: Self = Self(49);
    /// 비광, the bright with the man in the rain.
    pub const RAIN: Self = Self::of(12, Kind::Bright);
    /// 국진, the animal with the cup.
    pub const GUKJIN: Self = Self::of(9, Kind::Animal);

    /// The card of this month and kind, if there is one.
    pub const fn new(month: Month, kind: Kind) -> Option<Self> {
        let mut slot = 0;
        while slot < 4 {
            if KINDS[month.index()][slot] as u8 == kind as u8 {
                return Some(Self((month.index() * 4 + slot) as u8));
            }
            slot += 1;
        }
        None
    }

    /// A card for a constant, such as `Card::of(3, Kind::Bright)`.
    ///
    /// # Panics
    /// If there is no such card, which in a constant stops the build.
    pub const fn of(month: u8, kind: Kind) -> Self {
        Self::new(Month::new(month).expect("a month"), kind).expect("a card")
    }

    /// All fifty cards, in order.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..Self::COUNT as u8).map(Self)
    }

    /// The short deck of twenty: the two best cards of each month from 1 to 10.
    pub fn seotda() -> impl Iterator<Item = Self> + Clone {
        (0..10).flat_map(|month| [Self(4 * month), Self(4 * month + 1)])
    }

    /// From 0 to 49: four to a month, and the bonus cards last.
    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// The card's month. A bonus card has none.
    #[inline]
    pub const fn month(self) -> Option<Month> {
        Month::new(self.0 / 4 + 1)
    }

    /// What the card is printed as.
    #[inline]
    pub const fn kind(self) -> Kind {
        KINDS[self.index() / 4][self.index() % 4]
    }

    /// The first of two twins, or else the card itself. Cards with one face are written alike.
    #[inline]
    pub const fn face(self) -> Self {
        if matches!(self.kind(), Kind::Junk) { Self(self.0 & !TWIN_BIT) } else { self }
    }

    /// The other plain 피 of the month, if this is one.
    #[inline]
    pub const fn twin(self) -> Option<Self> {
        if matches!(self.kind(), Kind::Junk) { Some(Self(self.0 ^ TWIN_BIT)) } else { None }
    }

    pub(super) fn bonus_worth(self) -> u8 {
        if self == Self::BONUS_2 { 2 } else { 3 }
    }

    /// The card in ASCII notation, such as `3b`.
    pub fn ascii(self) -> String {
        match self.month() {
            Some(month) => format!("{month}{}", self.kind().letter()),
            None => self.to_string(),
        }
    }
}

impl Pattern<Card> for Card {
    fn matches(&self, card: &Card) -> bool {
        self.face() == card.face()
    }
}

impl fmt::Display for Card {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // Checking a long history writes millions of cards.
        static NAMES: LazyLock<Vec<String>> = LazyLock::new(|| {
            let name = |card: Card| match card.month() {
                Some(month) => format!("{month}{}", card.kind().korean()),
                None => format!("B{}", card.bonus_worth()),
            };
            Card::all().map(name).collect()
        });
        f.write_str(&NAMES[self.index()])
    }
}

impl fmt::Debug for Card {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Deck;

    #[test]
    fn the_deck_has_the_right_number_of_each_kind() {
        let count = |kind| Card::all().filter(|card| card.kind() == kind).count();
        use Kind::*;
        assert_eq!([Bright, Animal, Ribbon, Double, Junk, Bonus].map(count), [5, 9, 10, 2, 22, 2]);
    }

    #[test]
    fn the_short_deck_has_two_of_each_month_to_ten() {
        assert_eq!(
            Deck::from_iter(Card::seotda()).to_string(),
            "1광 1띠 2열 2띠 3광 3띠 4열 4띠 5열 5띠 6열 6띠 7열 7띠 8광 8열 9열 9띠 10열 10띠"
        );
    }
}
