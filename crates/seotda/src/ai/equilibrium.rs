//! `hard` with two seats: the solved game that is nearest to the table, and the way through it.

use std::{sync::OnceLock, thread};

use super::{
    ByMove,
    range::Range,
    solver::{Edge, Solution, Turn, distinct_offers, raise_size},
};
use crate::rules::{Betting, Chips, Move, USUAL_ANTE, USUAL_CHIPS, View};

/// The exploitability, in antes, to which the usual game is solved.
pub const TARGET: f64 = 0.0001;
/// The same for the other rungs, as a share of the pot. Rounding to a rung costs more than this.
const ROUGH_TARGET: f64 = 0.002;

/// The pots that a deal may start with, in antes. All but the first come of replays.
const POTS: [Chips; 4] = [2, 4, 8, 24];
/// What the shorter stack may have behind, in eighths of the pot. No line costs as much as the last.
const DEPTHS: [Chips; 27] = [
    1, 2, 3, 4, 5, 6, 8, 10, 12, 14, 16, 20, 24, 28, 32, 40, 48, 56, 64, 80, 96, 112, 128, 160,
    192, 224, 256,
];

/// How often the rival is taken to make a move that the equilibrium never would.
const SLIPS: f64 = 0.002;

/// One of the games that are solved: places in `POTS` and `DEPTHS`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rung {
    pot: usize,
    depth: usize,
}

impl Rung {
    /// The game at the default chips and ante.
    pub const USUAL: Self = Self { pot: 0, depth: DEPTHS.len() - 1 };

    /// The nearest rung, if the deal has two seats and both can bet.
    pub fn of(opening: &Betting) -> Option<Self> {
        let behind = opening.live().iter().map(|seat| opening.chips(seat)).min()?;
        if opening.live().count() != 2 || behind == 0 {
            return None;
        }
        let pot = nearest(&POTS, 1, opening.pot() as f64 / opening.ante() as f64);
        // Replays are rare, and make do with every other depth.
        let stride = if pot == 0 { 1 } else { 2 };
        Some(Self {
            pot,
            depth: nearest(&DEPTHS, stride, 8.0 * behind as f64 / opening.pot() as f64),
        })
    }

    pub fn opening(self) -> Betting {
        let pot = POTS[self.pot] * USUAL_ANTE;
        let behind = match self {
            Self::USUAL => USUAL_CHIPS - USUAL_ANTE,
            _ => pot * DEPTHS[self.depth] / 8,
        };
        Betting::heads_up(pot, behind, USUAL_ANTE)
    }

    /// Its solution, which is worked out once. A caller that comes too early waits for all of it.
    pub fn solution(self) -> &'static Solution {
        let target =
            if self == Self::USUAL { TARGET } else { ROUGH_TARGET * POTS[self.pot] as f64 };
        self.slot().get_or_init(|| Solution::of(self.opening(), target))
    }

    /// Starts on its solution in the background.
    pub fn prepare(self) {
        if self.slot().get().is_none() {
            // Without a thread, the first caller does the work.
            drop(thread::Builder::new().spawn(move || self.solution()));
        }
    }

    fn slot(self) -> &'static OnceLock<Solution> {
        static SOLVED: [[OnceLock<Solution>; DEPTHS.len()]; POTS.len()] =
            [const { [const { OnceLock::new() }; DEPTHS.len()] }; POTS.len()];
        &SOLVED[self.pot][self.depth]
    }
}

/// The place of the step nearest to `wanted` by ratio, among every `stride`th of `ladder`.
fn nearest(ladder: &[Chips], stride: usize, wanted: f64) -> usize {
    let is_passed = |&at: &usize| wanted * wanted > (ladder[at - stride] * ladder[at]) as f64;
    (stride..ladder.len()).step_by(stride).take_while(is_passed).last().unwrap_or(0)
}

/// Where a deal stands in its rung's solution.
pub struct Spot {
    solution: &'static Solution,
    /// The choice and the edge that stand for each move so far.
    path: Vec<(&'static Turn, usize)>,
    turn: &'static Turn,
}

impl Spot {
    /// There is none with more than two seats, or if the rung's chips ran out before the table's.
    pub fn of(view: &View) -> Option<Self> {
        let solution = Rung::of(&view.opening)?.solution();
        let (tree, mut path) = (&solution.tree, Vec::new());
        let mut turn = tree.turn(tree.root())?;
        for (before, bet) in view.moves() {
            let edges = turn.edges.iter().map(|edge| (edge.mv, edge.size));
            let edge = most_like(bet.mv, raise_size(&before, bet.mv), edges)?;
            path.push((turn, edge));
            turn = tree.turn(turn.edges[edge].to)?;
        }
        Some(Self { solution, path, turn })
    }

    /// How often to make each move, the likeliest first.
    pub fn mix(&self, view: &View) -> ByMove {
        let betting = &view.betting;
        let mut mix = ByMove::from_iter(distinct_offers(betting).map(|(mv, _)| (mv, 0.0)));
        let sizes = ByMove::from_iter(mix.iter().map(|&(mv, _)| (mv, raise_size(betting, mv))));
        let stay = mix.iter().take_while(|(mv, _)| *mv != betting.stay()).count();
        for (at, &Edge { mv, size, .. }) in self.turn.edges.iter().enumerate() {
            let offer = most_like(mv, size, sizes.iter().copied()).unwrap_or(stay);
            mix[offer].1 += self.solution.chance(self.turn, at, &view.hand);
        }
        mix.retain(|(_, chance)| *chance > 0.0);
        mix.sort_by(|a, b| b.1.total_cmp(&a.1));
        mix
    }

    /// The hands with which the equilibrium would have bet as the rival has.
    pub fn rival_range(&self, view: &View) -> Range {
        let mut range = Range::any();
        for (bet, &(turn, edge)) in view.history.iter().zip(&self.path) {
            if bet.seat != view.seat {
                range.narrow(bet.card, |cards| SLIPS + self.solution.chance(turn, edge, cards));
            }
        }
        range
    }
}

/// The place among `choices` of the same move, or for a raise, of the raise nearest in size.
fn most_like(mv: Move, size: f64, choices: impl Iterator<Item = (Move, f64)>) -> Option<usize> {
    let alike = |other: Move| other == mv || other.is_raise() && mv.is_raise();
    let choices = choices.enumerate().filter(|(_, (other, _))| alike(*other));
    let distances = choices.map(|(at, (_, other))| (at, (other - size).abs()));
    distances.min_by(|a, b| a.1.total_cmp(&b.1)).map(|(at, _)| at)
}
