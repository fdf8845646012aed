//! One pass over the tree for all holdings at once. On each street the rival's range goes down,
//! the street's ends are valued together, and the values come back up.

use std::slice;

use arrayvec::ArrayVec;
use parlor::Seat;

use super::{
    isomorphism::{FACES, HOLDINGS},
    lanes::{Real, side_by_side},
    matchups::Matchups,
    tree::{MAX_EDGES, Node, NodeId, Tree, Turn},
};

/// What a pass does where somebody has a choice.
pub trait Visitor<T: Real> {
    /// Gives `follow` each edge of the rival's turn, with the part of `range` that takes it.
    /// An edge that it leaves out is worth nothing.
    fn split<const N: usize>(
        &mut self,
        turn: &Turn,
        range: &[T; N],
        follow: impl FnMut(&mut Self, usize, &[T; N]),
    );

    /// What a turn of the walking seat is worth, given the `values` of its edges.
    fn choose<const N: usize>(&mut self, turn: &Turn, values: &[[T; N]]) -> [T; N];
}

/// Where a street's betting can end. Each end holds the rival's range there, and later its value.
#[derive(Default)]
struct Ends<T, const N: usize> {
    folds: Vec<[T; N]>,
    calls: Vec<[T; N]>,
    /// The node of each of `calls`.
    called: Vec<NodeId>,
    /// Which edges of each of the rival's turns were followed.
    followed: Vec<[bool; MAX_EDGES]>,
}

pub struct Walk<'a, M> {
    pub tree: &'a Tree,
    pub cards: &'a M,
    pub seat: Seat,
}

impl<M: Matchups> Walk<'_, M> {
    /// What each first card is worth to the seat.
    pub fn values<T: Real>(&self, visitor: &mut impl Visitor<T>) -> [T; FACES] {
        let (root, mut first, mut second) = (self.tree.root(), Ends::default(), Ends::default());
        self.descend(visitor, root, &[T::from(1.0); FACES], &mut first);
        first.folds.iter_mut().for_each(|end| *end = self.cards.meet_first(end));
        for (end, id) in first.calls.iter_mut().zip(&first.called) {
            let range = self.cards.spread(end);
            let values = self.second_street(visitor, self.tree.past_card(*id), &range, &mut second);
            *end = self.cards.gather(&values);
        }
        let mut values = [T::default(); FACES];
        self.ascend(visitor, root, &mut first, &mut values);
        values
    }

    fn second_street<T: Real>(
        &self,
        visitor: &mut impl Visitor<T>,
        id: NodeId,
        range: &[T; HOLDINGS],
        ends: &mut Ends<T, HOLDINGS>,
    ) -> [T; HOLDINGS] {
        ends.called.clear();
        self.descend(visitor, id, range, ends);
        side_by_side(&mut ends.folds, |ranges| self.cards.meet(ranges));
        let rates = ends.called.iter().map(|&id| self.tree.bonuses(id));
        let bonuses = self.cards.bonuses(self.seat, &ends.calls, rates);
        side_by_side(&mut ends.calls, |ranges| self.cards.showdown(self.seat, ranges));
        ends.calls.iter_mut().zip(&bonuses).for_each(|(values, bonus)| add(values, bonus, 1.0));
        let mut values = [T::default(); HOLDINGS];
        self.ascend(visitor, id, ends, &mut values);
        values
    }

    fn descend<T: Real, const N: usize>(
        &self,
        visitor: &mut impl Visitor<T>,
        id: NodeId,
        range: &[T; N],
        ends: &mut Ends<T, N>,
    ) {
        match &self.tree.nodes[id] {
            Node::Turn(turn) if turn.seat == self.seat => {
                turn.edges.iter().for_each(|edge| self.descend(visitor, edge.to, range, ends));
            }
            Node::Turn(turn) => {
                let mut followed = [false; MAX_EDGES];
                visitor.split(turn, range, |visitor, edge, part| {
                    followed[edge] = true;
                    self.descend(visitor, turn.edges[edge].to, part, ends);
                });
                ends.followed.push(followed);
            }
            Node::Fold { .. } => ends.folds.extend_from_slice(slice::from_ref(range)),
            Node::Showdown { .. } | Node::SecondCard { .. } => {
                ends.calls.extend_from_slice(slice::from_ref(range));
                ends.called.push(id);
            }
        }
    }

    /// Adds what `id` is worth to `sums`. It goes backwards, and so uses `ends` up from the last.
    fn ascend<T: Real, const N: usize>(
        &self,
        visitor: &mut impl Visitor<T>,
        id: NodeId,
        ends: &mut Ends<T, N>,
        sums: &mut [T; N],
    ) {
        let (list, stake) = match self.tree.nodes[id] {
            Node::Turn(ref turn) if turn.seat == self.seat => {
                let mut values = ArrayVec::<_, MAX_EDGES>::new();
                turn.edges.iter().for_each(|_| values.push([T::default(); N]));
                for (edge, values) in turn.edges.iter().zip(&mut values).rev() {
                    self.ascend(visitor, edge.to, ends, values);
                }
                return add(sums, &visitor.choose(turn, &values), 1.0);
            }
            Node::Turn(ref turn) => {
                let followed = ends.followed.pop().unwrap_or_default();
                let edges = turn.edges.iter().zip(followed).rev().filter(|&(_, taken)| taken);
                return edges.for_each(|(edge, _)| self.ascend(visitor, edge.to, ends, sums));
            }
            Node::Fold { loser, stake } if loser == self.seat => (&mut ends.folds, -stake),
            Node::Fold { stake, .. } => (&mut ends.folds, stake),
            Node::Showdown { stake, .. } => (&mut ends.calls, stake),
            Node::SecondCard { .. } => (&mut ends.calls, 1.0),
        };
        let last = list.len() - 1;
        add(sums, &list[last], stake);
        list.truncate(last);
    }
}

#[inline]
fn add<T: Real, const N: usize>(sums: &mut [T; N], values: &[T; N], factor: f32) {
    (0..N).for_each(|held| sums[held] += values[held] * T::from(factor));
}
