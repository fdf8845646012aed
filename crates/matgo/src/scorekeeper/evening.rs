//! An evening with real cards, as its scorekeeper writes it down.

use std::{fmt, str::FromStr};

use cards::hwatu::Kind;
use parlor::{Illegal, Seat, Sink};
use serde::{Deserialize, Serialize};

use super::declared::Declared;
use crate::rules::{
    Bill, CAPS, Claim, Counts, Loser, MAX_CALLS, Options, PerSeat, Points, carry_after_draw,
};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Party {
    pub names: Vec<String>,
    /// Only the number of seats, the stake and the rules of scoring matter.
    pub table: Options,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub cap: Option<u32>,
}

/// What the scorekeeper is asked for next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wanted {
    Winner,
    Captures,
    Goes,
    Shakes,
    Junk(Seat),
    Brights(Seat),
    Gobak,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Entry {
    /// Who won, or who pays 고박.
    Seat(Seat),
    /// 나가리, or no 고박.
    Nobody,
    Captures(Declared),
    Chongtong,
    ThreePpeok,
    Count(u8),
    /// The evening is over.
    End,
}

/// A finished round.
#[derive(Clone, Copy, Debug)]
pub enum Settled {
    Nagari,
    Stop {
        bill: Bill,
    },
    /// 총통 or 삼뻑, with what each loser pays.
    AtOnce {
        winner: Seat,
        points: u64,
    },
}

#[derive(Clone, Copy, Debug)]
pub struct Evening {
    pub wanted: Wanted,
    /// The round in hand, as far as it has been entered.
    pub claim: Claim,
    pub finished_rounds: u64,
    pub totals: PerSeat<i64>,
    pub is_over: bool,
}

impl Evening {
    /// The largest count that answers the question in hand.
    pub fn most(&self) -> u8 {
        let left = |kind| Declared::most(kind).saturating_sub(self.claim.captured.of_kind(kind));
        match self.wanted {
            Wanted::Junk(_) => left(Kind::Junk),
            Wanted::Brights(_) => left(Kind::Bright),
            _ => MAX_CALLS,
        }
    }

    /// The questions after the winner's captures, but for those whose answers cannot matter.
    fn questions(&self) -> Vec<Wanted> {
        let Claim { rules, winner, captured, .. } = self.claim;
        let may_be_pibak = rules.pibak > 0 && self.claim.scores_with(Points::junk);
        let may_be_gwangbak = self.claim.scores_with(Points::brights) && !has_all_brights(captured);
        let of_loser = |seat| {
            [
                may_be_pibak.then_some(Wanted::Junk(seat)),
                may_be_gwangbak.then_some(Wanted::Brights(seat)),
            ]
        };
        // Each go needs a higher score than the last.
        let may_have_gone = Points::best(captured).total() > rules.stop_at;
        let first = [may_have_gone.then_some(Wanted::Goes), Some(Wanted::Shakes)];
        let losers = rules.players.others(winner).flat_map(of_loser);
        first.into_iter().chain(losers).flatten().chain([Wanted::Gobak]).collect()
    }

    fn settle(&mut self, settled: Settled, events: &mut impl Sink<Settled>) {
        let Claim { rules, winner, carry, cap, .. } = self.claim;
        for loser in rules.players.others(winner) {
            let paid = match settled {
                Settled::Nagari => 0,
                Settled::Stop { bill } => bill.paid_by(loser) as i64,
                Settled::AtOnce { points, .. } => points as i64,
            };
            self.totals[loser] -= paid;
            self.totals[winner] += paid;
        }
        let carry = if matches!(settled, Settled::Nagari) { carry_after_draw(carry) } else { 1 };
        (self.wanted, self.claim) = (Wanted::Winner, Claim { carry, cap, ..Claim::blank(rules) });
        self.finished_rounds += 1;
        events.emit(settled);
    }

    /// The fewest payments that square the totals, each with its payer and its payee.
    pub fn debts(&self) -> Vec<(Seat, Seat, u64)> {
        let seats = self.claim.rules.players.seats();
        let pairs = seats.clone().flat_map(|payer| seats.clone().map(move |payee| (payer, payee)));
        // Of three seats, the payers or the payees are one alone.
        let debt = |(payer, payee)| {
            let points = i64::min(-self.totals[payer], self.totals[payee]);
            (points > 0).then_some((payer, payee, points as u64))
        };
        pairs.filter_map(debt).collect()
    }
}

