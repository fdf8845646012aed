//! A small policy and value network, which rates a position's moves in a fraction of a
//! microsecond. Like a level, it looks only at what its own seat can see.
//!
//! The hidden layer is the sum of the embeddings of the position's features, through a ReLU. A
//! move's advantage is the dot product of that layer and the embedding of the move's features.

pub mod features;
pub mod months;
mod standing;
pub mod vector;
pub mod weights;

use std::sync::LazyLock;

use arrayvec::ArrayVec;
use cards::hwatu::{Card, CardSet};

use super::heuristics::{for_mission, wanted, with_doubling};
use crate::rules::{Choices, Gukjin, Move, Phase, Players, Table, groups::faces};
use features::{Feature, Group};
use months::{Bundles, Layout};
use standing::Standing;
use vector::Vector;

/// The points that a unit of the value head stands for.
pub const VALUE_UNIT: f32 = 10.0;

/// The network was trained without missions. This much is added to its advantage for each half of
/// a card that a move does for one.
const MISSION_ADVANTAGE: f32 = 4.0;

/// The features of a position with three seats.
const MAX_FEATURES: usize = 49;

pub struct Network {
    /// An embedding for each feature, and then their sum for each bundle.
    pub embeddings: Vec<Vector>,
    bundles: &'static Bundles,
}

impl Network {
    /// The one that `matgo train` made for this many seats.
    pub fn trained(players: Players) -> &'static Self {
        fn built_in(text: &str) -> Network {
            Network::new(weights::read(text).expect("train wrote the built-in weights"))
        }
        static TWO: LazyLock<Network> = LazyLock::new(|| built_in(include_str!("two_seats.txt")));
        static THREE: LazyLock<Network> =
            LazyLock::new(|| built_in(include_str!("three_seats.txt")));
        match players {
            Players::Two => &TWO,
            Players::Three => &THREE,
        }
    }

    pub fn new(mut embeddings: Vec<Vector>) -> Self {
        let bundles = Bundles::get();
        for bundle in &bundles.all {
            embeddings.push(Vector::sum(&embeddings, bundle));
        }
        Self { embeddings, bundles }
    }

    /// The forward pass for the seat to move, which holds `hand`.
    #[inline]
    pub fn evaluate(&self, table: &Table, hand: CardSet) -> Evaluation<'_> {
        let (layout, standing) = (Layout::new(table, hand), Standing::new(table, hand));
        let mut features = ArrayVec::new();
        let mut add = |more: &[Feature]| features.try_extend_from_slice(more).expect("room");
        add(&self.bundles.of_months(layout));
        add(&standing.own_features());
        for (rival, seat) in table.others(table.to_move).enumerate() {
            add(&standing.rival_features(rival, seat));
        }
        let hidden = Vector::sum(&self.embeddings, &features).relu();
        let (floor, wanted) = (table.floor, wanted(table) - table.captured());
        Evaluation { network: self, hand, floor, wanted, layout, features, hidden }
    }

    /// The greedy move of the seat to move, which holds `hand`, and the position's value if there
    /// was a card to choose.
    pub fn choose(&self, table: &Table, hand: CardSet) -> (Move, Option<f32>) {
        let flips = table.sides[table.to_move].flips;
        let better_of = |moves: &mut dyn Iterator<Item = Move>| {
            let evaluation = self.evaluate(table, hand);
            let rated = moves.map(|mv| (mv, evaluation.advantage(mv)));
            rated.max_by(|a, b| a.1.total_cmp(&b.1)).expect("a move").0
        };
        let mv = match (table.phase, hand.first()) {
            (Phase::Play, None) => Move::Flip,
            (Phase::Play, Some(last)) if hand == last.into() && flips == 0 => {
                Move::Play(last.face())
            }
            (Phase::Play, ..) => {
                let evaluation = self.evaluate(table, hand);
                let choices = Choices::new(table, table.to_move, hand);
                return (evaluation.best_opening(&choices), Some(evaluation.value()));
            }
            (Phase::Take { card, .. }, ..) => {
                better_of(&mut faces(table.matches(card)).iter().map(Move::Take))
            }
            (Phase::Gukjin, ..) => better_of(&mut Gukjin::BOTH.into_iter().map(Move::Gukjin)),
            (Phase::GoOrStop, ..) if table.is_at_cap(table.to_move) => Move::Stop,
            (Phase::GoOrStop, ..) => better_of(&mut [Move::Go, Move::Stop].into_iter()),
            (Phase::Join, ..) => Move::Join,
            (Phase::Push, ..) => Move::Collect,
            (Phase::Chongtong | Phase::Over(_), ..) => Move::Stop,
        };
        (mv, None)
    }
}

