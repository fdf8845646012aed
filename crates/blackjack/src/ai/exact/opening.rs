//! Every first two cards against one up card, which add up to the house edge.

use super::{
    Stock,
    split::Split,
    tree::{Id, Tree, Worth},
};
use crate::rules::{Action, Ending, Holding, Pool, Rules, Total, Value};

/// The share of a bet that the house wins in the next round from `shoe`, against best play without
/// insurance. There is none if the round could empty the shoe.
pub fn house_edge(rules: &Rules, shoe: Pool) -> Option<f64> {
    let against = |up| Some(shoe.chance(up) * Openings::new(rules, up, shoe).round_worth()?);
    let gain: f64 = shoe.values().map(against).sum::<Option<_>>().filter(|_| shoe.size() >= 4)?;
    Some(0.0 - gain)
}

/// All hands against one up card. Its worths are those of a [`Tree`].
pub struct Openings(Tree);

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

impl Openings {
    /// `shoe` still has the up card.
    pub fn new(rules: &Rules, up: Value, shoe: Pool) -> Self {
        Self(Tree::new(rules, up, Total::default(), Stock::new(shoe.without(up))))
    }

    pub fn all(&self) -> impl Iterator<Item = Opening> {
        let pairs = Value::ALL.into_iter().flat_map(|a| Value::ALL.map(|b| (a, b)));
        pairs.filter(|(a, b)| a <= b).filter_map(|(a, b)| self.opening(a, b))
    }

    fn opening(&self, first: Value, second: Value) -> Option<Opening> {
        let Tree { nodes, worths, rules, .. } = &self.0;
        let lone = nodes[Tree::ROOT].after(first)?;
        let both = nodes[lone].after(second)?;
        let orders = if first == second { 1.0 } else { 2.0 };
        let shoe = |id: Id| &nodes[id].stock.shoe;
        Some(Opening {
            hand: Holding::of(&[first, second], false),
            chance: orders * shoe(Tree::ROOT).chance(first) * shoe(lone).chance(second),
            worth: worths[both],
            surrender: rules.surrender.then(|| self.0.surrender(shoe(both))),
            path: [lone, both],
        })
    }

    /// The worth of splitting, if that is allowed, and whether the shoe is too short to tell.
    pub fn split(&self, opening: &Opening) -> Option<(f64, bool)> {
        let resplits = usize::from(self.0.rules.max_hands).checked_sub(2)?;
        let mut split = Split::new(&self.0, opening.path[0], opening.hand.pair?, true);
        Some((split.worth(2, resplits), split.runs_out))
    }

    /// Each hand of two cards or more, with its chance to come up for a player who only hits and
    /// stays, and does so perfectly.
    pub fn hands_met(&self) -> impl Iterator<Item = (Total, f64, Worth)> {
        let Tree { nodes, worths, .. } = &self.0;
        let mut chances = vec![0.0; nodes.len()];
        self.all().for_each(|opening| chances[opening.path[1]] = opening.chance);
        nodes.iter().zip(worths).enumerate().map(move |(id, (node, &worth))| {
            for card in Value::ALL.into_iter().filter(|_| worth.hit > worth.stay) {
                if let Some(next) = node.after(card) {
                    chances[next] += chances[id] * node.stock.shoe.chance(card);
                }
            }
            (node.total, chances[id], worth)
        })
    }

    /// What a round with this up card gains, unless it could empty the shoe.
    fn round_worth(&self) -> Option<f64> {
        let tree = &self.0;
        let worth_of = |opening: &Opening| {
            let shoe = &tree.nodes[opening.path[1]].stock.shoe;
            if opening.hand.is_natural() {
                let paid = tree.rules.pays(Ending::Natural).as_f64();
                return Some(paid * (1.0 - tree.natural_chance(shoe)));
            }
            let choices = tree.rules.choices(opening.hand, 1, true).set(Action::Split, false);
            let split = match self.split(opening) {
                Some((_, true)) => return None,
                split => split.map(|(worth, _)| worth),
            };
            let unsplit = opening.worth.of(opening.worth.best(choices));
            let best = [split, opening.surrender].into_iter().flatten().fold(unsplit, f64::max);
            let lost_to_the_peek = 1.0 - tree.counted(shoe);
            Some(best - lost_to_the_peek)
        };
        let worths = self.all().map(|opening| Some(opening.chance * worth_of(&opening)?));
        if tree.runs_out { None } else { worths.sum() }
    }
}
