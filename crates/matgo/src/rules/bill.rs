//! What each loser pays.

use std::ops::RangeInclusive;

use parlor::Seat;
use serde::{Serialize, Serializer};

use super::{
    counts::{Counts, Gukjin},
    house::HouseRules,
    score::Points,
    seats::{PerSeat, Players},
};

/// What a win is multiplied by after no draw, one, two, and three or more.
pub const CARRIES: [u8; 4] = [1, 2, 4, 8];
/// The most goes or shakes that people can claim.
pub const MAX_CALLS: u8 = 10;
/// What a limit on each loser's bill may be.
pub const CAPS: RangeInclusive<u32> = 1..=1_000_000;
/// The goes that add a point each but double nothing.
const PLAIN_GOES: u8 = 2;
const MEONGTTA_ANIMALS: u8 = 7;

/// Each draw doubles the next win, up to a limit.
pub fn carry_after_draw(carry: u8) -> u8 {
    (2 * carry).min(CARRIES[CARRIES.len() - 1])
}

/// The facts that a payment follows from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Claim {
    pub rules: HouseRules,
    pub winner: Seat,
    pub captured: Counts,
    /// The winner's own entry means nothing.
    pub losers: PerSeat<Loser>,
    pub goes: u8,
    /// Shakes and three-card bombs.
    pub shakes: u8,
    /// The loser who called go last.
    pub gobak: Option<Seat>,
    pub carry: u8,
    /// The most that one loser's bill can be.
    pub cap: Option<u32>,
}

/// What a loser is short of. It costs nothing unless the winner scored with that kind.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Loser {
    pub is_short_of_junk: bool,
    pub has_no_bright: bool,
}

impl Loser {
    /// An unplaced 국진 goes where it avoids 피박.
    pub fn new(captured: Counts, rules: &HouseRules) -> Self {
        let is_short = |counts: &Counts| rules.is_pibak(counts.junk());
        Self {
            is_short_of_junk: captured.placements().iter().all(is_short),
            has_no_bright: captured.brights() == 0,
        }
    }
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
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bill {
    pub claim: Claim,
    pub points: Points,
}

impl Claim {
    /// A claim of nothing by the first seat.
    pub fn blank(rules: HouseRules) -> Self {
        Self {
            rules,
            winner: Seat(0),
            captured: Counts::default(),
            losers: PerSeat::new(rules.players),
            goes: 0,
            shakes: 0,
            gobak: None,
            carry: 1,
            cap: None,
        }
    }

    /// Whether the winner has points of a kind, with 국진 in either place.
    pub fn scores_with(&self, kind: fn(Points) -> u8) -> bool {
        self.captured.placements().into_iter().any(|counts| kind(Points { counts }) > 0)
    }

    /// `points`, or the cap if that is less.
    pub fn capped(&self, points: u64) -> u64 {
        self.cap.map_or(points, |cap| points.min(cap.into()))
    }

    /// The bill with 국진 where it pays most before any cap, without falling under the score to
    /// stop at.
    pub fn bill(self) -> Bill {
        let bill = |counts| Bill { claim: self, points: Points { counts } };
        let [as_animal, as_junk] = self.captured.placements().map(bill);
        let payment = |bill: &Bill| bill.losers().map(|loser| bill.uncapped(loser)).sum::<u64>();
        let merit = |bill: &Bill| (bill.points.total() >= self.rules.stop_at, payment(bill));
        let is_better = self.captured.has_unplaced_gukjin() && merit(&as_junk) > merit(&as_animal);
        if is_better { as_junk } else { as_animal }
    }
}

impl Bill {
    /// The score and the goes, before any doubling.
    pub fn base(&self) -> u64 {
        u64::from(self.points.total()) + u64::from(self.claim.goes)
    }

    /// The losers, in order of play from the winner.
    pub fn losers(&self) -> impl Iterator<Item = Seat> + Clone + use<> {
        self.claim.rules.players.others(self.claim.winner)
    }

