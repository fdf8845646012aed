//! The betting of one two-seat deal as a tree, grown from the rules' own [`Betting`].

use std::ops::Range;

use arrayvec::ArrayVec;
use parlor::Seat;

use super::isomorphism::{FACES, HOLDINGS};
use crate::rules::{Bet, Betting, Chips, Street};

/// Fold, call and three sizes of raise.
pub const MAX_EDGES: usize = 5;

/// A place in [`Tree::nodes`].
pub type NodeId = usize;

#[derive(Clone, Debug)]
pub enum Node {
    /// `loser` folds and loses `stake` antes.
    Fold {
        loser: Seat,
        stake: f32,
    },
    /// The better hand wins `stake` antes.
    Showdown {
        stake: f32,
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
    pub edges: ArrayVec<Edge, MAX_EDGES>,
    /// Its part of a table with a number for every holding on every edge of the tree.
    pub cells: Range<usize>,
}

impl Turn {
    pub fn width(&self) -> usize {
        width(self.street)
    }
}

/// How many kinds of hole cards there are on `street`.
fn width(street: Street) -> usize {
    if street == Street::First { FACES } else { HOLDINGS }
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
}

impl Tree {
    /// The deal that starts at `opening`.
    ///
    /// Two things are left out that cannot change the game's value or a best response: a fold
    /// when checking is free, and all but the last of the moves that cost the same.
    pub fn of(opening: Betting, sizes: Sizes) -> Self {
        let mut tree = Self::default();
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

    pub fn add_turn(&mut self, seat: Seat, street: Street, edges: &[Edge]) -> NodeId {
        let cells = self.cells..self.cells + edges.len() * width(street);
        self.cells = cells.end;
        self.add(Node::Turn(Turn { seat, street, edges: edges.iter().copied().collect(), cells }))
    }

    /// `id`, or what follows the card that is dealt there.
    pub fn past_card(&self, id: NodeId) -> NodeId {
        if let Node::SecondCard { then } = self.nodes[id] { then } else { id }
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
            (None, Street::Second) => self.add(Node::Showdown { stake }),
            (Some(seat), _) => {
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
                let offers = distinct_offers(&betting)
                    .filter(|&(bet, _)| sizes == Sizes::All || !bet.is_raise() || is_extreme(bet));
                let edges = Vec::from_iter(offers.map(edge));
                self.add_turn(seat, street, &edges)
            }
        }
    }
}

/// The moves worth telling apart.
pub fn distinct_offers(betting: &Betting) -> impl Iterator<Item = (Bet, Chips)> + Clone {
    betting.offers().filter(|&(bet, cost)| {
        let is_twin = |(other, its): (Bet, Chips)| other as u8 > bet as u8 && its == cost;
        !betting.offers().any(is_twin)
    })
}

/// What `bet` raises by, as a share of the pot after a call. Only what a rival can match counts.
pub fn raise_size(betting: &Betting, bet: Bet) -> f64 {
    let Some(seat) = betting.turn().filter(|_| bet.is_raise()) else { return 0.0 };
    let (owed, cost) = (betting.call_cost(seat), betting.cost(seat, bet).unwrap_or(0));
    let deepest = betting.live().without(seat).iter().map(|rival| betting.chips(rival)).max();
    cost.saturating_sub(owed).min(deepest.unwrap_or(0)) as f64 / (betting.pot() + owed) as f64
}
