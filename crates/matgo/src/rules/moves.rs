//! Moves, their words, and which of them a seat has.

use std::{fmt, str::FromStr};

use arrayvec::ArrayVec;
use cards::hwatu::{Card, CardSet, Month};
use parlor::{Illegal, Seat};

use super::{
    Gukjin, MonthCounts, Phase, Table,
    groups::{BONUS, faces},
};

/// More than any seat has at once: ten plays, nine shakes and a flip.
pub const MAX_MOVES: usize = 24;

/// A move names a card by its face, so it does not tell one twin from the other.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    Play(Card),
    Shake(Card),
    Bomb(Month),
    Flip,
    Take(Card),
    Gukjin(Gukjin),
    Go,
    Stop,
    /// 친다
    Join,
    /// 죽는다
    Drop,
    /// 받기
    Collect,
    /// 밀기
    Push,
}

impl Move {
    /// The moves that name no card or month.
    pub const FIXED: [Self; 9] = {
        use Move::*;
        let [as_animal, as_junk] = self::Gukjin::BOTH;
        [Stop, Go, Flip, Gukjin(as_animal), Gukjin(as_junk), Join, Drop, Collect, Push]
    };

    pub fn plays_bonus(self) -> bool {
        matches!(self, Self::Play(card) if BONUS.contains(card))
    }

    /// Whether it is one of the [`Choices`], and not an answer to a later question.
    pub fn opens_turn(self) -> bool {
        matches!(self, Self::Play(_) | Self::Shake(_) | Self::Bomb(_) | Self::Flip)
    }
}

/// The moves of `seat`, which holds `hand`, if it is its turn.
pub fn legal(table: &Table, seat: Seat, hand: CardSet) -> ArrayVec<Move, MAX_MOVES> {
    match table.phase {
        Phase::Play => Choices::new(table, seat, hand).iter().collect(),
        Phase::Take { card, .. } => faces(table.matches(card)).iter().map(Move::Take).collect(),
        Phase::Gukjin => Gukjin::BOTH.into_iter().map(Move::Gukjin).collect(),
        Phase::GoOrStop | Phase::Chongtong => [Move::Go, Move::Stop].into_iter().collect(),
        Phase::Join => [Move::Join, Move::Drop].into_iter().collect(),
        Phase::Push => [Move::Collect, Move::Push].into_iter().collect(),
        Phase::Over(_) => ArrayVec::new(),
    }
}

/// The ways to open a turn.
#[derive(Clone, Copy, Debug)]
pub struct Choices {
    pub plays: CardSet,
    pub shakes: CardSet,
    /// The cards in hand that make a bomb.
    pub bombs: CardSet,
    pub flip: bool,
}

impl Choices {
    #[inline]
    pub fn new(table: &Table, seat: Seat, hand: CardSet) -> Self {
        let (held, lying) = (MonthCounts::of(hand), MonthCounts::of(table.floor));
        let (triples, matched) = (held.at_least(3), lying.at_least(1));
        let pairs = match table.rules.pair_bombs {
            true => held.at_least(2) & lying.at_least(2),
            false => CardSet::EMPTY,
        };
        let (plays, side) = (faces(hand), &table.sides[seat]);
        // A month that was shown for 총통 cannot be shaken as well.
        let shakes = plays & (triples - matched - side.shown);
        Self { plays, shakes, bombs: hand & (triples & matched | pairs), flip: side.flips > 0 }
    }

    /// The shakes, the bombs and the flip.
    pub fn specials(self) -> impl Iterator<Item = Move> + Clone {
        let mut left = self.bombs;
        let bombs = std::iter::from_fn(move || {
            let month = left.first()?.month()?;
            left -= CardSet::month(month);
            Some(Move::Bomb(month))
        });
        self.shakes.iter().map(Move::Shake).chain(bombs).chain(self.flip.then_some(Move::Flip))
    }

    pub fn special_count(self) -> usize {
        let is_plain = (self.shakes | self.bombs).is_empty();
        if is_plain { self.flip.into() } else { self.specials().count() }
    }

    pub fn iter(self) -> impl Iterator<Item = Move> + Clone {
        self.plays.iter().map(Move::Play).chain(self.specials())
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Play(card) => write!(f, "play {card}"),
            Self::Shake(card) => write!(f, "shake {card}"),
            Self::Bomb(month) => write!(f, "bomb {month}"),
            Self::Flip => f.write_str("flip"),
            Self::Take(card) => write!(f, "take {card}"),
            Self::Gukjin(Gukjin::Animal) => f.write_str("gukjin animal"),
            Self::Gukjin(Gukjin::Junk) => f.write_str("gukjin junk"),
            Self::Go => f.write_str("go"),
            Self::Stop => f.write_str("stop"),
            Self::Join => f.write_str("join"),
            Self::Drop => f.write_str("drop"),
            Self::Collect => f.write_str("collect"),
            Self::Push => f.write_str("push"),
        }
    }
}

impl FromStr for Move {
    type Err = Illegal;

    fn from_str(text: &str) -> Result<Self, Illegal> {
        if let Some(card) = text.strip_prefix("play ") {
            return card.parse().map(Self::Play).map_err(|_| Illegal);
        }
        let month = |text: &str| text.trim_end_matches('월').parse().ok().and_then(Month::new);
        let mv = match text.split_once(' ') {
            Some(("shake", card)) => card.parse().ok().map(Self::Shake),
            Some(("take", card)) => card.parse().ok().map(Self::Take),
            Some(("bomb", number)) => month(number).map(Self::Bomb),
            _ => Self::FIXED.into_iter().find(|mv| mv.to_string() == text),
        };
        mv.ok_or(Illegal)
    }
}

cards::serde_as_text!(Move);
