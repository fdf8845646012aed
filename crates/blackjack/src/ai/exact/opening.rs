//! Every first two cards against one up card, which add up to the house edge.

use super::{
    dealer::Dealer,
    split::Split,
    stock::{Stock, Supply},
    tree::{Ev, Id, NOISE, ROOT, Tree},
};
use crate::rules::{Action, Holding, OPENING_CARDS, Pool, Rules, Total, Value};

/// A smaller shoe is valued exactly, which is quick for it.
const MIN_ROUGH_SHOE: u16 = 26;

/// A rough valuation leaves out a split that at a glance is this much worse than playing on.
const SPLIT_MARGIN: f64 = 0.06;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Precision {
    Exact,
    /// Many times as fast, and off by far less than one card changes.
    Rough,
}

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
    let (ev, supply) = round_ev(rules, Stock::new(shoe), false, Precision::Exact);
    // Rounding errors must not give an even game a sign.
    let share = if ev.abs() < NOISE { 0.0 } else { -ev };
    let lasts = shoe.size() >= OPENING_CARDS && supply != Supply::Short;
    lasts.then_some(Edge { share, is_exact: supply == Supply::Ample })
}

/// What best play gains in the next round per chip bet, with insurance if the player `may_insure`.
pub fn expectation(rules: &Rules, stock: Stock, may_insure: bool, precision: Precision) -> f64 {
    if stock.shoe.size() >= OPENING_CARDS {
        let (ev, supply) = round_ev(rules, stock, may_insure, precision);
        if supply != Supply::Short || rules.max_hands == 1 {
            return ev;
        }
    }
    // A refill within the deal or a split is beyond the calculation: take it as made now.
    round_ev(rules, Stock::new(stock.shoe + stock.discards), may_insure, precision).0
}

fn round_ev(rules: &Rules, stock: Stock, may_insure: bool, precision: Precision) -> (f64, Supply) {
    let (mut sum, mut supply) = (0.0, Supply::Ample);
    for up in stock.shoe.values() {
        let mut dealer = Dealer::new(rules, up);
        if precision == Precision::Rough && stock.shoe.size() >= MIN_ROUGH_SHOE {
            dealer = dealer.roughly(stock.shoe.without(up));
        }
        let (ev, for_up) = Openings::new(&dealer, stock).round_ev(may_insure && up == Value::Ace);
        (sum, supply) = (sum + stock.shoe.chance(up) * ev, supply.max(for_up));
    }
    (sum, supply)
}

/// All hands against one up card. Its values are those of a [`Tree`].
pub struct Openings<'a>(Tree<'a>);

/// Two first cards, in either order.
pub struct Opening {
    pub hand: Holding,
    pub chance: f64,
    /// The shoe less these cards and the up card.
    pub unseen: Pool,
    pub ev: Ev,
    /// The value of surrendering, if that is allowed.
    pub surrender: Option<f64>,
    /// The hand of its first card alone, and of both.
    path: [Id; 2],
}

impl<'a> Openings<'a> {
    /// `stock` still has the up card.
    pub fn new(dealer: &'a Dealer, stock: Stock) -> Self {
        let stock = Stock { shoe: stock.shoe.without(dealer.up), ..stock };
        Self(Tree::new(dealer, Total::default(), stock))
    }

    pub fn all(&self) -> impl Iterator<Item = Opening> {
        let pairs = Value::ALL.into_iter().flat_map(|a| Value::ALL.map(|b| (a, b)));
        pairs.filter(|(a, b)| a <= b).filter_map(|(a, b)| self.opening(a, b))
    }

    fn opening(&self, first: Value, second: Value) -> Option<Opening> {
        let Tree { nodes, evs, dealer } = &self.0;
        let lone = nodes[ROOT].after(first)?;
        let both = nodes[lone].after(second)?;
        let orders = if first == second { 1.0 } else { 2.0 };
        let shoe = |id: Id| &nodes[id].stock.shoe;
        Some(Opening {
            hand: Holding::of(&[first, second], false),
            chance: orders * shoe(ROOT).chance(first) * shoe(lone).chance(second),
            unseen: *shoe(both),
            ev: evs[both],
            surrender: dealer.rules.surrender.then(|| self.0.surrender(both)),
            path: [lone, both],
        })
    }

    /// The value of splitting, if that is allowed, and whether the shoe lasts for it.
    pub fn split(&self, opening: &Opening) -> Option<(f64, Supply)> {
        let resplits = usize::from(self.0.dealer.rules.max_hands).checked_sub(2)?;
        let split = Split::new(&self.0, opening.path[0], opening.hand.pair?, true);
        Some((split.ev(2, resplits), split.supply(2, resplits)))
    }

    /// Twice what its first card is worth, if any second one may be doubled.
    fn split_at_a_glance(&self, opening: &Opening) -> f64 {
        let (Tree { nodes, evs, .. }, lone) = (&self.0, opening.path[0]);
        let best = |(card, next): (Value, Id)| {
            let Ev { stay, hit, double } = evs[next];
            nodes[lone].stock.shoe.chance(card) * stay.max(hit).max(double)
        };
        2.0 * nodes[lone].draws().map(best).sum::<f64>()
    }

    /// Each hand of two cards or more, with the cards then unseen, and its chance to come up for a
    /// player who only hits and stays, and does so perfectly.
    pub fn hands_met(&self) -> impl Iterator<Item = (Total, Pool, f64, Ev)> {
        let Tree { nodes, evs, .. } = &self.0;
        let mut chances = vec![0.0; nodes.len()];
        self.all().for_each(|opening| chances[opening.path[1]] = opening.chance);
        nodes.iter().zip(evs).enumerate().map(move |(id, (node, &ev))| {
            for (card, next) in node.draws().filter(|_| ev.hit > ev.stay) {
                chances[next] += chances[id] * node.stock.shoe.chance(card);
            }
            (node.total, node.stock.shoe, chances[id], ev)
        })
    }

    /// What a round with this up card gains, a natural that the peek finds included.
    fn round_ev(&self, may_insure: bool) -> (f64, Supply) {
        let (tree, dealer) = (&self.0, self.0.dealer);
        let mut supply = tree.supply();
        let mut ev_of = |opening: &Opening| {
            let [_, id] = opening.path;
            if opening.hand.is_natural() {
                return tree.natural(id);
            }
            let choices = dealer.rules.choices(opening.hand, 1, true).set(Action::Split, false);
            let unsplit = opening.ev.of(opening.ev.best(choices));
            let is_hopeless = dealer.is_rough()
                && opening.hand.pair.is_some()
                && self.split_at_a_glance(opening) + SPLIT_MARGIN < unsplit;
            let (split, for_split) = (!is_hopeless).then(|| self.split(opening)).flatten().unzip();
            supply = for_split.map_or(supply, |for_split| supply.max(for_split));
            let best = [split, opening.surrender].into_iter().flatten().fold(unsplit, f64::max);
            let lost_to_the_peek = 1.0 - dealer.counted(&tree.nodes[id].stock.shoe);
            best - lost_to_the_peek
        };
        let insurance = |opening: &Opening| match may_insure {
            true => Rules::insurance_ev(opening.unseen.chance(Value::Ten)).max(0.0),
            false => 0.0,
        };
        let share = |opening: Opening| opening.chance * (ev_of(&opening) + insurance(&opening));
        (self.all().map(share).sum(), supply)
    }
}
