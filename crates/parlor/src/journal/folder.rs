//! The folder of one game's journals.

use std::{
    env,
    ffi::OsStr,
    fs::{self, File, TryLockError},
    io::{self, Read, Seek, SeekFrom},
    path::{Path, PathBuf},
};

use etcetera::BaseStrategy;

use crate::{failure, journal::reader::open_error, text::Problem};

const EXTENSION: &str = "jsonl";
/// Names the journal that was opened last, so that starting a game need not list the folder.
const LAST_OPENED: &str = ".last";

pub(crate) struct Folder {
    game: &'static str,
    /// `None` if the system has no data folder.
    path: Option<PathBuf>,
}

impl Folder {
    pub fn of(game: &'static str) -> Self {
        let chosen = env::var_os("PARLOR_HOME").filter(|home| !home.is_empty()).map(PathBuf::from);
        let home = chosen.or_else(|| {
            Some(etcetera::base_strategy::choose_native_strategy().ok()?.data_dir().join("parlor"))
        });
        Self { game, path: home.map(|home| home.join(game)) }
    }

    pub fn path(&self) -> &Path {
        self.path.as_deref().unwrap_or(Path::new("$PARLOR_HOME"))
    }

    /// Makes a new journal, named after the moment `started`.
    pub fn create(&self, started: u64) -> io::Result<(File, PathBuf)> {
        let folder = self.path.as_ref().ok_or(io::ErrorKind::NotFound)?;
        fs::create_dir_all(folder)?;
        let mut moment = started;
        loop {
            let path = folder.join(timestamp(moment)).with_extension(EXTENSION);
            match File::create_new(&path) {
                Err(error) if error.kind() == io::ErrorKind::AlreadyExists => moment += 1,
                created => return created.map(|file| (file, path)),
            }
        }
    }

    /// Every journal that has anything in it, the least recently played first.
    pub fn journals(&self) -> Result<Vec<PathBuf>, Problem> {
        let entries = match self.path.as_ref().map(fs::read_dir) {
            Some(Ok(entries)) => entries,
            Some(Err(error)) if error.kind() != io::ErrorKind::NotFound => {
                return Err(open_error(self.path(), &error));
            }
            _ => return Ok(Vec::new()),
        };
        let paths = entries.flatten().map(|entry| entry.path());
        let mut journals = Vec::from_iter(paths.filter_map(|path| {
            let about = path.metadata().ok().filter(|about| about.is_file() && about.len() > 0)?;
            (path.extension() == Some(OsStr::new(EXTENSION))).then(|| (about.modified().ok(), path))
        }));
        journals.sort();
        Ok(journals.into_iter().map(|(_, path)| path).collect())
    }

    /// The journal that the player named, by path or by its name in this folder, or else the latest.
    pub fn find(&self, named: Option<&Path>) -> Result<PathBuf, Problem> {
        let Some(named) = named else {
            let (game, folder) = (self.game, self.path().display());
            return self.journals()?.pop().ok_or_else(|| {
                failure!(
                    "{folder}에 저장된 {game} 게임이 없습니다",
                    "no sitting of {game} is saved in {folder}"
                )
            });
        };
        let inside = self.path().join(named);
        Ok(if !named.exists() && inside.exists() { inside } else { named.to_owned() })
    }

    /// Notes that `journal` is now being played. It returns the one noted before, if that was
    /// left in mid-round.
    pub fn note_opened(&self, journal: &Path) -> Option<PathBuf> {
        let note = self.path.as_ref()?.join(LAST_OPENED);
        let before = fs::read_to_string(&note).ok().map(|name| self.path().join(name.trim()));
        if journal.parent() == Some(self.path()) {
            // The note only serves a reminder, so losing it is no reason for a warning.
            let _ = fs::write(note, journal.file_name()?.as_encoded_bytes());
        }
        before.filter(|path| path != journal && path.is_file() && was_left(path).unwrap_or(false))
    }
}

/// Whether nobody is playing a journal, and its last entry is in the middle of a round.
fn was_left(journal: &Path) -> io::Result<bool> {
    const TAIL: u64 = 16 << 10;
    let mut file = File::open(journal)?;
    if let Err(TryLockError::WouldBlock) = file.try_lock_shared() {
        return Ok(false);
    }
    file.seek(SeekFrom::Start(file.metadata()?.len().saturating_sub(TAIL)))?;
    let mut tail = Vec::new();
    file.take(TAIL).read_to_end(&mut tail)?;
    let in_mid_round = |line: &str| match line.split('"').nth(1)? {
        "result" | "version" => Some(false),
        "move" | "chance" | "undo" | "round" | "name" => Some(true),
        _ => None,
    };
    Ok(String::from_utf8_lossy(&tail).lines().rev().find_map(in_mid_round).unwrap_or(false))
}

/// Milliseconds since 1970 as `20261225-093000-250`, in UTC.
fn timestamp(millis: u64) -> String {
    let (seconds, millis) = (millis / 1000, millis % 1000);
    let (mut day, mut year, mut month) = (seconds / 86_400, 1970_u64, 1);
    loop {
        let leap =
            year.is_multiple_of(4) && (!year.is_multiple_of(100) || year.is_multiple_of(400));
        let length = match month {
            2 => 28 + u64::from(leap),
            4 | 6 | 9 | 11 => 30,
            _ => 31,
        };
        if day < length {
            break;
        }
        (day, year, month) = (day - length, year + month / 12, month % 12 + 1);
    }
    let (hour, minute, second) = (seconds / 3600 % 24, seconds / 60 % 60, seconds % 60);
    format!("{year}{month:02}{:02}-{hour:02}{minute:02}{second:02}-{millis:03}", day + 1)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_follow_the_calendar() {
        assert_eq!(timestamp(0), "19700101-000000-000");
        assert_eq!(timestamp(1_709_251_199_999), "20240229-235959-999");
        assert_eq!(timestamp(1_798_761_600_000), "20270101-000000-000");
    }
}
