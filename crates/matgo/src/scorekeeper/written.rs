//! Lists of captures as people write them, in which `3광` may be March's bright or three brights.

use cards::hwatu::{Card, Kind, Name, Phrase};

use super::declared::{Declared, Misdeclared};
use crate::rules::Loser;

const PIBAK: [&str; 2] = ["피박", "pibak"];
const GWANGBAK: [&str; 2] = ["광박", "gwangbak"];

/// What was written for one seat.
#[derive(Clone, Debug, Default)]
pub struct Written {
    names: Vec<Name>,
    open: Vec<OpenWord>,
    /// 비삼광 brings 비광 without naming it as a card.
    has_rain: bool,
    said: Loser,
}

/// A word that may be a card or a count.
#[derive(Clone, Copy, Debug)]
struct OpenWord {
    card: Card,
    count: u32,
    /// Its list also has a count of its kind, which it might add to or be part of.
    is_beside_count: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum Meaning {
    Card,
    Count,
    /// Whichever can exist. If both can, they must give one bill.
    Either,
}

/// One way to read a seat's list.
#[derive(Clone, Debug)]
pub struct Reading {
    pub captures: Declared,
    /// The kinds that a list with a count, 피박 or 광박 does not mention.
    pub unknown: Vec<Kind>,
    /// 피박 and 광박, where they are written.
    pub said: Loser,
}

/// The one of [`Declared::KINDS`] that a kind is counted in.
fn counted_as(kind: Kind) -> Kind {
    if Declared::KINDS.contains(&kind) { kind } else { Kind::Junk }
}

fn kind_of(name: Name) -> Option<Kind> {
    match name {
        Name::Card(card) => Some(counted_as(card.kind())),
        Name::Combo(combo) => combo.cards().first().map(Card::kind),
        Name::Count(kind, _) => Some(counted_as(kind)),
        Name::Month(_) | Name::Number(_) | Name::Kind(_) => None,
    }
}

fn is_count(name: &Name) -> bool {
    matches!(name, Name::Count(..))
}

impl Written {
    /// Reads a seat's lists, which are in lower case and add up.
    pub fn new(lists: impl IntoIterator<Item = impl AsRef<str>>) -> Result<Self, Misdeclared> {
        let mut written = Self::default();
        lists.into_iter().try_for_each(|list| written.add(list.as_ref()))?;
        Ok(written)
    }

    fn add(&mut self, list: &str) -> Result<(), Misdeclared> {
        self.said.is_short_of_junk |= PIBAK.iter().any(|word| list.contains(word));
        self.said.has_no_bright |= GWANGBAK.iter().any(|word| list.contains(word));
        let words = PIBAK.iter().chain(&GWANGBAK);
        let rest = words.fold(list.to_owned(), |rest, word| rest.replace(word, ","));
        let (mut names, mut open) = (Vec::new(), Vec::new());
        for phrase in Phrase::list(&rest).map_err(Misdeclared::Card)? {
            match (phrase, phrase.name()) {
                (Phrase::NumberFirst(count, kind), Some(Name::Card(card)))
                    if kind != Kind::Double && count <= Declared::in_deck(kind).into() =>
                {
                    open.push(OpenWord { card, count, is_beside_count: false });
                }
                (Phrase::Name(name), _) | (_, Some(name)) => names.push(name),
                (Phrase::NumberFirst(count, kind), None) => names.push(Name::Count(kind, count)),
                (Phrase::ThreeBrightsWithRain, None) => {
                    names.push(Name::Count(Kind::Bright, 3));
                    self.has_rain = true;
                }
            }
        }
        let counted = Vec::from_iter(names.iter().copied().filter(is_count).filter_map(kind_of));
        for word in &mut open {
            word.is_beside_count = counted.contains(&word.card.kind());
        }
        self.names.extend(names);
        self.open.extend(open);
        Ok(())
    }

    /// The kinds of which two cards are named one by one, if every open word is a card.
    fn listed_kinds(&self) -> Vec<Kind> {
        let cards = self.names.iter().copied().filter(|name| matches!(name, Name::Card(_)));
        let kinds = cards.filter_map(kind_of).chain(self.open.iter().map(|word| word.card.kind()));
        let is_listed = |&kind: &Kind| kinds.clone().filter(|&other| other == kind).count() > 1;
        Declared::KINDS.into_iter().filter(is_listed).collect()
    }

