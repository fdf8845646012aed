//! A round as it was called: what is said of each person.

use std::mem::discriminant;

use parlor::Seat;
use serde::{Deserialize, Serialize};

use super::party::Person;
use crate::{rules::Players, scorekeeper::declared::Declared};

/// One thing that is said of a person. A line lists them in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Mark {
    /// Won, and has yet to say with what.
    Won,
    /// The score, before goes are added.
    Points(u8),
    Captures(Declared),
    Chongtong,
    Samppeok,
    Goes(u8),
    Shake,
    Bomb,
    Meongtta,
    /// What a loser's 피 are worth.
    Junk(u8),
    /// How many 광 a loser has.
    Brights(u8),
    Pibak,
    Gwangbak,
    Gobak,
    /// A 뻑 on each of this many first turns.
    Ppeoks(u8),
    FirstTtadak,
    Out,
    Sold(u8),
    Leader,
}

/// Whom a mark can be about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Winner,
    Loser,
    Player,
    Onlooker,
}

impl Mark {
    pub fn role(self) -> Role {
        use Mark::*;
        match self {
            Won | Points(_) | Captures(_) | Chongtong | Samppeok => Role::Winner,
            Goes(_) | Shake | Bomb | Meongtta => Role::Winner,
            Junk(_) | Brights(_) | Pibak | Gwangbak | Gobak => Role::Loser,
            Ppeoks(_) | FirstTtadak | Leader => Role::Player,
            Out | Sold(_) => Role::Onlooker,
        }
    }

    pub fn number(self) -> Option<u8> {
        use Mark::*;
        match self {
            Points(n) | Goes(n) | Junk(n) | Brights(n) | Ppeoks(n) | Sold(n) => Some(n),
            _ => None,
        }
    }

    pub fn is_win(self) -> bool {
        self <= Self::Samppeok
    }

    /// Whether the two answer the same question, as two scores do.
    pub fn is_like(self, other: Self) -> bool {
        discriminant(&self) == discriminant(&other) || self.is_win() && other.is_win()
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Clause {
    pub name: Person,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub marks: Vec<Mark>,
}

impl Clause {
    pub fn has(&self, mark: Mark) -> bool {
        self.marks.contains(&mark)
    }

    /// The number in a mark, as in `clause.number(Mark::Goes)`.
    pub fn number(&self, mark: fn(u8) -> Mark) -> Option<u8> {
        self.marks.iter().find_map(|&held| held.number().filter(|&number| mark(number) == held))
    }

    pub fn win(&self) -> Option<Mark> {
        self.marks.iter().copied().find(|mark| mark.is_win())
    }

    pub fn shakes(&self) -> usize {
        self.marks.iter().filter(|mark| matches!(mark, Mark::Shake | Mark::Bomb)).count()
    }

    pub fn plays(&self) -> bool {
        self.marks.iter().all(|mark| mark.role() != Role::Onlooker)
    }
}

/// A finished round has a clause for everyone who was there. One that nobody won is a draw.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Round(pub Vec<Clause>);

impl Round {
    /// A round of which one thing is known.
    pub fn of(name: &Person, mark: Mark) -> Self {
        Self(vec![Clause { name: name.clone(), marks: vec![mark] }])
    }

    /// The clause of `name`, which is started if need be.
    pub fn clause(&mut self, name: &Person) -> &mut Clause {
        let at = self.0.iter().position(|clause| clause.name == *name).unwrap_or_else(|| {
            self.0.push(Clause { name: name.clone(), marks: Vec::new() });
            self.0.len() - 1
        });
        &mut self.0[at]
    }

    /// Adds a mark, and drops what that makes needless to say.
    pub fn mark(&mut self, name: &Person, mark: Mark) {
        use Mark::*;
        let implies = |held: Mark, other: Mark| match (held, other) {
            (_, Won) => held.is_win(),
            (Ppeoks(more), Ppeoks(fewer)) => more >= fewer,
            (Sold(_), Out) => true,
            (_, Shake | Bomb | Points(_) | Goes(_) | Sold(_)) => false,
            _ => held == other,
        };
        let marks = &mut self.clause(name).marks;
        if !marks.iter().any(|&held| implies(held, mark)) {
            marks.retain(|&held| !implies(mark, held));
            marks.push(mark);
            marks.sort();
        }
    }

    /// Adds all that `other` says.
    pub fn merge(&mut self, other: &Self) {
        for Clause { name, marks } in &other.0 {
            self.clause(name);
            marks.iter().for_each(|&mark| self.mark(name, mark));
        }
    }

    pub fn people(&self) -> Vec<Person> {
        self.0.iter().map(|clause| clause.name.clone()).collect()
    }

    /// Those who played, by seat.
    pub fn players(&self) -> Vec<&Clause> {
        self.0.iter().filter(|clause| clause.plays()).collect()
    }

    /// Two or three, unless the round is not finished.
    pub fn size(&self) -> Option<Players> {
        self.players().len().try_into().ok()
    }

    /// The first player of whom `is_it` holds.
    pub fn seat(&self, is_it: impl Fn(&Clause) -> bool) -> Option<Seat> {
        self.players().into_iter().position(is_it).map(|at| Seat(at as u8))
    }

    pub fn winner(&self) -> Option<&Clause> {
        self.0.iter().find(|clause| clause.win().is_some())
    }

    pub fn win(&self) -> Option<Mark> {
        self.winner()?.win()
    }

    pub fn captures(&self) -> Option<Declared> {
        match self.win()? {
            Mark::Captures(captures) => Some(captures),
            _ => None,
        }
    }

    pub fn has(&self, mark: Mark) -> bool {
        self.0.iter().any(|clause| clause.has(mark))
    }

    /// Whether there is a sale, and it is not known who led and so pays nothing.
    pub fn needs_leader(&self) -> bool {
        self.marks().any(|mark| matches!(mark, Mark::Sold(1..))) && !self.has(Mark::Leader)
    }

    pub fn marks(&self) -> impl Iterator<Item = Mark> {
        self.0.iter().flat_map(|clause| clause.marks.iter().copied())
    }
}
