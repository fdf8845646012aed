//! Who wins at a table of hands.

use parlor::Seat;
use serde::{Serialize, Serializer, ser::SerializeStruct};

use super::{
    hand::{Hand, Power, Rank, Strength},
    seats::SeatSet,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Finding {
    Win,
    Tie,
    /// A 구사 has called the deal off.
    Replay,
}

/// What a table of hands comes to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Ruling {
    #[serde(rename = "outcome")]
    pub finding: Finding,
    /// Who wins, or who plays again.
    pub seats: SeatSet,
    #[serde(skip)]
    pub best: Rank,
    /// The power that decided it, if one did.
    #[serde(skip)]
    pub power: Option<Power>,
}

/// Judges a whole table. Powers answer only its best rank, so hands cannot be compared in pairs.
pub fn judge(table: impl Iterator<Item = (Seat, Strength)> + Clone) -> Ruling {
    let holders = |holds: &dyn Fn(Strength) -> bool| -> SeatSet {
        table.clone().filter(|&(_, hand)| holds(hand)).map(|(seat, _)| seat).collect()
    };
    let everyone = holders(&|_| true);
    let best = table.clone().map(|(_, hand)| hand.rank).max().unwrap_or(Rank::Points(0));
    let powers = table.clone().filter_map(|(_, hand)| hand.power);
    let power = powers.filter(|power| everyone.count() > 1 && power.works_against(best)).min();
    let (finding, seats) = match power {
        Some(power) if power.forces_replay() => (Finding::Replay, everyone),
        Some(_) => (Finding::Win, holders(&|hand| hand.power == power)),
        None => {
            let top = holders(&|hand| hand.rank == best);
            (if top.count() == 1 { Finding::Win } else { Finding::Tie }, top)
        }
    };
    Ruling { finding, seats, best, power }
}

/// A hand at a showdown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Revealed {
    pub seat: Seat,
    pub hand: Hand,
}

impl Revealed {
    pub fn judge(table: &[Self]) -> Ruling {
        judge(table.iter().map(|it| (it.seat, it.hand.strength())))
    }
}

impl Serialize for Revealed {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut fields = serializer.serialize_struct("Revealed", 3)?;
        fields.serialize_field("seat", &self.seat)?;
        fields.serialize_field("cards", &self.hand)?;
        fields.serialize_field("name", &self.hand.strength().to_string())?;
        fields.end()
    }
}
