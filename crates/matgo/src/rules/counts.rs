//! Ways to count cards that are quick enough for a search to use at every turn.

use cards::hwatu::{Card, CardSet, Combo, Kind};
use serde::{Deserialize, Serialize};

use super::groups::{ANIMALS, BONUS, BRIGHTS, DOUBLES, JUNK, MONTH_MASK, RIBBONS};

/// What 국진 counts as: an animal, or a double 피.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Gukjin {
    Animal,
    Junk,
}

impl Gukjin {
    pub const BOTH: [Self; 2] = [Self::Animal, Self::Junk];
}

/// All that a score needs to know of some captures, as bit fields of one word. 국진 is among the
/// animals until it is [placed](Self::with_gukjin).
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Counts(u32);

/// One of the bit fields.
#[derive(Clone, Copy)]
struct Field {
    shift: u32,
    bits: u32,
}

impl Field {
    const JUNK: Self = Self { shift: 0, bits: 8 };
    const BRIGHTS: Self = Self::JUNK.next(3);
    const RAIN: Self = Self::BRIGHTS.next(1);
    const ANIMALS: Self = Self::RAIN.next(4);
    const RIBBONS: Self = Self::ANIMALS.next(4);
    const UNPLACED_GUKJIN: Self = Self::RIBBONS.next(1);
    const GUKJIN_AS_ANIMAL: Self = Self::UNPLACED_GUKJIN.next(1);
    const GUKJIN_AS_JUNK: Self = Self::GUKJIN_AS_ANIMAL.next(1);

    const fn combo(combo: Combo) -> Self {
        let first = Self::GUKJIN_AS_JUNK.next(2);
        Self { shift: first.shift + first.bits * combo as u32, ..first }
    }

    const fn kind(kind: Kind) -> Self {
        match kind {
            Kind::Bright => Self::BRIGHTS,
            Kind::Animal => Self::ANIMALS,
            Kind::Ribbon => Self::RIBBONS,
            Kind::Double | Kind::Junk | Kind::Bonus => Self::JUNK,
        }
    }

    const fn next(self, bits: u32) -> Self {
        Self { shift: self.shift + self.bits, bits }
    }

    /// What adding one to the field adds to the word.
    const fn unit(self) -> u32 {
        1 << self.shift
    }
}

/// Each group with what one of its cards adds. A double or `B3` adds to what it has as a 피.
const ADDENDS: [(CardSet, u32); 12] = [
    (JUNK, Field::JUNK.unit()),
    (DOUBLES, Field::JUNK.unit()),
    (CardSet::of(&[Card::BONUS_3]), 2 * Field::JUNK.unit()),
    (BRIGHTS, Field::BRIGHTS.unit()),
    (CardSet::of(&[Card::RAIN]), Field::RAIN.unit()),
    (ANIMALS, Field::ANIMALS.unit()),
    (CardSet::of(&[Card::GUKJIN]), Field::UNPLACED_GUKJIN.unit()),
    (RIBBONS, Field::RIBBONS.unit()),
    (Combo::Godori.cards(), Field::combo(Combo::Godori).unit()),
    (Combo::Hongdan.cards(), Field::combo(Combo::Hongdan).unit()),
    (Combo::Chodan.cards(), Field::combo(Combo::Chodan).unit()),
    (Combo::Cheongdan.cards(), Field::combo(Combo::Cheongdan).unit()),
];

const SET_BYTES: usize = Card::COUNT.div_ceil(8);

