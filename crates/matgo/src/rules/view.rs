//! What one seat knows.

use arrayvec::ArrayVec;
use cards::hwatu::{CardSet, exact};
use parlor::Seat;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::{
    moves::{self, Choices, MAX_MOVES, Move},
    seats::PerSeat,
    table::{Side, Table},
};

/// The moves of a round so far: at most 23 plays, a take for each month, a call for each turn,
/// 총통 and 국진.
pub type History = ArrayVec<PastMove, { 23 + 12 + 21 + 2 }>;

/// A move, and what lay open when it was made.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct PastMove {
    pub seat: Seat,
    pub mv: Move,
    #[serde(with = "exact")]
    pub floor: CardSet,
    /// The captures of all seats together.
    #[serde(with = "exact")]
    pub captured: CardSet,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct View {
    pub seat: Seat,
    pub table: Table,
    #[serde(with = "exact")]
    pub hand: CardSet,
    /// What a seat played says something of what it holds.
    pub history: History,
}

impl View {
    pub fn mine(&self) -> &Side {
        &self.table.sides[self.seat]
    }

    /// The other seats, in order of play from this one.
    pub fn others(&self) -> impl Iterator<Item = Seat> + Clone + use<> {
        self.table.others(self.seat)
    }

    /// The cards in the other hands and in the pile.
    pub fn unseen(&self) -> CardSet {
        self.table.rules.deck() - self.hand - self.table.floor - self.table.captured()
    }

    #[inline]
    pub fn choices(&self) -> Choices {
        Choices::new(&self.table, self.seat, self.hand)
    }

    /// This seat's moves, if it is its turn.
    pub fn legal(&self) -> ArrayVec<Move, MAX_MOVES> {
        moves::legal(&self.table, self.seat, self.hand)
    }

    /// The `view` of the line protocol.
    pub fn for_protocol(&self) -> Value {
        let table @ Table { sides, rules, .. } = &self.table;
        json!({
            "hand": self.hand,
            "floor": table.floor,
            "captured": sides.map(|side| side.captured),
            "scores": PerSeat::from_fn(sides.len(), |seat| table.score(seat)),
            "pile": table.pile,
            "hand_sizes": PerSeat::from_fn(sides.len(), |seat| table.hand_size(seat)),
            "shown": sides.map(|side| side.shown),
            "stacks": sides.map(|side| side.stacked & table.floor),
            "turns_left": PerSeat::from_fn(sides.len(), |seat| table.turns_left(seat)),
            "goes": sides.map(|side| side.goes),
            "score_at_go": sides.map(|side| side.score_at_go),
            "shakes": sides.map(|side| side.shakes),
            "flips": sides.map(|side| side.flips),
            "ppeoks": sides.map(|side| side.ppeoks),
            "carry": table.carry,
            "gukjin": table.gukjin,
            "rules": rules.preset,
            "house_rules": {
                "stop_at": rules.stop_at,
                "pibak": rules.pibak,
                "no_bonus": !rules.bonus_cards,
                "gukjin": rules.gukjin,
                "chongtong": rules.chongtong,
            },
            "stop_pays": table.stop_pays(),
        })
    }
}
