//! Moves, their words, and which of them a seat has.

use std::{fmt, str::FromStr};

use cards::hwatu::{Card, CardSet, Month};
use parlor::Illegal;

use super::{Census, Rules, groups::faces};

/// A move names a card by its face, so it does not tell one twin from the other.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    Play(Card),
    Shake(Card),
    Bomb(Month),
    Flip,
    Take(Card),
    Go,
    Stop,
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
    pub fn new(hand: CardSet, floor: CardSet, flips: u8, rules: Rules) -> Self {
        let (held, lying) = (Census::of(hand), Census::of(floor));
        let (triples, matched) = (held.at_least(3), lying.at_least(1));
        let pairs = match rules {
            Rules::Classic => CardSet::EMPTY,
            Rules::Online => held.at_least(2) & lying.at_least(2),
        };
        let plays = faces(hand);
        let (shakes, bombs) = (plays & (triples - matched), hand & (triples & matched | pairs));
        Self { plays, shakes, bombs, flip: flips > 0 }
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
            Self::Go => f.write_str("go"),
            Self::Stop => f.write_str("stop"),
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
            ("flip", "") => Some(Self::Flip),
            ("go", "") => Some(Self::Go),
            ("stop", "") => Some(Self::Stop),
            _ => None,
        };
        mv.ok_or(Illegal)
    }
}
