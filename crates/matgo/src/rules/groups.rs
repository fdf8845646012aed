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
/// Every card that always counts as 피, which 국진 does not.
pub const JUNK: CardSet = CardSet::from_bits(PLAIN.bits() | DOUBLES.bits() | BONUS.bits());

/// A month's cards are neighbouring bits of a set.
pub const MONTH_BITS: usize = 4;
/// The bits of the first month.
pub const MONTH_MASK: u64 = (1 << MONTH_BITS) - 1;

/// The four cards of `card`'s month, or both bonus cards.
pub fn month_of(card: Card) -> CardSet {
    CardSet::from_bits(MONTH_MASK << (card.index() / MONTH_BITS * MONTH_BITS))
}

/// The lowest card as a set of one, or no card.
pub fn lowest(cards: CardSet) -> CardSet {
    CardSet::from_bits(cards.bits() & cards.bits().wrapping_neg())
}

/// One card for each way in which the cards are written: a pair of twins counts once.
pub fn faces(cards: CardSet) -> CardSet {
    const ODD_BITS: u64 = 0xaaaa_aaaa_aaaa_aaaa;
    const SECOND_TWINS: u64 = PLAIN.bits() & ODD_BITS;
    CardSet::from_bits(cards.bits() & !SECOND_TWINS | (cards.bits() & SECOND_TWINS) >> 1)
}

/// The card in this place of a hand. It takes the same steps for any place, which is quicker than
/// a loop whose end the processor cannot foresee.
pub fn nth(mut hand: CardSet, place: usize) -> Option<Card> {
    let mut rests = [CardSet::EMPTY; 11];
    for rest in &mut rests {
        (*rest, hand) = (hand, hand - lowest(hand));
    }
    rests.get(place)?.first()
}
