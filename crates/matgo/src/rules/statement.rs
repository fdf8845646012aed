//! A bill's figures, as an event and `matgo score` give them.

use parlor::Seat;
use serde::{Deserialize, Serialize};

use super::{Bill, Doubling, Gukjin, PerSeat, bill::Factors};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Statement {
    score: u8,
    gukjin: Option<CountedAs>,
    goes: u8,
    /// Those in every loser's bill.
    factors: Factors,
    payment: u64,
    payments: PerSeat<u64>,
    bills: PerSeat<LoserBill>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum CountedAs {
    Animal,
    Double,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
struct LoserBill {
    seat: Seat,
    factors: Factors,
    amount: u64,
}

#[derive(Serialize, Deserialize)]
pub(super) struct Factor {
    reason: Doubling,
    times: u64,
}

impl From<Factors> for Vec<Factor> {
    fn from(factors: Factors) -> Self {
        factors.iter().map(|(reason, times)| Factor { reason, times }).collect()
    }
}

impl From<Vec<Factor>> for Factors {
    fn from(list: Vec<Factor>) -> Self {
        let find = |reason| list.iter().find(|factor| factor.reason == reason);
        Self(Doubling::ALL.map(|reason| find(reason).map_or(1, |it| it.times as u16)))
    }
}

impl Statement {
    /// Each loser, with what it hands over.
    pub fn payments(&self) -> impl Iterator<Item = (Seat, u64)> {
        self.bills.iter().map(|bill| bill.seat).zip(self.payments.iter().copied())
    }

    pub(super) fn losers_mut(&mut self) -> impl Iterator<Item = &mut Seat> {
        self.bills.iter_mut().map(|bill| &mut bill.seat)
    }
}

impl From<Bill> for Statement {
    #[inline]
    fn from(bill: Bill) -> Self {
        let of = |seat| LoserBill { seat, factors: bill.factors(seat), amount: bill.amount(seat) };
        Self {
            score: bill.points.total(),
            gukjin: bill.points.counts.gukjin().map(|place| match place {
                Gukjin::Animal => CountedAs::Animal,
                Gukjin::Junk => CountedAs::Double,
            }),
            goes: bill.claim.goes,
            factors: bill.shared_factors(),
            payment: bill.payment(),
            payments: bill.losers().map(|loser| bill.paid_by(loser)).collect(),
            bills: bill.losers().map(of).collect(),
        }
    }
}
