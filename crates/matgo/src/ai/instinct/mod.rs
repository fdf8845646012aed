//! A small network, learned in self-play, that rates moves and positions in a fraction of a
//! microsecond. Like a level, it looks only at what its own seat can see.
//!
//! Each fact has a vector. Those of a position's facts add up, cut off at zero, to an impression.
//! A move's rating is the dot product of that impression and the vectors of the move's own facts.

mod months;
mod standing;
#[cfg(test)]
mod training;
mod weights;

use std::sync::LazyLock;

use cards::hwatu::{Card, CardSet};

use super::{boldest, utility};
use crate::rules::{
    Choices, Move, Phase, Round, Table,
    groups::{BONUS, faces},
};
use months::{Bundles, Layout};
use weights::{Fact, Topic, Vector};

/// The points that a unit of the network's value stands for.
const VALUE_UNIT: f32 = 10.0;

pub struct Network {
    /// A vector for each fact, and then their sum for each bundle.
    vectors: Vec<Vector>,
    bundles: &'static Bundles,
}

impl Network {
    pub fn learned() -> &'static Self {
        static LEARNED: LazyLock<Network> =
            LazyLock::new(|| Network::new(weights::read(include_str!("weights.txt"))));
        &LEARNED
    }

    fn new(mut vectors: Vec<Vector>) -> Self {
        let bundles = Bundles::get();
        for bundle in &bundles.all {
            vectors.push(Vector::sum(&vectors, bundle));
        }
        Self { vectors, bundles }
    }

    /// The facts of the position for the seat to move, which holds `hand`.
    #[inline]
    fn facts(&self, table: &Table, hand: CardSet) -> (Layout, [Fact; 32]) {
        let layout = Layout::new(hand, table.floor, table.captured());
        let mut facts = [Fact::default(); 32];
        facts[..20].copy_from_slice(&standing::facts(table, hand));
        facts[20..].copy_from_slice(&self.bundles.of_months(layout));
        (layout, facts)
    }

    /// What the seat to move makes of the table, if it holds `hand`.
    #[inline]
    pub fn instinct(&self, table: &Table, hand: CardSet) -> Instinct<'_> {
        let (layout, facts) = self.facts(table, hand);
        let impression = Vector::sum(&self.vectors, &facts).cut_off_at_zero();
        Instinct { network: self, hand, layout, impression }
    }

    /// The move of the seat whose turn it is, which holds `hand`, and what it expects of the round
    /// if it had a card to choose.
    pub fn choose(&self, table: &Table, hand: CardSet) -> (Move, Option<f32>) {
        let flips = table.sides[table.to_move].flips;
        let mv = match (table.phase, (hand & BONUS).first(), hand.first()) {
            (Phase::Play, Some(bonus), _) => Move::Play(bonus),
            (Phase::Play, _, None) => Move::Flip,
            (Phase::Play, _, Some(last)) if hand == last.into() && flips == 0 => {
                Move::Play(last.face())
            }
            (Phase::Play, ..) => {
                let instinct = self.instinct(table, hand);
                let choices = Choices::new(table, table.to_move, hand);
                return (instinct.best_opening(&choices), Some(instinct.value()));
            }
            (Phase::Take { card, .. }, ..) => {
                let instinct = self.instinct(table, hand);
                let takes = faces(table.matches(card)).iter().map(Move::Take);
                let rated = takes.map(|mv| (mv, instinct.rate(mv)));
                rated.max_by(|a, b| a.1.total_cmp(&b.1)).map_or(Move::Stop, |(mv, _)| mv)
            }
            (Phase::GoOrStop, ..) if self.instinct(table, hand).rate(Move::Go) > 0.0 => Move::Go,
            (Phase::Gukjin, ..) => Move::Gukjin(crate::rules::Gukjin::Junk),
            (Phase::GoOrStop | Phase::Chongtong | Phase::Over(_), ..) => Move::Stop,
        };
        (mv, None)
    }

    /// Makes `first`, and plays both seats to the end by instinct.
    ///
    /// Luck piles up along the way. So at each of the mover's later turns, the share `settle` of
    /// the worth that is still open is fixed at what the network then expects: a λ-return.
    pub fn play_out(&self, mut round: Round, first: Move, settle: f32) -> PlayOut {
        let (seat, mut mv) = (round.table.to_move, first);
        let (mut worth, mut open) = (0.0, 1.0);
        loop {
            round.apply(mv, &mut ()).expect("only legal moves are played out");
            let table = &round.table;
            if table.ending().is_some() {
                return PlayOut { table: *table, worth: worth + open * utility(table, seat) };
            }
            let expected;
            (mv, expected) = self.choose(table, round.hands[table.to_move]);
            if let Some(expected) = expected.filter(|_| table.to_move == seat) {
                worth += open * settle * expected;
                open *= 1.0 - settle;
            }
        }
    }
}

pub struct PlayOut {
    /// The table as the round ended.
    pub table: Table,
    /// An estimate of the first move's [`utility`].
    pub worth: f32,
}

/// One seat's impression of one position.
pub struct Instinct<'a> {
    network: &'a Network,
    hand: CardSet,
    layout: Layout,
    impression: Vector,
}

impl Instinct<'_> {
    /// A move's rating in points, which means something only beside that of another move.
    /// A card is rated as if it were played as a shake or a bomb, wherever it can be.
    #[inline]
    pub fn rate(&self, mv: Move) -> f32 {
        self.fact_of(mv).map_or(0.0, |fact| self.weigh(fact))
    }

    /// The utility that the seat expects, before it picks a card.
    fn value(&self) -> f32 {
        VALUE_UNIT * self.weigh(Topic::Value.only())
    }

    #[inline]
    fn weigh(&self, fact: Fact) -> f32 {
        self.impression.dot(&self.network.vectors[usize::from(fact.0)])
    }

    /// Stopping is the zero of the scale, and a bonus card is not rated.
    #[inline]
    fn fact_of(&self, mv: Move) -> Option<Fact> {
        let play = |card: Card| self.network.bundles.of_play(self.layout, card.face());
        match mv {
            Move::Play(Card::BONUS_2 | Card::BONUS_3) | Move::Stop | Move::Gukjin(_) => None,
            Move::Play(card) | Move::Shake(card) => Some(play(card)),
            Move::Bomb(month) => (self.hand & CardSet::month(month)).first().map(play),
            Move::Take(card) => Some(Topic::Take.at(months::class(card))),
            Move::Flip => Some(Topic::Flip.only()),
            Move::Go => Some(Topic::Go.only()),
        }
    }

    fn best_opening(&self, choices: &Choices) -> Move {
        let mut best = (None, if choices.flip { self.rate(Move::Flip) } else { f32::MIN });
        for face in choices.plays {
            let rating = self.weigh(self.network.bundles.of_play(self.layout, face));
            best = if rating > best.1 { (Some(face), rating) } else { best };
        }
        best.0.map_or(Move::Flip, |card| boldest(card, choices))
    }
}

/// About e to the power of `x`, from operations that give the same bits on every machine.
pub fn odds(x: f32) -> f32 {
    (0..8).fold(1.0 + x.clamp(-30.0, 30.0) / 256.0, |power, _| power * power)
}
