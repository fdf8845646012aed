//! `hard` with two seats: the solved game that is nearest to the table, and the way through it.

use std::{
    collections::BTreeMap,
    sync::{Arc, OnceLock, PoisonError, RwLock},
    thread,
};

use arrayvec::ArrayVec;
use parlor::Seat;

use super::{
    range::Range,
    solver::{
        Hwatu, ISOMORPHISM, NodeId, Sizes, Solution, Tree, Turn, distinct_offers, raise_size,
    },
};
use crate::rules::{Bet, Betting, Chips, DEFAULT_ANTE, DEFAULT_CHIPS, Hand, Public, Variant, View};

/// The exploitability, in antes, at which the solve of the default game stops.
pub const TARGET: f64 = 0.001;
/// The same for other games, as a share of the pot. Rounding to an abstraction costs more.
const ROUGH_TARGET: f64 = 0.002;
const THREE_CARD_TARGET: f64 = 0.005;
/// A solve also stops after this many updates of a regret, so that no move takes long.
const MAX_UPDATES: usize = 30_000_000;
/// The cache of solutions is emptied when it holds this many bytes.
const MAX_CACHE_BYTES: usize = 64 << 20;

/// The pots that a deal may start with, in antes. All but the first come of redeals.
const POTS: [Chips; 4] = [2, 4, 8, 24];
/// What the shorter stack may have behind, in eighths of the pot. No line costs as much as the last.
const DEPTHS: [Chips; 27] = [
    1, 2, 3, 4, 5, 6, 8, 10, 12, 14, 16, 20, 24, 28, 32, 40, 48, 56, 64, 80, 96, 112, 128, 160,
    192, 224, 256,
];
const DEPTH_UNIT: Chips = 8;

/// How often the rival is taken to make a move that the equilibrium never would.
const TREMBLE: f64 = 0.002;

/// How often to make each of some bets.
pub type Mix = ArrayVec<(Bet, f64), { Bet::ALL.len() }>;

/// One of the games that are solved. It stands for all tables with about these chips.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Abstraction {
    /// Places in `POTS` and `DEPTHS`.
    pot: usize,
    depth: usize,
    /// With three cards, the faces that lie face up, in order of play.
    face_up: Option<[usize; 2]>,
    ttaeng: bool,
}

impl Abstraction {
    /// The two-card game at the default chips and ante.
    pub fn deep(ttaeng: bool) -> Self {
        Self { pot: 0, depth: DEPTHS.len() - 1, face_up: None, ttaeng }
    }

    /// The nearest one, if the deal has two seats, both can bet, and any face-up cards are known.
    pub fn of(public: &Public) -> Option<Self> {
        let mut abstraction = Self::of_two_cards(public)?;
        if public.variant == Variant::ThreeCards {
            let mut seats = public.opening.live().round_from(public.leader());
            let mut face = || Some(ISOMORPHISM.face(public.shown[seats.next()?]?));
            abstraction.face_up = Some([face()?, face()?]);
        }
        Some(abstraction)
    }

    pub fn of_two_cards(Public { opening, ttaeng, .. }: &Public) -> Option<Self> {
        let behind = opening.live().iter().map(|seat| opening.chips(seat)).min()?;
        if opening.live().count() != 2 || behind == 0 {
            return None;
        }
        let pot = nearest(&POTS, 1, opening.pot() as f64 / opening.ante() as f64);
        // Redeals are rare, and make do with every other depth.
        let stride = if pot == 0 { 1 } else { 2 };
        let depth = nearest(&DEPTHS, stride, (DEPTH_UNIT * behind) as f64 / opening.pot() as f64);
        Some(Self { pot, depth, face_up: None, ttaeng: *ttaeng })
    }

    /// Solves it until a best response gains at most `target`, or the work runs out.
    pub fn solve(self, target: f64, max_updates: usize) -> Solution {
        let pot = POTS[self.pot] * DEFAULT_ANTE;
        let behind = match self {
            _ if self == Self::deep(self.ttaeng) => DEFAULT_CHIPS - DEFAULT_ANTE,
            _ => pot * DEPTHS[self.depth] / DEPTH_UNIT,
        };
        let sizes =
            if self.pot == 0 && self.face_up.is_none() { Sizes::All } else { Sizes::Extremes };
        let tree = Tree::of(Betting::heads_up(pot, behind, DEFAULT_ANTE), sizes, self.ttaeng);
        Solution::of(tree, &Hwatu::new(self.face_up, self.ttaeng), target, max_updates)
    }

    /// The solution that `hard` plays. A caller that comes too early waits for all of it.
    pub fn solution(self) -> Arc<Solution> {
        let target = match self {
            _ if self == Self::deep(self.ttaeng) => TARGET,
            Self { face_up: Some(_), .. } => THREE_CARD_TARGET * POTS[self.pot] as f64,
            _ => ROUGH_TARGET * POTS[self.pot] as f64,
        };
        self.slot().get_or_init(|| Arc::new(self.solve(target, MAX_UPDATES))).clone()
    }

    /// What the leader nets from it, as a share of the pot that it starts with.
    pub fn leaders_share(self) -> f64 {
        self.solution().evaluation.value / POTS[self.pot] as f64
    }

    /// Starts on its solution in the background.
    pub fn prepare(self) {
        if self.slot().get().is_none() {
            // Without a thread, the first caller does the work.
            drop(thread::Builder::new().spawn(move || self.solution()));
        }
    }

