//! Facts about a month: where its four cards are, and what playing one of them would stir.
//!
//! A month has few enough states to list. So the facts of each state are bundled in advance, and
//! a month or a play costs one look-up. Twin 피 give the same bundle, whichever is where.

use std::{collections::BTreeMap, sync::LazyLock};

use arrayvec::ArrayVec;
use cards::hwatu::{Card, CardSet, Combo};

use super::weights::{FACTS, Fact, Topic};
use crate::rules::groups::{ANIMALS, BONUS, BRIGHTS, DOUBLES, RIBBONS, month_of};

/// The cards that are valued alike. A card is in the last class that holds it.
const MEMBERS: [CardSet; CLASSES] = [
    CardSet::ALL,
    DOUBLES,
    BRIGHTS,
    CardSet::of(&[Card::RAIN]),
    ANIMALS,
    CardSet::of(&[Card::GUKJIN]),
    Combo::Godori.cards(),
    RIBBONS,
    Combo::Hongdan.cards(),
    Combo::Chodan.cards(),
    Combo::Cheongdan.cards(),
];
pub const CLASSES: usize = 11;
/// Whether a pair is captured, by how many cards are on the floor, by how many are in hand.
pub const SHAPES: usize = 2 * 5 * 5;
/// Where a card is, by which of the three places hold any of its month.
pub const OUTLOOKS: usize = 3 * 8;
/// Where a card is, or that it is the one played, or the best of those on the floor.
pub const ROLES: usize = 5;
const PLAYED: usize = 3;
const TARGET: usize = 4;
const STATES: usize = 256;

#[derive(Clone, Copy, PartialEq)]
enum Place {
    Hand,
    Floor,
    Unseen,
}

pub fn class(card: Card) -> usize {
    MEMBERS.iter().rposition(|members| members.contains(card)).unwrap_or_default()
}

/// Where a seat sees every card: in `held` or in `lying`, in both if it is captured, or in neither.
#[derive(Clone, Copy)]
pub struct Layout {
    held: u64,
    lying: u64,
}

impl Layout {
    pub fn new(hand: CardSet, floor: CardSet, captured: CardSet) -> Self {
        Self { held: (hand | captured).bits(), lying: (floor | captured).bits() }
    }

    /// The state of the month with this index.
    #[inline]
    fn state(self, month: usize) -> usize {
        (self.held >> (4 * month) & 15 | (self.lying >> (4 * month) & 15) << 4) as usize
    }
}

/// The cards of a month that are not captured, from the best down, each with its place.
type InPlay = [(Card, Place)];

fn in_play(card: Card, state: usize) -> ArrayVec<(Card, Place), 4> {
    let place = |card: Card| match state >> (card.index() % 4) & 0x11 {
        0x00 => Some((card, Place::Unseen)),
        0x01 => Some((card, Place::Hand)),
        0x10 => Some((card, Place::Floor)),
        _ => None,
    };
    month_of(card).iter().filter_map(place).collect()
}

fn count(cards: &InPlay, place: Place) -> usize {
    cards.iter().filter(|card| card.1 == place).count()
}

fn shape(cards: &InPlay) -> usize {
    25 * usize::from(cards.len() < 4) + 5 * count(cards, Place::Floor) + count(cards, Place::Hand)
}

pub type Bundle = ArrayVec<Fact, 5>;

fn month_facts(cards: &InPlay) -> Bundle {
    let places = cards.iter().fold(0, |places, &(_, place)| places | 1 << place as usize);
    let fact = |&(card, place): &(Card, Place)| {
        Topic::Card.at((8 * place as usize + places) * CLASSES + class(card))
    };
    cards.iter().map(fact).chain([Topic::Month.at(shape(cards))]).collect()
}

fn play_facts(cards: &InPlay, face: Card) -> Bundle {
    let played = cards.iter().find(|&&(card, place)| card.face() == face && place == Place::Hand);
    let target = cards.iter().find(|card| card.1 == Place::Floor);
    let fact = |card: &(Card, Place)| {
        let role = match Some(card) {
            card if card == played => PLAYED,
            card if card == target => TARGET,
            _ => card.1 as usize,
        };
        Topic::Role.at((shape(cards) * ROLES + role) * CLASSES + class(card.0))
    };
    let facts = cards.iter().map(fact).chain([Topic::Play.at(shape(cards))]);
    facts.filter(|_| played.is_some()).collect()
}

/// Every bundle, numbered as a further fact after the plain ones.
pub struct Bundles {
    pub all: Vec<Bundle>,
    of_months: Vec<[Fact; STATES]>,
    of_plays: Vec<[Fact; STATES]>,
}

impl Bundles {
    pub fn get() -> &'static Self {
        static BUNDLES: LazyLock<Bundles> = LazyLock::new(Bundles::list);
        &BUNDLES
    }

    fn list() -> Self {
        let (mut all, mut numbers) = (Vec::new(), BTreeMap::new());
        let mut for_each_state = |card, facts: &dyn Fn(&InPlay) -> Bundle| {
            std::array::from_fn(|state| {
                let cards = in_play(card, state);
                // Cards are captured in pairs.
                let mut bundle = if cards.len() % 2 == 0 { facts(&cards) } else { Bundle::new() };
                bundle.sort_unstable();
                *numbers.entry(bundle.clone()).or_insert_with(|| {
                    all.push(bundle);
                    Fact((FACTS + all.len() - 1) as u16)
                })
            })
        };
        let cards = (CardSet::ALL - BONUS).iter();
        let of_months = cards.clone().step_by(4).map(|card| for_each_state(card, &month_facts));
        let of_months = of_months.collect();
        let of_plays = cards.map(|face| for_each_state(face, &|cards| play_facts(cards, face)));
        let of_plays = of_plays.collect();
        Self { all, of_months, of_plays }
    }

    #[inline]
    pub fn of_months(&self, layout: Layout) -> [Fact; 12] {
        std::array::from_fn(|month| self.of_months[month][layout.state(month)])
    }

    /// The bundle for playing the card in hand that has this face.
    #[inline]
    pub fn of_play(&self, layout: Layout, face: Card) -> Fact {
        self.of_plays[face.index()][layout.state(face.index() / 4)]
    }
}
