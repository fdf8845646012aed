//! An evening and its file.

use std::path::Path;

use anyhow::Result;
use parlor::{App, Console, Fault, Illegal, Lang, Log, Seat, failure, from_json};
use serde::{Deserialize, Serialize, de::IgnoredAny};

use super::evening::{Entry, Evening, Party, Settled};

const FOLDER: &str = "matgo-score";
const VERSION: u64 = 1;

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
    Move(Seat, Entry),
    Undo(usize),
    /// The totals, which follow from the other lines.
    #[serde(skip_serializing)]
    Result(IgnoredAny),
}

pub struct Book {
    pub party: Party,
    pub evening: Evening,
    /// The evening before each entry that stands.
    past: Vec<Evening>,
    pub log: Log,
}

impl Book {
    pub fn create(party: Party, app: &mut App) -> Result<Self> {
        let (game, flags) = (FOLDER.to_owned(), app.flags.clone());
        let header = Header { version: VERSION, game, options: &party, flags, lang: app.lang };
        let log = app.saving.then(|| Log::create(FOLDER, &header, &mut app.console)).transpose()?;
        Ok(Self { log: log.unwrap_or_default(), ..Self::new(party)? })
    }

    pub fn resume(file: Option<&Path>, app: &mut App) -> Result<Self> {
        let refused = |Illegal| {
            Fault::Damaged(failure!("점수판에 맞지 않는 줄입니다", "it does not fit the evening"))
        };
        let mut read: Option<(Self, Header<Party>)> = None;
        let log = Log::resume(FOLDER, file, app.saving, &mut app.console, &mut |line| {
            match &mut read {
                Some((book, _)) => drop(book.follow(&from_json(line)?).map_err(refused)?),
                None => {
                    let header = header(line)?;
                    read = Some((Self::new(header.options.clone()).map_err(refused)?, header));
                }
            }
            Ok(())
        })?;
        let (book, header) = read.ok_or(Illegal)?;
        app.resume_with(&header.flags, header.lang)?;
        Ok(Self { log, ..book })
    }

    /// Makes an entry, and returns the round that it finishes.
    pub fn enter(&mut self, entry: Entry, console: &mut Console) -> Result<Option<Settled>> {
        self.write(Line::Move(Seat(0), entry), console)
    }

    /// Takes the last entry back, and says whether there was one.
    pub fn undo(&mut self, console: &mut Console) -> Result<bool> {
        Ok(!self.past.is_empty() && self.write(Line::Undo(1), console).map(|_| true)?)
    }

    fn new(party: Party) -> Result<Self, Illegal> {
        Ok(Self { evening: Evening::new(&party)?, party, past: Vec::new(), log: Log::default() })
    }

    fn write(&mut self, line: Line, console: &mut Console) -> Result<Option<Settled>> {
        let settled = self.follow(&line)?;
        self.log.append(&line, console).map(|()| settled)
    }

    fn follow(&mut self, line: &Line) -> Result<Option<Settled>, Illegal> {
        let (before, mut settled) = (self.evening, Vec::new());
        match *line {
            Line::Move(_, entry) => {
                self.evening.apply(entry, &mut settled)?;
                self.past.push(before);
            }
            Line::Undo(count) => {
                let kept = self.past.len().checked_sub(count).ok_or(Illegal)?;
                self.evening = self.past.drain(kept..).next().ok_or(Illegal)?;
            }
            Line::Result(_) => {}
        }
        Ok(settled.pop())
    }
}

fn header(line: &[u8]) -> Result<Header<Party>, Fault> {
    match from_json(line)? {
        Header::<IgnoredAny> { version, .. } if version > VERSION => Err(Fault::Newer(failure!(
            "더 새로운 버전의 점수판입니다. matgo 프로그램을 업데이트하세요",
            "written by a newer version: update matgo"
        ))),
        Header { game, .. } if game != FOLDER => {
            Err(Fault::Damaged(failure!("점수판의 기록이 아닙니다", "this is not an evening")))
        }
        _ => from_json(line),
    }
}
