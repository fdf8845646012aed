//! Moves, their words, and which of them a seat has.

use std::{fmt, str::FromStr};

use arrayvec::ArrayVec;
use cards::hwatu::{Card, CardSet, Month};
use parlor::{Illegal, Seat};

use super::{Gukjin, MonthCounts, Phase, Table, groups::faces};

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
            Self::Gukjin(place) => write!(f, "gukjin {}", place.word()),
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
        let (verb, object) = text.split_once(' ').unwrap_or((text, ""));
        let card = || object.parse().ok();
        let month = || object.trim_end_matches('월').parse().ok().and_then(Month::new);
        let mv = match (verb, object) {
            ("shake", _) => card().map(Self::Shake),
            ("take", _) => card().map(Self::Take),
            ("bomb", _) => month().map(Self::Bomb),
            ("gukjin", _) => {
                Gukjin::BOTH.into_iter().find(|place| place.word() == object).map(Self::Gukjin)
            }
            ("flip", "") => Some(Self::Flip),
            ("go", "") => Some(Self::Go),
            ("stop", "") => Some(Self::Stop),
            ("join", "") => Some(Self::Join),
            ("drop", "") => Some(Self::Drop),
            ("collect", "") => Some(Self::Collect),
            ("push", "") => Some(Self::Push),
            _ => None,
        };
        mv.ok_or(Illegal)
    }
}

cards::serde_as_text!(Move);
