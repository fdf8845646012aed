//! What the other seats' plays say of their hands.

use arrayvec::ArrayVec;
use cards::hwatu::CardSet;
use parlor::Rng;
use rand::RngExt;

use super::{
    heuristics::with_doubling,
    network::{Network, portable_exp},
    utility::win_bonus,
};
use crate::rules::{Choices, Move, PastMove, PerSeat, Phase, Table, View, groups::BONUS};

/// A kind of opponent: a softmax of the network's advantages, mixed with random play. Which kind
/// is at the table is inferred along with its hand.
struct OpponentModel {
    prior: f32,
    /// As a share of the win bonus.
    temperature: f32,
    /// The share of its plays that are random. It keeps an odd one from misleading.
    epsilon: f32,
    /// Whether it weighs when to play a bonus card. Most people play one at once.
    times_bonus: bool,
}

const MODELS: [OpponentModel; 3] = [
    OpponentModel { prior: 0.35, temperature: 0.03, epsilon: 0.02, times_bonus: true },
    OpponentModel { prior: 0.55, temperature: 0.1, epsilon: 0.03, times_bonus: false },
    OpponentModel { prior: 0.1, temperature: 0.1, epsilon: 1.0, times_bonus: false },
];
/// How likely a seat is to keep back a shake, a bomb or a bonus card that its model would play.
const HOLDS_BACK: f32 = 0.05;

/// The other seats' plays, the latest first, each with the table that it was made at.
pub struct Evidence {
    plays: PerSeat<Vec<(Table, Move)>>,
}

impl Evidence {
    /// It winds the table back, as far as the network's features need. A stolen 피 stays with its
    /// present owner, which is near enough.
    pub fn of(view: &View) -> Self {
        let mut table = Table { phase: Phase::Play, ..view.table };
        let mut plays = PerSeat::<Vec<_>>::new(table.rules.players.count());
        // A turn that waits for a `take` is in the history, but is not counted yet.
        table.sides[table.to_move].turns +=
            u8::from(matches!(view.table.phase, Phase::Take { .. }));
        for &PastMove { seat, mv, floor, captured } in view.history.iter().rev() {
            if !mv.opens_turn() {
                continue;
            }
            (table.to_move, table.floor) = (seat, floor);
            for seat in table.seats() {
                table.sides[seat].captured &= captured;
                table.sides[seat].passed &= floor | captured;
            }
            let side = &mut table.sides[seat];

            side.turns = side.turns.saturating_sub((!mv.plays_bonus()).into());
            side.flips = match mv {
                Move::Bomb(_) => side.flips.saturating_sub(2),
                _ => side.flips + u8::from(mv == Move::Flip),
            };
            plays[seat].push((table, mv));
        }
        plays[view.seat].clear();
        Self { plays }
    }

    /// How likely the plays were, if the seats now hold `hands`.
    pub fn likelihood(&self, hands: &PerSeat<CardSet>, rng: &mut Rng) -> f32 {
        let seats = self.plays.iter().zip(hands.iter());
        seats.map(|(plays, &hand)| likelihood_of_seat(plays, hand, rng)).product()
    }
}

/// It walks back from the present `hand`, and so rebuilds the one that each play was made with.
fn likelihood_of_seat(plays: &[(Table, Move)], mut hand: CardSet, rng: &mut Rng) -> f32 {
    let mut by_model = MODELS.map(|model| model.prior);
    for &(ref table, mv) in plays {
        let was_hidden = CardSet::ALL - table.floor - table.captured();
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
        let chances = chances_of(mv, table, hand);
        by_model.iter_mut().zip(chances).for_each(|(so_far, chance)| *so_far *= chance);
    }
    by_model.iter().sum()
}

/// For each model, the chance that the seat to move makes `mv` with this hand.
fn chances_of(mv: Move, table: &Table, hand: CardSet) -> [f32; MODELS.len()] {
    let players = table.rules.players;
    let evaluation = Network::trained(players).evaluate(table, hand);
    let made = evaluation.advantage(mv);
    let lead = |other| (evaluation.advantage(other) - made) / win_bonus(players);
    let choices = Choices::new(table, table.to_move, hand);
    let plays = (choices.plays - BONUS).iter().map(Move::Play);
    let leads =
        ArrayVec::<_, 12>::from_iter(plays.chain(choices.flip.then_some(Move::Flip)).map(lead));
    let bonus_leads = ArrayVec::<_, 2>::from_iter((hand & BONUS).iter().map(Move::Play).map(lead));
    let passes_doubling = matches!(mv, Move::Play(card) if with_doubling(card, &choices) != mv);
    let at_random = 1.0 / (leads.len() + bonus_leads.len()) as f32;
    MODELS.map(|OpponentModel { temperature, epsilon, times_bonus, .. }| {
        let weighed = leads.iter().chain(bonus_leads.iter().filter(|_| times_bonus));
        let total: f32 = weighed.map(|lead| portable_exp(lead / temperature)).sum();
        let holds_back = passes_doubling || !(times_bonus || bonus_leads.is_empty());
        let by_softmax = if holds_back { HOLDS_BACK } else { 1.0 } / total;
        epsilon * at_random + (1.0 - epsilon) * by_softmax
    })
}

#[test]
fn the_table_winds_back_to_what_each_seat_saw() {
    use crate::rules::tests::{any_table, each_decision};

    let sight = |table: &Table| (table.floor, table.captured(), table.sides.map(|side| side.turns));
    let mut seen = Vec::new();
    each_decision(any_table, 0..60, |_, _, view| {
        seen.truncate(view.history.iter().filter(|past| past.mv.opens_turn()).count());
        for other in view.others() {
            let actual = seen.iter().rev().filter(|table: &&Table| table.to_move == other);
            let wound_back = Evidence::of(view).plays[other].clone();
            assert!(wound_back.iter().map(|(table, _)| sight(table)).eq(actual.map(sight)));
        }
        seen.extend((view.table.phase == Phase::Play).then_some(view.table));
    });
}
