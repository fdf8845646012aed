//! The value of splitting, resplits included.
//!
//! A split hand is played as the same cards would be unsplit (the convention called CDZ-), and is
//! split again whenever it may be. With the play so fixed, the cards that other hands draw change
//! nothing on average. All that matters is what is known about them: which hands drew another card
//! of the pair. So one hand is valued a few times, with ever more cards of the pair taken out.

use std::array;

use super::{
    draws::Showdown,
    stock::{MAX_POINTS, Supply},
    tree::{Id, Node, Tree},
};
use crate::rules::{Action, Choices, Holding, MAX_HANDS, Pool, Value};

/// The numbers of further cards of the pair, from none up, that [`Split::ev`] can ask about.
const CASES: usize = 2 * MAX_HANDS - 3;

/// The hands that a pair splits into.
pub struct Split {
    card: Value,
    may_resplit: bool,
    /// By the number of further cards of the pair that other hands have drawn.
    hands: [OneHand; CASES],
    /// The cards that the hands draw from.
    shoe: Pool,
    /// The most points that one hand can draw.
    most_drawn: u16,
    /// Whether one hand and the dealer could empty the shoe.
    runs_out: bool,
}

/// One split hand before its second card, when it is not split again.
#[derive(Clone, Copy)]
struct OneHand {
    ev: f64,
    /// The chance that its second card makes a pair again.
    pair_chance: f64,
    /// The part of its value that comes from those cases.
    pair_share: f64,
}

impl Split {
    /// `lone` is the hand of `tree` that has one `card`: the other is still in its stock.
    pub fn new(tree: &Tree, lone: Id, card: Value, can_double: bool) -> Self {
        let (nodes, dealer) = (&tree.nodes, tree.dealer);
        let policy = Policy::new(tree, lone, card, can_double);
        let payoffs = policy.payoffs(tree, card);
        let ev = |id: Id, gone: usize| {
            let counted = |shoe| payoffs[id][gone] - dealer.counted(&shoe);
            left(&nodes[id], card, gone).map_or(0.0, counted)
        };
        let hands = array::from_fn(|gone| {
            let pair_chance = left(&nodes[lone], card, gone).map_or(0.0, |shoe| shoe.chance(card));
            let pair_ev = nodes[lone].after(card).map_or(0.0, |pair| ev(pair, gone));
            OneHand { ev: ev(lone, gone), pair_chance, pair_share: pair_chance * pair_ev }
        });
        let shoe = nodes[lone].stock.shoe.without(card);
        let highest = policy.drawing.iter().map(|&(id, _)| nodes[id].total.hard()).max();
        let player_runs_out =
            |id: Id| left(&nodes[id], card, 0).is_some_and(|shoe| shoe.size() <= 1);
        let dealer_runs_out = |id: Id| {
            left(&nodes[id], card, 0).is_some_and(|shoe| dealer.chance_to_run_out(&shoe) > 0.0)
        };
        Self {
            card,
            may_resplit: card != Value::Ace || dealer.rules.resplit_aces,
            hands,
            shoe,
            most_drawn: u16::from(highest.unwrap_or(0) + 10 - card.points()),
            runs_out: Supply::for_taking(MAX_POINTS, &shoe) != Supply::Ample
                && (policy.drawing.iter().any(|&(id, _)| player_runs_out(id))
                    || policy.ends.iter().copied().any(dealer_runs_out)),
        }
    }

    /// For `hands` hands that wait for their second card, if `resplits` more are allowed.
    pub(super) fn supply(&self, hands: usize, resplits: usize) -> Supply {
        let resplits = self.resplits(resplits).min(self.shoe.count(self.card).into()) as u16;
        let by_the_player =
            (hands as u16 + resplits) * self.most_drawn + resplits * u16::from(self.card.points());
        match self.runs_out || usize::from(self.shoe.size()) <= hands {
            true => Supply::Short,
            false => Supply::for_taking(by_the_player, &self.shoe),
        }
    }

    fn resplits(&self, allowed: usize) -> usize {
        if self.may_resplit { allowed } else { 0 }
    }

    /// The value of `hands` hands that wait for their second card, if `resplits` more are allowed.
    pub fn ev(&self, hands: usize, resplits: usize) -> f64 {
        self.ev_given(0, hands, self.resplits(resplits))
    }

