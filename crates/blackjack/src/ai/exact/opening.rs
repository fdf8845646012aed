//! Every first two cards against one up card, which add up to the house edge.

use super::{
    NOISE, Stock, Supply,
    dealer::Dealer,
    split::Split,
    tree::{Id, ROOT, Tree, Worth},
};
use crate::rules::{Action, Holding, Pool, Rules, Total, Value};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Edge {
    /// The share of a bet that the house wins.
    pub share: f64,
    /// It is an estimate if the hands of a split could empty the shoe between them.
    pub is_exact: bool,
}

/// The edge of the next round from `shoe`, against best play without insurance. There is none if
/// even one hand and the dealer could empty the shoe.
pub fn house_edge(rules: &Rules, shoe: Pool) -> Option<Edge> {
    let (mut share, mut supply) = (0.0, Supply::Ample);
    for up in shoe.values() {
        let (worth, for_up) = Openings::new(&Dealer::new(rules, up), shoe).round_worth();
        (share, supply) = (share - shoe.chance(up) * worth, supply.max(for_up));
    }
    // Rounding errors must not give an even game a sign.
    let share = if f64::abs(share) < NOISE { 0.0 } else { share };
    let lasts = shoe.size() >= 4 && supply != Supply::Short;
    lasts.then_some(Edge { share, is_exact: supply == Supply::Ample })
}

/// All hands against one up card. Its worths are those of a [`Tree`].
pub struct Openings<'a>(Tree<'a>);

/// Two first cards, in either order.
pub struct Opening {
    pub hand: Holding,
    pub chance: f64,
    pub worth: Worth,
    /// The worth of surrendering, if that is allowed.
    pub surrender: Option<f64>,
    /// The hand of its first card alone, and of both.
    path: [Id; 2],
}

impl<'a> Openings<'a> {
    /// `shoe` still has the up card.
    pub fn new(dealer: &'a Dealer, shoe: Pool) -> Self {
        Self(Tree::new(dealer, Total::default(), Stock::new(shoe.without(dealer.up))))
    }

    pub fn all(&self) -> impl Iterator<Item = Opening> {
        let pairs = Value::ALL.into_iter().flat_map(|a| Value::ALL.map(|b| (a, b)));
        pairs.filter(|(a, b)| a <= b).filter_map(|(a, b)| self.opening(a, b))
    }

    fn opening(&self, first: Value, second: Value) -> Option<Opening> {
        let Tree { nodes, worths, dealer } = &self.0;
        let lone = nodes[ROOT].after(first)?;
        let both = nodes[lone].after(second)?;
        let orders = if first == second { 1.0 } else { 2.0 };
        let shoe = |id: Id| &nodes[id].stock.shoe;
        Some(Opening {
            hand: Holding::of(&[first, second], false),
            chance: orders * shoe(ROOT).chance(first) * shoe(lone).chance(second),
            worth: worths[both],
            surrender: dealer.rules.surrender.then(|| self.0.surrender(both)),
            path: [lone, both],
        })
    }

    /// The worth of splitting, if that is allowed.
    pub fn split(&self, opening: &Opening) -> Option<f64> {
        self.split_and_supply(opening).map(|(worth, _)| worth)
    }

    fn split_and_supply(&self, opening: &Opening) -> Option<(f64, Supply)> {
        let resplits = usize::from(self.0.dealer.rules.max_hands).checked_sub(2)?;
        let split = Split::new(&self.0, opening.path[0], opening.hand.pair?, true);
        Some((split.worth(2, resplits), split.supply(2, resplits)))
    }

    /// Each hand of two cards or more, with its chance to come up for a player who only hits and
    /// stays, and does so perfectly.
    pub fn hands_met(&self) -> impl Iterator<Item = (Total, f64, Worth)> {
        let Tree { nodes, worths, .. } = &self.0;
        let mut chances = vec![0.0; nodes.len()];
        self.all().for_each(|opening| chances[opening.path[1]] = opening.chance);
        nodes.iter().zip(worths).enumerate().map(move |(id, (node, &worth))| {
            for (card, next) in node.draws().filter(|_| worth.hit > worth.stay) {
                chances[next] += chances[id] * node.stock.shoe.chance(card);
            }
            (node.total, chances[id], worth)
        })
    }

    /// What a round with this up card gains, a natural that the peek finds included.
    fn round_worth(&self) -> (f64, Supply) {
        let (tree, dealer) = (&self.0, self.0.dealer);
        let mut supply = tree.supply();
        let mut worth_of = |opening: &Opening| {
            let [_, id] = opening.path;
            if opening.hand.is_natural() {
                return tree.natural(id);
            }
            let choices = dealer.rules.choices(opening.hand, 1, true).set(Action::Split, false);
            let (split, for_split) = self.split_and_supply(opening).unzip();
            supply = for_split.map_or(supply, |for_split| supply.max(for_split));
            let unsplit = opening.worth.of(opening.worth.best(choices));
            let best = [split, opening.surrender].into_iter().flatten().fold(unsplit, f64::max);
            let lost_to_the_peek = 1.0 - dealer.counted(&tree.nodes[id].stock.shoe);
            best - lost_to_the_peek
        };
        let worth = self.all().map(|opening| opening.chance * worth_of(&opening)).sum();
        (worth, supply)
    }
}
