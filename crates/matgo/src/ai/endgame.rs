//! The last turns, solved exactly: expectimax over every way in which the unseen cards may lie.
//!
//! The result is the best response to rivals who play by the network. The seat's own later moves
//! are chosen once for all the rounds that it could not tell apart, so none of them sees a hidden
//! card.

use std::ops::Add;

use cards::hwatu::{Card, CardSet};
use parlor::{Rng, Seat};

use super::{
    belief::{known_hands, outside, sold_and_draws},
    evidence::Evidence,
    network::greedy,
    search::Estimate,
    utility::Expectation,
};
use crate::rules::{Move, PerSeat, Round, View};

/// The most determinizations that are solved. It takes in the last two or three turns.
const MAX_WORLDS: f64 = 5_040.0;

/// A determinization, with its probability.
type World = (Round, f32);

/// What the seat's later moves make the most of.
type Measure = fn(&Expectation) -> f32;

/// What is expected of each legal move, unless the unseen cards may lie in too many ways.
pub fn solve(view: &View, rng: &mut Rng, measure: Measure) -> Option<Vec<Estimate>> {
    let worlds = worlds(view, rng)?;
    let estimate = |mv| Estimate { mv, expected: expect(&worlds, mv, view.seat, measure) };
    Some(view.legal().into_iter().map(estimate).collect())
}

fn worlds(view: &View, rng: &mut Rng) -> Option<Vec<World>> {
    let known = known_hands(view);
    let concealed = |seat| view.table.hand_size(seat) - known[seat].len();
    let factorial = |count: usize| (1..=count).map(|factor| factor as f64).product::<f64>();
    let within_hands: f64 = view.others().map(|seat| factorial(concealed(seat))).product();
    if factorial(outside(view, &known).len()) / within_hands > MAX_WORLDS {
        return None;
    }
    let mut deals = vec![known];
    for seat in view.others() {
        let fill = |hands: &PerSeat<CardSet>| {
            let mut hands = *hands;
            subsets(outside(view, &hands), concealed(seat)).map(move |cards| {
                hands[seat] = known[seat] | cards;
                hands
            })
        };
        deals = deals.iter().flat_map(fill).collect();
    }
    let (sold, draws) = sold_and_draws(view);
    deals.retain(|hands| {
        view.others().all(|seat| ((hands[seat] - known[seat]) & sold).len() <= draws[seat])
    });
    let (mut worlds, evidence) = (Vec::new(), Evidence::of(view));
    for hands in deals {
        let round = Round { table: view.table, hands, pile: [Card::BONUS_2; _] };
        each_pile((round, evidence.likelihood(&hands, rng)), outside(view, &hands), &mut worlds);
    }
    let total: f32 = worlds.iter().map(|&(_, weight)| weight).sum();
    worlds.iter_mut().for_each(|(_, weight)| *weight /= total);
    Some(worlds)
}

/// Every way to pick `count` of a few `cards`.
fn subsets(cards: CardSet, count: usize) -> impl Iterator<Item = CardSet> {
    let masks = (0..1_u32 << cards.len()).filter(move |mask| mask.count_ones() as usize == count);
    masks.map(move |mask| {
        let picked = cards.iter().enumerate().filter(|(at, _)| mask >> at & 1 == 1);
        picked.map(|(_, card)| card).collect()
    })
}

/// Adds `world` with the cards that are `left` at the bottom of its pile, in every order.
fn each_pile(mut world: World, left: CardSet, worlds: &mut Vec<World>) {
    if left.is_empty() {
        worlds.push(world);
    }
    for card in left {
        world.0.pile[left.len() - 1] = card;
        each_pile(world, left - card, worlds);
    }
}

/// The weighted sum of what `seat` gets from `mv` and its best play afterwards.
fn expect(worlds: &[World], mv: Move, seat: Seat, measure: Measure) -> Expectation {
    let mut sum = Expectation::default();
    let mut information_sets: Vec<Vec<World>> = Vec::new();
    for &(mut round, weight) in worlds {
        play_until_choice(&mut round, mv, seat);
        if round.table.ending().is_some() {
            sum = sum + Expectation::of(&round.table, seat) * weight;
            continue;
        }
        let looks_alike = |(other, _): &World| {
            other.table == round.table && other.hands[seat] == round.hands[seat]
        };
        match information_sets.iter_mut().find(|set| looks_alike(&set[0])) {
            Some(set) => set.push((round, weight)),
            None => information_sets.push(vec![(round, weight)]),
        }
    }
    let best_in = |set: &Vec<World>| {
        let each = set[0].0.legal().into_iter().map(|mv| expect(set, mv, seat, measure));
        each.max_by(|a, b| measure(a).total_cmp(&measure(b))).unwrap_or_default()
    };
    sum + information_sets.iter().map(best_in).fold(Expectation::default(), Add::add)
}

/// Makes `mv`, and plays on until the round ends or `seat` has more than one move.
fn play_until_choice(round: &mut Round, mut mv: Move, seat: Seat) {
    loop {
        round.apply(mv, &mut ()).expect("only legal moves are tried");
        let to_move = round.table.to_move;
        if round.table.ending().is_some() || (to_move == seat && round.legal().len() > 1) {
            return;
        }
        mv = greedy(&round.table, round.hand());
    }
}
