//! Where the four cards of a month are when one of them is played, and what follows from that.

use cards::hwatu::{Card, CardSet};

use super::{
    Sight,
    weights::{Row, Stage},
};

/// The part that a card of the month has in a play. A captured card has none.
#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    Played,
    /// The best of those on the floor.
    Target,
    OnFloor,
    Held,
    Unseen,
}

pub const ROLES: usize = 5;
/// The weights of a kind of situation: one for each role, one for the worth of a 피, a constant.
pub const TERMS: usize = ROLES + 2;
/// How many cards of the month are captured, on the floor and in hand, in each kind of situation.
const SHAPES: [[u32; 3]; KINDS] = [
    [0, 0, 1],
    [0, 0, 2],
    [0, 0, 3],
    [0, 0, 4],
    [0, 1, 1],
    [0, 1, 2],
    [0, 1, 3],
    [0, 2, 1],
    [0, 2, 2],
    [0, 3, 1],
    [2, 0, 1],
    [2, 0, 2],
    [2, 1, 1],
];
pub const KINDS: usize = 13;

/// Four bits for the cards in hand or captured, four for those on the floor or captured, and two
/// for the card played.
#[derive(Clone, Copy)]
pub struct Situation(usize);

/// A rating as a sum over the worths of the month's four cards.
#[derive(Clone, Copy, Default)]
pub struct Formula {
    pub shares: [f32; 4],
    pub per_junk: f32,
    constant: f32,
}

pub type Formulas = [Formula; 1024];

impl Situation {
    #[inline]
    pub fn of(sight: &Sight, card: Card) -> Self {
        let gone = sight.mine | sight.theirs;
        let bits = |cards: CardSet| ((cards | gone).bits() >> (card.index() & !3) & 15) as usize;
        Self(bits(sight.hand) | bits(sight.floor) << 4 | (card.index() & 3) << 8)
    }

    pub fn index(self) -> usize {
        self.0
    }

    /// Its kind and the role of each card, if it can happen.
    pub fn roles(self) -> Option<(usize, [Option<Role>; 4])> {
        let gone = self.0 & self.0 >> 4 & 15;
        let (held, lying) = (self.0 & 15 & !gone, self.0 >> 4 & 15 & !gone);
        let kind =
            SHAPES.iter().position(|&shape| shape == [gone, lying, held].map(usize::count_ones))?;
        // A card is named by its face, and it may be the twin that is in hand.
        let played = (held & 15 << (self.0 >> 8)).trailing_zeros() as usize;
        let role = |slot: usize| match 1 << slot {
            bit if gone & bit != 0 => None,
            _ if slot == played => Some(Role::Played),
            _ if slot == lying.trailing_zeros() as usize => Some(Role::Target),
            bit if lying & bit != 0 => Some(Role::OnFloor),
            bit if held & bit != 0 => Some(Role::Held),
            _ => Some(Role::Unseen),
        };
        Some((kind, std::array::from_fn(role)))
    }
}

impl Formula {
    #[inline]
    pub fn rate(&self, worths: &[f32; 4], junk: f32) -> f32 {
        let part = |slot: usize| self.shares[slot] * worths[slot];
        (part(0) + part(1)) + (part(2) + part(3)) + (self.per_junk * junk + self.constant)
    }
}

/// The formula of every situation, worked out once so that a rating is one look-up.
pub fn formulas(stage: &Stage) -> Formulas {
    std::array::from_fn(|index| {
        let Some((kind, roles)) = Situation(index).roles() else { return Formula::default() };
        let weights = &stage.row(Row::Play)[kind * TERMS..][..TERMS];
        let shares = roles.map(|role| role.map_or(0.0, |role| weights[role as usize]));
        Formula { shares, per_junk: weights[ROLES], constant: weights[ROLES + 1] }
    })
}
