//! The named sets of three cards.

use super::{Card, CardSet, Kind};

/// Three cards that have a name together.
///
/// ```
/// use cards::hwatu::{Card, Combo, Kind};
///
/// assert_eq!(Combo::of(Card::of(6, Kind::Ribbon)), Some(Combo::Cheongdan));
/// assert_eq!(format!("{:?}", Combo::Godori.cards()), "{2열, 4열, 8열}");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Combo {
    /// 고도리: the three animals that are birds.
    Godori,
    /// 홍단: the red ribbons with writing.
    Hongdan,
    /// 초단: the plain red ribbons, but for December's.
    Chodan,
    /// 청단: the blue ribbons.
    Cheongdan,
}

impl Combo {
    /// All four.
    pub const ALL: [Self; 4] = [Self::Godori, Self::Hongdan, Self::Chodan, Self::Cheongdan];

    /// Its three cards.
    #[inline]
    pub const fn cards(self) -> CardSet {
        const fn three([a, b, c]: [u8; 3], kind: Kind) -> CardSet {
            CardSet::of(&[Card::of(a, kind), Card::of(b, kind), Card::of(c, kind)])
        }
        match self {
            Self::Godori => const { three([2, 4, 8], Kind::Animal) },
            Self::Hongdan => const { three([1, 2, 3], Kind::Ribbon) },
            Self::Chodan => const { three([4, 5, 7], Kind::Ribbon) },
            Self::Cheongdan => const { three([6, 9, 10], Kind::Ribbon) },
        }
    }

    /// The one that `card` belongs to.
    #[inline]
    pub fn of(card: Card) -> Option<Self> {
        Self::ALL.into_iter().find(|combo| combo.cards().contains(card))
    }

    /// Its Korean name.
    pub const fn korean(self) -> &'static str {
        ["고도리", "홍단", "초단", "청단"][self as usize]
    }

    /// The same name in Latin letters.
    pub const fn romanized(self) -> &'static str {
        ["godori", "hongdan", "chodan", "cheongdan"][self as usize]
    }

    /// What one of its cards is called in English.
    pub const fn english_word(self) -> &'static str {
        ["bird", "red", "grass", "blue"][self as usize]
    }

    /// What its cards are, in English.
    pub const fn english(self) -> &'static str {
        ["birds", "red ribbons", "grass ribbons", "blue ribbons"][self as usize]
    }
}