    /// The loser who pays both bills, for having called go at a table of three.
    pub fn sole_payer(&self) -> Option<Seat> {
        self.claim.gobak.filter(|_| self.claim.rules.players == Players::Three)
    }

    /// How many times each reason doubles the bill of `loser`.
    fn doublings(&self, loser: Seat) -> [(Doubling, u8); 7] {
        let Self { claim, points } = self;
        let Loser { is_short_of_junk, has_no_bright } = claim.losers[loser];
        [
            (Doubling::Goes, claim.goes.saturating_sub(PLAIN_GOES)),
            (Doubling::Shakes, claim.shakes),
            (Doubling::Pibak, (is_short_of_junk && points.junk() > 0).into()),
            (Doubling::Gwangbak, (has_no_bright && points.brights() > 0).into()),
            (Doubling::Meongtta, (points.counts.animals() >= MEONGTTA_ANIMALS).into()),
            (Doubling::Gobak, (claim.gobak.is_some() && self.sole_payer().is_none()).into()),
            (Doubling::Carry, claim.carry.ilog2() as u8),
        ]
    }

    /// The reasons that apply to the bill of `loser`, each with what it multiplies by.
    pub fn factors(&self, loser: Seat) -> impl Iterator<Item = (Doubling, u64)> + use<> {
        let applying = self.doublings(loser).into_iter().filter(|&(_, times)| times > 0);
        applying.map(|(reason, times)| (reason, 1 << times))
    }

    /// The factors that are in every loser's bill.
    pub fn shared_factors(&self) -> impl Iterator<Item = (Doubling, u64)> {
        let first = self.claim.rules.players.after(self.claim.winner);
        let is_in = |factor, loser| self.factors(loser).any(|other| other == factor);
        self.factors(first).filter(move |&factor| self.losers().all(|loser| is_in(factor, loser)))
    }

    /// The bill of `loser` before any cap.
    pub fn uncapped(&self, loser: Seat) -> u64 {
        self.base() << self.doublings(loser).iter().map(|&(_, times)| times).sum::<u8>()
    }

    /// The bill of `loser`, whoever pays it.
    pub fn amount(&self, loser: Seat) -> u64 {
        self.claim.capped(self.uncapped(loser))
    }

    /// What `loser` hands over.
    pub fn paid_by(&self, loser: Seat) -> u64 {
        match self.sole_payer() {
            Some(payer) if payer == loser => self.payment(),
            Some(_) => 0,
            None => self.amount(loser),
        }
    }

    /// All that the winner gets.
    pub fn payment(&self) -> u64 {
        self.losers().map(|loser| self.amount(loser)).sum()
    }
}

impl Serialize for Bill {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        #[derive(Serialize)]
        struct Fields {
            score: u8,
            gukjin: Option<&'static str>,
            goes: u8,
            factors: Vec<Factor>,
            payment: u64,
            payments: Vec<u64>,
            bills: Vec<OneBill>,
        }
        #[derive(Serialize)]
        struct OneBill {
            seat: Seat,
            factors: Vec<Factor>,
            amount: u64,
        }
        #[derive(Serialize)]
        struct Factor {
            reason: Doubling,
            times: u64,
        }
        let factor = |(reason, times)| Factor { reason, times };
        let bill = |seat| OneBill {
            seat,
            factors: self.factors(seat).map(factor).collect(),
            amount: self.amount(seat),
        };
        let fields = Fields {
            score: self.points.total(),
            gukjin: self.points.gukjin().map(|place| match place {
                Gukjin::Animal => "animal",
                Gukjin::Junk => "double",
            }),
            goes: self.claim.goes,
            factors: self.shared_factors().map(factor).collect(),
            payment: self.payment(),
            payments: self.losers().map(|loser| self.paid_by(loser)).collect(),
            bills: self.losers().map(bill).collect(),
        };
        fields.serialize(serializer)
    }
}
