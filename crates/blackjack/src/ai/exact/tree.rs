//! Every hand that some first cards can grow into, and what each is worth against one up card.
//!
//! The hole card is as good as the next card of the shoe, so it is drawn last here. Under a peek,
//! the cases in which it makes a natural count as 0 and are not yet divided out. That keeps every
//! worth a plain average over the cards to come, and it weighs the player's own draws rightly.

use std::collections::HashMap;

use super::{
    Stock,
    card_set::CardSet,
    dealer::{Dealer, Finals},
};
use crate::rules::{Action, Choices, Pool, Rules, Total, Value};

/// A hand's place in its [`Tree`]. A hand comes before all that it can grow into.
pub type Id = usize;

/// A hand, in whichever order its cards came.
#[derive(Clone, Copy)]
pub struct Node {
    pub total: Total,
    pub stock: Stock,
    /// The hand after each card, or 0 if that card busts it or cannot come.
    next: [u32; 10],
}

impl Node {
    pub fn after(&self, card: Value) -> Option<Id> {
        Some(self.next[card.index()] as Id).filter(|&id| id != 0)
    }
}

/// What a hand is worth for each way of playing it, per chip of its first stake.
#[derive(Clone, Copy, Default)]
pub struct Worth {
    pub stay: f64,
    /// With the best hit or stay afterwards.
    pub hit: f64,
    pub double: f64,
}

impl Worth {
    pub fn of(&self, action: Action) -> f64 {
        match action {
            Action::Hit => self.hit,
            Action::Double => self.double,
            _ => self.stay,
        }
    }

    /// The best of staying, and of hitting and doubling as far as `choices` has them.
    pub fn best(&self, choices: Choices) -> Action {
        let others = [Action::Hit, Action::Double].into_iter().filter(|&other| choices.has(other));
        others.fold(
            Action::Stay,
            |best, other| if self.of(other) > self.of(best) { other } else { best },
        )
    }
}

pub struct Tree {
    pub rules: Rules,
    pub up: Value,
    pub nodes: Vec<Node>,
    pub worths: Vec<Worth>,
    /// Whether some way of playing empties the shoe before the round is over.
    pub runs_out: bool,
    pub(super) dealer: Dealer,
    /// How the dealer ends if the root hand stays.
    finals: Finals,
}

impl Tree {
    /// The hand that all others grow from.
    pub const ROOT: Id = 0;

    /// Grows from a hand of `total`. `stock` lacks that hand and the up card.
    pub fn new(rules: &Rules, up: Value, total: Total, stock: Stock) -> Self {
        let nodes = grow(total, stock);
        let dealer = Dealer::new(rules, up);
        let (finals, stranded) =
            dealer.finals(&Vec::from_iter(nodes.iter().map(|node| node.stock)));
        let needs_refill = |node: &Node| node.total.points < 21 && node.stock.is_down_to_the_hole();
        let runs_out = stranded || nodes.iter().any(needs_refill);
        let worths = vec![Worth::default(); nodes.len()];
        let mut tree =
            Self { rules: *rules, up, nodes, worths, runs_out, dealer, finals: finals[Self::ROOT] };
        for id in (0..tree.nodes.len()).rev() {
            let (node, worths) = (&tree.nodes[id], &tree.worths);
            let stay = tree.stay(node.total, &node.stock, &finals[id]);
            let [hit, one_card] = match node.total.points {
                21 => [stay; 2],
                _ => tree.draw(node, &node.stock, |next| {
                    [worths[next].stay.max(worths[next].hit), worths[next].stay]
                }),
            };
            tree.worths[id] = Worth { stay, hit, double: 2.0 * one_card };
        }
        tree
    }

    /// The chance that the hole card, which is one of `shoe`, makes a natural.
    pub fn natural_chance(&self, shoe: &Pool) -> f64 {
        self.up.partner().map_or(0.0, |partner| shoe.chance(partner))
    }

    /// The share of cases that a worth counts: those that the peek, if any, lets through.
    pub fn counted(&self, shoe: &Pool) -> f64 {
        if self.rules.peek { 1.0 - self.natural_chance(shoe) } else { 1.0 }
    }

    /// The chance that one more card busts the root hand, and that the dealer busts if it stays.
    pub fn bust_chances(&self) -> [f64; 2] {
        let root = &self.nodes[Self::ROOT];
        let [lost] = self.draw(root, &root.stock, |_| [0.0]);
        let busts = [-lost, 1.0 - self.finals.0.iter().sum::<f64>()];
        busts.map(|chance| (chance / self.counted(&root.stock.shoe)).clamp(0.0, 1.0).abs())
    }

    pub fn surrender(&self, shoe: &Pool) -> f64 {
        0.5 * (1.0 - self.natural_chance(shoe)) - self.counted(shoe)
    }

    pub(super) fn stay(&self, total: Total, stock: &Stock, finals: &Finals) -> f64 {
        // `finals` took a natural for a mere 21, which pushes with 21 and beats all else.
        let taken_as = if total.points == 21 { 0.0 } else { -1.0 };
        let counts_as = if self.rules.peek { 0.0 } else { -1.0 };
        finals.against(total.points) + (counts_as - taken_as) * self.natural_chance(&stock.shoe)
    }

    /// The mean, over the next card from `stock`, of `N` worths of the hand that `node` becomes.
    pub(super) fn draw<const N: usize>(
        &self,
        node: &Node,
        stock: &Stock,
        worths: impl Fn(Id) -> [f64; N],
    ) -> [f64; N] {
        // Start from losing whatever comes, and correct that for the cards that do not bust.
        let source = stock.source();
        let mut sums = [0.0; N];
        let peeks = self.rules.peeks_under(self.up);
        for card in Value::ALL.into_iter().take(usize::from(21 - node.total.hard())) {
            let Some(next) = node.after(card).filter(|_| source.count(card) > 0) else { continue };
            let counted = if peeks { self.counted(&stock.after(card).shoe) } else { 1.0 };
            for (sum, worth) in sums.iter_mut().zip(worths(next)) {
                *sum += f64::from(source.count(card)) * (worth + counted);
            }
        }
        sums.map(|sum| sum / f64::from(source.size().max(1)) - self.counted(&stock.shoe))
    }
}

/// Lists the hands by their number of cards.
fn grow(total: Total, stock: Stock) -> Vec<Node> {
    let mut nodes = vec![Node { total, stock, next: [0; 10] }];
    // After a refill the cards drawn do not tell which one stayed behind as the hole card.
    let mut keys = vec![(CardSet::default(), None)];
    let mut ids = HashMap::new();
    let mut id = 0;
    while let Some(&Node { total, stock, .. }) = nodes.get(id) {
        let room = if total.points == 21 { 0 } else { 21 - total.hard() };
        let hole = stock.shoe.values().next().filter(|_| stock.is_down_to_the_hole());
        for card in stock.source().values().take_while(|card| card.points() <= room) {
            let key = (keys[id].0.with(card), hole);
            nodes[id].next[card.index()] = *ids.entry(key).or_insert_with(|| {
                keys.push(key);
                nodes.push(Node {
                    total: total.plus(card),
                    stock: stock.after(card),
                    next: [0; 10],
                });
                nodes.len() as u32 - 1
            });
        }
        id += 1;
    }
    nodes
}
