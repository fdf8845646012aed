//! What each holding is worth against a whole range of them, in time linear in their number.
//!
//! The two cards of months 2, 5, 6 and 10 play alike, so there are 16 *faces* of card and
//! 124 *holdings* of two. A range gives, for each, the chance that one such hand has come this way.

use std::{
    array,
    iter::Sum,
    ops::{Add, AddAssign, Mul, Sub},
    sync::LazyLock,
};

use cards::hwatu::Card;

use crate::{
    ai::odds::duel,
    rules::{DECK, Hand, Strength, place},
};

pub const FACES: usize = 16;
pub const HOLDINGS: usize = 124;
/// Room for the different names of hands.
const NAMES: usize = 33;

/// The solver works in `f32` for speed, and is checked in `f64`.
pub trait Real:
    Copy
    + Default
    + From<f32>
    + Add<Output = Self>
    + Sub<Output = Self>
    + Mul<Output = Self>
    + AddAssign
    + Sum
{
}
impl Real for f32 {}
impl Real for f64 {}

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
    /// How many hands each holding stands for.
    hands: [f32; HOLDINGS],
    /// For each name, how its results differ from those of the name before it: against
    /// which names, and by how much. Neighbours in rank differ only against one another.
    steps: Vec<Vec<(usize, f32)>>,
}

#[derive(Clone, Copy, Default, PartialEq)]
struct Holding {
    name: u8,
    faces: [u8; 2],
}

impl Holding {
    /// The remainders change nothing, but spare the inner loops their bounds checks.
    fn faces(self) -> [usize; 2] {
        self.faces.map(|face| usize::from(face) % FACES)
    }
}

impl Hwatu {
    pub fn face(&self, card: Card) -> usize {
        self.face_of[place(card)]
    }

    pub fn holding(&self, hand: Hand) -> usize {
        self.holding_of[hand.index()]
    }

    fn new() -> Self {
        let (face_of, cards) = faces();
        let mut names = Vec::from_iter(Hand::all().map(Hand::strength));
        // A 구사 loses to little and beats nothing, so it is most like the lowest hand.
        let is_gusa = |name: &Strength| name.power.is_some_and(|power| power.forces_replay());
        names.sort_by_key(|name| (!is_gusa(name), *name));
        names.dedup();

        let (mut holdings, mut hands, mut holding_of) = (Vec::new(), [0.0; HOLDINGS], Vec::new());
        for hand in Hand::all() {
            let name = names.iter().take_while(|&&name| name != hand.strength()).count() as u8;
            let holding = Holding { name, faces: hand.0.map(|card| face_of[place(card)] as u8) };
            let at = holdings.iter().take_while(|&&other| other != holding).count();
            if at == holdings.len() {
                holdings.push(holding);
            }
            hands[at] += 1.0;
            holding_of.push(at);
        }

        let result = |row: Option<usize>, column: usize| {
            row.map_or(0.0, |row| f32::from(duel(names[row], names[column])))
        };
        let step = |row: usize| {
            let change = |column| result(Some(row), column) - result(row.checked_sub(1), column);
            (0..names.len()).map(|at| (at, change(at))).filter(|&(_, by)| by != 0.0).collect()
        };
        let steps = (0..names.len()).map(step).collect();
        Self {
            face_of,
            cards,
            holding_of,
            holdings: array::from_fn(|at| holdings[at]),
            hands,
            steps,
        }
    }

    /// Turns sums over the hands that hold each face into what one card of that face rules out.
    ///
    /// Every hand holds two cards, so a quarter of the grand total, less a card's own part, is
    /// that card's half of all that a hand with it can meet.
    fn halves<T: Real>(&self, by_face: &[T; FACES]) -> [T; FACES] {
        let lanes: [T; 4] = array::from_fn(|at| {
            (by_face[at] + by_face[at + 4]) + (by_face[at + 8] + by_face[at + 12])
        });
        let quarter = ((lanes[0] + lanes[2]) + (lanes[1] + lanes[3])) * T::from(0.25);
        array::from_fn(|face| quarter - by_face[face] * T::from(1.5 - 0.5 * self.cards[face]))
    }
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
        let all: T = range.iter().zip(self.cards).map(|(&reach, n)| reach * T::from(n)).sum();
        range.map(|own| (all - own) * T::from(SECOND_CARDS))
    }

    fn meet<T: Real>(&self, range: &[T; HOLDINGS]) -> [T; HOLDINGS] {
        let mut by_face = [T::default(); FACES];
        for ((holding, &reach), hands) in self.holdings.iter().zip(range).zip(self.hands) {
            holding.faces().into_iter().for_each(|face| by_face[face] += reach * T::from(hands));
        }
        let halves = self.halves(&by_face);
        // The hand itself was ruled out twice, once for each card.
        array::from_fn(|at| {
            let [first, second] = self.holdings[at].faces();
            halves[first] + halves[second] + range[at]
        })
    }

    fn showdown<T: Real>(&self, range: &[T; HOLDINGS]) -> [T; HOLDINGS] {
        let mut by_name = [[T::default(); FACES]; NAMES];
        for ((holding, &reach), hands) in self.holdings.iter().zip(range).zip(self.hands) {
            let by_face = &mut by_name[usize::from(holding.name)];
            holding.faces().into_iter().for_each(|face| by_face[face] += reach * T::from(hands));
        }
        let mut margin = [T::default(); FACES];
        let halves: [[T; FACES]; NAMES] = array::from_fn(|name| {
            for &(other, change) in &self.steps[name] {
                let by_face = &by_name[other];
                margin = array::from_fn(|face| margin[face] + by_face[face] * T::from(change));
            }
            self.halves(&margin)
        });
        array::from_fn(|at| {
            let holding = self.holdings[at];
            let (halves, [first, second]) = (&halves[usize::from(holding.name)], holding.faces());
            halves[first] + halves[second]
        })
    }

    fn spread<T: Real>(&self, range: &[T; FACES]) -> [T; HOLDINGS] {
        array::from_fn(|at| {
            let [first, second] = self.holdings[at].faces();
            range[first] + range[second]
        })
    }

    fn gather<T: Real>(&self, values: &[T; HOLDINGS]) -> [T; FACES] {
        let mut sums = [T::default(); FACES];
        for ((holding, &value), hands) in self.holdings.iter().zip(values).zip(self.hands) {
            for face in holding.faces() {
                sums[face] += value * T::from(hands / self.cards[face]);
            }
        }
        sums
    }

    fn mean(&self, values: &[f64; FACES]) -> f64 {
        let sum: f64 = values.iter().zip(self.cards).map(|(value, n)| value * f64::from(n)).sum();
        sum / (DECK * (DECK - 1)) as f64 / f64::from(SECOND_CARDS)
    }
}
