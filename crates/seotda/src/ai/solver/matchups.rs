//! What each holding is worth against a whole range of them, in time linear in their number.
//!
//! The two cards of months 2, 5, 6 and 10 play alike, so there are 16 *faces* of card and
//! 124 *holdings* of two. A range gives, for each, the chance that one such hand has come this way.

use std::{array, sync::LazyLock};

use cards::hwatu::Card;

use super::lanes::Real;
use crate::{
    ai::odds::duel,
    rules::{DECK, Hand, Power, Strength, place},
};

pub const FACES: usize = 16;
pub const HOLDINGS: usize = 124;

/// The cards of a game, as the solver needs them. Values are summed over deals, not averaged.
pub trait Matchups {
    /// How much of a range of first cards each first card can meet.
    fn meet_first<T: Real>(&self, range: &[T; FACES]) -> [T; FACES];
    /// How much of a range each holding can meet.
    fn meet<T: Real>(&self, range: &[T; HOLDINGS]) -> [T; HOLDINGS];
    /// How much of a range each holding beats, less what beats it.
    fn showdown<T: Real>(&self, range: &[T; HOLDINGS]) -> [T; HOLDINGS];
    /// The range of holdings that a range of first cards becomes.
    fn spread<T: Real>(&self, range: &[T; FACES]) -> [T; HOLDINGS];
    /// The value of each first card, from those of the holdings that it may become.
    fn gather<T: Real>(&self, values: &[T; HOLDINGS]) -> [T; FACES];
    /// The mean over all deals of a value for each first card.
    fn mean(&self, values: &[f64; FACES]) -> f64;
}

pub static HWATU: LazyLock<Hwatu> = LazyLock::new(Hwatu::new);

/// Seotda's twenty cards.
pub struct Hwatu {
    face_of: [usize; DECK],
    /// How many cards show each face.
    cards: [f32; FACES],
    /// Each holding's place, by [`Hand::index`].
    holding_of: Vec<usize>,
    holdings: [Holding; HOLDINGS],
    sample_cards: Vec<Card>,
    sample_hands: Vec<Hand>,
    /// The names of hands, in an order in which each fares much like the one before.
    names: Vec<Name>,
}

/// Some hands that play alike, and how often each of them counts.
#[derive(Clone, Copy)]
struct Holding {
    at: u8,
    faces: [u8; 2],
    /// The count of them all.
    hands: f32,
    /// The count of those that hold one particular card of each face.
    blocked: [f32; 2],
}

struct Name {
    holdings: Vec<Holding>,
    /// The holdings against which it fares otherwise than the name before, counted by how much.
    changes: Vec<Holding>,
}

impl Holding {
    fn at(self) -> usize {
        self.at.into()
    }

    /// The remainders change nothing, but spare the inner loops their bounds checks.
    fn faces(self) -> [usize; 2] {
        self.faces.map(|face| usize::from(face) % FACES)
    }

    fn times(self, factor: f32) -> Self {
        Self { hands: self.hands * factor, blocked: self.blocked.map(|n| n * factor), ..self }
    }
}

/// A sum over a range, and the part of it that one card of each face rules out.
#[derive(Default)]
struct Pile<T> {
    total: T,
    blocked: [T; FACES],
}

impl<T: Real> Pile<T> {
    #[inline(always)]
    fn add(&mut self, holdings: &[Holding], range: &[T; HOLDINGS]) {
        let mut total = self.total;
        for holding in holdings {
            let (reach, [first, second]) = (range[holding.at()], holding.faces());
            total += reach * T::from(holding.hands);
            self.blocked[first] += reach * T::from(holding.blocked[0]);
            self.blocked[second] += reach * T::from(holding.blocked[1]);
        }
        self.total = total;
    }

    /// What one hand of `holding` can meet. That very hand is taken away twice, once for each card.
    #[inline(always)]
    fn apart_from(&self, holding: Holding) -> T {
        let [first, second] = holding.faces();
        self.total - self.blocked[first] - self.blocked[second]
    }
}

impl Hwatu {
    pub fn face(&self, card: Card) -> usize {
        self.face_of[place(card)]
    }

    pub fn holding(&self, hand: Hand) -> usize {
        self.holding_of[hand.index()]
    }

    pub fn card_of_each_face(&self) -> &[Card] {
        &self.sample_cards
    }

    pub fn hand_of_each_holding(&self) -> &[Hand] {
        &self.sample_hands
    }

