//! Who is there, and the rules of the house.

use std::{fmt, ops::RangeInclusive};

use parlor::{Illegal, is_nickname};
use serde::{Deserialize, Serialize};

use crate::rules::{Claim, Options, Players, Preset};

/// How many may be there at one time.
pub const PRESENT: RangeInclusive<usize> = 2..=6;

/// Someone's name, which is safe to print.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct Person(String);

impl Person {
    /// The name as a typed line has it.
    pub fn lowercase(&self) -> String {
        self.0.to_lowercase()
    }

    /// Whether `name` is this one, in any letter case.
    pub fn is(&self, name: &str) -> bool {
        self.lowercase() == name.to_lowercase()
    }
}

impl TryFrom<String> for Person {
    type Error = Illegal;

    fn try_from(name: String) -> Result<Self, Illegal> {
        is_nickname(&name).then_some(Self(name)).ok_or(Illegal)
    }
}

impl fmt::Display for Person {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

/// How an evening began.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Party {
    pub names: Vec<Person>,
    #[serde(rename = "table")]
    pub terms: Terms,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub cap: Option<u32>,
}

/// What is not set here depends on whether two or three play a round.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Terms {
    pub stake: u32,
    pub stop_at: Option<u8>,
    pub pibak: Option<u8>,
}

impl Party {
    /// A claim of nothing in a round of these players.
    pub fn claim(&self, players: Players) -> Claim {
        Claim::blank(self.options(players).house_rules())
    }

    /// Whether every value is in its range, which those of a file need not be.
    pub fn is_possible(&self) -> bool {
        PRESENT.contains(&self.names.len())
            && are_different(&self.names)
            && self.options(Players::Two).are_possible()
    }

    fn options(&self, players: Players) -> Options {
        let Self { terms: Terms { stake, stop_at, pibak }, cap, .. } = *self;
        Options { rules: Preset::Online, players, stake, stop_at, pibak, cap, ..Options::default() }
    }
}

pub fn are_different(people: &[Person]) -> bool {
    (0..people.len()).all(|at| !people[..at].contains(&people[at]))
}
