//! The value of each way to play one hand.

use std::ops::Index;

use serde::{Serialize, Serializer};

use super::{
    dealer::Dealer,
    split::Split,
    stock::{MAX_POINTS, Stock, Supply},
    tree::{NOISE, Odds, ROOT, Tree},
};
use crate::rules::{Action, Choices, Holding, Pool, Rules, Total, Value};

/// A hand that is to be played, and all else that bears on it.
#[derive(Clone, Copy, Debug)]
pub struct Position {
    pub rules: Rules,
    pub hand: Holding,
    pub up: Value,
    /// It lacks every card that the player has seen.
    pub stock: Stock,
    /// How many hands the player has, this one included.
    pub hands: usize,
    /// How many of them wait for their second card.
    pub waiting: usize,
    /// How many hands of other seats are played after these.
    pub later: usize,
    /// How many more bets the player could put up.
    pub spare_bets: usize,
}

/// What each legal action gains on average, per chip bet. Under a peek, the dealer has no natural.
#[derive(Clone, Debug)]
pub struct Values {
    /// In the order of [`Action::ALL`].
    pub by_action: Vec<(Action, f64)>,
    pub odds: Odds,
    /// Whether one hand and the dealer could empty the shoe.
    pub runs_out: bool,
    /// Values are only estimated if several hands could run out of cards or of chips between them.
    pub is_exact: bool,
}

impl Values {
    /// The actions from the best down. Of equal ones, the plainer comes first.
    pub fn ranked(&self) -> Vec<(Action, f64)> {
        // Rounding errors must not decide between equal moves.
        let rank =
            |&(action, ev): &(Action, f64)| ((-ev / NOISE).round() as i64, action != Action::Stay);
        let mut ranked = Vec::new();
        for entry in &self.by_action {
            ranked.insert(ranked.partition_point(|other| rank(other) <= rank(entry)), *entry);
        }
        ranked
    }

    pub fn get(&self, action: Action) -> Option<&f64> {
        self.by_action.iter().find(|(own, _)| *own == action).map(|(_, ev)| ev)
    }

    pub fn best(&self) -> (Action, f64) {
        self.ranked()[0]
    }
}

impl Index<Action> for Values {
    type Output = f64;

    fn index(&self, action: Action) -> &f64 {
        self.get(action).expect("the action is legal")
    }
}

/// As an object with each action's value.
impl Serialize for Values {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.by_action.iter().copied())
    }
}

impl Position {
    /// The only hand of a player with chips to spare.
    pub fn unsplit(rules: &Rules, hand: Holding, up: Value, stock: Stock) -> Self {
        Self {
            rules: *rules,
            hand,
            up,
            stock,
            hands: 1,
            waiting: 0,
            later: 0,
            spare_bets: usize::MAX,
        }
    }

    /// What the table would offer, or only staying where it would ask nothing.
    pub fn choices(&self) -> Choices {
        self.rules.choices(self.hand, self.hands, self.spare_bets > 0).set(Action::Stay, true)
    }

    /// The hand must not be bust, and a peek must be able to find no natural.
    pub fn values(&self) -> Values {
        let dealer = Dealer::new(&self.rules, self.up);
        let tree = Tree::new(&dealer, self.hand.total, self.stock);
        let (choices, counted) = (self.choices(), dealer.counted(&self.stock.shoe));
        let pair = self.hand.pair.filter(|_| choices.has(Action::Split));
        let (split, for_split) = pair.map(|card| self.split(&dealer, card)).unzip();
        let value = |action| match (action, split) {
            (Action::Split, Some(value)) => value,
            (Action::Surrender, _) => tree.surrender(ROOT) / counted,
            _ if self.hand.is_natural() => tree.natural(ROOT) / counted,
            _ => tree.evs[ROOT].of(action) / counted,
        };
        let supply = for_split.unwrap_or(Supply::Ample).max(self.supply_with_waiting_hands());
        Values {
            by_action: choices.iter().map(|action| (action, value(action))).collect(),
            odds: tree.odds(),
            runs_out: supply.max(tree.supply()) == Supply::Short,
            is_exact: supply == Supply::Ample && !self.is_short_of_chips(),
        }
    }

    /// The value of splitting a pair of `card`.
    fn split(&self, dealer: &Dealer, card: Value) -> (f64, Supply) {
        let (hands, resplits) = (self.waiting + 2, self.splits_left() - 1);
        let split_from = |shoe: Pool| {
            let tree = Tree::new(dealer, Total::of(card), Stock::new(shoe.with(card)));
            let split = Split::new(&tree, ROOT, card, self.spare_bets > 1);
            // The hands that wait lose a chance to split, which is charged to this one.
            let ev = split.ev(hands, resplits) - split.ev(self.waiting, resplits + 1);
            (ev / dealer.counted(&shoe), split.supply(hands, resplits))
        };
        match split_from(self.stock.shoe) {
            // Several hands across a refill are beyond the calculation: take it as made now.
            (_, Supply::Short) => {
                (split_from(self.stock.shoe + self.stock.discards).0, Supply::Short)
            }
            within_the_shoe => within_the_shoe,
        }
    }

    fn splits_left(&self) -> usize {
        (usize::from(self.rules.max_hands) - self.hands).min(self.spare_bets)
    }

    /// Whether this hand's value holds whatever the later ones draw.
    fn supply_with_waiting_hands(&self) -> Supply {
        let hands = (1 + self.waiting + self.later + self.splits_left()) as u16;
        match self.waiting + self.later {
            0 => Supply::Ample,
            _ => Supply::for_taking(hands * MAX_POINTS, &self.stock.shoe),
        }
    }

    /// Whether split hands could want more bets between them than the player has.
    fn is_short_of_chips(&self) -> bool {
        let may_split = self.choices().has(Action::Split);
        let hands_compete = match self.waiting {
            0 => may_split && self.spare_bets > 1,
            _ => may_split || self.choices().has(Action::Double),
        };
        let is_aces = self.hand.is_split_ace() || (may_split && self.hand.total.soft);
        // Each hand may double, and each split costs a bet and makes another hand.
        let wanted = 1 + self.waiting + 2 * self.splits_left();
        hands_compete && self.rules.das && !is_aces && self.spare_bets < wanted
    }
}
