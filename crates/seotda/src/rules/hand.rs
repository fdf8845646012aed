//! Two cards: their rank, their power and their name.

use std::fmt;

use arrayvec::ArrayVec;
use cards::hwatu::{Card, Kind};
use serde::{Deserialize, Serialize};

/// How many cards there are.
pub const DECK: usize = 20;

/// A card's place among the twenty, in the order of [`Card::seotda`].
#[inline]
pub fn place(card: Card) -> usize {
    // The whole deck has four cards to a month, of which this one has the first two.
    let (month, within) = (card.index() / 4, card.index() % 4);
    2 * month + within
}

/// A card's month, from 1 to 10.
pub fn month(card: Card) -> u8 {
    card.month().map_or(0, |month| month.number())
}

/// What a hand is worth, from the lowest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Rank {
    /// 끗: the last digit of the sum of the months.
    Points(u8),
    Seryuk,
    Jangsa,
    Jangpping,
    Gupping,
    Doksa,
    Ali,
    /// 땡: both cards of this month.
    Pair(u8),
    Brights13,
    Brights18,
    Brights38,
}

/// The four families of ranks, from the lowest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd)]
pub enum Tier {
    Points,
    /// 중간 족보: six named combinations of months.
    Special,
    Pair,
    Brights,
}

impl Rank {
    pub fn tier(self) -> Tier {
        match self {
            Self::Points(_) => Tier::Points,
            Self::Pair(_) => Tier::Pair,
            Self::Brights13 | Self::Brights18 | Self::Brights38 => Tier::Brights,
            _ => Tier::Special,
        }
    }
}

/// What four hands can do beyond their rank, in the order in which it is tried.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Power {
    /// 멍구사
    GreatGusa,
    /// 구사
    Gusa,
    /// 암행어사
    Inspector,
    /// 땡잡이
    PairCatcher,
}

impl Power {
    /// Whether it takes effect at a table whose best rank is `best`.
    pub fn works_against(self, best: Rank) -> bool {
        match self {
            Self::GreatGusa => best <= Rank::Pair(9),
            Self::Gusa => best <= Rank::Ali,
            Self::Inspector => matches!(best, Rank::Brights13 | Rank::Brights18),
            Self::PairCatcher => matches!(best, Rank::Pair(1..=9)),
        }
    }

    /// Whether its effect is a redeal, and not a win.
    pub fn forces_redeal(self) -> bool {
        matches!(self, Self::GreatGusa | Self::Gusa)
    }
}

/// All that matters of a hand at a showdown. It is written as the hand's Korean name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Strength {
    pub rank: Rank,
    pub power: Option<Power>,
}

/// What a seat has been dealt, in order.
pub type Cards = ArrayVec<Card, 3>;

/// The two cards that a seat plays, as dealt. Their order makes no difference to equality.
#[derive(Clone, Copy, Debug, Eq, Serialize, Deserialize)]
pub struct Hand(pub [Card; 2]);

impl PartialEq for Hand {
    fn eq(&self, &Self([first, second]): &Self) -> bool {
        self.0 == [first, second] || self.0 == [second, first]
    }
}

impl Hand {
    /// Each two of `cards`, in their order.
    pub fn among(cards: &[Card]) -> impl Iterator<Item = Self> + Clone {
        let with_later = |(at, &first): (usize, &Card)| {
            cards[at + 1..].iter().map(move |&second| Self([first, second]))
        };
        cards.iter().enumerate().flat_map(with_later)
    }

    /// The two of `cards` with the best rank. Of equals, one with a power is better.
    pub fn best_by_rank(cards: &[Card]) -> Option<Self> {
        Self::among(cards).max_by_key(|hand| hand.strength())
    }

    /// The 190 hands, each with its lower card first.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        Card::seotda()
            .flat_map(|high| Card::seotda().take(place(high)).map(move |low| Self([low, high])))
    }

    /// Its place in [`all`](Self::all), whichever card came first.
    #[inline]
    pub fn index(self) -> usize {
        let [first, second] = self.0.map(place);
        let (low, high) = (first.min(second), first.max(second));
        high * (high - 1) / 2 + low
    }

    /// Whether the two have a card in common.
    #[inline]
    pub fn overlaps(self, other: Self) -> bool {
        self.bits() & other.bits() != 0
    }

    /// Its cards as a set, with a bit for each [`place`].
    #[inline]
    pub fn bits(self) -> u32 {
        1 << place(self.0[0]) | 1 << place(self.0[1])
    }

    pub fn strength(self) -> Strength {
        use Kind::{Animal, Bright};
        let [first, second] = self.0;
        let [low, high] = [first.min(second), first.max(second)];
        let (months, kinds) = ((month(low), month(high)), (low.kind(), high.kind()));
        let rank = match (months, kinds) {
            ((3, 8), (Bright, Bright)) => Rank::Brights38,
            ((1, 8), (Bright, Bright)) => Rank::Brights18,
            ((1, 3), (Bright, Bright)) => Rank::Brights13,
            ((1, 2), _) => Rank::Ali,
            ((1, 4), _) => Rank::Doksa,
            ((1, 9), _) => Rank::Gupping,
            ((1, 10), _) => Rank::Jangpping,
            ((4, 10), _) => Rank::Jangsa,
            ((4, 6), _) => Rank::Seryuk,
            ((low, high), _) if low == high => Rank::Pair(low),
            ((low, high), _) => Rank::Points((low + high) % 10),
        };
        let power = match (months, kinds) {
            ((4, 9), (Animal, Animal)) => Some(Power::GreatGusa),
            ((4, 9), _) => Some(Power::Gusa),
            ((4, 7), (Animal, Animal)) => Some(Power::Inspector),
            ((3, 7), (Bright, Animal)) => Some(Power::PairCatcher),
            _ => None,
        };
        Strength { rank, power }
    }
}

impl fmt::Display for Rank {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Points(0) => "망통",
            Self::Points(9) => "갑오",
            Self::Points(points) => return write!(f, "{points}끗"),
            Self::Seryuk => "세륙",
            Self::Jangsa => "장사",
            Self::Jangpping => "장삥",
            Self::Gupping => "구삥",
            Self::Doksa => "독사",
            Self::Ali => "알리",
            Self::Pair(10) => "장땡",
            Self::Pair(month) => return write!(f, "{month}땡"),
            Self::Brights13 => "13광땡",
            Self::Brights18 => "18광땡",
            Self::Brights38 => "38광땡",
        })
    }
}

impl fmt::Display for Strength {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self.power {
            Some(Power::GreatGusa) => "멍구사",
            Some(Power::Gusa) => "구사",
            Some(Power::Inspector) => "암행어사",
            Some(Power::PairCatcher) => "땡잡이",
            None => return self.rank.fmt(f),
        })
    }
}
