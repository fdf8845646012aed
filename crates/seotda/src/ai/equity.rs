//! Tables of how hands fare one on one, with two cards and with three.

use std::{array, sync::LazyLock};

use cards::hwatu::{Card, CardSet};

use super::odds::{self, Odds};
use crate::rules::{DECK, Hand, Power, Strength, Variant, View, place};

/// 29 ranks, and four hands with a power.
pub const CLASSES: usize = 33;

/// The hands of one name, as a place in the tables.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Class(u8);

static STRENGTHS: LazyLock<Vec<Strength>> = LazyLock::new(|| {
    let mut strengths = Vec::from_iter(Hand::all().map(Hand::strength));
    strengths.sort();
    strengths.dedup();
    strengths
});

/// The class of each two cards.
static CLASS_OF: LazyLock<[[Class; DECK]; DECK]> = LazyLock::new(|| {
    let class = |hand: Hand| Class(STRENGTHS.partition_point(|&it| it < hand.strength()) as u8);
    by_card(|first| by_card(|second| class(Hand([first, second]))))
});

static DUELS: LazyLock<[[Odds; CLASSES]; CLASSES]> = LazyLock::new(|| {
    array::from_fn(|own| array::from_fn(|other| Odds::at(&[STRENGTHS[own], STRENGTHS[other]])))
});

/// Each class's share of the pot against the best rank of three unknown cards.
static KEEP_VALUES: LazyLock<[f64; CLASSES]> = LazyLock::new(|| {
    let best = |cards: [Card; 3]| Hand::among(&cards).map(Class::of).max_by_key(|class| class.0);
    equities(Card::seotda().flat_map(threes_with).filter_map(best))
});

/// The class that is kept of each three cards.
static KEPT: LazyLock<[[[Class; DECK]; DECK]; DECK]> =
    LazyLock::new(|| by_card(|a| by_card(|b| by_card(|c| Class::of(usual_keep([a, b, c]))))));

/// Each three cards, and the class that is kept of them.
static THREES: LazyLock<Vec<(CardSet, Class)>> = LazyLock::new(|| {
    let in_order = Card::seotda().flat_map(threes_with).filter(|cards| cards.is_sorted());
    in_order.map(|cards| (CardSet::of(&cards), Class::kept(cards))).collect()
});

/// By a rival's face-up card, each class's share of the pot against them.
static EQUITIES: LazyLock<[[f64; CLASSES]; DECK]> =
    LazyLock::new(|| by_card(|face_up| equities(threes_with(face_up).map(Class::kept))));

/// By a rival's face-up card, the percentile of each two cards that wait for a third.
static STARTS: LazyLock<[Vec<f64>; DECK]> = LazyLock::new(|| {
    let equity = |face_up: Card, Hand([a, b]): Hand| -> f64 {
        let thirds = Card::seotda().filter(|&c| c != a && c != b);
        thirds.map(|c| EQUITIES[place(face_up)][Class::kept([a, b, c]).index()]).sum()
    };
    let all = Card::seotda().flat_map(|card| Hand::all().map(move |hand| equity(card, hand)));
    let percentiles = odds::percentiles(&Vec::from_iter(all));
    by_card(|face_up| percentiles[place(face_up) * odds::HANDS..][..odds::HANDS].to_vec())
});

impl Class {
    pub fn all() -> impl Iterator<Item = Self> {
        (0..CLASSES as u8).map(Self)
    }

    pub fn of(Hand([first, second]): Hand) -> Self {
        CLASS_OF[place(first)][place(second)]
    }

    /// The class of [`usual_keep`].
    pub fn kept([a, b, c]: [Card; 3]) -> Self {
        KEPT[place(a)][place(b)][place(c)]
    }

    /// What a seat with this card face up, if any, and these two face down is taken to play.
    pub fn played(face_up: Option<Card>, hole: Hand) -> Self {
        face_up.map_or(Self::of(hole), |card| Self::kept([card, hole.0[0], hole.0[1]]))
    }

