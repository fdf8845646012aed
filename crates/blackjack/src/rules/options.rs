//! What is fixed for a sitting.

use cards::{CardError, Deck, french::Wanted};
use serde::{Deserialize, Serialize};

use super::{CHIPS, DECKS, Doubling, HAND_LIMITS, Payout, Rules, SEATS, System};

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Options {
    /// Without one, it is the original game.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub casino: Option<Casino>,
    /// The cards on top after each shuffle or refill, for as many as are arranged.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub decks: Vec<Deck<Wanted>>,
    /// Each seat's, unless one person sits alone with the casino's `chips`.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub bankrolls: Vec<Bankroll>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Bankroll {
    pub chips: u64,
    /// A computer chooses its own bets, and buys in again.
    pub is_computer: bool,
}

impl Bankroll {
    /// A computer's usual bet, which is a hundredth of its chips.
    pub fn unit(self) -> Option<u64> {
        self.is_computer.then_some((self.chips / 100).max(1))
    }
}

/// A table with chips.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Casino {
    pub rules: Rules,
    /// Once this many cards are dealt, the next round starts with a shuffle.
    pub cut: u16,
    pub chips: u64,
    /// The bet of every round, if it is not to be asked.
    pub bet: Option<u64>,
    /// Whether the player is asked for the count now and then.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub quiz: bool,
    /// The player's counting system, if one was named.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub count: Option<System>,
}

impl Options {
    pub fn rules(&self) -> Rules {
        self.casino.map_or(Rules::ORIGINAL, |casino| casino.rules)
    }

    /// The system by which the table's own counts are given.
    pub fn system(&self) -> System {
        self.casino.map_or(System::HI_LO, |casino| casino.system())
    }

    /// Finds the first arranged card that the shoe does not have.
    pub fn check_decks(&self) -> Result<(), CardError> {
        self.decks.iter().try_for_each(|top| cards::pick(self.rules().cards(), top).map(drop))
    }

    pub(super) fn are_possible(&self, seats: usize) -> bool {
        SEATS.contains(&seats)
            && seats == self.bankrolls.len().max(1)
            && self.bankrolls.iter().all(|bankroll| CHIPS.contains(&bankroll.chips))
            && self.casino.map_or(self.bankrolls.is_empty(), Casino::is_possible)
            && self.check_decks().is_ok()
    }
}

impl Casino {
    pub fn new(rules: Rules, cut: u16, chips: u64, bet: Option<u64>) -> Self {
        Self { rules, cut, chips, bet, quiz: false, count: None }
    }

    pub fn system(&self) -> System {
        self.count.unwrap_or(System::HI_LO)
    }

    /// The fewest cards that are `penetration` or more of the shoe.
    pub fn cut_at(rules: &Rules, penetration: f64) -> u16 {
        // Dividing rounds as reading the decimal did; multiplying could overshoot a whole number.
        let size = rules.shoe_size();
        (0..size).find(|&dealt| f64::from(dealt) / f64::from(size) >= penetration).unwrap_or(size)
    }

    fn is_possible(self) -> bool {
        DECKS.contains(&self.rules.decks)
            && HAND_LIMITS.contains(&self.rules.max_hands)
            && Doubling::AT_CASINOS.contains(&self.rules.double)
            && Payout::AT_CASINOS.contains(&self.rules.payout)
            && self.cut <= self.rules.shoe_size()
            && CHIPS.contains(&self.chips)
            && self.bet.is_none_or(|bet| (1..=self.chips).contains(&bet))
    }
}