    fn slot(self) -> Slot {
        static CACHE: RwLock<BTreeMap<Abstraction, Slot>> = RwLock::new(BTreeMap::new());
        if let Some(slot) = CACHE.read().unwrap_or_else(PoisonError::into_inner).get(&self) {
            return slot.clone();
        }
        let mut cache = CACHE.write().unwrap_or_else(PoisonError::into_inner);
        let solutions = cache.values().filter_map(|slot| slot.get());
        if solutions.map(|solution| solution.bytes()).sum::<usize>() > MAX_CACHE_BYTES {
            cache.clear();
        }
        cache.entry(self).or_default().clone()
    }
}

type Slot = Arc<OnceLock<Arc<Solution>>>;

/// The place of the step nearest to `wanted` by ratio, among every `stride`th of `steps`.
fn nearest(steps: &[Chips], stride: usize, wanted: f64) -> usize {
    let is_passed = |&at: &usize| wanted * wanted > (steps[at - stride] * steps[at]) as f64;
    (stride..steps.len()).step_by(stride).take_while(is_passed).last().unwrap_or(0)
}

/// A point of a real deal, and the node of a solution that stands for it.
#[derive(Clone, Copy)]
pub struct Spot<'a> {
    solution: &'a Solution,
    node: NodeId,
}

impl<'a> Spot<'a> {
    /// Follows the deal's bets through `solution`, and tells `visit` of each before it is made.
    /// There is no spot if the solution's chips ran out before the table's.
    fn follow(
        solution: &'a Solution,
        public: &Public,
        mut visit: impl FnMut(Seat, &'a Turn, usize),
    ) -> Option<Self> {
        let mut spot = Self { solution, node: solution.tree.root() };
        for (before, record) in public.bets() {
            let (turn, edge) = spot.edge(&before, record.bet)?;
            visit(record.seat, turn, edge);
            spot.node = turn.edges[edge].to;
        }
        Some(spot)
    }

    pub fn of(solution: &'a Solution, public: &Public) -> Option<Self> {
        Self::follow(solution, public, |_, _, _| {})
    }

    /// The spot, and the hole cards with which the equilibrium would have bet as the rival has.
    pub fn with_range(solution: &'a Solution, view: &View) -> Option<(Self, Range)> {
        let mut range = Range::any();
        let spot = Self::follow(solution, &view.public, |seat, turn, edge| {
            if seat != view.seat {
                range.narrow(turn.street, |held| TREMBLE + solution.chance(turn, edge, held));
            }
        })?;
        Some((spot, range))
    }

    /// How often the equilibrium would have bet as the seat has, with its cards.
    pub fn own_reach(self, view: &View) -> f64 {
        let mut range = Range::any();
        Self::follow(self.solution, &view.public, |seat, turn, edge| {
            if seat == view.seat {
                range.narrow(turn.street, |held| self.solution.chance(turn, edge, held));
            }
        });
        match *view.hole_cards() {
            [first, second] => range.of_both(Hand([first, second])) / 2.0,
            ref hole => range.of_first(hole[0]),
        }
    }

    /// The spot after `bet` is made at `betting`, if the solution goes on that far.
    pub fn after(self, betting: &Betting, bet: Bet) -> Option<Self> {
        self.edge(betting, bet).map(|(turn, edge)| Self { node: turn.edges[edge].to, ..self })
    }

    /// For each edge here, the bet at `betting` that stands for it, and how often each face or
    /// holding takes it.
    pub fn choices(
        self,
        betting: &Betting,
    ) -> Option<impl Iterator<Item = (Bet, impl Fn(usize) -> f64)>> {
        let turn = self.solution.tree.turn(self.node)?;
        let sized = |(bet, _)| (bet, raise_size(betting, bet));
        let offers = Mix::from_iter(distinct_offers(betting, true).map(sized));
        let stay = betting.stay();
        Some(turn.edges.iter().enumerate().map(move |(at, edge)| {
            let offer = translate(edge.bet, edge.size, offers.iter().copied());
            let chance = move |held| self.solution.chance(turn, at, held);
            (offer.map_or(stay, |place| offers[place].0), chance)
        }))
    }

    /// How often the seat is to make each bet, the likeliest first.
    pub fn mix(self, view: &View) -> Option<Mix> {
        let (held, mut mix) = (ISOMORPHISM.place(&view.hole_cards()), Mix::new());
        for (bet, chance) in self.choices(&view.public.betting)? {
            match mix.iter_mut().find(|entry| entry.0 == bet) {
                Some(entry) => entry.1 += chance(held),
                None => mix.push((bet, chance(held))),
            }
        }
        mix.retain(|(_, chance)| *chance > 0.0);
        mix.sort_by(|a, b| b.1.total_cmp(&a.1));
        Some(mix)
    }

    fn edge(self, betting: &Betting, bet: Bet) -> Option<(&'a Turn, usize)> {
        let turn = self.solution.tree.turn(self.node)?;
        let edges = turn.edges.iter().map(|edge| (edge.bet, edge.size));
        Some((turn, translate(bet, raise_size(betting, bet), edges)?))
    }
}

/// Action translation: the place among `choices` of the same bet, or of the raise nearest in size.
fn translate(bet: Bet, size: f64, choices: impl Iterator<Item = (Bet, f64)>) -> Option<usize> {
    let alike = |other: Bet| other == bet || other.is_raise() && bet.is_raise();
    let choices = choices.enumerate().filter(|(_, (other, _))| alike(*other));
    let distances = choices.map(|(at, (_, other))| (at, (other - size).abs()));
    distances.min_by(|a, b| a.1.total_cmp(&b.1)).map(|(at, _)| at)
}