fn has_all_brights(captured: Counts) -> bool {
    captured.brights() == Declared::most(Kind::Bright)
}

impl Evening {
    pub fn new(Party { names, table, cap }: &Party) -> Result<Self, Illegal> {
        let is_possible = table.are_possible()
            && cap.is_none_or(|cap| CAPS.contains(&cap))
            && names.len() == table.players.count()
            && names.iter().all(|name| parlor::is_nickname(name));
        let evening = Self {
            wanted: Wanted::Winner,
            claim: Claim { cap: *cap, ..Claim::blank(table.house_rules()) },
            finished_rounds: 0,
            totals: PerSeat::new(table.players.count()),
            is_over: false,
        };
        is_possible.then_some(evening).ok_or(Illegal)
    }

    pub fn apply(&mut self, entry: Entry, events: &mut impl Sink<Settled>) -> Result<(), Illegal> {
        let claim @ Claim { rules, winner, carry, .. } = self.claim;
        let at_once =
            |points| Settled::AtOnce { winner, points: claim.capped(u64::from(points * carry)) };
        let is_seated = |seat: Seat| seat.index() < rules.players.count();
        match (self.wanted, entry) {
            _ if self.is_over => return Err(Illegal),
            (_, Entry::Count(count)) if count > self.most() => return Err(Illegal),
            (Wanted::Winner, Entry::End) => self.is_over = true,
            (Wanted::Winner, Entry::Nobody) => self.settle(Settled::Nagari, events),
            (Wanted::Winner, Entry::Seat(seat)) if is_seated(seat) => {
                (self.claim.winner, self.wanted) = (seat, Wanted::Captures);
            }
            (Wanted::Captures, Entry::Chongtong) => {
                self.settle(at_once(rules.chongtong_points()), events)
            }
            (Wanted::Captures, Entry::ThreePpeok) => {
                self.settle(at_once(rules.three_ppeok_points()), events)
            }
            (Wanted::Captures, Entry::Captures(declared)) => {
                let has_no_bright = has_all_brights(declared.counts());
                self.claim.captured = declared.counts();
                self.claim.losers =
                    self.claim.losers.map(|&loser| Loser { has_no_bright, ..loser });
                self.wanted = self.questions()[0];
            }
            (Wanted::Gobak, Entry::Nobody) => {
                self.settle(Settled::Stop { bill: self.claim.bill() }, events)
            }
            (Wanted::Gobak, Entry::Seat(seat)) if is_seated(seat) && seat != winner => {
                let bill = Claim { gobak: Some(seat), ..self.claim }.bill();
                self.settle(Settled::Stop { bill }, events);
            }
            (wanted, Entry::Count(count)) => {
                let claim = &mut self.claim;
                match wanted {
                    Wanted::Goes => claim.goes = count,
                    Wanted::Shakes => claim.shakes = count,
                    Wanted::Junk(seat) => {
                        claim.losers[seat].is_short_of_junk = rules.is_pibak(count)
                    }
                    Wanted::Brights(seat) => claim.losers[seat].has_no_bright = count == 0,
                    _ => return Err(Illegal),
                }
                let mut later = self.questions().into_iter().skip_while(|&asked| asked != wanted);
                self.wanted = later.nth(1).unwrap_or(Wanted::Gobak);
            }
            _ => return Err(Illegal),
        }
        Ok(())
    }
}

parlor::serde_as_text!(Entry);

impl fmt::Display for Entry {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Seat(seat) => write!(f, "seat {}", seat.0),
            Self::Captures(declared) => write!(f, "captures {declared}"),
            Self::Count(count) => write!(f, "count {count}"),
            Self::Nobody => f.write_str("nobody"),
            Self::Chongtong => f.write_str("chongtong"),
            Self::ThreePpeok => f.write_str("three_ppeok"),
            Self::End => f.write_str("end"),
        }
    }
}

impl FromStr for Entry {
    type Err = Illegal;

    fn from_str(text: &str) -> Result<Self, Illegal> {
        let mut words = [Self::Nobody, Self::Chongtong, Self::ThreePpeok, Self::End].into_iter();
        let entry = match text.split_once(' ') {
            Some(("seat", seat)) => seat.parse().ok().map(|seat| Self::Seat(Seat(seat))),
            Some(("captures", cards)) => cards.parse().ok().map(Self::Captures),
            Some(("count", count)) => count.parse().ok().map(Self::Count),
            _ => words.find(|word| word.to_string() == text),
        };
        entry.ok_or(Illegal)
    }
}
