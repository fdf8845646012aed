//! What one seat knows.

use arrayvec::ArrayVec;
use cards::hwatu::CardSet;
use parlor::Seat;
use serde::{Serialize, Serializer};

use super::{Choices, Move, Pair, Phase, Rules, Side, TURNS, Table, groups::faces, other, score};

/// A card, a bomb or a flip that a seat played, and what lay open when it did.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Clue {
    pub floor: CardSet,
    pub captured: Pair<CardSet>,
    pub mv: Move,
}

/// A clue for each turn and each bonus card.
const MOST_CLUES: usize = TURNS as usize + 2;

/// A seat's clues, the oldest first.
#[derive(Clone, Copy, Debug)]
pub struct Clues {
    clues: [Clue; MOST_CLUES],
    count: usize,
}

impl Clues {
    pub const NONE: Self = {
        let blank =
            Clue { floor: CardSet::EMPTY, captured: Pair([CardSet::EMPTY; 2]), mv: Move::Flip };
        Self { clues: [blank; MOST_CLUES], count: 0 }
    };

    pub fn note(&mut self, clue: Clue) {
        match clue.mv {
            Move::Take(_) | Move::Go | Move::Stop => {}
            _ => (self.clues[self.count], self.count) = (clue, self.count + 1),
        }
    }

    pub fn as_slice(&self) -> &[Clue] {
        &self.clues[..self.count]
    }
}

#[derive(Clone, Copy, Debug)]
pub struct View {
    pub seat: Seat,
    pub table: Table,
    pub hand: CardSet,
    /// The other seat's plays, which say something of its hand.
    pub clues: Clues,
}

impl View {
    pub fn mine(&self) -> &Side {
        &self.table.sides[self.seat]
    }

    pub fn theirs(&self) -> &Side {
        &self.table.sides[other(self.seat)]
    }

    /// The cards in the other hand and in the pile.
    pub fn unseen(&self) -> CardSet {
        CardSet::ALL - self.hand - self.table.floor - self.mine().captured - self.theirs().captured
    }

    pub fn hand_size(&self, seat: Seat) -> usize {
        match seat == self.seat {
            true => self.hand.len(),
            false => self.unseen().len() - usize::from(self.table.pile),
        }
    }

    pub fn choices(&self) -> Choices {
        Choices::new(self.hand, self.table.floor, self.mine().flips, self.table.rules)
    }

    /// This seat's moves, if it is its turn. Ten plays, nine shakes and a flip are the most.
    pub fn legal(&self) -> ArrayVec<Move, 24> {
        match self.table.phase {
            Phase::Play => self.choices().iter().collect(),
            Phase::Take { card, .. } => {
                faces(self.table.matches(card)).iter().map(Move::Take).collect()
            }
            Phase::GoOrStop => [Move::Go, Move::Stop].into_iter().collect(),
            Phase::Over(_) => ArrayVec::new(),
        }
    }
}

impl Serialize for View {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        #[derive(Serialize)]
        struct Fields {
            hand: CardSet,
            floor: CardSet,
            captured: Pair<CardSet>,
            scores: Pair<u8>,
            pile: u8,
            hand_sizes: Pair<usize>,
            shown: Pair<CardSet>,
            stacks: Pair<CardSet>,
            turns_left: Pair<u8>,
            goes: Pair<u8>,
            score_at_go: Pair<u8>,
            shakes: Pair<u8>,
            flips: Pair<u8>,
            ppeoks: Pair<u8>,
            carry: u8,
            rules: Rules,
            stop_pays: Option<u64>,
        }
        let table = &self.table;
        let cards = |of: fn(&Side) -> CardSet| Pair::from_fn(|seat| of(&table.sides[seat]));
        let counts = |of: fn(&Side) -> u8| Pair::from_fn(|seat| of(&table.sides[seat]));
        let fields = Fields {
            hand: self.hand,
            floor: table.floor,
            captured: cards(|side| side.captured),
            scores: counts(|side| score(side.captured)),
            pile: table.pile,
            hand_sizes: Pair::from_fn(|seat| self.hand_size(seat)),
            shown: cards(|side| side.shown),
            stacks: Pair::from_fn(|seat| table.sides[seat].stacked & table.floor),
            turns_left: counts(Side::turns_left),
            goes: counts(|side| side.goes),
            score_at_go: counts(|side| side.score_at_go),
            shakes: counts(|side| side.shakes),
            flips: counts(|side| side.flips),
            ppeoks: counts(|side| side.ppeoks),
            carry: table.carry,
            rules: table.rules,
            stop_pays: (table.phase == Phase::GoOrStop).then(|| table.bill(table.turn).payment()),
        };
        fields.serialize(serializer)
    }
}
