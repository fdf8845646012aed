//! `matgo score` with no winner: the sheet of an evening.
//!
//! A typed line is split into `words`, and read as a `call` into a `round`, which `checks` may
//! refuse. A `draft` asks for what the line left open. The whole round then goes on the `sheet`,
//! which adds up its `payments`, and into the `book`, which is the sheet's file.

mod book;
mod call;
mod checks;
mod debts;
mod draft;
mod flaw;
mod format_1;
mod help;
mod keeper;
mod opening;
mod orders;
mod party;
mod payments;
mod prompts;
mod report;
mod round;
mod sheet;
#[cfg(test)]
mod tests;
mod words;

use std::path::{Path, PathBuf};

use anyhow::Result;
pub use opening::stake;
use parlor::{App, usage};
use serde_json::{Value, json};

use self::{
    book::Book,
    debts::{Debt, debts},
    party::{Party, Terms},
    sheet::Sheet,
};

/// What the command line says of an evening. Names and a stake that it leaves out are asked for.
pub struct Setup {
    pub names: Vec<String>,
    pub stake: Option<u32>,
    pub stop_at: Option<u8>,
    pub pibak: Option<u8>,
    pub cap: Option<u32>,
    /// The latest evening, or the one in this file.
    pub resume: Option<Option<PathBuf>>,
}

pub fn run(setup: &Setup, mut app: App) -> Result<()> {
    let mut book = match &setup.resume {
        Some(file) => resume(file.as_deref(), setup, &mut app)?,
        None if app.console.is_json() => {
            return Err(usage!(
                "--json에는 --winner나 --resume이 필요합니다",
                "--json needs --winner or --resume"
            )
            .into());
        }
        None => Book::create(party(setup, &mut app)?, &mut app)?,
    };
    match app.console.is_json() {
        true => app.console.json(&fields(&book.sheet)),
        false => keeper::keep_score(&mut book, &mut app.console),
    }
}

fn party(setup: &Setup, App { console, remembered, .. }: &mut App) -> Result<Party> {
    let names = opening::named(&setup.names)?
        .map_or_else(|| opening::ask_names(&remembered.names, console), Ok)?;
    let stake = setup.stake.map_or_else(|| opening::ask_stake(console), Ok)?;
    let terms = Terms { stake, stop_at: setup.stop_at, pibak: setup.pibak };
    Ok(Party { names, terms, cap: setup.cap })
}

fn resume(file: Option<&Path>, setup: &Setup, app: &mut App) -> Result<Book> {
    // `--json` only reads, so it works beside the window that has the evening.
    app.saving &= !app.console.is_json();
    let book = Book::resume(file, app)?;
    match opening::named(&setup.names)? {
        Some(names) if names != book.sheet.party.names => Err(usage!(
            "이어 적을 때는 --names를 빼세요. 새로 온 사람은 '추가 이름'으로 넣습니다",
            "leave --names out of --resume: type 'add NAME' when someone arrives"
        )
        .into()),
        _ => Ok(book),
    }
}

fn fields(sheet: &Sheet) -> Value {
    let (names, totals) = (&sheet.people, sheet.totals());
    let round = |at: usize| json!({ "net": sheet.net(at) });
    let debt = |Debt { from, to, points }| {
        let (from, to) = (&names[from], &names[to]);
        json!({ "from": from, "to": to, "points": points })
    };
    json!({
        "names": names,
        "stake": sheet.party.terms.stake,
        "totals": totals,
        "rounds": Value::from_iter((0..sheet.rounds.len()).map(round)),
        "debts": Value::from_iter(debts(&totals).into_iter().map(debt)),
    })
}
