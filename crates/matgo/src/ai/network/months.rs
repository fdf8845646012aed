//! The features of a month: where its four cards are, and what playing one of them would do.
//!
//! A month has few enough states to list. So the features of each state are bundled in advance,
//! and a month or a play costs one look-up. Twin 피 give the same bundle, whichever is where.

use std::{collections::BTreeMap, ops::BitAnd, sync::LazyLock};

use arrayvec::ArrayVec;
use cards::hwatu::{Card, CardSet, Combo};

use super::features::{CLASSES, FEATURES, Feature, Group, ROLES};
use crate::rules::{
    MonthCounts, Table,
    groups::{ANIMALS, BONUS, BRIGHTS, DOUBLES, MONTH_BITS, MONTH_MASK, RIBBONS, month_of},
};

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
/// The two roles that are not places.
const PLAYED: usize = 3;
const TARGET: usize = 4;
/// The bit of a month's state that says that every rival has passed the month up.
const PASSED: usize = 1 << (2 * MONTH_BITS);
const STATES: usize = 2 * PASSED;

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
    /// The months that no rival is likely to hold.
    passed: u64,
}

impl Layout {
    /// That of the seat which holds `hand`.
    #[inline]
    pub fn new(table: &Table, hand: CardSet) -> Self {
        let captured = table.captured();
        let passed_by = |seat| MonthCounts::of(table.sides[seat].passed).at_least(1);
        let passed = table.others(table.to_move).map(passed_by).fold(CardSet::ALL, BitAnd::bitand);
        let (held, lying) = (hand | captured, table.floor | captured);
        Self { held: held.bits(), lying: lying.bits(), passed: passed.bits() }
    }

    /// The state of the month with this index: its bits of `held`, those of `lying`, and `PASSED`.
    #[inline]
    fn state(self, month: usize) -> usize {
        let bits = |cards: u64| (cards >> (MONTH_BITS * month) & MONTH_MASK) as usize;
        let passed = (bits(self.passed) & 1) * PASSED;
        bits(self.held) | bits(self.lying) << MONTH_BITS | passed
    }
}

/// The cards of a month that are not captured, from the best down, each with its place.
type InPlay = [(Card, Place)];

fn in_play(card: Card, state: usize) -> ArrayVec<(Card, Place), 4> {
    let is_set = |bit: usize| state >> bit & 1 == 1;
    let place = |card: Card| {
        let bit = card.index() % MONTH_BITS;
        match (is_set(bit), is_set(bit + MONTH_BITS)) {
            (false, false) => Some((card, Place::Unseen)),
            (true, false) => Some((card, Place::Hand)),
            (false, true) => Some((card, Place::Floor)),
            (true, true) => None,
        }
    };
    month_of(card).iter().filter_map(place).collect()
}

fn count(cards: &InPlay, place: Place) -> usize {
    cards.iter().filter(|card| card.1 == place).count()
}

fn shape(cards: &InPlay) -> usize {
    25 * usize::from(cards.len() < 4) + 5 * count(cards, Place::Floor) + count(cards, Place::Hand)
}

/// If the month was passed up, its best unseen card, which is then likely to be in the pile.
fn best_in_pile(cards: &InPlay, is_passed: bool) -> Option<Card> {
    cards.iter().find(|card| is_passed && card.1 == Place::Unseen).map(|card| card.0)
}

pub type Bundle = ArrayVec<Feature, 6>;

fn month_features(cards: &InPlay, is_passed: bool) -> Bundle {
    let places = cards.iter().fold(0, |places, &(_, place)| places | 1 << place as usize);
    let feature = |&(card, place): &(Card, Place)| {
        Group::Card.at((8 * place as usize + places) * CLASSES + class(card))
    };
    let passed = best_in_pile(cards, is_passed)
        .map(|best| Group::Passed.at(shape(cards) * CLASSES + class(best)));
    cards.iter().map(feature).chain([Group::Month.at(shape(cards))]).chain(passed).collect()
}

fn play_features(cards: &InPlay, is_passed: bool, face: Card) -> Bundle {
    let played = cards.iter().find(|&&(card, place)| card.face() == face && place == Place::Hand);
    let target = cards.iter().find(|card| card.1 == Place::Floor);
    let feature = |card: &(Card, Place)| {
        let role = match Some(card) {
            card if card == played => PLAYED,
            card if card == target => TARGET,
            _ => card.1 as usize,
        };
        Group::Role.at((shape(cards) * ROLES + role) * CLASSES + class(card.0))
    };
    let at_stake = target.map_or(face, |card| card.0);
    let passed = best_in_pile(cards, is_passed)
        .map(|_| Group::PlayPassed.at(shape(cards) * CLASSES + class(at_stake)));
    let features = cards.iter().map(feature).chain([Group::Play.at(shape(cards))]).chain(passed);
    features.filter(|_| played.is_some()).collect()
}

/// Every bundle, numbered as a further feature after the plain ones.
pub struct Bundles {
    pub all: Vec<Bundle>,
    of_months: Vec<[Feature; STATES]>,
    of_plays: Vec<[Feature; STATES]>,
}

impl Bundles {
    pub fn get() -> &'static Self {
        static BUNDLES: LazyLock<Bundles> = LazyLock::new(Bundles::list);
        &BUNDLES
    }

    fn list() -> Self {
        let (mut all, mut numbers) = (Vec::new(), BTreeMap::new());
        let mut for_each_state = |card, features: &dyn Fn(&InPlay, bool) -> Bundle| {
            std::array::from_fn(|state| {
                let cards = in_play(card, state);
                // Cards are captured in pairs.
                let bundle = (cards.len() % 2 == 0).then(|| features(&cards, state >= PASSED));
                let mut bundle = bundle.unwrap_or_default();
                bundle.sort_unstable();
                *numbers.entry(bundle.clone()).or_insert_with(|| {
                    all.push(bundle);
                    Feature((FEATURES + all.len() - 1) as u16)
                })
            })
        };
        let cards = (CardSet::ALL - BONUS).iter();
        let months = cards.clone().step_by(MONTH_BITS);
        let of_months = months.map(|card| for_each_state(card, &month_features)).collect();
        let of_plays = cards.map(|face| {
            for_each_state(face, &|cards, is_passed| play_features(cards, is_passed, face))
        });
        let of_bonus = [0_u8, 1].map(|which| [Group::PlayBonus.at(which); STATES]);
        let of_plays = of_plays.chain(of_bonus).collect();
        Self { all, of_months, of_plays }
    }

    #[inline]
    pub fn of_months(&self, layout: Layout) -> [Feature; 12] {
        // Unlike `array::from_fn`, a loop is inlined in a dev build too.
        let mut bundles = [Feature::default(); 12];
        for (month, bundle) in bundles.iter_mut().enumerate() {
            *bundle = self.of_months[month][layout.state(month)];
        }
        bundles
    }

    /// The bundle for playing the card in hand that has this face.
    #[inline]
    pub fn of_play(&self, layout: Layout, face: Card) -> Feature {
        self.of_plays[face.index()][layout.state(face.index() / MONTH_BITS)]
    }
}
