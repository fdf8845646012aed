//! Captures as people declare them at a real table: some cards by name, and the rest by count.

use std::{fmt, str::FromStr};

use cards::{
    CardError,
    hwatu::{Card, CardSet, Kind, Name},
};

use super::counts::Counts;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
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
    /// The deck has only this many of the kind.
    MoreThanExist(Kind, u8),
    /// This many of the kind are named.
    FewerThanNamed(Kind, u8),
}

impl Declared {
    /// The kinds that are counted. 피 are counted by worth.
    pub const KINDS: [Kind; 4] = [Kind::Bright, Kind::Animal, Kind::Ribbon, Kind::Junk];

    /// How many of a kind the deck has. People may count 국진 among their 피.
    pub fn most(kind: Kind) -> u8 {
        Counts::of(CardSet::ALL).of_kind(kind) + if kind == Kind::Junk { 2 } else { 0 }
    }

    /// Reads the captures of several seats, which must fit in one deck.
    pub fn read_all<'a>(
        lists: impl IntoIterator<Item = &'a str>,
    ) -> Result<Vec<Self>, Misdeclared> {
        let (mut left, mut all) = (CardSet::ALL, Vec::<Self>::new());
        for text in lists {
            let declared = Self::from_names(&Name::list(text).map_err(Misdeclared::Card)?, left)?;
            left -= declared.named;
            all.push(declared);
        }
        for (at, kind) in Self::KINDS.into_iter().enumerate() {
            let total: u32 = all.iter().map(|declared| u32::from(declared.totals[at])).sum();
            if total > Self::most(kind).into() {
                return Err(Misdeclared::MoreThanExist(kind, Self::most(kind)));
            }
        }
        Ok(all)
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
        let mut totals = [0; 4];
        for (at, kind) in Self::KINDS.into_iter().enumerate() {
            let unnamed_doubles = if kind == Kind::Junk { doubles.saturating_mul(2) } else { 0 };
            let least = unnamed_doubles.saturating_add(Counts::of(named).of_kind(kind).into());
            let total = counts[at].unwrap_or(least);
            if total.max(least) > Self::most(kind).into() {
                return Err(Misdeclared::MoreThanExist(kind, Self::most(kind)));
            } else if total < least {
                return Err(Misdeclared::FewerThanNamed(kind, least as u8));
            }
            totals[at] = total as u8;
            // Whoever has all of a kind has its sets.
            if kind != Kind::Junk && totals[at] == Self::most(kind) {
                named |= CardSet::kind(kind) & left;
            }
        }
        Ok(Self { named, totals })
    }

    pub fn counts(&self) -> Counts {
        let totals = Self::KINDS.iter().zip(self.totals);
        totals.fold(Counts::of(self.named), |counts, (&kind, total)| counts.raised_to(kind, total))
    }
}

impl fmt::Display for Declared {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let counts = Self::KINDS.iter().zip(self.totals).filter(|&(_, total)| total > 0);
        let counts = counts.map(|(kind, total)| format!("{} {total}", kind.english()));
        let cards = self.named.iter().map(|card| card.to_string());
        f.write_str(&Vec::from_iter(cards.chain(counts)).join(", "))
    }
}

impl FromStr for Declared {
    type Err = Misdeclared;

    fn from_str(text: &str) -> Result<Self, Misdeclared> {
        Ok(Self::read_all([text])?[0])
    }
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
