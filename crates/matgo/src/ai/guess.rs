//! Guesses at the hidden cards, drawn in proportion to how well they explain the other seat's play.

use arrayvec::ArrayVec;
use cards::hwatu::{Card, CardSet};
use parlor::{Rng, Seat};
use rand::{RngExt, seq::SliceRandom};

use super::{
    boldest,
    instinct::{Instinct, Network, odds},
};
use crate::rules::{
    BySeat, Choices, Move, PastPlay, Phase, Pile, Round, Table, View, groups::BONUS,
};

/// How many hands are weighed against the clues.
const HANDS: usize = 1_000;
/// A kind of opponent. Which kind it is at the table is weighed along with its hand.
struct Manner {
    /// The share of opponents that are of this kind.
    share: f32,
    /// By about how many points its ratings differ from the instinct's.
    taste: f32,
    /// The share of its plays that follow no plan. It keeps an odd play from misleading.
    whim: f32,
}

const MANNERS: [Manner; 3] = [
    Manner { share: 0.35, taste: 2.5, whim: 0.02 },
    Manner { share: 0.55, taste: 7.0, whim: 0.03 },
    Manner { share: 0.1, taste: 7.0, whim: 1.0 },
];
/// How likely a seat with a plan is to keep back a bonus card, a shake or a bomb.
const HOLDS_BACK: f32 = 0.05;

pub struct Guesser<'a> {
    view: &'a View,
    /// Hands that the seats may hold, each with the running total of their likelihoods.
    hands: Vec<(BySeat<CardSet>, f32)>,
}

impl<'a> Guesser<'a> {
    pub fn new(view: &'a View, rng: &mut Rng) -> Self {
        let shown = view.table.sides.map(|side| side.shown);
        let mut hidden =
            Vec::from_iter(shown.iter().fold(view.unseen(), |left, &cards| left - cards));
        let mut total = 0.0;
        let hands = (0..HANDS).map(|_| {
            let (mut hands, mut left, mut chance) = (shown, &mut hidden[..], 1.0);
            hands[view.seat] = view.hand;
            for seat in view.others() {
                let dealt;
                (dealt, left) =
                    left.partial_shuffle(rng, view.table.hand_size(seat) - shown[seat].len());
                hands[seat] |= CardSet::of(dealt);
                chance *= likelihood(view, seat, hands[seat], rng);
            }
            total += chance;
            (hands, total)
        });
        Self { view, hands: hands.collect() }
    }

    /// A whole round that agrees with the view.
    pub fn guess(&self, rng: &mut Rng) -> Round {
        let lot = rng.random::<f32>() * self.hands[HANDS - 1].1;
        let place = self.hands.partition_point(|&(_, total)| total < lot);
        let (view, (hands, _)) = (self.view, self.hands[place]);
        let mut pile: Pile = [Card::BONUS_2; _];
        let left = hands.iter().fold(view.unseen(), |left, &hand| left - hand);
        pile.iter_mut().zip(left).for_each(|(place, card)| *place = card);
        pile[..view.table.pile.into()].shuffle(rng);
        Round { table: view.table, hands, pile }
    }
}

/// How likely the plays of `seat` were, if it now holds `hand`. It walks them back from the
/// latest, and so rebuilds the hand from which each was made.
fn likelihood(view: &View, seat: Seat, mut hand: CardSet, rng: &mut Rng) -> f32 {
    let mut table = Table { to_move: seat, phase: Phase::Play, ..view.table };
    let mut by_manner = MANNERS.map(|manner| manner.share);
    let plays = view.history.plays().iter().filter(|play| play.seat == seat);
    for &PastPlay { floor, captured, mv, .. } in plays.rev() {
        let was_hidden = CardSet::ALL - floor - captured;
        match mv {
            Move::Play(bonus) if BONUS.contains(bonus) => {
                // Any card of the hand may be the one that it drew.
                let drawn = hand.iter().nth(rng.random_range(0..hand.len().max(1) as u32) as usize);
                hand = (hand - CardSet::from_iter(drawn)) | bonus;
                continue;
            }
            Move::Play(card) | Move::Shake(card) => {
                hand |= CardSet::from_iter((was_hidden - hand).find(card));
            }
            Move::Bomb(month) => hand |= was_hidden & CardSet::month(month),
            _ => {}
        }
        table.floor = floor;
        for seat in table.seats() {
            let side = &mut table.sides[seat];
            (side.captured, side.turns) = (side.captured & captured, side.turns.saturating_sub(1));
        }
        let choices = Choices { flip: mv == Move::Flip, ..Choices::new(&table, seat, hand) };
        let chances = chances_of(mv, &Network::learned().instinct(&table, hand), choices);
        by_manner.iter_mut().zip(chances).for_each(|(so_far, chance)| *so_far *= chance);
    }
    by_manner.iter().sum()
}

/// For each manner, the chance that a seat with this instinct and these choices makes `mv`.
fn chances_of(mv: Move, instinct: &Instinct, choices: Choices) -> [f32; MANNERS.len()] {
    let plays = (choices.plays - BONUS).iter().map(Move::Play);
    let (rivals, made) = (plays.chain(choices.flip.then_some(Move::Flip)), instinct.rate(mv));
    let leads = ArrayVec::<_, 12>::from_iter(rivals.map(|rival| instinct.rate(rival) - made));
    let holds_back = !(choices.plays & BONUS).is_empty()
        || matches!(mv, Move::Play(card) if boldest(card, &choices) != mv);
    let at_random = 1.0 / (choices.plays.len() + usize::from(choices.flip)) as f32;
    MANNERS.map(|Manner { taste, whim, .. }| {
        let rivals: f32 = leads.iter().map(|lead| odds(lead / taste)).sum();
        let by_plan = if holds_back { HOLDS_BACK } else { 1.0 } / rivals;
        whim * at_random + (1.0 - whim) * by_plan
    })
}
