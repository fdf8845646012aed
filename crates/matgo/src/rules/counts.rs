//! Ways to count cards that are quick enough for a search to use at every turn.

use cards::hwatu::{Card, CardSet};

use super::groups::{ANIMALS, BONUS, BRIGHTS, DOUBLES, JUNK, RIBBONS, Set};

/// How many cards of each scoring group a set holds, packed into one word.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Counts(u32);

const BRIGHTS_AT: u32 = 8;
const ANIMALS_AT: u32 = 12;
const RIBBONS_AT: u32 = 16;
const SETS_AT: u32 = 20;

/// Each group with what one of its cards adds. A double or `B3` adds to what it has as a 피.
const ADDENDS: [(CardSet, u32); 10] = [
    (JUNK, 1),
    (DOUBLES, 1),
    (CardSet::of(&[Card::BONUS_3]), 2),
    (BRIGHTS, 1 << BRIGHTS_AT),
    (ANIMALS, 1 << ANIMALS_AT),
    (RIBBONS, 1 << RIBBONS_AT),
    (Set::ALL[0].cards(), 1 << SETS_AT),
    (Set::ALL[1].cards(), 1 << (SETS_AT + 2)),
    (Set::ALL[2].cards(), 1 << (SETS_AT + 4)),
    (Set::ALL[3].cards(), 1 << (SETS_AT + 6)),
];

/// The counts for every value of each byte of a card set.
static BY_BYTE: [[u32; 256]; 7] = {
    let (mut table, mut step) = ([[0; 256]; 7], 0);
    while step < 7 * 256 * ADDENDS.len() {
        let (byte, value, (group, addend)) =
            (step / 256 % 7, step % 256, ADDENDS[step / (7 * 256)]);
        table[byte][value] += addend * (group.bits() >> (8 * byte) & value as u64).count_ones();
        step += 1;
    }
    table
};

impl Counts {
    #[inline]
    pub fn of(cards: CardSet) -> Self {
        let bytes = BY_BYTE.iter().zip(cards.bits().to_le_bytes());
        Self(bytes.map(|(counts, byte)| counts[usize::from(byte)]).fold(0, u32::wrapping_add))
    }

    /// What the 피 are worth.
    pub fn junk(self) -> u8 {
        self.0 as u8
    }

    pub fn brights(self) -> u8 {
        (self.0 >> BRIGHTS_AT & 7) as u8
    }

    pub fn animals(self) -> u8 {
        (self.0 >> ANIMALS_AT & 15) as u8
    }

    pub fn ribbons(self) -> u8 {
        (self.0 >> RIBBONS_AT & 15) as u8
    }

    pub fn in_set(self, set: Set) -> u8 {
        (self.0 >> (SETS_AT + 2 * set as u32) & 3) as u8
    }

    pub fn with_more_junk(self, worth: u8) -> Self {
        Self(self.0 + u32::from(worth))
    }

    /// The counts with one animal, which there must be, as a double 피.
    pub fn with_animal_as_double(self) -> Self {
        Self(self.0 - (1 << ANIMALS_AT)).with_more_junk(2)
    }
}

/// How many of some cards each month has, four bits to a month.
#[derive(Clone, Copy)]
pub struct Census(u64);

impl Census {
    const ONES: u64 = 0x1111_1111_1111;

    pub fn of(cards: CardSet) -> Self {
        let bits = (cards - BONUS).bits();
        let pairs = bits - (bits >> 1 & (5 * Self::ONES));
        Self((pairs & (3 * Self::ONES)) + (pairs >> 2 & (3 * Self::ONES)))
    }

    /// The whole of each month that has `count` or more, for a count from 1 to 4.
    pub fn at_least(self, count: u64) -> CardSet {
        CardSet::from_bits(((self.0 + (8 - count) * Self::ONES) >> 3 & Self::ONES) * 0b1111)
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::rules::{
        Points,
        groups::{PLAIN, faces, family, nth},
        score,
    };

    proptest! {
        #[test]
        fn the_bit_tricks_agree_with_counting(bits: u64) {
            let cards = CardSet::from_bits(bits);
            let worth = |card| match card {
                Card::BONUS_3 => 3,
                _ if DOUBLES.contains(card) => 2,
                _ => u8::from(PLAIN.contains(card)),
            };
            let (counts, held) = (Counts::of(cards), |group: CardSet| (cards & group).len() as u8);
            prop_assert_eq!(counts.junk(), cards.iter().map(worth).sum::<u8>());
            let kinds = [counts.brights(), counts.animals(), counts.ribbons()];
            prop_assert_eq!(kinds, [BRIGHTS, ANIMALS, RIBBONS].map(held));
            prop_assert!(Set::ALL.iter().all(|&set| counts.in_set(set) == held(set.cards())));
            prop_assert_eq!(faces(cards), cards.iter().map(Card::face).collect());
            prop_assert_eq!(score(cards), Points::best(cards).total());
            let hand = CardSet::from_iter(cards.iter().step_by(3).take(10));
            prop_assert!((0..=10).all(|place| nth(hand, place) == hand.iter().nth(place)));
            for card in CardSet::ALL - BONUS {
                let (census, count) = (Census::of(cards), (cards & family(card)).len());
                prop_assert!((1..=4).all(|n| census.at_least(n).contains(card) == (count as u64 >= n)));
            }
        }
    }
}