    pub fn index(self) -> usize {
        self.0.into()
    }

    pub fn strength(self) -> Strength {
        STRENGTHS[self.index()]
    }

    /// Its 땡값, in tenths of the main pot.
    pub fn tenths(self) -> usize {
        self.strength().rank.tenths()
    }

    /// How a showdown of the two alone ends for this one.
    pub fn against(self, other: Self) -> Odds {
        DUELS[self.index()][other.index()]
    }

    /// 1 if it wins that showdown, -1 if it loses, and otherwise 0.
    pub fn margin(self, other: Self) -> f64 {
        self.against(other).win - self.against(other).lose
    }

    pub fn is_gusa(self) -> bool {
        self.strength().power.is_some_and(Power::forces_redeal)
    }

    /// Its percentile among the hands of rivals with these cards face up, or with none.
    pub fn percentile(self, face_up: &[Card]) -> f64 {
        static OF_TWO: LazyLock<[f64; CLASSES]> =
            LazyLock::new(|| equities(Hand::all().map(Class::of)));
        mean(face_up, |card| EQUITIES[place(card)][self.index()]).unwrap_or(OF_TWO[self.index()])
    }
}

/// The two of three cards that fare best against unknown hands. It keeps a 구사 over a poor rank.
pub fn usual_keep([a, b, c]: [Card; 3]) -> Hand {
    let value = |hand| KEEP_VALUES[Class::of(hand).index()];
    let better = |best, other| if value(other) > value(best) { other } else { best };
    better(better(Hand([a, b]), Hand([a, c])), Hand([b, c]))
}

/// The percentile of the first two of three cards, against rivals with these cards face up.
pub fn start_percentile(start: Hand, face_up: &[Card]) -> f64 {
    mean(face_up, |card| STARTS[place(card)][start.index()]).unwrap_or_default()
}

/// The share of the pot, one on one, of three cards of which only `known` are known.
pub fn equity(known: &[Card]) -> f64 {
    let held = CardSet::of(known);
    let possible = THREES.iter().filter(|(cards, _)| cards.contains_all(held));
    let values = Vec::from_iter(possible.map(|(_, class)| KEEP_VALUES[class.index()]));
    values.iter().sum::<f64>() / values.len() as f64
}

/// How good a seat's cards are, from 0 to 1, whatever the others show.
pub fn percentile(view: &View) -> f64 {
    let any = || by_card(|card| card);
    match (view.public.variant, &*view.hand) {
        (Variant::ThreeCards, &[a, b]) => start_percentile(Hand([a, b]), &any()),
        (Variant::ThreeCards, &[a, b, c]) => Class::kept([a, b, c]).percentile(&any()),
        _ => odds::percentile(&view.hand),
    }
}

fn by_card<T>(entry: impl Fn(Card) -> T) -> [T; DECK] {
    let deck = Vec::from_iter(Card::seotda());
    array::from_fn(|place| entry(deck[place]))
}

fn threes_with(card: Card) -> impl Iterator<Item = [Card; 3]> {
    Hand::all().filter(move |hand| !hand.0.contains(&card)).map(move |Hand([a, b])| [card, a, b])
}

/// Each class's share of the pot against one of `others`.
fn equities(others: impl Iterator<Item = Class>) -> [f64; CLASSES] {
    let mut counts = [0.0; CLASSES];
    others.for_each(|other| counts[other.index()] += 1.0);
    let against_all =
        |row: [Odds; CLASSES]| row.iter().zip(counts).map(|(it, n)| it.times(n)).sum();
    DUELS.map(|row| Odds::normalised(against_all(row)).share(2))
}

fn mean(cards: &[Card], value: impl Fn(Card) -> f64) -> Option<f64> {
    let sum: f64 = cards.iter().map(|&card| value(card)).sum();
    (!cards.is_empty()).then(|| sum / cards.len() as f64)
}
