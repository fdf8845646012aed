//! The bill for written lists of captures, which may leave a loser's 피 or 광 unsaid.

use cards::hwatu::Kind;
use parlor::Seat;

use super::{
    declared::{Declared, Misdeclared},
    written::{Reading, Written},
};
use crate::rules::{Bill, Claim, Doubling, Loser, Points};

/// The score and each loser's amount, which make two bills the same.
fn figures(bill: Bill) -> (u8, Vec<u64>) {
    (bill.points.total(), bill.losers().map(|loser| bill.amount(loser)).collect())
}

impl Claim {
    /// The bill for the lists of the winner and then of its losers, and how they were read.
    pub fn bill_for(self, lists: &[Written]) -> Result<(Bill, Vec<Reading>), Misdeclared> {
        let readings = Written::read(lists, |readings| self.bill_as_read(readings).map(figures))?;
        Ok((self.bill_as_read(&readings)?, readings))
    }

    /// The winner's captures, where the losers will be asked about later.
    pub fn captures_in(self, list: Written) -> Result<Declared, Misdeclared> {
        let losers = self.rules.players.others(self.winner);
        let shortages =
            Vec::from_iter(losers.flat_map(|it| [(it, Kind::Junk), (it, Kind::Bright)]));
        let bills = |readings: &[Reading]| {
            Ok(Self { captured: readings[0].captures.counts(), ..self }
                .possible_figures(&shortages))
        };
        Ok(Written::read(&[list], bills)?[0].captures)
    }

    fn bill_as_read(mut self, readings: &[Reading]) -> Result<Bill, Misdeclared> {
        let captures = Vec::from_iter(readings.iter().map(|reading| reading.captures));
        let left = |kind| Declared::left(&captures, kind).unwrap_or(0);
        self.captured = captures[0].counts();
        let losers = Vec::from_iter(self.rules.players.others(self.winner));
        let (mut doubts, mut junk_left) = (Vec::new(), left(Kind::Junk));
        for (&seat, Reading { captures, unknown, said }) in losers.iter().zip(&readings[1..]) {
            let counts = captures.counts();
            let counted = Loser::new(counts, &self.rules);
            let [knows_junk, knows_brights] =
                [Kind::Junk, Kind::Bright].map(|kind| !unknown.contains(&kind));
            // No count is shorter of 피 than one.
            let may_be_short = match knows_junk || junk_left == 0 {
                true => counted.is_short_of_junk,
                false => Loser::new(counts.raised_to(Kind::Junk, 1), &self.rules).is_short_of_junk,
            };
            if said.is_short_of_junk && !(may_be_short && self.scores_with(Points::junk)) {
                return Err(Misdeclared::RuledOut(Doubling::Pibak));
            } else if said.has_no_bright
                && !(counted.has_no_bright && self.scores_with(Points::brights))
            {
                return Err(Misdeclared::RuledOut(Doubling::Gwangbak));
            }
            junk_left -= u8::from(said.is_short_of_junk && !knows_junk);
            let is_silent = *said == Loser::default();
            let are_brights_known = knows_brights || is_silent && left(Kind::Bright) == 0;
            self.losers[seat] = Loser {
                is_short_of_junk: said.is_short_of_junk || counted.is_short_of_junk,
                has_no_bright: said.has_no_bright || are_brights_known && counted.has_no_bright,
            };
            if is_silent {
                doubts.extend((!are_brights_known).then_some((seat, Kind::Bright)));
                doubts.extend((!knows_junk && may_be_short).then_some((seat, Kind::Junk)));
            }
        }
        let bills = self.possible_figures(&doubts);
        let matters = |bit: usize| (0..bills.len()).any(|at| bills[at] != bills[at ^ 1 << bit]);
        let unknown = doubts.iter().enumerate().filter(|&(bit, _)| matters(bit));
        let unknown = Vec::from_iter(unknown.map(|(_, &doubt)| doubt));
        if unknown.is_empty() { Ok(self.bill()) } else { Err(Misdeclared::Unknown(unknown)) }
    }

    /// The figures for each way in which some losers may be short of some kinds. Bit n of the
    /// index is set if the nth is.
    fn possible_figures(self, shortages: &[(Seat, Kind)]) -> Vec<(u8, Vec<u64>)> {
        let bill = |bits: usize| {
            let mut claim = self;
            for (bit, &(seat, kind)) in shortages.iter().enumerate() {
                let Loser { is_short_of_junk, has_no_bright } = &mut claim.losers[seat];
                *if kind == Kind::Junk { is_short_of_junk } else { has_no_bright } =
                    bits >> bit & 1 == 1;
            }
            figures(claim.bill())
        };
        (0..1 << shortages.len()).map(bill).collect()
    }
}
