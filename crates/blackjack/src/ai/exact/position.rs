//! The value of each way to play one hand.

use std::collections::BTreeMap;

use super::{Stock, split::Split, tree::Tree};
use crate::rules::{Action, Choices, Ending, Holding, Rules, Total, Value};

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
    /// How many more bets the player could put up.
    pub spare_bets: usize,
}

/// What each legal action gains on average, per chip bet. Under a peek, the dealer has no natural.
#[derive(Clone, Debug)]
pub struct Values {
    pub by_action: BTreeMap<Action, f64>,
    /// The chance that one more card busts the hand, unless it may not draw.
    pub hit_busts: Option<f64>,
    /// The chance that the dealer busts if the hand stays.
    pub dealer_busts: f64,
    /// Whether some way of playing empties the shoe before the round is over.
    pub runs_out: bool,
}

impl Values {
    /// The actions from the best down. Of equal ones, the plainer comes first.
    pub fn ranked(&self) -> Vec<(Action, f64)> {
        let mut ranked = Vec::from_iter(self.by_action.iter().map(|(&action, &ev)| (action, ev)));
        // Rounding errors must not decide between equal moves.
        ranked.sort_by_key(|&(action, ev)| ((-ev * 1e12).round() as i64, action != Action::Stay));
        ranked
    }

    pub fn best(&self) -> (Action, f64) {
        self.ranked()[0]
    }
}

impl Position {
    /// The only hand of a player with chips to spare.
    pub fn unsplit(rules: &Rules, hand: Holding, up: Value, stock: Stock) -> Self {
        Self { rules: *rules, hand, up, stock, hands: 1, waiting: 0, spare_bets: usize::MAX }
    }

    /// What the table would offer, or only staying where it would ask nothing.
    pub fn choices(&self) -> Choices {
        self.rules.choices(self.hand, self.hands, self.spare_bets > 0).set(Action::Stay, true)
    }

    /// The chance of a natural under the up card, before any peek.
    pub fn natural_chance(&self) -> f64 {
        self.up.partner().map_or(0.0, |partner| self.stock.shoe.chance(partner))
    }

    /// The hand must not be bust, and a peek must be able to find no natural.
    pub fn values(&self) -> Values {
        let tree = Tree::new(&self.rules, self.up, self.hand.total, self.stock);
        let (shoe, mut runs_out) = (&self.stock.shoe, tree.runs_out);
        let worth_of = |action| match (action, self.hand.pair) {
            (Action::Split, Some(card)) => {
                let (worth, short) = self.split(card, self.stock);
                runs_out |= short;
                // Several hands across a refill are beyond the calculation: take it as made now.
                let refilled = Stock::new(self.stock.shoe + self.stock.discards);
                if short { self.split(card, refilled).0 } else { worth }
            }
            (Action::Surrender, _) => tree.surrender(shoe) / tree.counted(shoe),
            _ if self.hand.is_natural() => {
                let paid =
                    self.rules.pays(Ending::Natural).as_f64() * (1.0 - self.natural_chance());
                paid / tree.counted(shoe)
            }
            _ => tree.worths[Tree::ROOT].of(action) / tree.counted(shoe),
        };
        let actions = self.choices().iter();
        let by_action = actions.clone().zip(actions.map(worth_of)).collect();
        let [hit_busts, dealer_busts] = tree.bust_chances();
        let hit_busts = self.choices().has(Action::Hit).then_some(hit_busts);
        Values { by_action, hit_busts, dealer_busts, runs_out }
    }

    /// The value of splitting a pair of `card`, and whether the shoe is too short to tell.
    fn split(&self, card: Value, stock: Stock) -> (f64, bool) {
        let before = Stock::new(stock.shoe.with(card));
        let tree = Tree::new(&self.rules, self.up, Total::of(card), before);
        let mut split = Split::new(&tree, Tree::ROOT, card, self.spare_bets > 1);
        let splits = (usize::from(self.rules.max_hands) - self.hands).min(self.spare_bets);
        // The hands that wait lose a chance to split, which is charged to this one.
        let worth = split.worth(self.waiting + 2, splits - 1) - split.worth(self.waiting, splits);
        (worth / tree.counted(&stock.shoe), split.runs_out)
    }
}
