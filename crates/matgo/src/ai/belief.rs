//! Determinizations: whole rounds that agree with a view, drawn by importance sampling in
//! proportion to how well their hidden hands explain what the other seats played.

use arrayvec::ArrayVec;
use cards::hwatu::{Card, CardSet};
use parlor::{Rng, Seat};
use rand::{RngExt, seq::SliceRandom};

use super::{
    heuristics::with_doubling,
    network::{Evaluation, Network, portable_exp},
    utility::win_bonus,
};
use crate::rules::{
    BySeat, Choices, Move, PastPlay, Phase, Pile, Round, Table, View, groups::BONUS,
};

/// A kind of opponent: a softmax of the network's advantages, mixed with random play. Which kind
/// is at the table is inferred along with its hand.
struct OpponentModel {
    prior: f32,
    /// As a share of the win bonus.
    temperature: f32,
    /// The share of its plays that are random. It keeps an odd play from misleading.
    epsilon: f32,
}

const MODELS: [OpponentModel; 3] = [
    OpponentModel { prior: 0.35, temperature: 0.055, epsilon: 0.02 },
    OpponentModel { prior: 0.55, temperature: 0.155, epsilon: 0.03 },
    OpponentModel { prior: 0.1, temperature: 0.155, epsilon: 1.0 },
];
/// How likely a seat is to keep back a bonus card, a shake or a bomb, when it is not playing at random.
const HOLDS_BACK: f32 = 0.05;

pub struct Belief<'a> {
    view: &'a View,
    /// What the seats may hold, each with the running total of the likelihoods.
    particles: Vec<(BySeat<CardSet>, f32)>,
}

impl<'a> Belief<'a> {
    /// It weighs `count` ways to fill the hands.
    pub fn new(view: &'a View, count: usize, rng: &mut Rng) -> Self {
        let known = known_hands(view);
        let mut hidden = Vec::from_iter(outside(view, &known));
        let mut total = 0.0;
        let particles = (0..count).map(|_| {
            let (mut hands, mut left) = (known, &mut hidden[..]);
            for seat in view.others() {
                let concealed = view.table.hand_size(seat) - known[seat].len();
                let dealt;
                (dealt, left) = left.partial_shuffle(rng, concealed);
                hands[seat] |= CardSet::of(dealt);
            }
            total += likelihood(view, &hands, rng);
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

/// The viewer's hand, and what the others have shown of theirs.
pub fn known_hands(view: &View) -> BySeat<CardSet> {
    let mut hands = view.table.sides.map(|side| side.shown);
    hands[view.seat] = view.hand;
    hands
}

/// The unseen cards that are in none of `hands`.
pub fn outside(view: &View, hands: &BySeat<CardSet>) -> CardSet {
    hands.iter().fold(view.unseen(), |left, &hand| left - hand)
}

/// How likely the other seats' plays were, if they now hold `hands`.
pub fn likelihood(view: &View, hands: &BySeat<CardSet>, rng: &mut Rng) -> f32 {
    view.others().map(|seat| likelihood_of_seat(view, seat, hands[seat], rng)).product()
}

/// It walks the plays back from the latest, and so rebuilds the hand from which each was made.
fn likelihood_of_seat(view: &View, seat: Seat, mut hand: CardSet, rng: &mut Rng) -> f32 {
    let players = view.table.rules.players;
    let mut table = Table { to_move: seat, phase: Phase::Play, ..view.table };
    let mut by_model = MODELS.map(|model| model.prior);
    let plays = view.history.plays().into_iter().filter(|play| play.seat == seat);
    for PastPlay { floor, captured, mv, .. } in plays.rev() {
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
        // A stolen 피 is left with its present owner, which is near enough.
        table.floor = floor;
        for seat in table.seats() {
            let side = &mut table.sides[seat];
            (side.captured, side.turns) = (side.captured & captured, side.turns.saturating_sub(1));
        }
        let choices = Choices { flip: mv == Move::Flip, ..Choices::new(&table, seat, hand) };
        let evaluation = Network::trained(players).evaluate(&table, hand);
        let chances = chances_of(mv, &evaluation, choices, win_bonus(players));
        by_model.iter_mut().zip(chances).for_each(|(so_far, chance)| *so_far *= chance);
    }
    by_model.iter().sum()
}

/// For each model, the chance that a seat with these choices makes `mv`.
fn chances_of(
    mv: Move,
    evaluation: &Evaluation,
    choices: Choices,
    win_bonus: f32,
) -> [f32; MODELS.len()] {
    let plays = (choices.plays - BONUS).iter().map(Move::Play);
    let made = evaluation.advantage(mv);
    let lead = |other| (evaluation.advantage(other) - made) / win_bonus;
    let leads =
        ArrayVec::<_, 12>::from_iter(plays.chain(choices.flip.then_some(Move::Flip)).map(lead));
    let holds_back = !(choices.plays & BONUS).is_empty()
        || matches!(mv, Move::Play(card) if with_doubling(card, &choices) != mv);
    let at_random = 1.0 / (choices.plays.len() + usize::from(choices.flip)) as f32;
    MODELS.map(|OpponentModel { temperature, epsilon, .. }| {
        let total: f32 = leads.iter().map(|lead| portable_exp(lead / temperature)).sum();
        let by_softmax = if holds_back { HOLDS_BACK } else { 1.0 } / total;
        epsilon * at_random + (1.0 - epsilon) * by_softmax
    })
}
