//! One pass over the tree for all holdings at once: the rival's range goes down, and values come up.

use parlor::Seat;

use super::{
    matchups::{FACES, HOLDINGS, Matchups, Real},
    tree::{Node, NodeId, Tree, Turn},
};

/// What a pass does where somebody has a choice. `below` goes on down one edge.
pub trait Visitor<T: Real>: Sized {
    /// The values of the seat that the pass is for, at its own turn.
    fn own_turn<const N: usize>(
        &mut self,
        turn: &Turn,
        below: impl FnMut(&mut Self, NodeId) -> [T; N],
    ) -> [T; N];

    /// The part of the rival's `range` that takes `edge`, unless none does.
    fn follow<const N: usize>(
        &mut self,
        turn: &Turn,
        edge: usize,
        range: &[T; N],
    ) -> Option<[T; N]>;
}

pub struct Walk<'a, M> {
    pub tree: &'a Tree,
    pub cards: &'a M,
    pub seat: Seat,
}

impl<M: Matchups> Walk<'_, M> {
    /// What each first card is worth to the seat.
    pub fn values<T: Real>(&self, visitor: &mut impl Visitor<T>) -> [T; FACES] {
        self.first_street(visitor, self.tree.root(), &[T::from(1.0); FACES])
    }

    fn first_street<T: Real, V: Visitor<T>>(
        &self,
        visitor: &mut V,
        id: NodeId,
        range: &[T; FACES],
    ) -> [T; FACES] {
        let then = match &self.tree.nodes[id] {
            Node::Turn(turn) => return self.turn(visitor, turn, range, Self::first_street),
            &Node::Fold { loser, stake } => {
                return self.folded(self.cards.meet_first(range), loser, stake);
            }
            Node::SecondCard { then } => *then,
            Node::Showdown { .. } => id,
        };
        self.cards.gather(&self.second_street(visitor, then, &self.cards.spread(range)))
    }

    fn second_street<T: Real, V: Visitor<T>>(
        &self,
        visitor: &mut V,
        id: NodeId,
        range: &[T; HOLDINGS],
    ) -> [T; HOLDINGS] {
        match &self.tree.nodes[id] {
            Node::Turn(turn) => self.turn(visitor, turn, range, Self::second_street),
            &Node::Fold { loser, stake } => self.folded(self.cards.meet(range), loser, stake),
            &Node::Showdown { stake } => scaled(self.cards.showdown(range), stake),
            Node::SecondCard { .. } => unreachable!("there is no third card"),
        }
    }

    fn folded<T: Real, const N: usize>(&self, met: [T; N], loser: Seat, stake: f32) -> [T; N] {
        scaled(met, if loser == self.seat { -stake } else { stake })
    }

    fn turn<T: Real, V: Visitor<T>, const N: usize>(
        &self,
        visitor: &mut V,
        turn: &Turn,
        range: &[T; N],
        street: impl Fn(&Self, &mut V, NodeId, &[T; N]) -> [T; N],
    ) -> [T; N] {
        if turn.seat == self.seat {
            return visitor.own_turn(turn, |visitor, id| street(self, visitor, id, range));
        }
        let mut sums = [T::default(); N];
        for (at, edge) in turn.edges.iter().enumerate() {
            if let Some(part) = visitor.follow(turn, at, range) {
                let values = street(self, visitor, edge.to, &part);
                sums.iter_mut().zip(&values).for_each(|(sum, &value)| *sum += value);
            }
        }
        sums
    }
}

fn scaled<T: Real, const N: usize>(mut values: [T; N], factor: f32) -> [T; N] {
    values.iter_mut().for_each(|value| *value = *value * T::from(factor));
    values
}
