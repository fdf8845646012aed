//! What each holding is worth against a whole range of them, in time linear in their number.
//!
//! A range gives, for each face or holding, the chance that one such hand has come this way.

use std::array;

use cards::hwatu::Card;
use parlor::Seat;

use super::{
    isomorphism::{FACES, HOLDINGS, ISOMORPHISM},
    lanes::{Real, side_by_side},
    tree::Bonuses,
};
use crate::ai::equity::Class;

/// The cards of a game, as the solver needs them. Values are summed over deals, not averaged.
pub trait Matchups {
    /// How much of a range of first cards each first card can meet.
    fn meet_first<T: Real>(&self, range: &[T; FACES]) -> [T; FACES];
    /// How much of a range each holding can meet.
    fn meet<T: Real>(&self, range: &[T; HOLDINGS]) -> [T; HOLDINGS];
    /// How much of a range each holding of `seat` beats, less what beats it.
    fn showdown<T: Real>(&self, seat: Seat, range: &[T; HOLDINGS]) -> [T; HOLDINGS];
    /// For each showdown's range and rates, the 땡값 that each holding of `seat` takes less what
    /// it pays. It is empty in a game without.
    fn bonuses<T: Real>(
        &self,
        _seat: Seat,
        _ranges: &[[T; HOLDINGS]],
        _rates: impl Iterator<Item = Bonuses> + Clone,
    ) -> Vec<[T; HOLDINGS]> {
        Vec::new()
    }
    /// The range of holdings that a range of first cards becomes.
    fn spread<T: Real>(&self, range: &[T; FACES]) -> [T; HOLDINGS];
    /// The value of each first card, from those of the holdings that it may become.
    fn gather<T: Real>(&self, values: &[T; HOLDINGS]) -> [T; FACES];
    /// The mean over all deals of a value for each first card.
    fn mean(&self, values: &[f64; FACES]) -> f64;
}

/// Seotda's twenty cards, less any that lie face up.
pub struct Hwatu {
    /// How many cards show each face.
    cards: [f32; FACES],
    /// How many there are in all.
    deck: f32,
    holdings: [Holding; HOLDINGS],
    /// How each seat's holdings fare against the other's.
    rankings: [Ranking; 2],
    /// By seat, under 땡값.
    bonuses: Option<[BonusRanking; 2]>,
}

/// The showdowns that one seat wins with a hand that is paid 땡값.
struct BonusRanking {
    /// The tenths that each of its holdings is paid.
    tenths: [usize; HOLDINGS],
    /// Those showdowns, from its own side and from the other seat's.
    wins: Ranking,
    losses: Ranking,
}

struct Ranking {
    /// In an order in which each fares much like the one before.
    groups: Vec<Group>,
    /// How a holding fares against the same hole cards in the other seat, unless that is a draw.
    mirrors: Vec<(usize, f32)>,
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

/// The holdings that make one class of hand.
struct Group {
    holdings: Vec<Holding>,
    /// The holdings against which it fares otherwise than the group before, counted by how much.
    changes: Vec<Holding>,
}

impl Holding {
    #[inline(always)]
    fn at(self) -> usize {
        self.at.into()
    }

    /// The remainders change nothing, but spare the inner loops their bounds checks.
    #[inline(always)]
    fn faces(self) -> [usize; 2] {
        [usize::from(self.faces[0]) % FACES, usize::from(self.faces[1]) % FACES]
    }

    fn times(self, factor: f32) -> Self {
        Self { hands: self.hands * factor, blocked: self.blocked.map(|n| n * factor), ..self }
    }
}

/// A sum over a range, and the part of it that one card of each face rules out.
#[derive(Default)]
struct RangeSum<T> {
    total: T,
    blocked: [T; FACES],
}

impl<T: Real> RangeSum<T> {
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
    /// The cards of a deal in which the two seats have these faces up, or none.
    pub fn new(face_up: Option<[usize; 2]>, ttaeng: bool) -> Self {
        let mut cards = [0.0; FACES];
        Card::seotda().for_each(|card| cards[ISOMORPHISM.face(card)] += 1.0);
        face_up.iter().flatten().for_each(|&face| cards[face] -= 1.0);
        let holdings = array::from_fn(|at| {
            let faces @ [first, second] = ISOMORPHISM.faces_of_holding[at];
            let hands = match first == second {
                true => cards[first] * (cards[first] - 1.0) / 2.0,
                false => cards[first] * cards[second],
            };
            let blocked = faces.map(|face| hands / f32::max(cards[face], 1.0));
            Holding { at: at as u8, faces: faces.map(|face| face as u8), hands, blocked }
        });
        let [first, second] = [0, 1].map(|seat| {
            let face_up = face_up.map(|faces| ISOMORPHISM.cards[faces[seat]]);
            array::from_fn(|at| Class::played(face_up, ISOMORPHISM.hands[at]))
        });
        let sides = [(&first, &second), (&second, &first)];
        let is_paid = |own: Class, other| own.against(other).win * f64::from(own.tenths() > 0);
        let bonus = |(own, other): (&[Class; HOLDINGS], _)| BonusRanking {
            tenths: own.map(Class::tenths),
            wins: Ranking::new(&holdings, own, other, is_paid),
            losses: Ranking::new(&holdings, other, own, |other, own| is_paid(own, other)),
        };
        let rankings = sides.map(|(own, other)| Ranking::new(&holdings, own, other, Class::margin));
        let bonuses = ttaeng.then(|| sides.map(bonus));
        Self { cards, deck: cards.iter().sum(), holdings, rankings, bonuses }
    }

