//! All that differs from one table to another.

use std::ops::RangeInclusive;

use cards::hwatu::CardSet;
use serde::{Deserialize, Serialize};

use super::{Players, groups::BONUS};

/// What [`HouseRules::stop_at`] may be.
pub const STOP_SCORES: RangeInclusive<u8> = 1..=15;
/// What [`HouseRules::pibak`] may be.
pub const PIBAK_LIMITS: RangeInclusive<u8> = 0..=9;

/// A named set of rules, which house rules then change.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, clap::ValueEnum)]
#[serde(rename_all = "lowercase")]
pub enum Preset {
    #[default]
    Classic,
    Online,
}

/// Whether 국진 counts as what is best at each moment, or as its owner once says.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, clap::ValueEnum)]
#[serde(rename_all = "lowercase")]
pub enum GukjinRule {
    #[default]
    Auto,
    Ask,
}

/// Whether 총통 wins at once, or its owner may play on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, clap::ValueEnum)]
#[serde(rename_all = "lowercase")]
pub enum ChongtongRule {
    #[default]
    Stop,
    Ask,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct HouseRules {
    pub players: Players,
    /// What the rules started from.
    pub preset: Preset,
    /// The least score at which a seat may stop.
    pub stop_at: u8,
    /// 피박 falls on 피 worth from 1 to this.
    pub pibak: u8,
    pub bonus_cards: bool,
    pub gukjin: GukjinRule,
    pub chongtong: ChongtongRule,
    /// The most that one loser's bill can be.
    pub cap: Option<u32>,
    /// 밀기: a win by score may be given up, to double the next.
    pub push: bool,
    /// A bonus card is owed a 피, unless it is turned into a 뻑, which buries it.
    pub bonus_steals: bool,
    /// Two in hand and two on the floor make a bomb.
    pub pair_bombs: bool,
    /// An early 뻑 or 따닥 is paid at once.
    pub side_payments: bool,
}

impl HouseRules {
    /// The score to stop at and the limit of 피박, where no house rule changes them.
    pub const fn usual_limits(players: Players) -> (u8, u8) {
        if matches!(players, Players::Two) { (7, 7) } else { (3, 5) }
    }

    /// The cards that are played with.
    pub fn deck(&self) -> CardSet {
        if self.bonus_cards { CardSet::ALL } else { CardSet::ALL - BONUS }
    }

    /// Whether a loser with 피 of this worth is short of them.
    pub fn is_pibak(&self, junk: u8) -> bool {
        (1..=self.pibak).contains(&junk)
    }

    /// Each seat's turns in a round, and the cards in a dealt hand.
    pub const fn turns(&self) -> u8 {
        self.by_players(10, 7)
    }

    /// The cards that are dealt to the floor.
    pub const fn floor_cards(&self) -> u8 {
        self.by_players(8, 6)
    }

    /// What 총통 wins from each loser.
    pub const fn chongtong_points(&self) -> u8 {
        self.by_players(10, 5)
    }

    /// What 삼뻑 wins from each loser.
    pub const fn three_ppeok_points(&self) -> u8 {
        self.by_players(7, 3)
    }

    /// What a 뻑 or a 따닥 on a first turn earns from each other seat, where there are side payments.
    pub const fn side_payment(&self) -> u8 {
        self.by_players(7, 3)
    }

    const fn by_players(&self, two: u8, three: u8) -> u8 {
        if matches!(self.players, Players::Two) { two } else { three }
    }
}
