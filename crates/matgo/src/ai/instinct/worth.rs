//! What each kind of card is worth to a seat, given what both have captured.

use cards::hwatu::{Card, CardSet};

use super::{
    Sight,
    weights::{Place, Row, Stage},
};
use crate::rules::{
    Counts,
    groups::{ANIMALS, BRIGHTS, DOUBLES, GUKJIN, RAIN, RIBBONS, Set},
};

/// The cards that are valued alike. A later class overrules an earlier one, and the rest are 피.
const MEMBERS: [CardSet; 11] = [
    CardSet::ALL,
    DOUBLES,
    BRIGHTS,
    CardSet::of(&[RAIN]),
    ANIMALS,
    CardSet::of(&[GUKJIN]),
    Set::Godori.cards(),
    RIBBONS,
    Set::Hongdan.cards(),
    Set::Chodan.cards(),
    Set::Cheongdan.cards(),
];

/// Each card's class, four to a month.
const CLASSES: [[u8; 4]; 13] = {
    let (mut classes, mut step) = ([[0; 4]; 13], 0);
    while step < MEMBERS.len() * Card::COUNT {
        let (class, card) = (step / Card::COUNT, step % Card::COUNT);
        if MEMBERS[class].bits() >> card & 1 == 1 {
            classes[card / 4][card % 4] = class as u8;
        }
        step += 1;
    }
    classes
};

pub fn classes_of_month(card: Card) -> [usize; 4] {
    let [a, b, c, d] = CLASSES[card.index() / 4];
    [a.into(), b.into(), c.into(), d.into()]
}

/// Calls `add` with each class and the weights whose sum is its worth.
#[inline]
pub fn terms(sight: &Sight, mut add: impl FnMut(usize, &[Place])) {
    let (hand, mine, theirs) =
        (Counts::of(sight.hand), Counts::of(sight.mine), Counts::of(sight.theirs));
    let (my_junk, their_junk) = (mine.junk().into(), theirs.junk().into());
    let brights = |counts: Counts| usize::from(counts.brights().min(3));
    let bright = Row::Bright.at(4 * brights(mine) + brights(theirs));
    let held = Row::BrightByHeld.at(brights(hand));
    let animal = Row::AnimalByMine.at(mine.animals().into());
    let their_animal = Row::AnimalByTheirs.at(theirs.animals().into());
    let ribbon = Row::RibbonByMine.at(mine.ribbons().into());
    let their_ribbon = Row::RibbonByTheirs.at(theirs.ribbons().into());
    let progress = |set: Set| {
        let count = |counts: Counts| usize::from(counts.in_set(set).min(2));
        9 * count(mine) + 3 * count(theirs) + count(hand)
    };
    add(0, &[Row::JunkByMine.at(my_junk), Row::JunkByTheirs.at(their_junk)]);
    add(1, &[Row::DoubleByMine.at(my_junk), Row::DoubleByTheirs.at(their_junk)]);
    add(2, &[bright, held]);
    add(3, &[bright, held, Row::Rain.at(brights(mine))]);
    add(4, &[animal, their_animal]);
    add(5, &[animal, their_animal, Row::Gukjin.at(my_junk)]);
    add(6, &[animal, their_animal, Row::Godori.at(progress(Set::Godori))]);
    add(7, &[ribbon, their_ribbon]);
    add(8, &[ribbon, their_ribbon, Row::Dan.at(progress(Set::Hongdan))]);
    add(9, &[ribbon, their_ribbon, Row::Dan.at(progress(Set::Chodan))]);
    add(10, &[ribbon, their_ribbon, Row::Dan.at(progress(Set::Cheongdan))]);
}

/// A number for each class.
#[derive(Default)]
pub struct Worth(pub [f32; 16]);

impl Worth {
    pub fn new(sight: &Sight, weights: &Stage) -> Self {
        let mut worth = Self::default();
        terms(sight, |class, places| worth.0[class] = weights.sum(places));
        worth
    }

    #[inline]
    pub fn of_month(&self, card: Card) -> [f32; 4] {
        let [a, b, c, d] = classes_of_month(card);
        [self.0[a % 16], self.0[b % 16], self.0[c % 16], self.0[d % 16]]
    }

    pub fn of_junk(&self) -> f32 {
        self.0[0]
    }
}