    /// The ways to deal both seats' last cards.
    fn second_cards(&self) -> f32 {
        (self.deck - 2.0) * (self.deck - 3.0)
    }
}

impl Ranking {
    fn new(
        holdings: &[Holding],
        own: &[Class; HOLDINGS],
        other: &[Class; HOLDINGS],
        result: impl Fn(Class, Class) -> f64,
    ) -> Self {
        let result = |own, other| result(own, other) as f32;
        let mut classes = own.to_vec();
        // A 구사 loses to little and beats nothing, so it is most like the lowest hand.
        classes.sort_by_key(|class| (!class.is_gusa(), class.index()));
        classes.dedup();
        let possible = || holdings.iter().copied().filter(|holding| holding.hands > 0.0);
        let group = |at: usize| {
            let before = |other| at.checked_sub(1).map_or(0.0, |row| result(classes[row], other));
            let change = |it: Holding| result(classes[at], other[it.at()]) - before(other[it.at()]);
            let changes = possible().filter(|&it| change(it) != 0.0).map(|it| it.times(change(it)));
            let holdings = possible().filter(|it| own[it.at()] == classes[at]);
            Group { holdings: holdings.collect(), changes: changes.collect() }
        };
        let mirrors = possible().map(|it| (it.at(), result(own[it.at()], other[it.at()])));
        Self {
            groups: (0..classes.len()).map(group).collect(),
            mirrors: mirrors.filter(|&(_, result)| result != 0.0).collect(),
        }
    }

    /// The sum of each holding's results against a range.
    fn results<T: Real>(&self, range: &[T; HOLDINGS]) -> [T; HOLDINGS] {
        let (mut margin, mut values) = (RangeSum::default(), [T::default(); HOLDINGS]);
        for group in &self.groups {
            margin.add(&group.changes, range);
            group.holdings.iter().for_each(|&own| values[own.at()] = margin.apart_from(own));
        }
        self.mirrors.iter().for_each(|&(at, result)| values[at] += range[at] * T::from(result));
        values
    }
}

impl Matchups for Hwatu {
    fn meet_first<T: Real>(&self, range: &[T; FACES]) -> [T; FACES] {
        let mut all = T::default();
        range.iter().zip(self.cards).for_each(|(&reach, n)| all += reach * T::from(n));
        range.map(|own| (all - own) * T::from(self.second_cards()))
    }

    fn meet<T: Real>(&self, range: &[T; HOLDINGS]) -> [T; HOLDINGS] {
        let (mut all, mut values) = (RangeSum::default(), *range);
        all.add(&self.holdings, range);
        values.iter_mut().zip(&self.holdings).for_each(|(own, &held)| *own += all.apart_from(held));
        values
    }

    fn showdown<T: Real>(&self, seat: Seat, range: &[T; HOLDINGS]) -> [T; HOLDINGS] {
        self.rankings[seat.index()].results(range)
    }

    fn bonuses<T: Real>(
        &self,
        seat: Seat,
        ranges: &[[T; HOLDINGS]],
        rates: impl Iterator<Item = Bonuses> + Clone,
    ) -> Vec<[T; HOLDINGS]> {
        let Some(sides) = &self.bonuses else { return Vec::new() };
        let (own, other) = (&sides[seat.index()], &sides[seat.next(2).index()]);
        let charged = |(range, rates): (&[T; HOLDINGS], Bonuses)| {
            array::from_fn(|at| range[at] * T::from(rates[other.tenths[at]]))
        };
        let (mut taken, mut paid) =
            (ranges.to_vec(), ranges.iter().zip(rates.clone()).map(charged).collect());
        side_by_side(&mut taken, |ranges| own.wins.results(ranges));
        side_by_side(&mut paid, |ranges| other.losses.results(ranges));
        for ((taken, paid), rates) in taken.iter_mut().zip(&paid).zip(rates) {
            (0..HOLDINGS)
                .for_each(|at| taken[at] = taken[at] * T::from(rates[own.tenths[at]]) - paid[at]);
        }
        taken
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
        sum / f64::from(self.deck * (self.deck - 1.0) * self.second_cards())
    }
}
