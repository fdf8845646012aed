//! Perfect play with two seats.

use std::{cell::RefCell, cmp::Reverse, rc::Rc};

use crate::rules::{Count, Variant, View};

/// What the player to move can do with some numbers left.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Prospect {
    Lost,
    /// Just this count wins, so the position is lost if it is barred.
    Only(Count),
    Won,
}

/// The prospect of each number of numbers left, from 0 to the target.
pub struct Solution {
    variant: Variant,
    prospects: Vec<Prospect>,
}

impl Solution {
    /// The solution of `variant`. The last one is kept, since a game asks at every turn.
    pub fn of(variant: Variant) -> Rc<Self> {
        thread_local!(static LAST: RefCell<Option<Rc<Solution>>> = const { RefCell::new(None) });
        LAST.with_borrow_mut(|last| {
            last.take_if(|solution| solution.variant != variant);
            last.get_or_insert_with(|| Rc::new(Self::solve(variant))).clone()
        })
    }

    /// Works up from the end. Only a losing position makes others win, and few positions lose
    /// to more than one count, so this takes time in proportion to the target alone.
    fn solve(variant: Variant) -> Self {
        let mut prospects = vec![Prospect::Lost; variant.target as usize + 1];
        // With nothing left, the other player has just said the losing number.
        prospects[0] = Prospect::Won;
        for left in 1..prospects.len() {
            let arrivals = match prospects[left] {
                Prospect::Lost => 1..=variant.max.0,
                Prospect::Only(count) => count.0..=count.0,
                Prospect::Won => continue,
            };
            for count in arrivals {
                let Some(earlier) = prospects.get_mut(left + usize::from(count)) else { break };
                *earlier = match *earlier {
                    Prospect::Lost if variant.no_repeat => Prospect::Only(Count(count)),
                    _ => Prospect::Won,
                };
            }
        }
        Self { variant, prospects }
    }

    pub fn prospect(&self, left: u32) -> Prospect {
        self.prospects[left as usize]
    }

    fn is_lost(&self, view: &View) -> bool {
        match self.prospect(view.left()) {
            Prospect::Lost => true,
            Prospect::Only(count) => view.last == Some(count),
            Prospect::Won => false,
        }
    }
}

/// Whether the player to move loses against perfect play.
pub fn is_lost(view: &View) -> bool {
    Solution::of(view.variant).is_lost(view)
}

/// Every count that keeps a win, from the smallest.
pub fn winning_counts(view: &View) -> Vec<Count> {
    let solution = Solution::of(view.variant);
    view.safe_counts().filter(|&count| solution.is_lost(&view.after(count))).collect()
}

/// The quickest win; or from a lost position, the count that leaves the most ways to go wrong,
/// and among those the one that makes the game last longest.
pub fn best_count(view: &View) -> Option<Count> {
    winning_counts(view).pop().or_else(|| {
        let ways_to_go_wrong = |count| {
            let reply = view.after(count);
            reply.counts().count() - winning_counts(&reply).len()
        };
        view.safe_counts().max_by_key(|&count| (ways_to_go_wrong(count), Reverse(count)))
    })
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeMap;

    use parlor::Game;

    use super::*;
    use crate::rules::{Br31, Move, Options};

    type Known = BTreeMap<(u32, Option<Count>), bool>;

    /// Plain minimax on the rules: whether the player to move wins. It tries every move, and checks
    /// the solution at each position that it comes to.
    fn wins(game: Br31, known: &mut Known) -> bool {
        let view = game.public();
        if game.outcome().is_some() {
            return true;
        } else if let Some(&won) = known.get(&(view.total, view.last)) {
            return won;
        }
        let mut winning = game.legal();
        winning.retain(|&mv| {
            let mut next = game;
            next.apply(mv, &mut ()).unwrap();
            !wins(next, known)
        });
        let is_kept = best_count(&view).is_some_and(|count| winning.contains(&Move::Say(count)));
        assert_eq!([is_kept, !is_lost(&view)], [!winning.is_empty(); 2], "{view:?}");
        known.insert((view.total, view.last), is_kept);
        is_kept
    }

    #[test]
    fn hard_keeps_every_position_that_minimax_wins() {
        let variants = (2..=12).flat_map(|max| (2..=70).map(move |target| (max, target)));
        for ((max, target), no_repeat) in variants.flat_map(|v| [(v, false), (v, true)]) {
            let variant = Variant { target, max: Count(max), no_repeat };
            let start = Br31::new(&Options { variant, choose_order: false }, 2).unwrap();
            wins(start, &mut Known::new());
        }
    }

    #[test]
    fn the_losing_totals_are_the_known_ones() {
        for (no_repeat, total, last) in
            (0..31).flat_map(|t| (0..6).map(move |n| (n > 2, t, n % 3 + 1)))
        {
            let variant = Variant { no_repeat, ..Variant::default() };
            let view = View { total, last: Some(Count(last)), ..View::opening(variant, 2) };
            let expected =
                total % 4 == 2 || no_repeat && matches!((total % 4, last), (1, 1) | (3, 3));
            assert_eq!(is_lost(&view), expected, "{view:?}");
        }
    }

    #[test]
    fn a_lost_position_is_played_for_mistakes() {
        let variant = Variant { no_repeat: true, max: Count(5), ..Variant::default() };
        let views = (0..29).map(|total| View { total, ..View::opening(variant, 2) });
        for view in views.filter(is_lost) {
            let right_replies = |count| winning_counts(&view.after(count)).len();
            let fewest = view.safe_counts().map(right_replies).min();
            assert_eq!(best_count(&view).map(right_replies), fewest);
        }
    }
}
