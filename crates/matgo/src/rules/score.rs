//! What a seat's captures score.

use cards::hwatu::CardSet;
use serde::Serialize;

use super::{
    Counts,
    groups::{GUKJIN, RAIN, Set},
};

/// The least score at which a seat may stop.
pub const WINNING_SCORE: u8 = 7;

/// What 국진 counts as.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Gukjin {
    Animal,
    Double,
}

/// Captures with 국진 placed, and their points kind by kind.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Points {
    pub cards: CardSet,
    /// Where 국진 lies, if it is among the cards.
    pub gukjin: Option<Gukjin>,
    pub counts: Counts,
}

impl Points {
    /// The cards with 국진 as an animal, and as a double if they hold it.
    pub fn placements(cards: CardSet) -> (Self, Option<Self>) {
        let gukjin = cards.contains(GUKJIN).then_some(Gukjin::Animal);
        let counts = Counts::of(cards);
        let as_double = gukjin.map(|_| Self {
            cards,
            gukjin: Some(Gukjin::Double),
            counts: counts.with_animal_as_double(),
        });
        (Self { cards, gukjin, counts }, as_double)
    }

    /// The placement that scores more.
    pub fn best(cards: CardSet) -> Self {
        let (as_animal, as_double) = Self::placements(cards);
        let at_stake = |points: &Self| points.animals() + points.junk();
        as_double
            .filter(|as_double| at_stake(as_double) > at_stake(&as_animal))
            .unwrap_or(as_animal)
    }

    pub fn brights(&self) -> u8 {
        const POINTS: [[u8; 6]; 2] = [[0, 0, 0, 3, 4, 15], [0, 0, 0, 2, 4, 15]];
        POINTS[usize::from(self.cards.contains(RAIN))][usize::from(self.counts.brights())]
    }

    pub fn animals(&self) -> u8 {
        self.counts.animals().saturating_sub(4)
    }

    pub fn ribbons(&self) -> u8 {
        self.counts.ribbons().saturating_sub(4)
    }

    pub fn junk(&self) -> u8 {
        self.counts.junk().saturating_sub(9)
    }

    pub fn set(&self, set: Set) -> u8 {
        set.points() * u8::from(self.counts.in_set(set) == 3)
    }

    #[inline]
    pub fn total(&self) -> u8 {
        let sets: u8 = Set::ALL.iter().map(|&set| self.set(set)).sum();
        self.brights() + self.animals() + self.ribbons() + self.junk() + sets
    }
}

/// The score of `captured`, with 국진 where it scores more. It is `Points::best(captured).total()`
/// without a branch, since every turn of every search asks for it.
#[inline]
pub fn score(captured: CardSet) -> u8 {
    let points = Points { cards: captured, gukjin: None, counts: Counts::of(captured) };
    let as_double = (points.counts.junk() + 2).saturating_sub(9) - points.junk();
    let as_animal = u8::from(points.animals() > 0);
    points.total() + u8::from(captured.contains(GUKJIN)) * as_double.saturating_sub(as_animal)
}
