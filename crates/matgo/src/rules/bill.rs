//! What the loser pays.

use cards::hwatu::CardSet;
use serde::{Serialize, Serializer, ser::SerializeStruct};

use super::{Points, WINNING_SCORE, groups::BRIGHTS};

/// What a win is multiplied by after no draw, one, two, and three or more.
pub const CARRIES: [u8; 4] = [1, 2, 4, 8];

/// The facts that a payment follows from.
#[derive(Clone, Copy, Debug)]
pub struct Claim {
    pub winner: CardSet,
    /// The loser's captures. Without them there is no 피박 or 광박.
    pub loser: Option<CardSet>,
    pub goes: u8,
    /// Shakes and three-card bombs.
    pub shakes: u8,
    /// Whether the loser called go.
    pub gobak: bool,
    pub carry: u8,
}

/// A reason to double a payment.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Doubling {
    Goes,
    Shakes,
    Pibak,
    Gwangbak,
    Meongtta,
    Gobak,
    Carry,
}

/// A claim with the winner's 국진 placed.
#[derive(Clone, Copy, Debug)]
pub struct Bill {
    pub claim: Claim,
    pub points: Points,
}

impl Claim {
    /// The bill with 국진 where it pays most, without falling under a winning score.
    pub fn bill(self) -> Bill {
        let (as_animal, as_double) = Points::placements(self.winner);
        let bill = |points| Bill { claim: self, points };
        let merit = |points: Points| {
            (points.total() >= WINNING_SCORE, bill(points).payment(), points.total())
        };
        bill(
            as_double.filter(|&as_double| merit(as_double) > merit(as_animal)).unwrap_or(as_animal),
        )
    }
}

/// Whether a loser with these captures would pay 피박, wherever it put 국진.
pub fn is_short_of_junk(captured: CardSet) -> bool {
    let (as_animal, as_double) = Points::placements(captured);
    let is_short = |points: Points| (1..=7).contains(&points.counts.junk());
    is_short(as_animal) && as_double.is_none_or(is_short)
}

impl Bill {
    /// The score and the goes, before any doubling.
    pub fn base(&self) -> u64 {
        u64::from(self.points.total()) + u64::from(self.claim.goes)
    }

    /// How many times each reason doubles the payment.
    fn doublings(&self) -> [(Doubling, u8); 7] {
        let Self { claim, points } = self;
        let pibak = points.junk() > 0 && claim.loser.is_some_and(is_short_of_junk);
        let no_bright = claim.loser.is_some_and(|loser| (loser & BRIGHTS).is_empty());
        [
            (Doubling::Goes, claim.goes.saturating_sub(2)),
            (Doubling::Shakes, claim.shakes),
            (Doubling::Pibak, pibak.into()),
            (Doubling::Gwangbak, (no_bright && points.brights() > 0).into()),
            (Doubling::Meongtta, (points.counts.animals() >= 7).into()),
            (Doubling::Gobak, claim.gobak.into()),
            (Doubling::Carry, claim.carry.trailing_zeros() as u8),
        ]
    }

    /// The reasons that apply, each with what it multiplies by.
    pub fn factors(&self) -> impl Iterator<Item = (Doubling, u64)> + use<> {
        let applying = self.doublings().into_iter().filter(|&(_, times)| times > 0);
        applying.map(|(reason, times)| (reason, 1 << times))
    }

    pub fn payment(&self) -> u64 {
        self.base() << self.doublings().iter().map(|&(_, times)| times).sum::<u8>()
    }
}

impl Serialize for Bill {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        #[derive(Serialize)]
        struct Factor {
            reason: Doubling,
            times: u64,
        }
        let factors = self.factors().map(|(reason, times)| Factor { reason, times });
        let mut bill = serializer.serialize_struct("Bill", 5)?;
        bill.serialize_field("score", &self.points.total())?;
        bill.serialize_field("gukjin", &self.points.gukjin)?;
        bill.serialize_field("goes", &self.claim.goes)?;
        bill.serialize_field("factors", &Vec::from_iter(factors))?;
        bill.serialize_field("payment", &self.payment())?;
        bill.end()
    }
}
