//! The house rules: what may be done with a hand, when the dealer draws, and what is paid.

use std::{cmp::Ordering, ops::RangeInclusive};

use cards::french::Card;
use serde::{Deserialize, Serialize};

use super::{Action, Choices, Holding, Money, Total, Value};

pub const DECK_SIZE: u16 = 52;
/// The cards that open a round, and so the fewest that it takes.
pub const OPENING_CARDS: u16 = 4;
pub const DECKS: RangeInclusive<u8> = 1..=8;
pub const MAX_HANDS: usize = 4;
pub const SEATS: RangeInclusive<usize> = 1..=7;
/// With no more hands than this for each deck, the cards on a table never run out.
pub const MAX_HANDS_PER_DECK: usize = 10;
pub const HAND_LIMITS: RangeInclusive<u8> = 1..=MAX_HANDS as u8;

/// The first two cards that may be doubled.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Doubling {
    #[serde(rename = "any")]
    Any,
    #[serde(rename = "9-11")]
    NineToEleven,
    #[serde(rename = "10-11")]
    TenToEleven,
    /// The original game's, which no casino has.
    #[serde(rename = "never")]
    Never,
}

impl Doubling {
    pub const AT_CASINOS: [Self; 3] = [Self::Any, Self::NineToEleven, Self::TenToEleven];

    pub const fn name(self) -> &'static str {
        ["any", "9-11", "10-11", "never"][self as usize]
    }

    pub fn allows(self, total: Total) -> bool {
        // No soft total of two cards is as low as 11.
        match self {
            Self::Any => true,
            Self::NineToEleven => (9..=11).contains(&total.points),
            Self::TenToEleven => (10..=11).contains(&total.points),
            Self::Never => false,
        }
    }
}

/// What a natural wins.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Payout {
    #[serde(rename = "3:2")]
    ThreeToTwo,
    #[serde(rename = "6:5")]
    SixToFive,
    /// The original game's: one win like any other, but even against the dealer's natural.
    #[serde(rename = "always")]
    AlwaysWins,
}

impl Payout {
    pub const AT_CASINOS: [Self; 2] = [Self::ThreeToTwo, Self::SixToFive];

    pub const fn name(self) -> &'static str {
        ["3:2", "6:5", "always"][self as usize]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Rules {
    pub decks: u8,
    /// Whether the dealer hits soft 17.
    pub h17: bool,
    pub double: Doubling,
    /// Whether a hand may be doubled after a split.
    pub das: bool,
    pub max_hands: u8,
    pub resplit_aces: bool,
    pub surrender: bool,
    pub payout: Payout,
    /// Whether the dealer checks for a natural before the player moves.
    pub peek: bool,
}

/// How a hand fared against the dealer's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Ending {
    Natural,
    DealerBust,
    Win,
    Push,
    Surrender,
    Lose,
    DealerNatural,
    Bust,
}

impl Rules {
    pub const CASINO: Self = Self {
        decks: 6,
        h17: false,
        double: Doubling::Any,
        das: true,
        max_hands: 4,
        resplit_aces: false,
        surrender: false,
        payout: Payout::ThreeToTwo,
        peek: true,
    };

    pub const ORIGINAL: Self = Self {
        decks: 1,
        double: Doubling::Never,
        das: false,
        max_hands: 1,
        payout: Payout::AlwaysWins,
        peek: false,
        ..Self::CASINO
    };

    pub fn shoe_size(&self) -> u16 {
        DECK_SIZE * u16::from(self.decks)
    }

    /// Every card of the shoe.
    pub fn cards(&self) -> impl Iterator<Item = Card> + use<> {
        (0..self.decks).flat_map(|_| Card::all())
    }

    /// What may be done with a hand of two cards or more, which is one of `hands`. `can_pay` says
    /// whether the player has another bet. With no choices, the hand is finished.
    #[inline]
    pub fn choices(&self, hand: Holding, hands: usize, can_pay: bool) -> Choices {
        let may_split = hand.pair.is_some() & can_pay & (hands < self.max_hands.into());
        if hand.is_split_ace() {
            let again = may_split & self.resplit_aces;
            return Choices::default().set(Action::Split, again).set(Action::Stay, again);
        }
        if hand.total.points >= 21 {
            return Choices::default();
        }
        let (opening, unsplit) = (hand.has_two_cards(), !hand.is_from_split());
        let may_double = opening & can_pay & (unsplit | self.das) & self.double.allows(hand.total);
        Choices::default()
            .set(Action::Hit, true)
            .set(Action::Stay, true)
            .set(Action::Double, may_double)
            .set(Action::Split, may_split)
            .set(Action::Surrender, self.surrender & opening & unsplit)
    }

    /// Whether the dealer looks at the hole card under `up`.
    pub fn peeks_under(&self, up: Value) -> bool {
        self.peek && up.partner().is_some()
    }

    #[inline]
    pub fn dealer_hits(&self, total: Total) -> bool {
        total.points < 17 + u8::from(self.h17 & total.soft)
    }

    /// Whether insuring `hand` is taking even money, which needs no chips.
    pub fn is_even_money(&self, hand: Holding) -> bool {
        hand.is_natural() && self.payout == Payout::ThreeToTwo
    }

    #[inline]
    pub fn ending(&self, hand: Holding, surrendered: bool, dealer: Holding) -> Ending {
        match (hand.is_natural(), dealer.is_natural()) {
            _ if hand.total.is_bust() => Ending::Bust,
            (true, true) if self.payout != Payout::AlwaysWins => Ending::Push,
            (true, _) => Ending::Natural,
            (false, true) => Ending::DealerNatural,
            _ if surrendered => Ending::Surrender,
            _ if dealer.total.is_bust() => Ending::DealerBust,
            _ => match hand.total.points.cmp(&dealer.total.points) {
                Ordering::Greater => Ending::Win,
                Ordering::Equal => Ending::Push,
                Ordering::Less => Ending::Lose,
            },
        }
    }

    /// What each chip on a hand gains or loses.
    #[inline]
    pub fn pays(&self, ending: Ending) -> Money {
        Money::from_tenths(match (ending, self.payout) {
            (Ending::Natural, Payout::ThreeToTwo) => 15,
            (Ending::Natural, Payout::SixToFive) => 12,
            (Ending::Natural | Ending::DealerBust | Ending::Win, _) => 10,
            (Ending::Push, _) => 0,
            (Ending::Surrender, _) => -5,
            (Ending::Lose | Ending::DealerNatural | Ending::Bust, _) => -10,
        })
    }

    /// What insuring gains on average for each chip of the bet, at this chance of a natural.
    pub fn insurance_ev(natural_chance: f64) -> f64 {
        natural_chance - 0.5 * (1.0 - natural_chance)
    }

    /// What insuring gains or loses for each chip of the bet: it costs half, and pays 2:1.
    pub fn insurance_pays(dealer_has_natural: bool) -> Money {
        Money::from_tenths(if dealer_has_natural { 10 } else { -5 })
    }
}
