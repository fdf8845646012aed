//! The sheet: who came, the rounds as they now stand, and what they add up to.

use serde::{Deserialize, Serialize};

use super::{
    draft::Draft,
    flaw::Flaw,
    party::{PRESENT, Party, Person},
    payments::{Payment, net},
    round::Round,
};
use crate::rules::carry_after_draw;

/// Settling up takes twice as long for each further person.
pub const MAX_PEOPLE: usize = 20;

/// What `undo` takes back.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Change {
    Round(Round),
    /// An edit, or with no `new` a deletion. It has the `old` round, so that it finds its place
    /// even if the file has lost a round above.
    Replace {
        at: usize,
        old: Round,
        new: Option<Round>,
    },
    Add(Person),
    Remove(Person),
    /// An answer that does not yet finish a round.
    Draft(Draft),
}

#[derive(Clone, Debug)]
pub struct Sheet {
    pub party: Party,
    /// All who came, in order.
    pub people: Vec<Person>,
    gone: Vec<Person>,
    pub rounds: Vec<Round>,
}

impl Sheet {
    pub fn new(party: Party) -> Self {
        Self { people: party.names.clone(), party, gone: Vec::new(), rounds: Vec::new() }
    }

    pub fn present(&self) -> Vec<Person> {
        self.people.iter().filter(|name| !self.gone.contains(name)).cloned().collect()
    }

    /// Makes a change, or none if it does not fit.
    pub fn apply(&mut self, change: &Change) -> Result<(), Flaw> {
        let present = self.present();
        match change {
            Change::Round(round) => {
                // A round knows who was there, even if the file has lost a coming or a going.
                let there = round.people();
                self.admit(&there)?;
                self.gone = self.people.iter().filter(|it| !there.contains(it)).cloned().collect();
                self.rounds.push(round.clone());
            }
            Change::Replace { at, old, new } => {
                let places = (0..self.rounds.len()).filter(|&place| self.rounds[place] == *old);
                let place = places.min_by_key(|place| place.abs_diff(*at));
                let place = place.ok_or(Flaw::NoRound(self.rounds.len()))?;
                self.admit(&new.as_ref().map(Round::people).unwrap_or_default())?;
                self.rounds.splice(place..=place, new.clone());
            }
            Change::Add(name) if present.contains(name) => return Err(Flaw::Here(name.clone())),
            Change::Add(name) if PRESENT.contains(&(present.len() + 1)) => {
                self.admit(std::slice::from_ref(name))?;
                self.gone.retain(|other| other != name);
            }
            Change::Remove(name) if !present.contains(name) => {
                return Err(Flaw::Absent(name.to_string()));
            }
            Change::Remove(name) if PRESENT.contains(&(present.len() - 1)) => {
                self.gone.push(name.clone());
            }
            Change::Add(_) | Change::Remove(_) => return Err(Flaw::Headcount),
            Change::Draft(Draft { edits: Some(at), .. }) => _ = self.round(*at)?,
            Change::Draft(_) => {}
        }
        Ok(())
    }

    fn admit(&mut self, names: &[Person]) -> Result<(), Flaw> {
        let new = Vec::from_iter(names.iter().filter(|it| !self.people.contains(it)).cloned());
        let has_room = self.people.len() + new.len() <= MAX_PEOPLE;
        has_room.then(|| self.people.extend(new)).ok_or(Flaw::SheetFull)
    }

    pub fn round(&self, at: usize) -> Result<&Round, Flaw> {
        self.rounds.get(at).ok_or(Flaw::NoRound(self.rounds.len()))
    }

    /// An empty draft of the next round, or of the one that it `edits`.
    pub fn draft(&self, edits: Option<usize>) -> Draft {
        let at = edits.unwrap_or(self.rounds.len());
        let people = self.rounds.get(at).map_or_else(|| self.present(), Round::people);
        let winner = self.rounds.iter().take(at).rev().find_map(Round::winner);
        Draft::new(people, winner.map_or(&self.people[0], |it| &it.name).clone(), edits)
    }

    /// The change that keeps a draft: as a round, once it is whole.
    pub fn change_for(&self, draft: Draft) -> Change {
        match draft.edits {
            _ if draft.wanted(&self.party).is_some() => Change::Draft(draft),
            Some(at) => {
                Change::Replace { at, old: self.rounds[at].clone(), new: Some(draft.round) }
            }
            None => Change::Round(draft.round),
        }
    }

    /// What the draws just above this place multiply a win by.
    pub fn carry(&self, at: usize) -> u8 {
        let draws = self.rounds[..at].iter().rev().take_while(|round| round.winner().is_none());
        draws.fold(1, |carry, _| carry_after_draw(carry))
    }

    pub fn payments(&self, at: usize) -> Vec<Payment<'_>> {
        self.rounds[at].payments(&self.party, self.carry(at))
    }

    /// What each of [`people`](Self::people) gained in a round.
    pub fn net(&self, at: usize) -> Vec<i64> {
        net(&self.payments(at), &self.people)
    }

    pub fn totals(&self) -> Vec<i64> {
        net(&Vec::from_iter((0..self.rounds.len()).flat_map(|at| self.payments(at))), &self.people)
    }
}