/// The counts for every value of each byte of a card set.
static BY_BYTE: [[u32; 256]; SET_BYTES] = {
    let (mut table, mut step) = ([[0; 256]; SET_BYTES], 0);
    while step < SET_BYTES * 256 * ADDENDS.len() {
        let (byte, value) = (step / 256 % SET_BYTES, step % 256);
        let (group, addend) = ADDENDS[step / (SET_BYTES * 256)];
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

    #[inline]
    fn get(self, Field { shift, bits }: Field) -> u8 {
        (self.0 >> shift & ((1 << bits) - 1)) as u8
    }

    /// What the 피 are worth.
    #[inline]
    pub fn junk(self) -> u8 {
        self.get(Field::JUNK)
    }

    #[inline]
    pub fn brights(self) -> u8 {
        self.get(Field::BRIGHTS)
    }

    /// Whether 비광 is among the brights.
    #[inline]
    pub fn has_rain(self) -> bool {
        self.get(Field::RAIN) == 1
    }

    #[inline]
    pub fn animals(self) -> u8 {
        self.get(Field::ANIMALS)
    }

    #[inline]
    pub fn ribbons(self) -> u8 {
        self.get(Field::RIBBONS)
    }

    /// All kinds of 피 count together, by worth.
    pub fn of_kind(self, kind: Kind) -> u8 {
        self.get(Field::kind(kind))
    }

    /// The counts with plain cards of `kind` added, until there are `total`.
    pub fn raised_to(self, kind: Kind, total: u8) -> Self {
        let added = total.saturating_sub(self.of_kind(kind));
        Self(self.0 + u32::from(added) * Field::kind(kind).unit())
    }

    #[inline]
    pub fn in_combo(self, combo: Combo) -> u8 {
        self.get(Field::combo(combo))
    }

    /// The counts of all four combos, in two bits each from the first up.
    #[inline]
    pub fn in_combos(self) -> u8 {
        self.get(Field { bits: 8, ..Field::combo(Combo::ALL[0]) })
    }

    /// Whether 국진 is here, and may still count as either.
    #[inline]
    pub fn has_unplaced_gukjin(self) -> bool {
        self.get(Field::UNPLACED_GUKJIN) == 1
    }

    /// What 국진 counts as, if it is here and has been placed.
    pub fn gukjin(self) -> Option<Gukjin> {
        let as_animal = (self.get(Field::GUKJIN_AS_ANIMAL) == 1).then_some(Gukjin::Animal);
        as_animal.or((self.get(Field::GUKJIN_AS_JUNK) == 1).then_some(Gukjin::Junk))
    }

    /// The counts with an unplaced 국진 put in `place`, if one is given.
    #[inline]
    pub fn with_gukjin(self, place: Option<Gukjin>) -> Self {
        let Some(place) = place.filter(|_| self.has_unplaced_gukjin()) else { return self };
        let placed = self.0 - Field::UNPLACED_GUKJIN.unit();
        Self(match place {
            Gukjin::Animal => placed + Field::GUKJIN_AS_ANIMAL.unit(),
            Gukjin::Junk => {
                placed + Field::GUKJIN_AS_JUNK.unit() + 2 * Field::JUNK.unit()
                    - Field::ANIMALS.unit()
            }
        })
    }

    /// The counts with 국진 as an animal, and as 피. They are the same unless it is unplaced.
    pub fn placements(self) -> [Self; 2] {
        Gukjin::BOTH.map(|place| self.with_gukjin(Some(place)))
    }
}

/// How many of some cards each month has, in the month's own four bits.
#[derive(Clone, Copy)]
pub struct MonthCounts(u64);

impl MonthCounts {
    /// Multiplying four bits by this repeats them for each month.
    const EACH_MONTH: u64 = 0x1111_1111_1111;

    /// The first two steps of a population count: add neighbouring bits, then neighbouring pairs.
    #[inline]
    pub fn of(cards: CardSet) -> Self {
        const LOW_BITS: u64 = 0b0101 * MonthCounts::EACH_MONTH;
        const LOW_PAIRS: u64 = 0b0011 * MonthCounts::EACH_MONTH;
        let bits = (cards - BONUS).bits();
        let pairs = bits - (bits >> 1 & LOW_BITS);
        Self((pairs & LOW_PAIRS) + (pairs >> 2 & LOW_PAIRS))
    }

    /// The whole of each month that has `count` or more, for a count from 1 to 4.
    #[inline]
    pub fn at_least(self, count: u64) -> CardSet {
        const TOP_BIT: u64 = 0b1000;
        let carried = self.0 + (TOP_BIT - count) * Self::EACH_MONTH;
        CardSet::from_bits(((carried / TOP_BIT) & Self::EACH_MONTH) * MONTH_MASK)
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::rules::groups::{PLAIN, faces, month_of, nth};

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
            prop_assert!(Combo::ALL.iter().all(|&set| counts.in_combo(set) == held(set.cards())));
            prop_assert_eq!(faces(cards), cards.iter().map(Card::face).collect());
            let hand = CardSet::from_iter(cards.iter().step_by(3).take(10));
            prop_assert!((0..=10).all(|place| nth(hand, place) == hand.iter().nth(place)));
            for card in CardSet::ALL - BONUS {
                let (months, count) = (MonthCounts::of(cards), (cards & month_of(card)).len());
                prop_assert!((1..=4).all(|n| months.at_least(n).contains(card) == (count as u64 >= n)));
            }
        }
    }
}
