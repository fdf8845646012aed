//! Captures as people declare them at a real table: some cards by name, and the rest by count.

use std::{fmt, str::FromStr};

use cards::{
    CardError,
    hwatu::{Card, CardSet, Kind, Name},
};
use parlor::{Illegal, Seat};

use crate::rules::{Counts, Doubling};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Declared {
    pub named: CardSet,
    /// How many there are of each kind of [`KINDS`](Self::KINDS), the named ones included.
    totals: [u8; 4],
}

/// Why some words are no captures.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Misdeclared {
    Card(CardError),
    /// A month, a number or a kind alone.
    Incomplete(Name),
    /// The deck has fewer of the kind.
    MoreThanExist(Kind),
    /// This many of the kind are named.
    FewerThanNamed(Kind, u8),
    /// The winner's three brights are said to be without 비광, and the deck has no such three left.
    RainUnnamed,
    /// The word for this card may also be a count, which gives another bill.
    CardOrCount(Card),
    /// The bill depends on these kinds, which these losers' lists do not mention.
    Unknown(Vec<(Seat, Kind)>),
    /// 피박 or 광박 is written where it cannot apply.
    RuledOut(Doubling),
}

impl Declared {
    /// The kinds that are counted. 피 are counted by worth.
    pub const KINDS: [Kind; 4] = [Kind::Bright, Kind::Animal, Kind::Ribbon, Kind::Junk];

    /// How many of a kind the deck has, with 국진 among the animals.
    pub fn in_deck(kind: Kind) -> u8 {
        Counts::of(CardSet::ALL).of_kind(kind)
    }

    /// The largest count of a kind that an evening stores, where 피 may include 국진.
    pub fn most(kind: Kind) -> u8 {
        Self::in_deck(kind) + if kind == Kind::Junk { 2 } else { 0 }
    }

    /// The captures of several seats, the winner first, which must fit in one deck.
    pub fn of_seats(seats: &[Vec<Name>]) -> Result<Vec<Self>, Misdeclared> {
        let (mut left, mut all) = (CardSet::ALL, Vec::new());
        for names in seats {
            let declared = Self::from_names(names, left)?;
            left -= declared.named;
            all.push(declared);
        }
        if let Some(&kind) = Self::KINDS.iter().find(|&&kind| Self::left(&all, kind).is_none()) {
            return Err(Misdeclared::MoreThanExist(kind));
        }
        let open_to_winner = (left | all[0].named) & (CardSet::kind(Kind::Bright) - Card::RAIN);
        if all[0].may_have_unnamed_rain() && open_to_winner.len() < 3 {
            return Err(Misdeclared::RainUnnamed);
        }
        Ok(all)
    }

    /// How many of a kind the deck has beyond those of `seats`, if it has enough for them.
    pub fn left(seats: &[Self], kind: Kind) -> Option<u8> {
        Self::in_deck(kind).checked_sub(seats.iter().map(|seat| seat.counts().of_kind(kind)).sum())
    }

    fn from_names(names: &[Name], left: CardSet) -> Result<Self, Misdeclared> {
        let (mut singles, mut in_sets) = (Vec::new(), CardSet::EMPTY);
        let (mut counts, mut doubles) = ([None::<u32>; 4], 0_u32);
        for &name in names {
            match name {
                Name::Card(card) => singles.push(card),
                Name::Combo(combo) => in_sets |= combo.cards(),
                Name::Count(Kind::Double, count) => doubles = doubles.saturating_add(count),
                Name::Count(kind, count) => {
                    let at = Self::KINDS.iter().position(|&counted| counted == kind);
                    let sum = &mut counts[at.ok_or(Misdeclared::Incomplete(Name::Kind(kind)))?];
                    *sum = Some(sum.unwrap_or(0).saturating_add(count));
                }
                _ => return Err(Misdeclared::Incomplete(name)),
            }
        }
        // A card may be named beside its own set.
        singles.extend(in_sets - CardSet::of(&singles));
        let too_often = |card: Card| Misdeclared::Card(CardError::TooMany(card.to_string()));
        let mut named = CardSet::EMPTY;
        for card in singles {
            named |= (left - named).find(card).ok_or_else(|| too_often(card))?;
        }
        let doubles = doubles.saturating_sub((named & CardSet::kind(Kind::Double)).len() as u32);
        let mut totals = [0; 4];
        for (at, kind) in Self::KINDS.into_iter().enumerate() {
            let unnamed_doubles = if kind == Kind::Junk { doubles.saturating_mul(2) } else { 0 };
            let least = unnamed_doubles.saturating_add(Counts::of(named).of_kind(kind).into());
            let total = counts[at].unwrap_or(least);
            if total.max(least) > Self::most(kind).into() {
                return Err(Misdeclared::MoreThanExist(kind));
            } else if total < least {
                return Err(Misdeclared::FewerThanNamed(kind, least as u8));
            }
            totals[at] = total as u8;
            // Whoever has all of a kind has its sets. 국진 is there only if it is named.
            if kind != Kind::Junk && totals[at] == Self::most(kind) {
                named |= (CardSet::kind(kind) - Card::GUKJIN) & left;
            }
        }
        Ok(Self { named, totals })
    }

    /// Whether there are three brights, and one that is not named could be 비광.
    pub fn may_have_unnamed_rain(&self) -> bool {
        let named = Counts::of(self.named);
        self.counts().brights() == 3 && named.brights() < 3 && !named.has_rain()
    }

    pub fn counts(&self) -> Counts {
        let totals = Self::KINDS.iter().zip(self.totals);
        totals.fold(Counts::of(self.named), |counts, (&kind, total)| counts.raised_to(kind, total))
    }
}

parlor::serde_as_text!(Declared);

impl fmt::Display for Declared {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let counts = Self::KINDS.iter().zip(self.totals).filter(|&(_, total)| total > 0);
        let counts = counts.map(|(kind, total)| format!("{} {total}", kind.english()));
        let cards = self.named.iter().map(|card| card.to_string());
        f.write_str(&Vec::from_iter(cards.chain(counts)).join(", "))
    }
}

/// Reads what [`Display`](fmt::Display) wrote, in which `3광` is always a card.
impl FromStr for Declared {
    type Err = Illegal;

    fn from_str(text: &str) -> Result<Self, Illegal> {
        Self::from_names(&Name::list(text).or(Err(Illegal))?, CardSet::ALL).or(Err(Illegal))
    }
}

#[test]
fn stored_captures_keep_their_meaning() {
    let counts = |text: &str| text.parse::<Declared>().unwrap().counts();
    assert_eq!(counts("3광, 9피, bright 1, junk 1").brights(), 1);
    assert_eq!(counts("junk 33").junk(), 33);
}

#[cfg(test)]
proptest::proptest! {
    #[test]
    fn listed_cards_count_as_themselves_and_read_back(bits: u64) {
        let cards = CardSet::from_bits(bits);
        let declared: Declared = cards::Deck::from_iter(cards).to_string().parse().unwrap();
        assert_eq!(declared.counts(), Counts::of(cards));
        assert_eq!(declared.to_string().parse(), Ok(declared));
    }
}