    /// Each open word of `seats`, with the place of its seat and what it is taken for.
    fn meanings(seats: &[Self]) -> Vec<(usize, OpenWord, Meaning)> {
        let listed = Vec::from_iter(seats.iter().map(Self::listed_kinds));
        let lists_cards = listed.iter().any(|kinds| !kinds.is_empty());
        let has_count = seats.iter().any(|seat| seat.names.iter().any(is_count));
        let meaning = |at: usize, word: OpenWord| match (lists_cards, has_count) {
            (false, _) if !word.is_beside_count => Meaning::Count,
            (true, false) => Meaning::Card,
            _ if listed[at].contains(&word.card.kind()) => Meaning::Card,
            _ => Meaning::Either,
        };
        let words = seats.iter().enumerate().flat_map(|(at, seat)| {
            seat.open.iter().map(move |&word| (at, word, meaning(at, word)))
        });
        words.collect()
    }

    /// Reads the lists of the winner and then of each loser. `bill` says what a reading costs:
    /// words that are left open are refused unless all their readings cost the same.
    pub(super) fn read<T: PartialEq>(
        seats: &[Self],
        bill: impl Fn(&[Reading]) -> Result<T, Misdeclared>,
    ) -> Result<Vec<Reading>, Misdeclared> {
        if let Some(doubling) = seats[0].said.doublings().next() {
            return Err(Misdeclared::RuledOut(doubling));
        }
        let (doubts, settled): (Vec<_>, Vec<_>) =
            Self::meanings(seats).into_iter().partition(|word| word.2 == Meaning::Either);
        // Bit n of `cards` is set if the nth doubt is a card. A seat has one for a kind at most.
        let read = |cards: usize| {
            let doubts = doubts.iter().enumerate().map(|(bit, &(at, word, _))| {
                (at, word, if cards >> bit & 1 == 1 { Meaning::Card } else { Meaning::Count })
            });
            let readings = Self::read_as(seats, settled.iter().copied().chain(doubts))?;
            match bill(&readings) {
                Err(error @ Misdeclared::RuledOut(_)) => Err(error),
                cost => Ok((cards, readings, cost)),
            }
        };
        let mut possible = (0..1 << doubts.len()).filter_map(|cards| read(cards).ok());
        let (first, readings, cost) = possible.next().map_or_else(|| read(0), Ok)?;
        match possible.find(|(.., other)| *other != cost) {
            Some((other, ..)) => {
                Err(Misdeclared::CardOrCount(doubts[(first ^ other).ilog2() as usize].1.card))
            }
            None => cost.map(|_| readings),
        }
    }

    fn read_as(
        seats: &[Self],
        words: impl Iterator<Item = (usize, OpenWord, Meaning)>,
    ) -> Result<Vec<Reading>, Misdeclared> {
        let mut names = Vec::from_iter(seats.iter().map(|seat| seat.names.clone()));
        for (at, OpenWord { card, count, .. }, meaning) in words {
            names[at].push(match meaning {
                Meaning::Card => Name::Card(card),
                _ => Name::Count(card.kind(), count),
            });
        }
        for (seat, names) in seats.iter().zip(&mut names) {
            if seat.has_rain && !names.contains(&Name::Card(Card::RAIN)) {
                names.push(Name::Card(Card::RAIN));
            }
        }
        let reading = |((seat, names), captures): ((&Self, &Vec<Name>), Declared)| {
            let is_whole = seat.said == Loser::default() && !names.iter().any(is_count);
            let is_unknown =
                |&kind: &Kind| !is_whole && names.iter().all(|&name| kind_of(name) != Some(kind));
            let unknown = Declared::KINDS.into_iter().filter(is_unknown).collect();
            Reading { captures, unknown, said: seat.said }
        };
        Ok(seats.iter().zip(&names).zip(Declared::of_seats(&names)?).map(reading).collect())
    }
}
