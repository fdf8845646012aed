//! Who wins at a table of hands.

use arrayvec::ArrayVec;
use parlor::Seat;
use serde::{Deserialize, Serialize, Serializer, ser::SerializeStruct};

use super::{
    hand::{Hand, Power, Rank, Strength},
    options::Chips,
    seats::{MAX_SEATS, SeatSet},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Finding {
    Win,
    Tie,
    /// A 구사 has called the deal off.
    #[serde(rename = "replay")]
    Redeal,
}

/// What a table of hands comes to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ruling {
    #[serde(rename = "outcome")]
    pub finding: Finding,
    /// Who wins, or who plays again.
    pub seats: SeatSet,
}

impl Ruling {
    pub fn winner(self) -> Option<Seat> {
        self.seats.alone()
    }
}

/// What became of pot `number` of `pots`. The main pot is number 0.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct JudgedPot {
    pub number: usize,
    pub pots: usize,
    pub chips: Chips,
    pub hands: Hands,
    #[serde(flatten)]
    pub ruling: Ruling,
}

/// A table's best rank, and the power that overrules it, if one does.
pub fn deciders(table: impl Iterator<Item = Strength> + Clone) -> (Rank, Option<Power>) {
    let best = table.clone().map(|hand| hand.rank).max().unwrap_or(Rank::Points(0));
    let power = table.clone().filter_map(|it| it.power).filter(|it| it.works_against(best)).min();
    (best, power.filter(|_| table.count() > 1))
}

/// Judges a whole table. Powers answer only its best rank, so hands cannot be compared in pairs.
pub fn judge(table: impl Iterator<Item = (Seat, Strength)> + Clone) -> Ruling {
    let holders = |holds: &dyn Fn(Strength) -> bool| -> SeatSet {
        table.clone().filter(|&(_, hand)| holds(hand)).map(|(seat, _)| seat).collect()
    };
    let (best, power) = deciders(table.clone().map(|(_, hand)| hand));
    let (finding, seats) = match power {
        Some(power) if power.forces_redeal() => (Finding::Redeal, holders(&|_| true)),
        Some(_) => (Finding::Win, holders(&|hand| hand.power == power)),
        None => {
            let top = holders(&|hand| hand.rank == best);
            (if top.count() == 1 { Finding::Win } else { Finding::Tie }, top)
        }
    };
    Ruling { finding, seats }
}

pub type Hands = ArrayVec<Revealed, MAX_SEATS>;

/// A hand at a showdown. Its JSON has the hand's name too.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub struct Revealed {
    pub seat: Seat,
    #[serde(rename = "cards")]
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