/// The network's hidden layer for one position, from which its heads are read.
pub struct Evaluation<'a> {
    network: &'a Network,
    hand: CardSet,
    floor: CardSet,
    /// The mission's cards that are still to be had.
    wanted: CardSet,
    layout: Layout,
    pub features: ArrayVec<Feature, MAX_FEATURES>,
    pub hidden: Vector,
}

impl Evaluation<'_> {
    /// A move's utility, less some amount that is the same for all moves. A card is rated as if it
    /// were played as a shake or a bomb, wherever it can be.
    #[inline]
    pub fn advantage(&self, mv: Move) -> f32 {
        self.feature_of(mv).map_or(0.0, |feature| self.output(feature)) + self.for_mission(mv)
    }

    #[inline]
    fn for_mission(&self, mv: Move) -> f32 {
        let of_play = |card| for_mission(card, self.floor, self.wanted);
        let halves = match mv {
            _ if self.wanted.is_empty() => 0,
            Move::Play(card) | Move::Shake(card) => of_play(card),
            Move::Bomb(month) => 2 * (CardSet::month(month) & self.wanted).len() as i8,
            Move::Take(card) => 2 * i8::from(self.wanted.contains(card)),
            _ => 0,
        };
        MISSION_ADVANTAGE * f32::from(halves)
    }

    /// The utility that the seat expects, before it picks a card.
    pub fn value(&self) -> f32 {
        VALUE_UNIT * self.output(Group::Value.first())
    }

    #[inline]
    fn output(&self, feature: Feature) -> f32 {
        self.hidden.dot(&self.network.embeddings[feature.index()])
    }

    /// Stopping and 국진 as an animal are the zero of their scales.
    #[inline]
    pub fn feature_of(&self, mv: Move) -> Option<Feature> {
        let play = |card: Card| self.network.bundles.of_play(self.layout, card.face());
        match mv {
            Move::Stop | Move::Gukjin(Gukjin::Animal) => None,
            Move::Join | Move::Drop | Move::Collect | Move::Push => None,
            Move::Play(card) | Move::Shake(card) => Some(play(card)),
            Move::Bomb(month) => (self.hand & CardSet::month(month)).first().map(play),
            Move::Take(card) => Some(Group::Take.at(months::class(card))),
            Move::Flip => Some(Group::Flip.first()),
            Move::Go => Some(Group::Go.first()),
            Move::Gukjin(Gukjin::Junk) => Some(Group::GukjinAsJunk.first()),
        }
    }

    fn best_opening(&self, choices: &Choices) -> Move {
        let mut best = (None, if choices.flip { self.advantage(Move::Flip) } else { f32::MIN });
        for face in choices.plays {
            let advantage = self.output(self.network.bundles.of_play(self.layout, face))
                + self.for_mission(Move::Play(face));
            best = if advantage > best.1 { (Some(face), advantage) } else { best };
        }
        best.0.map_or(Move::Flip, |card| with_doubling(card, choices))
    }
}

/// The move of the built-in network for the seat to move, which holds `hand`.
pub fn greedy(table: &Table, hand: CardSet) -> Move {
    Network::trained(table.rules.players).choose(table, hand).0
}

/// About e to the power of `x`, as (1 + x/256)^256, which gives the same bits on every machine.
pub fn portable_exp(x: f32) -> f32 {
    (0..8).fold(1.0 + x.clamp(-30.0, 30.0) / 256.0, |power, _| power * power)
}
