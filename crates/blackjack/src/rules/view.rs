//! What a seat knows, which is the table as it bears on that seat.

use cards::french::Card;
use parlor::Seat;
use serde::{Deserialize, Serialize};

use super::{Cards, Choices, Holding, MAX_BET, Money, Pool, Rules, Spot, System};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct View {
    pub seat: Seat,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub asking: Option<Asking>,
    /// The cards on the table, once the first four are there.
    #[serde(flatten)]
    pub deal: Option<Deal>,
    /// This round's bet, or until that is made the last round's.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub bet: Option<u64>,
    /// The chips that are not at stake. The original game has none.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub chips: Option<Money>,
    /// The cards not seen since the shuffle: those in the shoe, and the hole card among them.
    pub unseen: Pool,
    /// What the shoe would be refilled with.
    pub discards: Pool,
    pub rules: Rules,
    /// Whether the shoe is dealt so far that a shuffle comes before another round.
    pub shuffles_next: bool,
    /// A computer's usual bet.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub unit: Option<u64>,
    /// The sitting's counting system, if one was named.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub count: Option<System>,
    /// Every seat's place, at a table of two seats or more.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub spots: Vec<Spot>,
}

/// What the player is to decide.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Asking {
    Bet,
    Insurance,
    Action(Choices),
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Deal {
    /// The hand in play.
    pub hand: Cards,
    pub total: u8,
    pub soft: bool,
    pub up: Card,
    /// All the player's hands, of which the one in play is at `index`.
    pub hands: Vec<Cards>,
    pub index: usize,
    /// The chips on each of them. The original game has none.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub stakes: Vec<u64>,
    pub insured: bool,
    /// The most hands that this seat can come to, given the hands of the others.
    pub max_hands: u8,
}

impl View {
    /// Between rounds, what the player will know when the next bet is asked.
    pub fn before_next_bet(&self) -> Self {
        let full = Pool::of_decks(self.rules.decks);
        let unseen = if self.shuffles_next { full } else { self.unseen };
        let (asking, discards) = (Some(Asking::Bet), full - unseen);
        Self { asking, deal: None, unseen, discards, shuffles_next: false, ..self.clone() }
    }

    /// Whether insuring is taking even money.
    pub fn is_even_money(&self) -> bool {
        self.deal.as_ref().is_some_and(|deal| self.rules.is_even_money(deal.holding()))
    }

    /// The least that can be bet. With others at the table it is 0, which sits the round out.
    pub fn least_bet(&self) -> u64 {
        u64::from(self.spots.is_empty())
    }

    pub fn can_bet(&self, bet: u64) -> bool {
        (self.least_bet()..=self.largest_bet()).contains(&bet)
    }

    /// The house rules, with no more splits than the table has room for.
    pub fn own_rules(&self) -> Rules {
        let max_hands = self.deal.as_ref().map_or(self.rules.max_hands, |deal| deal.max_hands);
        Rules { max_hands, ..self.rules }
    }

    /// The most that could be bet.
    pub fn largest_bet(&self) -> u64 {
        self.chips.map_or(0, Money::whole_chips).min(MAX_BET)
    }
}

impl Deal {
    pub fn holding(&self) -> Holding {
        Holding::of(&self.hand, self.hands.len() > 1)
    }
}
