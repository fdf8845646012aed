//! A quick policy for playing rounds out, with weights learned in self-play.
//!
//! It values each kind of card by what both seats have captured, and rates a play by where the
//! four cards of its month are. Like a level, it looks only at what its own seat can see.

mod going;
mod situation;
#[cfg(test)]
mod training;
mod weights;
mod worth;

use std::sync::LazyLock;

use cards::hwatu::{Card, CardSet};

use super::boldest;
use crate::rules::{
    Choices, Move, Phase, Round, Table,
    groups::{BONUS, faces, family},
    other,
};
use situation::{Formulas, Situation};
use weights::{Row, Stage, Weights};
use worth::Worth;

/// The points of utility that one unit of a rating stands for.
pub const POINTS_PER_RATING: f32 = 1.0;

/// Weights, with the formulas that follow from them at each stage.
pub struct Policy {
    weights: Weights,
    formulas: Vec<Formulas>,
}

impl Policy {
    pub fn learned() -> &'static Self {
        static LEARNED: LazyLock<Policy> =
            LazyLock::new(|| Policy::read(include_str!("weights.txt")));
        &LEARNED
    }

    pub fn read(text: &str) -> Self {
        Self::new(Weights::read(text))
    }

    fn new(weights: Weights) -> Self {
        Self { formulas: weights.0.iter().map(situation::formulas).collect(), weights }
    }
}

/// What a seat looks at when it picks a card.
#[derive(Clone, Copy)]
pub struct Sight {
    pub hand: CardSet,
    pub floor: CardSet,
    pub mine: CardSet,
    pub theirs: CardSet,
    pub turns_left: u8,
}

impl Sight {
    /// The sight of the seat to move, which holds `hand`.
    pub fn of(table: &Table, hand: CardSet) -> Self {
        let (mine, theirs) = (&table.sides[table.turn], &table.sides[other(table.turn)]);
        let (floor, turns_left) = (table.floor, mine.turns_left());
        Self { hand, floor, mine: mine.captured, theirs: theirs.captured, turns_left }
    }
}

/// One seat's ratings of its moves. They are comparable only with each other.
pub struct Instinct<'a> {
    sight: Sight,
    weights: &'a Stage,
    formulas: &'a Formulas,
    worth: Worth,
}

impl<'a> Instinct<'a> {
    pub fn new(sight: Sight, policy: &'a Policy) -> Self {
        let stage = Weights::stage_number(sight.turns_left);
        let (weights, formulas) = (&policy.weights.0[stage], &policy.formulas[stage]);
        Self { sight, weights, formulas, worth: Worth::new(&sight, weights) }
    }

    /// The rating of playing `card`, which is in hand and is not a bonus card.
    #[inline]
    pub fn rate_card(&self, card: Card) -> f32 {
        let formula = &self.formulas[Situation::of(&self.sight, card).index()];
        formula.rate(&self.worth.of_month(card), self.worth.of_junk())
    }

    pub fn rate_flip(&self) -> f32 {
        self.weights.row(Row::Flip)[0]
    }

    /// The rating of any way to open a turn but a bonus card.
    pub fn rate(&self, mv: Move) -> f32 {
        self.card_of(mv).map_or(self.rate_flip(), |card| self.rate_card(card))
    }

    fn card_of(&self, mv: Move) -> Option<Card> {
        match mv {
            Move::Play(card) | Move::Shake(card) => Some(card),
            Move::Bomb(month) => (self.sight.hand & CardSet::month(month)).first().map(Card::face),
            _ => None,
        }
    }

    fn best_card(&self, flip: bool) -> Option<Card> {
        let mut best = (None, if flip { self.rate_flip() } else { f32::MIN });
        for card in faces(self.sight.hand) {
            let rating = self.rate_card(card);
            best = if rating > best.1 { (Some(card), rating) } else { best };
        }
        best.0
    }
}

/// The move of the seat whose turn it is, which holds `hand`.
pub fn choose(table: &Table, hand: CardSet, policy: &Policy) -> Move {
    let instinct = || Instinct::new(Sight::of(table, hand), policy);
    match table.phase {
        Phase::Play => {
            let flips = table.sides[table.turn].flips;
            let card = match (hand & BONUS).first() {
                Some(bonus) => return Move::Play(bonus),
                None if hand.len() == 1 && flips == 0 => hand.first().map(Card::face),
                None => instinct().best_card(flips > 0),
            };
            let choices = Choices::new(hand, table.floor, flips, table.rules);
            card.map_or(Move::Flip, |card| boldest(card, &choices))
        }
        Phase::Take { card, .. } => {
            let worths = instinct().worth.of_month(card);
            let worth = |card: &Card| worths[card.index() % 4];
            let options = ((table.floor & family(card)) - card).iter();
            let best = options.max_by(|a, b| worth(a).total_cmp(&worth(b)));
            best.map_or(Move::Stop, |card| Move::Take(card.face()))
        }
        Phase::GoOrStop if going::rate(table, hand, &policy.weights) > 0.0 => Move::Go,
        Phase::GoOrStop | Phase::Over(_) => Move::Stop,
    }
}

/// Makes `first`, and plays on by instinct. It returns the table as the round ends.
pub fn play_out(mut round: Round, first: Move, policy: &Policy) -> Table {
    let mut mv = first;
    loop {
        round.apply(mv, &mut ()).expect("only legal moves are played out");
        if round.table.ending().is_some() {
            return round.table;
        }
        mv = choose(&round.table, round.hands[round.table.turn], policy);
    }
}

/// About e to the power of `x`, from operations that give the same bits on every machine.
pub fn odds(x: f32) -> f32 {
    (0..8).fold(1.0 + x.clamp(-30.0, 30.0) / 256.0, |power, _| power * power)
}
