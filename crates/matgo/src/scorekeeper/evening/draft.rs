//! A round that is being entered, and what is still to be asked about it.

use cards::hwatu::{Card, Kind};
use serde::{Deserialize, Serialize};

use super::{
    flaw::Flaw,
    party::{Party, Person},
    round::{Clause, Mark, Round},
};
use crate::{
    rules::{Players, Points},
    scorekeeper::declared::Declared,
};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Wanted {
    Line,
    /// What the winner won with.
    Win,
    Players,
    Leader,
    /// Whether three brights include 비광.
    Rain,
    Goes,
    Shakes,
    Junk(Person),
    Brights(Person),
    Gobak,
}

pub enum Reply {
    /// A line, or more of it.
    Said(Round),
    /// The leader, or who pays 고박.
    Named(Person),
    Count(u8),
    Yes,
    No,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Draft {
    /// The place on the sheet of the round that it is to replace.
    pub edits: Option<usize>,
    /// Who was there.
    pub people: Vec<Person>,
    /// Who led, unless the line says otherwise or that person did not play.
    pub usual_leader: Person,
    pub round: Round,
    answered: Vec<Wanted>,
    /// The line was a name alone, so what a line would have said is asked.
    is_guided: bool,
}

impl Draft {
    pub fn new(people: Vec<Person>, usual_leader: Person, edits: Option<usize>) -> Self {
        let (round, answered) = Default::default();
        Self { edits, people, usual_leader, round, answered, is_guided: false }
    }

    pub fn is_blank(&self) -> bool {
        self.answered.is_empty()
    }

    /// Whether it is known who played.
    fn is_seated(&self) -> bool {
        self.round.0.len() == self.people.len()
    }

    pub fn check(&self, party: &Party) -> Result<(), Flaw> {
        match self.round.0.iter().find(|clause| !self.people.contains(&clause.name)) {
            Some(stranger) => Err(Flaw::Absent(stranger.name.to_string())),
            None => self.round.check(party, self.is_seated()),
        }
    }

    /// The next question, or `None` once the round is whole.
    pub fn wanted(&self, party: &Party) -> Option<Wanted> {
        match () {
            () if self.is_blank() => Some(Wanted::Line),
            () if self.round.has(Mark::Won) => Some(Wanted::Win),
            () if !self.is_seated() => Some(Wanted::Players),
            () if self.round.needs_leader() => Some(Wanted::Leader),
            () => self.counts(party)?.into_iter().find(|it| !self.answered.contains(it)),
        }
    }

    /// What can change the bill for captures. Evenings of format 1 are answers in this order.
    fn counts(&self, party: &Party) -> Option<Vec<Wanted>> {
        let (captures, claim) = (self.round.captures()?, self.round.claim(party, 1)?);
        let (rules, players) = (claim.rules, self.round.players());
        let may_be_pibak = rules.pibak > 0 && claim.scores_with(Points::junk);
        let may_be_gwangbak = claim.scores_with(Points::brights)
            && claim.captured.brights() < Declared::most(Kind::Bright);
        let of_loser = |loser: &Clause| {
            let is_open =
                |count: fn(u8) -> Mark, said| loser.number(count).is_none() && !loser.has(said);
            let name = || loser.name.clone();
            [
                (may_be_pibak && is_open(Mark::Junk, Mark::Pibak)).then(|| Wanted::Junk(name())),
                (may_be_gwangbak && is_open(Mark::Brights, Mark::Gwangbak))
                    .then(|| Wanted::Brights(name())),
            ]
        };
        // Each go needs a higher score than the last.
        let may_have_gone = Points::best(claim.captured).total() > rules.stop_at;
        let first = [
            captures.may_have_unnamed_rain().then_some(Wanted::Rain),
            (self.is_guided && may_have_gone).then_some(Wanted::Goes),
            self.is_guided.then_some(Wanted::Shakes),
        ];
        let losers =
            rules.players.others(claim.winner).flat_map(|seat| of_loser(players[seat.index()]));
        let last = self.is_guided.then_some(Wanted::Gobak);
        Some(first.into_iter().chain(losers).chain([last]).flatten().collect())
    }

    /// The draft after a reply, if that is a reply to this question. It is not checked.
    pub fn answer(&self, wanted: Wanted, reply: Reply) -> Option<Self> {
        let mut next = self.clone();
        let (round, winner) = (&mut next.round, self.round.winner().map(|winner| &winner.name));
        let mut names_players = false;
        match (&wanted, reply) {
            (Wanted::Line | Wanted::Win | Wanted::Players, Reply::Said(said)) => {
                round.merge(&said);
                next.is_guided |= wanted == Wanted::Win && round.marks().count() == 1;
                names_players = wanted == Wanted::Players && !said.players().is_empty();
            }
            (Wanted::Leader, Reply::Named(name)) => round.mark(&name, Mark::Leader),
            (Wanted::Gobak, Reply::Named(name)) => round.mark(&name, Mark::Gobak),
            (Wanted::Rain, Reply::Yes) => {
                for mark in &mut round.clause(winner?).marks {
                    if let Mark::Captures(captures) = mark {
                        captures.named |= Card::RAIN;
                    }
                }
            }
            (Wanted::Rain | Wanted::Gobak, Reply::No) | (Wanted::Goes, Reply::Count(0)) => {}
            (Wanted::Goes, Reply::Count(goes)) => round.mark(winner?, Mark::Goes(goes)),
            (Wanted::Shakes, Reply::Count(shakes)) => {
                for _ in 0..shakes {
                    round.mark(winner?, Mark::Shake);
                }
            }
            (Wanted::Junk(name), Reply::Count(junk)) => round.mark(name, Mark::Junk(junk)),
            (Wanted::Junk(name), Reply::Yes) => round.mark(name, Mark::Pibak),
            (Wanted::Brights(name), Reply::Count(count)) => round.mark(name, Mark::Brights(count)),
            _ => return None,
        }
        next.answered.push(wanted);
        next.infer(names_players);
        Some(next)
    }

    /// Fills in who played and who led, as far as that follows.
    fn infer(&mut self, are_all_named: bool) {
        let Self { round, people, usual_leader, .. } = self;
        let unnamed = Vec::from_iter(people.iter().filter(|it| !round.people().contains(it)));
        let playing = round.players().len();
        if are_all_named || playing == Players::MAX {
            unnamed.into_iter().for_each(|name| round.mark(name, Mark::Out));
        } else if playing + unnamed.len() <= Players::MAX {
            unnamed.into_iter().for_each(|name| _ = round.clause(name));
        }
        round.0.sort_by_key(|clause| people.iter().position(|name| *name == clause.name));
        let did_play = round.seat(|clause| clause.name == *usual_leader).is_some();
        if round.0.len() == people.len() && round.needs_leader() && did_play {
            round.mark(usual_leader, Mark::Leader);
        }
    }
}
