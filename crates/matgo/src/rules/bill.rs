//! What each loser pays.

use std::ops::RangeInclusive;

use parlor::Seat;
use serde::{Deserialize, Serialize};

use super::{Counts, HouseRules, PerSeat, Players, Points, Statement, statement::Factor};

/// What a win is multiplied by after no draw, one, two, and three or more.
pub const CARRIES: [u8; 4] = [1, 2, 4, 8];
/// The most goes or shakes that people can claim.
pub const MAX_CALLS: u8 = 10;
/// What a limit on each loser's bill may be.
pub const CAPS: RangeInclusive<u32> = 1..=1_000_000;
/// The goes that add a point each but double nothing.
const PLAIN_GOES: u8 = 2;
pub const MEONGTTA_ANIMALS: u8 = 7;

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
    /// The pushes that stand.
    pub pushes: u8,
    /// What the mission multiplies by, which is 1 without one.
    pub mission: u8,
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

    /// 피박 and 광박, as far as the loser is short of those kinds.
    pub fn doublings(self) -> impl Iterator<Item = Doubling> {
        let pibak = self.is_short_of_junk.then_some(Doubling::Pibak);
        pibak.into_iter().chain(self.has_no_bright.then_some(Doubling::Gwangbak))
    }
}

/// A reason to multiply a payment. Only a mission can do other than double it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Doubling {
    Goes,
    Shakes,
    Pibak,
    Gwangbak,
    Meongtta,
    Gobak,
    Carry,
    Push,
    Mission,
}

impl Doubling {
    pub const ALL: [Self; 9] = {
        use Doubling::*;
        [Goes, Shakes, Pibak, Gwangbak, Meongtta, Gobak, Carry, Push, Mission]
    };
}

/// What each of [`Doubling::ALL`] multiplies a bill by. It is a list only in JSON, so that an event
/// can be copied.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "Vec<Factor>", from = "Vec<Factor>")]
pub struct Factors(pub(super) [u16; Doubling::ALL.len()]);

impl Factors {
    /// The reasons that apply, each with what it multiplies by.
    pub fn iter(self) -> impl Iterator<Item = (Doubling, u64)> {
        Doubling::ALL.into_iter().zip(self.0.map(u64::from)).filter(|&(_, times)| times > 1)
    }
}

/// A claim with the winner's 국진 placed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(into = "Statement")]
pub struct Bill {
    pub claim: Claim,
    pub points: Points,
    /// What was called at a real table, in place of the winner's captures.
    pub called: Option<Called>,
}

/// A win whose captures nobody listed. Its 피박 and 광박 are taken on trust.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Called {
    pub score: u8,
    pub is_meongtta: bool,
}

impl Claim {
    /// A claim of nothing by the first seat.
    pub fn blank(rules: HouseRules) -> Self {
        Self {
            rules,
            winner: Seat(0),
            captured: Counts::default(),
            losers: PerSeat::new(rules.players.count()),
            goes: 0,
            shakes: 0,
            gobak: None,
            carry: 1,
            pushes: 0,
            mission: 1,
        }
    }

    /// Whether the winner has points of a kind, with 국진 in either place.
    pub fn scores_with(&self, kind: fn(Points) -> u8) -> bool {
        self.captured.placements().into_iter().any(|counts| kind(Points { counts }) > 0)
    }

    /// What each loser pays for a win of fixed `points`, as 총통 and 삼뻑 are.
    pub fn fixed(&self, points: u8) -> u64 {
        self.capped((u64::from(points) * u64::from(self.carry)) << self.pushes)
    }

    /// `points`, or the cap if that is less.
    fn capped(&self, points: u64) -> u64 {
        self.rules.cap.map_or(points, |cap| points.min(cap.into()))
    }

    /// The bill with 국진 where it pays most before any cap, without falling under the score to
    /// stop at.
    pub fn bill(self) -> Bill {
        let bill = |counts| Bill { claim: self, points: Points { counts }, called: None };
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
        let score = self.called.map_or_else(|| self.points.total(), |called| called.score);
        u64::from(score) + u64::from(self.claim.goes)
    }

    /// The losers, in order of play from the winner.
    pub fn losers(&self) -> impl Iterator<Item = Seat> + Clone + use<> {
        self.claim.rules.players.others(self.claim.winner)
    }

    /// The loser who pays both bills, for having called go at a table of three.
    pub fn sole_payer(&self) -> Option<Seat> {
        self.claim.gobak.filter(|_| self.claim.rules.players == Players::Three)
    }

    #[inline(always)]
    pub fn factors(&self, loser: Seat) -> Factors {
        let Self { claim, points, called } = self;
        let scores = |points: u8| points > 0 || called.is_some();
        let is_meongtta =
            called.map_or(points.counts.animals() >= MEONGTTA_ANIMALS, |called| called.is_meongtta);
        let Loser { is_short_of_junk, has_no_bright } = claim.losers[loser];
        let double_if = |applies: bool| 1 + u16::from(applies);
        // In the order of `Doubling::ALL`.
        Factors([
            1 << claim.goes.saturating_sub(PLAIN_GOES),
            1 << claim.shakes,
            double_if(is_short_of_junk && scores(points.junk())),
            double_if(has_no_bright && scores(points.brights())),
            double_if(is_meongtta),
            double_if(claim.gobak.is_some() && self.sole_payer().is_none()),
            claim.carry.into(),
            1 << claim.pushes,
            claim.mission.into(),
        ])
    }

    /// The factors that are in every loser's bill.
    pub fn shared_factors(&self) -> Factors {
        let least = |Factors(a), Factors(b)| Factors(std::array::from_fn(|at| a[at].min(b[at])));
        self.losers().map(|loser| self.factors(loser)).reduce(least).unwrap_or_default()
    }

    /// The bill of `loser` before any cap.
    pub fn uncapped(&self, loser: Seat) -> u64 {
        self.factors(loser).0.into_iter().fold(self.base(), |bill, times| bill * u64::from(times))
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
