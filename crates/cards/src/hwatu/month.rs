//! The twelve months, which are Hwatu's suits.

use std::fmt;

use serde::Serialize;

/// A month, from 1 to 12.
///
/// ```
/// let month = cards::hwatu::Month::new(10).unwrap();
/// assert_eq!([month.korean(), month.english(), month.abbreviation()], ["단풍", "Maple", "Oct"]);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
pub struct Month(pub(super) u8);

const NAMES: [(&str, &str); 12] = [
    ("솔", "Pine"),
    ("매조", "Plum"),
    ("벚꽃", "Cherry"),
    ("흑싸리", "Wisteria"),
    ("난초", "Iris"),
    ("모란", "Peony"),
    ("홍싸리", "Clover"),
    ("공산", "Pampas"),
    ("국화", "Mum"),
    ("단풍", "Maple"),
    ("똥", "Paulownia"),
    ("비", "Rain"),
];

impl Month {
    /// The month with this number, if it is from 1 to 12.
    pub const fn new(number: u8) -> Option<Self> {
        if matches!(number, 1..=12) { Some(Self(number)) } else { None }
    }

    /// The twelve months in order.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (1..=12).map(Self)
    }

    /// From 1 to 12.
    #[inline]
    pub const fn number(self) -> u8 {
        self.0
    }

    /// From 0 to 11, for tables.
    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize - 1
    }

    /// The name that Korean players call the month by.
    pub const fn korean(self) -> &'static str {
        NAMES[self.index()].0
    }

    /// What the month's cards picture.
    pub const fn english(self) -> &'static str {
        NAMES[self.index()].1
    }

    /// The calendar's name for it, in three letters.
    pub const fn abbreviation(self) -> &'static str {
        ["Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec"]
            [self.index()]
    }
}

impl fmt::Display for Month {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
