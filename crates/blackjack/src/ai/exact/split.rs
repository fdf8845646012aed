//! The worth of splitting, resplits included.
//!
//! A split hand is played as the same cards would be unsplit (the convention called CDZ-), and is
//! split again whenever it may be. With the play so fixed, the cards that other hands draw change
//! nothing on average. All that matters is what is known about them: which hands drew another card
//! of the pair. So one hand is valued a few times, with ever more cards of the pair taken out.

use super::{
    Stock,
    tree::{Id, Node, Tree},
};
use crate::rules::{Action, Choices, Holding, Value};

/// The hands that a pair splits into.
pub struct Split<'a> {
    tree: &'a Tree,
    card: Value,
    /// The hands that can come up, each with its play. The first is the lone card.
    plays: Vec<(Id, Action)>,
    /// The hands on which a split hand can end.
    ends: Vec<Id>,
    /// By the number of further cards of the pair that other hands have drawn.
    hands: Vec<OneHand>,
    /// Whether a hand and the dealer could empty the shoe.
    pub runs_out: bool,
}

/// One split hand before its second card, when it is not split again.
#[derive(Clone, Copy, Default)]
struct OneHand {
    worth: f64,
    /// The chance that its second card makes a pair again.
    pair_chance: f64,
    /// The part of its worth that comes from those cases.
    pair_share: f64,
}

impl<'a> Split<'a> {
    /// `lone` is the hand of `tree` that has one `card`: the other is still in its stock.
    pub fn new(tree: &'a Tree, lone: Id, card: Value, can_double: bool) -> Self {
        let mut play_of = vec![None; tree.nodes.len()];
        let mut is_end = vec![false; tree.nodes.len()];
        let only_hit = Choices::default().set(Action::Hit, true);
        let mut plays = Vec::new();
        play_of[lone] = Some(Action::Hit);
        for id in lone..tree.nodes.len() {
            let Some(play) = play_of[id] else { continue };
            plays.push((id, play));
            is_end[id] |= play == Action::Stay;
            for drawn in Value::ALL.into_iter().filter(|_| play != Action::Stay) {
                let Some(next) = tree.nodes[id].after(drawn) else { continue };
                if play == Action::Double {
                    is_end[next] = true;
                } else if id == lone {
                    let hand = Holding::new(card, true).plus(drawn);
                    play_of[next] =
                        Some(tree.worths[next].best(tree.rules.choices(hand, 2, can_double)));
                } else {
                    play_of[next] = Some(tree.worths[next].best(only_hit));
                }
            }
        }
        let ends = (lone..tree.nodes.len()).filter(|&id| is_end[id]).collect();
        Self { tree, card, plays, ends, hands: Vec::new(), runs_out: false }
    }

    /// The worth of `hands` hands that wait for their second card, if `resplits` more are allowed.
    pub fn worth(&mut self, hands: usize, resplits: usize) -> f64 {
        let barred = self.card == Value::Ace && !self.tree.rules.resplit_aces;
        self.worth_given(0, hands, if barred { 0 } else { resplits })
    }

    /// The same, when other hands have drawn `gone` more cards of the pair.
    fn worth_given(&mut self, gone: usize, hands: usize, resplits: usize) -> f64 {
        if hands == 0 {
            return 0.0;
        }
        let first = self.one_hand(gone);
        if resplits == 0 || first.pair_chance == 0.0 {
            return hands as f64 * first.worth;
        }
        let split_again = first.pair_chance * self.worth_given(gone + 1, hands + 1, resplits - 1);
        // The cases in which the first hand draws no pair are all cases, less those in which it does.
        let others = self.worth_given(gone, hands - 1, resplits)
            - first.pair_chance * self.worth_given(gone + 1, hands - 1, resplits);
        split_again + (first.worth - first.pair_share) + others
    }

    fn one_hand(&mut self, gone: usize) -> OneHand {
        while self.hands.len() <= gone {
            let hand = self.play_without(self.hands.len() as u8 + 1);
            self.hands.push(hand);
        }
        self.hands[gone]
    }

    /// Plays one hand from a shoe that lacks `copies` of the pair's card.
    fn play_without(&mut self, copies: u8) -> OneHand {
        let (tree, card) = (self.tree, self.card);
        let stock_of = |node: &Node| {
            node.stock.shoe.less(copies, card).map(|shoe| Stock { shoe, ..node.stock })
        };
        let (ends, stocks): (Vec<Id>, Vec<Stock>) =
            self.ends.iter().filter_map(|&id| Some((id, stock_of(&tree.nodes[id])?))).unzip();
        let (finals, stranded) = tree.dealer.finals(&stocks);
        self.runs_out |= stranded;
        let mut staying = vec![0.0; tree.nodes.len()];
        for ((id, stock), finals) in ends.into_iter().zip(&stocks).zip(&finals) {
            staying[id] = tree.stay(tree.nodes[id].total, stock, finals);
        }
        let mut playing = vec![0.0; tree.nodes.len()];
        for &(id, play) in self.plays.iter().rev() {
            let node = &tree.nodes[id];
            let Some(stock) = stock_of(node) else { continue };
            self.runs_out |= play != Action::Stay && stock.is_down_to_the_hole();
            playing[id] = match play {
                Action::Hit => tree.draw(node, &stock, |next| [playing[next]])[0],
                Action::Double => 2.0 * tree.draw(node, &stock, |next| [staying[next]])[0],
                _ => staying[id],
            };
        }
        let (lone, _) = self.plays[0];
        let node = &tree.nodes[lone];
        let pair_chance = stock_of(node).map_or(0.0, |stock| stock.shoe.chance(card));
        let pair_share = node.after(card).map_or(0.0, |pair| pair_chance * playing[pair]);
        OneHand { worth: playing[lone], pair_chance, pair_share }
    }
}
