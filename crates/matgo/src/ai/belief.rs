//! Determinizations: whole rounds that agree with a view, drawn by importance sampling in
//! proportion to how well their hidden hands explain what the other seats did.

use cards::hwatu::{Card, CardSet};
use parlor::Rng;
use rand::{RngExt, seq::SliceRandom};

use super::evidence::Evidence;
use crate::rules::{PerSeat, Pile, Round, View};

pub struct Belief<'a> {
    view: &'a View,
    /// What the seats may hold, each with the running total of the likelihoods.
    particles: Vec<(PerSeat<CardSet>, f32)>,
}

impl<'a> Belief<'a> {
    /// It weighs `count` ways to fill the hands.
    pub fn new(view: &'a View, count: usize, rng: &mut Rng) -> Self {
        let (known, evidence) = (known_hands(view), Evidence::of(view));
        let (sold, draws) = sold_and_draws(view);
        let mut hidden = Vec::from_iter(outside(view, &known) - sold);
        let mut total = 0.0;
        let particles = (0..count).map(|_| {
            let (mut hands, mut left) = (known, &mut hidden[..]);
            let missing = |seat, held: CardSet| view.table.hand_size(seat) - held.len();
            for seat in view.others() {
                let dealt;
                (dealt, left) = left
                    .partial_shuffle(rng, missing(seat, known[seat]).saturating_sub(draws[seat]));
                hands[seat] |= CardSet::of(dealt);
            }
            for seat in view.others().filter(|&seat| draws[seat] > 0) {
                let mut pile = Vec::from_iter(outside(view, &hands));
                let drawn = pile.partial_shuffle(rng, missing(seat, hands[seat])).0;
                hands[seat] |= CardSet::of(drawn);
            }
            total += evidence.likelihood(&hands, rng);
            (hands, total)
        });
        Self { view, particles: particles.collect() }
    }

    pub fn determinize(&self, rng: &mut Rng) -> Round {
        let lot = rng.random::<f32>() * self.particles.last().map_or(0.0, |&(_, total)| total);
        let (hands, _) = self.particles[self.particles.partition_point(|&(_, total)| total < lot)];
        let mut pile: Pile = [Card::BONUS_2; _];
        pile.iter_mut().zip(outside(self.view, &hands)).for_each(|(place, card)| *place = card);
        pile[..self.view.table.pile.into()].shuffle(rng);
        Round { table: self.view.table, hands, pile }
    }
}

/// The unseen cards that a seller showed, and how many of them each seat may hold: they went into
/// the pile, from which only a bonus card draws.
pub fn sold_and_draws(view: &View) -> (CardSet, PerSeat<usize>) {
    let (sold, mut draws) =
        (view.seating.sold() & view.unseen(), PerSeat::new(view.table.sides.len()));
    for past in view.history.iter().filter(|_| !sold.is_empty()) {
        draws[past.seat] += usize::from(past.mv.plays_bonus());
    }
    (sold, draws)
}

/// The viewer's hand, and what the others have shown of theirs.
pub fn known_hands(view: &View) -> PerSeat<CardSet> {
    let mut hands = view.table.sides.map(|side| side.shown);
    hands[view.seat] = view.hand;
    hands
}

/// The unseen cards that are in none of `hands`.
pub fn outside(view: &View, hands: &PerSeat<CardSet>) -> CardSet {
    hands.iter().fold(view.unseen(), |left, &hand| left - hand)
}
