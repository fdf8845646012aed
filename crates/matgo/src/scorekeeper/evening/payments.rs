//! What changes hands in a finished round, as the rules bill it.

use cards::hwatu::Kind;
use parlor::Seat;

use super::{
    party::{Party, Person},
    round::{Clause, Mark, Round},
};
use crate::{
    rules::{Bill, Called, Claim, Loser, PerSeat},
    scorekeeper::declared::Declared,
};

pub struct Payment<'a> {
    pub payer: &'a Person,
    pub payee: &'a Person,
    pub points: u64,
    pub reason: Reason,
}

pub enum Reason {
    /// The bill of this loser, which after 독박 is not the payer.
    Bill(Bill, Seat),
    /// 총통 or 삼뻑, and what it is worth before the carry and the cap.
    Fixed(Mark, u8),
    /// It stands whoever wins, and is never multiplied.
    Side(Mark),
}

impl Round {
    /// The claim of the winner, if there is one.
    pub fn claim(&self, party: &Party, carry: u8) -> Option<Claim> {
        let (blank, winner, players) = (party.claim(self.size()?), self.winner()?, self.players());
        let captured = self.captures().unwrap_or_default().counts();
        let loser = |seat: Seat| {
            let clause = players[seat.index()];
            Loser {
                is_short_of_junk: clause.has(Mark::Pibak)
                    || clause.number(Mark::Junk).is_some_and(|junk| blank.rules.is_pibak(junk)),
                has_no_bright: clause.has(Mark::Gwangbak)
                    || clause.has(Mark::Brights(0))
                    || captured.brights() == Declared::most(Kind::Bright),
            }
        };
        Some(Claim {
            winner: self.seat(|clause| clause == winner)?,
            captured,
            losers: PerSeat::from_fn(players.len(), loser),
            goes: winner.number(Mark::Goes).unwrap_or(0),
            shakes: winner.shakes() as u8,
            gobak: self.seat(|clause| clause.has(Mark::Gobak)),
            carry,
            ..blank
        })
    }

    pub fn payments(&self, party: &Party, carry: u8) -> Vec<Payment<'_>> {
        let mut payments = self.bills(party, carry).unwrap_or_default();
        let Some(size) = self.size() else { return payments };
        let unit = u64::from(party.claim(size).rules.side_payment());
        for Clause { name: payee, marks } in &self.0 {
            for &mark in marks {
                let points = match mark {
                    Mark::Ppeoks(turns) => unit * (1..=u64::from(turns)).sum::<u64>(),
                    Mark::FirstTtadak => unit,
                    Mark::Sold(worth @ 1..) => worth.into(),
                    _ => continue,
                };
                let is_spared = |payer: &Clause| {
                    payer.name == *payee || matches!(mark, Mark::Sold(_)) && payer.has(Mark::Leader)
                };
                for payer in self.players().into_iter().filter(|payer| !is_spared(payer)) {
                    let reason = Reason::Side(mark);
                    payments.push(Payment { payer: &payer.name, payee, points, reason });
                }
            }
        }
        payments
    }

    fn bills(&self, party: &Party, carry: u8) -> Option<Vec<Payment<'_>>> {
        let (claim, winner, players) = (self.claim(party, carry)?, self.winner()?, self.players());
        let (win, is_meongtta) = (winner.win()?, winner.has(Mark::Meongtta));
        let called = winner.number(Mark::Points).map(|score| Called { score, is_meongtta });
        let bill = Bill { called, ..claim.bill() };
        let payment = |loser: Seat| {
            let fixed = |points| (loser, claim.fixed(points), Reason::Fixed(win, points));
            let (payer, points, reason) = match win {
                Mark::Chongtong => fixed(claim.rules.chongtong_points()),
                Mark::Samppeok => fixed(claim.rules.three_ppeok_points()),
                _ => {
                    let payer = bill.sole_payer().unwrap_or(loser);
                    (payer, bill.amount(loser), Reason::Bill(bill, loser))
                }
            };
            Payment { payer: &players[payer.index()].name, payee: &winner.name, points, reason }
        };
        Some(bill.losers().map(payment).collect())
    }
}

/// What each of `people` gains by `payments`.
pub fn net(payments: &[Payment], people: &[Person]) -> Vec<i64> {
    let gain = |person: &Person, paid: &Payment| {
        (i64::from(paid.payee == person) - i64::from(paid.payer == person)) * paid.points as i64
    };
    people.iter().map(|person| payments.iter().map(|paid| gain(person, paid)).sum()).collect()
}
