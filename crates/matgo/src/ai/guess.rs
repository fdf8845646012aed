//! Guesses at the hidden cards, drawn in proportion to how well they explain the other seat's play.

use arrayvec::ArrayVec;
use cards::hwatu::{Card, CardSet};
use parlor::Rng;
use rand::{RngExt, seq::SliceRandom};

use super::instinct::{Instinct, Policy, Sight, odds};
use crate::rules::{
    Clue, Move, Pair, Pile, Round, View,
    groups::{BONUS, faces},
    other,
};

/// How many hands are weighed against the clues.
const HANDS: usize = 1_200;
/// The share of plays that are taken to follow no plan. It keeps an odd play from misleading.
const WHIM: f32 = 0.15;
/// Other players' tastes are not the instinct's, so its ratings are trusted only this far.
const TRUST: f32 = 0.5;
/// How likely a seat is to keep a bonus card back.
const KEEPS_BONUS: f32 = 0.05;

pub struct Guesser<'a> {
    view: &'a View,
    /// Hands that the other seat may hold, each with the running total of their likelihoods.
    hands: Vec<(CardSet, f32)>,
}

impl<'a> Guesser<'a> {
    pub fn new(view: &'a View, rng: &mut Rng) -> Self {
        let shown = view.theirs().shown;
        let mut hidden = Vec::from_iter(view.unseen() - shown);
        let count = view.hand_size(other(view.seat)) - shown.len();
        let mut total = 0.0;
        let hands = (0..HANDS).map(|_| {
            let hand = shown | CardSet::of(hidden.partial_shuffle(rng, count).0);
            total += likelihood(view, hand);
            (hand, total)
        });
        Self { view, hands: hands.collect() }
    }

    /// A whole round that agrees with the view.
    pub fn guess(&self, rng: &mut Rng) -> Round {
        let lot = rng.random::<f32>() * self.hands[HANDS - 1].1;
        let place = self.hands.partition_point(|&(_, total)| total < lot);
        let (view, (theirs, _)) = (self.view, self.hands[place]);
        let mut pile: Pile = [Card::BONUS_2; _];
        pile.iter_mut().zip(view.unseen() - theirs).for_each(|(place, card)| *place = card);
        pile[..view.table.pile.into()].shuffle(rng);
        let hands = Pair::from_fn(|seat| if seat == view.seat { view.hand } else { theirs });
        Round { table: view.table, hands, pile }
    }
}

/// How likely the other seat's plays were, if it now holds `hand`.
fn likelihood(view: &View, hand: CardSet) -> f32 {
    let clues = view.clues.as_slice();
    let keeps_bonus = !clues.is_empty() && !(hand & BONUS).is_empty();
    let mut likelihood = if keeps_bonus { KEEPS_BONUS } else { 1.0 };
    let (mut hand, mut turns_left) = (hand - BONUS, view.theirs().turns_left());
    for &Clue { floor, captured, mv } in clues.iter().rev() {
        let (mine, theirs) = (captured[other(view.seat)], captured[view.seat]);
        let was_hidden = CardSet::ALL - floor - mine - theirs;
        hand |= match mv {
            Move::Play(card) | Move::Shake(card) => {
                (was_hidden - hand).find(card).into_iter().collect()
            }
            Move::Bomb(month) => was_hidden & CardSet::month(month),
            _ => CardSet::EMPTY,
        };
        turns_left += 1;
        likelihood *= chance_of(mv, Sight { hand, floor, mine, theirs, turns_left });
    }
    likelihood
}

/// The chance that a seat with this sight makes `mv`.
fn chance_of(mv: Move, sight: Sight) -> f32 {
    let instinct = Instinct::new(sight, Policy::learned());
    let mut ratings: ArrayVec<f32, 11> =
        faces(sight.hand).iter().map(|card| instinct.rate_card(card)).collect();
    if mv == Move::Flip {
        ratings.push(instinct.rate_flip());
    }
    let made = instinct.rate(mv);
    let rivals: f32 = ratings.iter().map(|rating| odds(TRUST * (rating - made))).sum();
    WHIM / ratings.len() as f32 + (1.0 - WHIM) / rivals
}
