//! Evenings of format 1, which stored each answer to the questions that a name alone still brings.

use parlor::Illegal;
use serde::{Deserialize, de::IgnoredAny};

use super::{
    draft::{Draft, Reply, Wanted},
    party::Party,
    round::{Mark, Round},
    sheet::{Change, Sheet},
};

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Line {
    Move(IgnoredAny, String),
    Undo(usize),
    /// The totals, which follow from the other lines.
    Result(IgnoredAny),
}

pub struct Entries {
    sheet: Sheet,
    /// The round after each entry that stands, or `None` for the end of the evening.
    drafts: Vec<Option<Draft>>,
}

impl Entries {
    pub fn new(party: Party) -> Self {
        Self { sheet: Sheet::new(party), drafts: Vec::new() }
    }

    pub fn follow(&mut self, line: Line) -> Result<(), Illegal> {
        match line {
            Line::Move(_, entry) if entry == "end" => self.drafts.push(None),
            Line::Move(_, entry) => self.drafts.push(Some(self.after(&entry).ok_or(Illegal)?)),
            Line::Undo(count) => {
                self.drafts.truncate(self.drafts.len().checked_sub(count).ok_or(Illegal)?);
            }
            Line::Result(_) => {}
        }
        Ok(())
    }

    /// A change for each entry that stands.
    pub fn changes(self) -> Vec<Change> {
        self.drafts.into_iter().flatten().map(|draft| self.sheet.change_for(draft)).collect()
    }

    fn after(&self, entry: &str) -> Option<Draft> {
        let party = &self.sheet.party;
        let unfinished =
            self.drafts.last().cloned().flatten().filter(|it| it.wanted(party).is_some());
        let draft = unfinished.unwrap_or_else(|| self.sheet.draft(None));
        let wanted = draft.wanted(party)?;
        let (word, value) = entry.split_once(' ').unwrap_or((entry, ""));
        let seated = || party.names.get(value.parse::<usize>().ok()?);
        let won = |mark| Some(Reply::Said(Round::of(&draft.round.winner()?.name, mark)));
        let reply = match (&wanted, word) {
            (Wanted::Line, "nobody") => Reply::Said(Round::default()),
            (Wanted::Line, "seat") => Reply::Said(Round::of(seated()?, Mark::Won)),
            (_, "captures") => won(Mark::Captures(value.parse().ok()?))?,
            (_, "chongtong") => won(Mark::Chongtong)?,
            (_, "three_ppeok") => won(Mark::Samppeok)?,
            (_, "count") => Reply::Count(value.parse().ok()?),
            (_, "nobody") => Reply::No,
            (_, "seat") => Reply::Named(seated()?.clone()),
            _ => return None,
        };
        let next = draft.answer(wanted, reply).filter(|next| next.check(party).is_ok())?;
        // Captures were stored with 비광 settled.
        match next.wanted(party) {
            Some(Wanted::Rain) => next.answer(Wanted::Rain, Reply::No),
            _ => Some(next),
        }
    }
}
