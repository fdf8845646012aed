//! An evening and its file: a header, and then each change and each undo.

use std::path::Path;

use anyhow::Result;
use parlor::{App, Console, Fault, Illegal, Lang, Log, failure, from_json};
use serde::{Deserialize, Serialize, de::IgnoredAny};

use super::{
    draft::Draft,
    format_1::Entries,
    party::Party,
    round::{Mark, Round},
    sheet::{Change, Sheet},
};

const FOLDER: &str = "matgo-score";
const VERSION: u64 = 2;

#[derive(Serialize, Deserialize)]
struct Header<Options> {
    version: u64,
    game: String,
    options: Options,
    #[serde(default)]
    flags: Vec<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    lang: Option<Lang>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Line {
    /// The format from here on, in a file that began in an older one.
    Version(u64),
    /// It repeats the change, so that it takes back no other if the file has lost that one.
    Undo(Change),
    #[serde(untagged)]
    Change(Change),
}

pub struct Book {
    pub sheet: Sheet,
    /// The changes that stand. Drafts are only at the end.
    changes: Vec<Change>,
    /// Whether the file's last lines are of format 1.
    is_old: bool,
    pub log: Log,
}

impl Book {
    pub fn create(party: Party, app: &mut App) -> Result<Self> {
        let (game, flags) = (FOLDER.to_owned(), app.flags.clone());
        let header = Header { version: VERSION, game, options: &party, flags, lang: app.lang };
        let log = app.saving.then(|| Log::create(FOLDER, &header, &mut app.console)).transpose()?;
        Ok(Self { log: log.unwrap_or_default(), ..Self::new(party, Vec::new()) })
    }

    pub fn resume(file: Option<&Path>, app: &mut App) -> Result<Self> {
        let mut reader: Option<Reader> = None;
        let mut take = |line: &[u8]| match &mut reader {
            Some(reader) => reader.take(line),
            None => Reader::begin(line).map(|begun| reader = Some(begun)),
        };
        let log = Log::resume(FOLDER, file, app.saving, &mut app.console, &mut take)?;
        let mut reader = reader.ok_or(Illegal)?;
        app.resume_with(&reader.header.flags, reader.header.lang)?;
        let is_old = reader.migrate();
        Ok(Self { log, is_old, ..reader.book })
    }

    /// The round in hand.
    pub fn draft(&self) -> Draft {
        match self.changes.last() {
            Some(Change::Draft(draft)) => draft.clone(),
            _ => self.sheet.draft(None),
        }
    }

    /// Whether a round or an edit is under way.
    pub fn has_draft(&self) -> bool {
        matches!(self.changes.last(), Some(Change::Draft(_)))
    }

    /// Makes a change that fits the sheet.
    pub fn enter(&mut self, change: Change, console: &mut Console) -> Result<()> {
        self.write(&Line::Change(change), console)
    }

    /// Takes the last change back, if there is one.
    pub fn undo(&mut self, console: &mut Console) -> Result<Option<Change>> {
        let Some(last) = self.changes.last().cloned() else { return Ok(None) };
        self.write(&Line::Undo(last.clone()), console).map(|()| Some(last))
    }

    /// A book with those of `changes` that fit.
    fn new(party: Party, changes: Vec<Change>) -> Self {
        let (sheet, log) = (Sheet::new(party), Log::default());
        let mut book = Self { sheet, changes: Vec::new(), is_old: false, log };
        changes.into_iter().for_each(|change| _ = book.push(change));
        book
    }

    fn push(&mut self, change: Change) -> Result<(), Illegal> {
        self.sheet.apply(&change).map_err(|_| Illegal)?;
        while self.has_draft() && !matches!(change, Change::Draft(_)) {
            self.changes.pop();
        }
        self.changes.push(change);
        Ok(())
    }

    fn write(&mut self, line: &Line, console: &mut Console) -> Result<()> {
        self.follow(line)?;
        if std::mem::take(&mut self.is_old) {
            self.log.append(&Line::Version(VERSION), console)?;
        }
        self.log.append(line, console)
    }

    fn follow(&mut self, line: &Line) -> Result<(), Illegal> {
        match line {
            Line::Version(_) => {}
            Line::Change(change) if !is_possible(change, &self.sheet.party) => return Err(Illegal),
            Line::Change(change) => self.push(change.clone())?,
            Line::Undo(change) => {
                let at = self.changes.iter().rposition(|made| made == change).ok_or(Illegal)?;
                self.changes.remove(at);
                Self { sheet: self.sheet, changes: self.changes, .. } =
                    Self::new(self.sheet.party.clone(), std::mem::take(&mut self.changes));
            }
        }
        Ok(())
    }
}

/// Whether the scorekeeper could have made this change, which one in a file need not be.
fn is_possible(change: &Change, party: &Party) -> bool {
    let is_whole = |round: &Round| {
        round.check(party, true).is_ok() && !round.has(Mark::Won) && !round.needs_leader()
    };
    match change {
        Change::Round(round) => is_whole(round),
        Change::Replace { new, .. } => new.as_ref().is_none_or(is_whole),
        Change::Draft(draft) => draft.check(party).is_ok() && draft.wanted(party).is_some(),
        Change::Add(_) | Change::Remove(_) => true,
    }
}

/// A file as far as it has been read.
struct Reader {
    header: Header<Party>,
    /// Its lines of format 1, until a newer one comes.
    old: Option<Entries>,
    book: Book,
}

impl Reader {
    fn begin(line: &[u8]) -> Result<Self, Fault> {
        let Header::<IgnoredAny> { version, game, .. } = from_json(line)?;
        refuse_newer(version)?;
        if game != FOLDER {
            let problem = failure!("점수판의 기록이 아닙니다", "this is not an evening");
            return Err(Fault::Damaged(problem));
        }
        let header: Header<Party> = from_json(line)?;
        let party =
            Some(header.options.clone()).filter(Party::is_possible).ok_or(misfit(Illegal))?;
        let old = (version < VERSION).then(|| Entries::new(party.clone()));
        Ok(Self { header, old, book: Book::new(party, Vec::new()) })
    }

    fn take(&mut self, line: &[u8]) -> Result<(), Fault> {
        if let (Some(entries), Ok(old)) = (&mut self.old, from_json(line)) {
            return entries.follow(old).map_err(misfit);
        }
        let line = from_json(line)?;
        if let Line::Version(version) = line {
            refuse_newer(version)?;
        }
        self.migrate();
        self.book.follow(&line).map_err(misfit)
    }

    /// Enters the lines of format 1 in the book, and says whether any were waiting.
    fn migrate(&mut self) -> bool {
        let Some(entries) = self.old.take() else { return false };
        self.book = Book::new(self.header.options.clone(), entries.changes());
        true
    }
}

fn misfit(_: Illegal) -> Fault {
    Fault::Damaged(failure!("점수판에 맞지 않는 줄입니다", "it does not fit the evening"))
}

fn refuse_newer(version: u64) -> Result<(), Fault> {
    (version <= VERSION).then_some(()).ok_or_else(|| {
        Fault::Newer(failure!(
            "더 새로운 버전의 점수판입니다. matgo 프로그램을 업데이트하세요",
            "written by a newer version: update matgo"
        ))
    })
}