    /// The same, when other hands have drawn `gone` more cards of the pair.
    fn ev_given(&self, gone: usize, hands: usize, resplits: usize) -> f64 {
        if hands == 0 {
            return 0.0;
        }
        let first = self.hands[gone];
        if resplits == 0 || first.pair_chance == 0.0 {
            return hands as f64 * first.ev;
        }
        let split_again = first.pair_chance * self.ev_given(gone + 1, hands + 1, resplits - 1);
        // The cases in which the first hand draws no pair are all cases, less those in which it does.
        let others = self.ev_given(gone, hands - 1, resplits)
            - first.pair_chance * self.ev_given(gone + 1, hands - 1, resplits);
        split_again + (first.ev - first.pair_share) + others
    }
}

/// What a split hand draws from, once the pair's other `card` and `gone` more of it are out.
fn left(node: &Node, card: Value, gone: usize) -> Option<Pool> {
    node.stock.shoe.less(gone as u8 + 1, card)
}

/// How a split hand is played.
struct Policy {
    /// The hands that hit or double, each before those that it can become.
    drawing: Vec<(Id, Action)>,
    /// The hands on which it can end, but for a bust.
    ends: Vec<Id>,
}

impl Policy {
    fn new(tree: &Tree, lone: Id, card: Value, can_double: bool) -> Self {
        let mut policy = Self { drawing: Vec::new(), ends: Vec::new() };
        let mut play_of = vec![None; tree.nodes.len()];
        let mut is_doubled = vec![false; tree.nodes.len()];
        let choices = |id: Id, drawn: Value| match id == lone {
            true => tree.dealer.rules.choices(Holding::new(card, true).plus(drawn), 2, can_double),
            false => Choices::default().set(Action::Hit, true),
        };
        play_of[lone] = Some(Action::Hit);
        for (id, node) in tree.nodes.iter().enumerate().skip(lone) {
            if is_doubled[id] || play_of[id] == Some(Action::Stay) {
                policy.ends.push(id);
            }
            let Some(play) = play_of[id].filter(|&play| play != Action::Stay) else { continue };
            policy.drawing.push((id, play));
            for (drawn, next) in node.draws() {
                match play {
                    Action::Double => is_doubled[next] = true,
                    _ => play_of[next] = Some(tree.evs[next].best(choices(id, drawn))),
                }
            }
        }
        policy
    }

    /// Each hand's first stake plus its gain, by the number of further cards of the pair gone.
    fn payoffs(&self, tree: &Tree, card: Value) -> Vec<[f64; CASES]> {
        let showdown = |&id: &Id| {
            let node = &tree.nodes[id];
            Some((id, Showdown { points: node.total.points, shoe: left(node, card, 0)? }))
        };
        let (ends, showdowns): (Vec<Id>, Vec<_>) = self.ends.iter().filter_map(showdown).unzip();
        let mut payoffs = vec![[0.0; CASES]; tree.nodes.len()];
        for (id, back) in ends.into_iter().zip(tree.dealer.payoffs_without(&showdowns, card)) {
            payoffs[id] = back;
        }
        // A doubled hand stays where another would draw on, so the doubles are valued first.
        let doubles = self.drawing.iter().filter(|(_, play)| *play == Action::Double);
        let hits = self.drawing.iter().filter(|(_, play)| *play == Action::Hit);
        for &(id, play) in doubles.chain(hits.rev()) {
            let (node, mut sums) = (&tree.nodes[id], [0.0; CASES]);
            let shoe = &node.stock.shoe;
            for (drawn, next) in node.draws() {
                let (copies, is_of_the_pair) =
                    (f64::from(shoe.count(drawn)), f64::from(drawn == card));
                sums = array::from_fn(|gone| {
                    sums[gone] + (copies - is_of_the_pair * (gone + 1) as f64) * payoffs[next][gone]
                });
            }
            let (cards, of_the_pair) = (f64::from(shoe.size()), usize::from(shoe.count(card)));
            payoffs[id] = array::from_fn(|gone| {
                let mean = sums[gone] / (cards - (gone + 1) as f64).max(1.0);
                match play {
                    _ if gone >= of_the_pair => 0.0,
                    Action::Double => {
                        2.0 * mean
                            - left(node, card, gone).map_or(0.0, |shoe| tree.dealer.counted(&shoe))
                    }
                    _ => mean,
                }
            });
        }
        payoffs
    }
}
