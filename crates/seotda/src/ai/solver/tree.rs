//! The betting of one two-seat deal as a tree, grown from the rules' own [`Betting`].

use std::{array, ops::Range};

use arrayvec::ArrayVec;
use parlor::Seat;

use super::isomorphism::{FACES, HOLDINGS};
use crate::rules::{Bet, Betting, Chips, MAX_TENTHS, Street, bonus};

/// Fold, call and three sizes of raise.
pub const MAX_EDGES: usize = 5;

/// A place in [`Tree::nodes`].
pub type NodeId = usize;

pub type Edges = ArrayVec<Edge, MAX_EDGES>;
pub type Bonuses = [f32; MAX_TENTHS + 1];

#[derive(Clone, Debug)]
pub enum Node {
    /// `loser` folds and loses `stake` antes.
    Fold {
        loser: Seat,
        stake: f32,
    },
    /// The better hand wins `stake` antes. Under 땡값 it also wins a multiple of them, which is in
    /// `bonuses` by the tenths of its rank.
    Showdown {
        stake: f32,
        bonuses: Bonuses,
    },
    SecondCard {
        then: NodeId,
    },
    Turn(Turn),
}

#[derive(Clone, Debug)]
pub struct Turn {
    pub seat: Seat,
    pub street: Street,
    pub edges: Edges,
    /// How many kinds of hole cards there are on its street.
    pub width: usize,
    /// Its part of a table with a number for every holding on every edge of the tree.
    pub cells: Range<usize>,
}

/// The raises that a tree has.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Sizes {
    All,
    /// Only the biggest, and for the first two raises, the smallest. The tree is several times smaller.
    Extremes,
}

#[derive(Clone, Copy, Debug)]
pub struct Edge {
    pub bet: Bet,
    /// See [`raise_size`].
    pub size: f64,
    pub to: NodeId,
}

/// Children come before their parents, so the root is last.
#[derive(Clone, Debug, Default)]
pub struct Tree {
    pub nodes: Vec<Node>,
    pub cells: usize,
    ttaeng: bool,
}

impl Tree {
    /// The deal that starts at `opening`, where the stacks are equal.
    /// It leaves out the moves that cannot change the game's value or a best response.
    pub fn of(opening: Betting, sizes: Sizes, ttaeng: bool) -> Self {
        let mut tree = Self { ttaeng, ..Self::default() };
        tree.grow(opening.opened(), Street::First, sizes);
        tree
    }

    pub fn root(&self) -> NodeId {
        self.nodes.len() - 1
    }

    pub fn add(&mut self, node: Node) -> NodeId {
        self.nodes.push(node);
        self.root()
    }

    pub fn add_turn(&mut self, seat: Seat, street: Street, edges: Edges) -> NodeId {
        let width = if street == Street::First { FACES } else { HOLDINGS };
        let cells = self.cells..self.cells + edges.len() * width;
        self.cells = cells.end;
        self.add(Node::Turn(Turn { seat, street, edges, width, cells }))
    }

    /// `id`, or what follows the card that is dealt there.
    pub fn past_card(&self, id: NodeId) -> NodeId {
        if let Node::SecondCard { then } = self.nodes[id] { then } else { id }
    }

    pub fn bonuses(&self, id: NodeId) -> Bonuses {
        let Node::Showdown { bonuses, .. } = self.nodes[id] else { return Bonuses::default() };
        bonuses
    }

    /// The next choice from `id` on, unless the deal is over.
    pub fn turn(&self, id: NodeId) -> Option<&Turn> {
        if let Node::Turn(turn) = &self.nodes[self.past_card(id)] { Some(turn) } else { None }
    }

    fn grow(&mut self, betting: Betting, street: Street, sizes: Sizes) -> NodeId {
        let stake = betting.paid(Seat(0)).min(betting.paid(Seat(1))) as f32 / betting.ante() as f32;
        if let Some(winner) = betting.live().alone() {
            return self.add(Node::Fold { loser: winner.next(2), stake });
        }
        match (betting.turn(), street) {
            (None, Street::First) => {
                let then = self.grow(betting.opened(), Street::Second, sizes);
                self.add(Node::SecondCard { then })
            }
            (None, Street::Second) => {
                let (pot, left) = (betting.pot(), betting.chips(Seat(0)));
                let multiple = |tenths| (2 * bonus(tenths, pot, left)) as f32 / pot as f32;
                self.add(Node::Showdown { stake, bonuses: array::from_fn(multiple) })
            }
            (Some(seat), _) => {
                let spares_bonus = self.ttaeng && street == Street::Second;
                let edge = |(bet, _): (Bet, Chips)| Edge {
                    bet,
                    size: raise_size(&betting, bet),
                    to: self.grow(betting.after(bet), street, sizes),
                };
                let is_extreme = |bet| match bet {
                    Bet::Ping => true,
                    Bet::Double if betting.raises() == 1 => true,
                    _ => betting.biggest_raise() == Some(bet),
                };
                let offers = distinct_offers(&betting, spares_bonus)
                    .filter(|&(bet, _)| sizes == Sizes::All || !bet.is_raise() || is_extreme(bet));
                let edges = offers.map(edge).collect();
                self.add_turn(seat, street, edges)
            }
        }
    }
}

/// The moves worth telling apart: the last of those that cost the same. A fold where a check is
/// free is one only if it `spares_bonus`, as it may before a showdown under 땡값.
pub fn distinct_offers(
    betting: &Betting,
    spares_bonus: bool,
) -> impl Iterator<Item = (Bet, Chips)> + Clone {
    betting.offers().filter(move |&(bet, cost)| {
        let is_twin = |(other, its): (Bet, Chips)| other as u8 > bet as u8 && its == cost;
        bet == Bet::Die && spares_bonus || !betting.offers().any(is_twin)
    })
}

/// What `bet` raises by, as a share of the pot after a call. Only what a rival can match counts.
pub fn raise_size(betting: &Betting, bet: Bet) -> f64 {
    let Some(seat) = betting.turn().filter(|_| bet.is_raise()) else { return 0.0 };
    let (owed, cost) = (betting.call_cost(seat), betting.cost(seat, bet).unwrap_or(0));
    let deepest = betting.live().without(seat).iter().map(|rival| betting.chips(rival)).max();
    cost.saturating_sub(owed).min(deepest.unwrap_or(0)) as f64 / (betting.pot() + owed) as f64
}
