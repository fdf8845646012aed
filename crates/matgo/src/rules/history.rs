//! The plays of a round, kept small because every view has a copy.

use arrayvec::ArrayVec;
use cards::hwatu::CardSet;
use parlor::Seat;

use super::moves::Move;

/// Three seats' turns, and both bonus cards.
const MOST_PLAYS: usize = 3 * 7 + 2;
/// The bits that number a play.
const NUMBER_BITS: usize = 5;

/// A card, a bomb or a flip that a seat played, and what lay open when it did.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PastPlay {
    pub seat: Seat,
    pub mv: Move,
    pub floor: CardSet,
    /// The captures of all seats together.
    pub captured: CardSet,
}

#[derive(Clone, Copy, Debug)]
pub struct History {
    moves: [(Seat, Move); MOST_PLAYS],
    count: u8,
    open: GrowingSet,
    captured: GrowingSet,
}

impl Default for History {
    fn default() -> Self {
        let (moves, empty) = ([(Seat(0), Move::Flip); MOST_PLAYS], GrowingSet::default());
        Self { moves, count: 0, open: empty, captured: empty }
    }
}

impl History {
    #[inline]
    pub fn push(&mut self, PastPlay { seat, mv, floor, captured }: PastPlay) {
        self.moves[usize::from(self.count)] = (seat, mv);
        self.open.grow_to(floor | captured, self.count);
        self.captured.grow_to(captured, self.count);
        self.count += 1;
    }

    /// The oldest first.
    pub fn plays(&self) -> ArrayVec<PastPlay, MOST_PLAYS> {
        let (mut open, mut captured) = (CardSet::EMPTY, CardSet::EMPTY);
        let play = |(number, (seat, mv))| {
            open |= self.open.added_at(number);
            captured |= self.captured.added_at(number);
            PastPlay { seat, mv, floor: open - captured, captured }
        };
        (0..self.count).zip(self.moves).map(play).collect()
    }
}

/// A set that only gains cards, with the number of the play at which each came. The numbers are
/// bit-sliced: plane `n` holds the cards whose number has bit `n`.
#[derive(Clone, Copy, Debug, Default)]
struct GrowingSet {
    cards: CardSet,
    planes: [CardSet; NUMBER_BITS],
}

impl GrowingSet {
    #[inline]
    fn grow_to(&mut self, cards: CardSet, number: u8) {
        let added = cards - self.cards;
        for (bit, plane) in self.planes.iter_mut().enumerate() {
            // A product, since a branch here is mispredicted often enough to slow the arena.
            *plane |= CardSet::from_bits(added.bits() * u64::from(number >> bit & 1));
        }
        self.cards = cards;
    }

    fn added_at(&self, number: u8) -> CardSet {
        let narrow = |cards: CardSet, (bit, &plane): (usize, &CardSet)| {
            if number >> bit & 1 == 1 { cards & plane } else { cards - plane }
        };
        self.planes.iter().enumerate().fold(self.cards, narrow)
    }
}
