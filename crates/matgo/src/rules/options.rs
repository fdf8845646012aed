//! What a sitting is set up with, as its journal stores it.

use std::ops::RangeInclusive;

use cards::{Deck, hwatu::Card};
use parlor::Rng;
use rand::RngExt;
use serde::{Deserialize, Serialize};

use super::{
    CAPS, ChongtongRule, GukjinRule, HouseRules, Mission, PIBAK_LIMITS, Players, Preset,
    SEAT_COUNTS, STOP_SCORES,
};

pub const STAKES: RangeInclusive<u32> = 1..=1_000_000;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Options {
    pub rules: Preset,
    /// Play money for a point.
    pub stake: u32,
    /// Whether the first leader is drawn by lot. Otherwise it is seat 0.
    pub lot: bool,
    /// The cards on top of each of the first shuffles.
    #[serde(default, skip_serializing_if = "is_default")]
    pub decks: Vec<Deck<Card>>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub players: Players,
    /// The seats beyond the three that play.
    #[serde(default, skip_serializing_if = "is_default")]
    pub sitting_out: u8,
    #[serde(default, skip_serializing_if = "is_default")]
    pub stop_at: Option<u8>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub pibak: Option<u8>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub no_bonus: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub gukjin: GukjinRule,
    #[serde(default, skip_serializing_if = "is_default")]
    pub chongtong: ChongtongRule,
    #[serde(default, skip_serializing_if = "is_default")]
    pub cap: Option<u32>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub push: bool,
    /// Whether each round has a mission that is drawn by lot.
    #[serde(default, skip_serializing_if = "is_default")]
    pub missions: bool,
    /// The mission of every round.
    #[serde(default, skip_serializing_if = "is_default")]
    pub mission: Option<Mission>,
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

impl Default for Options {
    fn default() -> Self {
        Self {
            rules: Preset::Classic,
            stake: 100,
            lot: false,
            decks: Vec::new(),
            players: Players::Two,
            sitting_out: 0,
            stop_at: None,
            pibak: None,
            no_bonus: false,
            gukjin: GukjinRule::Auto,
            chongtong: ChongtongRule::Stop,
            cap: None,
            push: false,
            missions: false,
            mission: None,
        }
    }
}

impl Options {
    /// The usual options for a table of this many seats, which are of [`SEAT_COUNTS`].
    pub fn for_seats(seats: usize) -> Self {
        let players = Players::try_from(seats).unwrap_or(Players::Three);
        Self { players, sitting_out: (seats - players.count()) as u8, ..Self::default() }
    }

    pub fn seats(&self) -> usize {
        self.players.count() + usize::from(self.sitting_out)
    }

    pub fn house_rules(&self) -> HouseRules {
        let (stop_at, pibak) = HouseRules::usual_limits(self.players);
        let is_online = self.rules == Preset::Online;
        HouseRules {
            players: self.players,
            preset: self.rules,
            stop_at: self.stop_at.unwrap_or(stop_at),
            pibak: self.pibak.unwrap_or(pibak),
            bonus_cards: !self.no_bonus,
            gukjin: self.gukjin,
            chongtong: self.chongtong,
            cap: self.cap,
            push: self.push,
            bonus_steals: is_online,
            pair_bombs: is_online,
            side_payments: is_online,
        }
    }

    /// The same table with a random mix of house rules.
    pub fn with_any_house_rules(self, rng: &mut Rng) -> Self {
        Self {
            stop_at: rng.random_bool(0.5).then(|| rng.random_range(STOP_SCORES)),
            pibak: rng.random_bool(0.5).then(|| rng.random_range(PIBAK_LIMITS)),
            no_bonus: rng.random(),
            gukjin: if rng.random() { GukjinRule::Ask } else { GukjinRule::Auto },
            chongtong: if rng.random() { ChongtongRule::Ask } else { ChongtongRule::Stop },
            ..self
        }
    }

    /// Whether every value is in its range, which those of a journal need not be.
    pub fn are_possible(&self) -> bool {
        let rules = self.house_rules();
        STAKES.contains(&self.stake)
            && STOP_SCORES.contains(&rules.stop_at)
            && PIBAK_LIMITS.contains(&rules.pibak)
            && SEAT_COUNTS.contains(&self.seats())
            && (self.sitting_out == 0 || self.players == Players::Three)
            && (!self.push || self.players == Players::Two)
            && self.cap.is_none_or(|cap| CAPS.contains(&cap))
            && self.mission.is_none_or(|mission| mission.is_possible() && !self.missions)
            && self.decks.iter().all(|top| cards::pick(rules.deck(), top).is_ok())
    }
}