    fn new() -> Self {
        let (face_of, cards) = faces();
        let faces = |hand: Hand| hand.0.map(|card| face_of[place(card)]);
        let (mut samples, mut holding_of) = (Vec::<Hand>::new(), Vec::new());
        for hand in Hand::all() {
            let at = samples.iter().take_while(|&&other| faces(other) != faces(hand)).count();
            samples.extend((at == samples.len()).then_some(hand));
            holding_of.push(at);
        }
        let holdings = array::from_fn(|at| {
            let hands = holding_of.iter().filter(|&&other| other == at).count() as f32;
            let faces = faces(samples[at]);
            let blocked = faces.map(|face| hands / cards[face]);
            Holding { at: at as u8, faces: faces.map(|face| face as u8), hands, blocked }
        });
        let names = names(&holdings, &Vec::from_iter(samples.iter().map(|hand| hand.strength())));
        let mut sample_cards = Vec::from_iter(Card::seotda());
        sample_cards.dedup_by_key(|card| face_of[place(*card)]);
        Self { face_of, cards, holding_of, holdings, sample_cards, sample_hands: samples, names }
    }
}

fn names(holdings: &[Holding], strengths: &[Strength]) -> Vec<Name> {
    let mut names = strengths.to_vec();
    // A 구사 loses to little and beats nothing, so it is most like the lowest hand.
    let is_gusa = |name: &Strength| name.power.is_some_and(Power::forces_replay);
    names.sort_by_key(|name| (!is_gusa(name), *name));
    names.dedup();
    let name = |at: usize| {
        let result = |row: Option<usize>, other| row.map_or(0, |row| duel(names[row], other));
        let change = |other| result(Some(at), other) - result(at.checked_sub(1), other);
        let all = || holdings.iter().copied().zip(strengths.iter().copied());
        let changed = all().filter(|&(_, other)| change(other) != 0);
        Name {
            holdings: all().filter_map(|(own, name)| (name == names[at]).then_some(own)).collect(),
            changes: changed.map(|(holding, other)| holding.times(change(other).into())).collect(),
        }
    };
    (0..names.len()).map(name).collect()
}

/// Each card's face, and how many cards show each. Two cards of a month share one if no hand
/// can tell them apart.
fn faces() -> ([usize; DECK], [f32; FACES]) {
    let deck = Vec::from_iter(Card::seotda());
    let (mut face_of, mut cards, mut next) = ([0; DECK], [0.0; FACES], 0);
    for (at, &card) in deck.iter().enumerate() {
        let mate = deck[at ^ 1];
        let mut others = deck.iter().filter(|&&other| other != card && other != mate);
        let is_twin = mate < card
            && others
                .all(|&other| Hand([card, other]).strength() == Hand([mate, other]).strength());
        next += usize::from(!is_twin);
        face_of[at] = next - 1;
        cards[next - 1] += 1.0;
    }
    (face_of, cards)
}

/// The ways to deal both second cards.
const SECOND_CARDS: f32 = ((DECK - 2) * (DECK - 3)) as f32;

impl Matchups for Hwatu {
    fn meet_first<T: Real>(&self, range: &[T; FACES]) -> [T; FACES] {
        let mut all = T::default();
        range.iter().zip(self.cards).for_each(|(&reach, n)| all += reach * T::from(n));
        range.map(|own| (all - own) * T::from(SECOND_CARDS))
    }

    fn meet<T: Real>(&self, range: &[T; HOLDINGS]) -> [T; HOLDINGS] {
        let (mut all, mut values) = (Pile::default(), *range);
        all.add(&self.holdings, range);
        values.iter_mut().zip(&self.holdings).for_each(|(own, &held)| *own += all.apart_from(held));
        values
    }

    fn showdown<T: Real>(&self, range: &[T; HOLDINGS]) -> [T; HOLDINGS] {
        let (mut margin, mut values) = (Pile::default(), [T::default(); HOLDINGS]);
        for name in &self.names {
            margin.add(&name.changes, range);
            name.holdings.iter().for_each(|&own| values[own.at()] = margin.apart_from(own));
        }
        values
    }

    fn spread<T: Real>(&self, range: &[T; FACES]) -> [T; HOLDINGS] {
        array::from_fn(|at| {
            let [first, second] = self.holdings[at].faces();
            range[first] + range[second]
        })
    }

    fn gather<T: Real>(&self, values: &[T; HOLDINGS]) -> [T; FACES] {
        let mut sums = [T::default(); FACES];
        for (holding, &value) in self.holdings.iter().zip(values) {
            for (face, hands) in holding.faces().into_iter().zip(holding.blocked) {
                sums[face] += value * T::from(hands);
            }
        }
        sums
    }

    fn mean(&self, values: &[f64; FACES]) -> f64 {
        let sum: f64 = values.iter().zip(self.cards).map(|(value, n)| value * f64::from(n)).sum();
        sum / (DECK * (DECK - 1)) as f64 / f64::from(SECOND_CARDS)
    }
}
