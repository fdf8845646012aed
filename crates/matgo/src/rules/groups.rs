//! The groups that cards fall into, as bit sets.

use cards::hwatu::{Card, CardSet, Kind};

pub const BRIGHTS: CardSet = CardSet::kind(Kind::Bright);
pub const ANIMALS: CardSet = CardSet::kind(Kind::Animal);
pub const RIBBONS: CardSet = CardSet::kind(Kind::Ribbon);
pub const BONUS: CardSet = CardSet::kind(Kind::Bonus);
/// The 피 that are worth one.
pub const PLAIN: CardSet = CardSet::kind(Kind::Junk);
/// The 피 that are worth two.
pub const DOUBLES: CardSet =
    CardSet::of(&[Card::of(11, Kind::Double), Card::of(12, Kind::Double), Card::BONUS_2]);
/// Every card that counts as 피 and can be taken for a debt, which 국진 cannot.
pub const JUNK: CardSet = CardSet::from_bits(PLAIN.bits() | DOUBLES.bits() | BONUS.bits());

/// 비광, the bright that is worth less.
pub const RAIN: Card = Card::of(12, Kind::Bright);
/// 국진, the animal that may count as a double 피.
pub const GUKJIN: Card = Card::of(9, Kind::Animal);

/// Three cards that score together.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Set {
    Godori,
    Hongdan,
    Chodan,
    Cheongdan,
}

impl Set {
    pub const ALL: [Self; 4] = [Self::Godori, Self::Hongdan, Self::Chodan, Self::Cheongdan];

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

    pub const fn points(self) -> u8 {
        if matches!(self, Self::Godori) { 5 } else { 3 }
    }

    pub fn of(card: Card) -> Option<Self> {
        Self::ALL.into_iter().find(|set| set.cards().contains(card))
    }
}

/// The four cards of `card`'s month, or both bonus cards.
pub fn family(card: Card) -> CardSet {
    CardSet::from_bits(0b1111 << (card.index() & !3))
}

/// The second 피 of each month.
const LATER_TWINS: u64 = PLAIN.bits() & 0xaaaa_aaaa_aaaa_aaaa;

/// One card for each way in which the cards are written: a pair of twins counts once.
pub fn faces(cards: CardSet) -> CardSet {
    CardSet::from_bits(cards.bits() & !LATER_TWINS | (cards.bits() & LATER_TWINS) >> 1)
}

/// The card in this place of a hand. It takes the same steps for any place, which is quicker than
/// a loop whose end the processor cannot foresee.
pub fn nth(hand: CardSet, place: usize) -> Option<Card> {
    let (mut bits, mut rests) = (hand.bits(), [0; 11]);
    for rest in &mut rests {
        (*rest, bits) = (bits, bits & bits.wrapping_sub(1));
    }
    CardSet::from_bits(*rests.get(place)?).first()
}
