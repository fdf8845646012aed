//! The folder of one game's journals.

use std::{
    collections::BTreeMap,
    env,
    ffi::{OsStr, OsString},
    fs::{self, File},
    io::{self, Read, Seek, SeekFrom},
    iter,
    path::{Path, PathBuf},
    time::{Duration, UNIX_EPOCH},
};

use etcetera::BaseStrategy;

use crate::{
    failure,
    game::Game,
    journal::{Header, Lock, career_number, open_error, read_header},
    text::Problem,
};

const EXTENSION: &str = ".jsonl";
const STAMP_BYTES: usize = "20261225-093000-250".len();
/// Lists the journals in the order in which they were last played, which no clock can upset.
/// It also spares a new game from listing the folder.
const RECENT: &str = ".last";
const MAX_RECENT: usize = 50;
/// Comes before the sitting's number in the name of a career's journal.
const CAREER: &str = "-career-";

#[derive(Clone)]
pub(crate) struct Folder {
    game: &'static str,
    /// `None` if the system has no data folder.
    path: Option<PathBuf>,
}

/// The folder in which `game` keeps what it stores, if the system has a place for data.
pub fn data_folder(game: &str) -> Option<PathBuf> {
    let chosen = env::var_os("PARLOR_HOME").filter(|home| !home.is_empty()).map(PathBuf::from);
    let home = chosen.or_else(|| {
        Some(etcetera::base_strategy::choose_native_strategy().ok()?.data_dir().join("parlor"))
    });
    home.map(|home| home.join(game))
}

impl Folder {
    pub fn of(game: &'static str) -> Self {
        Self { game, path: data_folder(game) }
    }

    /// The folder of `game` under another `home` than this user's.
    #[cfg(feature = "testing")]
    pub fn under(home: &Path, game: &'static str) -> Self {
        Self { game, path: Some(home.join(game)) }
    }

    pub fn path(&self) -> &Path {
        self.path.as_deref().unwrap_or(Path::new("$PARLOR_HOME"))
    }

    /// The path of a file in the folder, which is made if need be.
    pub fn prepare(&self, name: &str) -> io::Result<PathBuf> {
        let folder = self.path.as_ref().ok_or(io::ErrorKind::NotFound)?;
        fs::create_dir_all(folder).map(|()| folder.join(name))
    }

    /// Makes a new journal, named after the moment `started` and any number in a career.
    pub fn create(&self, mut started: u64, career: Option<u64>) -> io::Result<(PathBuf, File)> {
        let career = career.map(|number| format!("{CAREER}{number}")).unwrap_or_default();
        loop {
            let path = self.prepare(&format!("{}{career}{EXTENSION}", timestamp(started)))?;
            match File::create_new(&path) {
                Err(error) if error.kind() == io::ErrorKind::AlreadyExists => started += 1,
                created => return created.map(|file| (path, file)),
            }
        }
    }

    /// The name of a journal that was `started` then.
    #[cfg(feature = "together")]
    pub fn journal(&self, started: u64) -> PathBuf {
        self.path().join(timestamp(started) + EXTENSION)
    }

    /// Every journal that has anything in it, the least recently changed first.
    pub fn journals(&self) -> Result<Vec<PathBuf>, Problem> {
        let mut journals = Vec::from_iter(self.names()?.filter_map(|name| {
            let path = self.path().join(name);
            let about = path.metadata().ok().filter(|about| about.is_file() && about.len() > 0)?;
            Some((about.modified().ok(), path))
        }));
        journals.sort();
        Ok(journals.into_iter().map(|(_, path)| path).collect())
    }

    /// The journals of the career, by the number of their sitting. Only a file that was renamed
    /// is opened for that, so a long history costs no more than its listing.
    pub fn career(&self) -> Result<BTreeMap<u64, Vec<PathBuf>>, Problem> {
        let mut sittings: BTreeMap<u64, Vec<PathBuf>> = BTreeMap::new();
        let is_timestamp = |name: &str| {
            let stem = name.trim_end_matches(EXTENSION).bytes();
            stem.len() == STAMP_BYTES && { stem }.all(|byte| byte == b'-' || byte.is_ascii_digit())
        };
        for name in self.names()? {
            let (text, path) = (name.to_string_lossy(), || self.path().join(&name));
            let by_content = || (!is_timestamp(&text)).then(|| career_number(&path())).flatten();
            if let Some(number) = number_in(&text).or_else(by_content) {
                sittings.entry(number).or_default().push(path());
            }
        }
        Ok(sittings)
    }

    /// The career's journal that was last played, with its number. It may be gone.
    pub fn last_of_career(&self) -> Option<(u64, PathBuf)> {
        let numbered = |name: String| Some((number_in(&name)?, self.path().join(name)));
        self.recent().into_iter().rev().find_map(numbered)
    }

    fn names(&self) -> Result<impl Iterator<Item = OsString>, Problem> {
        let entries = match self.path.as_ref().map(fs::read_dir) {
            Some(Err(error)) if error.kind() != io::ErrorKind::NotFound => {
                return Err(open_error(self.path(), &error));
            }
            entries => entries.into_iter().flatten().flatten().flatten(),
        };
        Ok(entries.map(|entry| entry.file_name()).filter(|name| {
            let name = name.as_encoded_bytes();
            !name.starts_with(b".") && name.ends_with(EXTENSION.as_bytes())
        }))
    }

    /// The journal that the player named, or else the one last played that is `wanted` and free.
    pub fn find<G: Game>(
        &self,
        named: Option<&Path>,
        wanted: impl Fn(&Header<G::Options>) -> bool,
    ) -> Result<PathBuf, Problem> {
        self.find_file(named, true, &|path| read_header::<G>(path).map(|header| wanted(&header)))
    }

    /// The file that the player named, by path or by its name in this folder. Or else the one
    /// last played among those that are `wanted`, which is `None` of a file that it cannot read.
    pub fn find_file(
        &self,
        named: Option<&Path>,
        passes_over_busy: bool,
        wanted: &dyn Fn(&Path) -> Option<bool>,
    ) -> Result<PathBuf, Problem> {
        if let Some(named) = named {
            let inside = self.path().join(named);
            return Ok(if !named.exists() && inside.exists() { inside } else { named.to_owned() });
        }
        let recent = self.recent().into_iter().rev().map(|name| (self.path().join(name), true));
        let all = iter::once_with(|| self.journals().unwrap_or_default());
        let others = all.flatten().rev().map(|path| (path, false));
        let mut last_resort = None;
        for (path, was_played) in recent.filter(|(path, _)| path.is_file()).chain(others) {
            // A journal that was played and cannot be read is reported, and a stray file is not.
            let is_fit = match wanted(&path) {
                Some(false) => continue,
                is_wanted => is_wanted.is_some() || was_played,
            };
            if is_fit && !(passes_over_busy && Lock::is_held(&path)) {
                return Ok(path);
            }
            last_resort.get_or_insert(path);
        }
        self.journals()?;
        let (game, folder) = (self.game, self.path().display());
        last_resort.ok_or_else(|| {
            failure!(
                "{folder}에 저장된 {game} 게임이 없습니다",
                "no sitting of {game} is saved in {folder}"
            )
        })
    }

    /// Whether anything was ever played here.
    pub fn has_journals(&self) -> bool {
        !self.recent().is_empty()
    }

    /// The journal last played, if it was left in mid-round.
    pub fn unfinished(&self) -> Option<PathBuf> {
        let path =
            self.path().join(self.recent().into_iter().rfind(|name| !name.contains(CAREER))?);
        (path.is_file() && !Lock::is_held(&path) && ends_in_mid_round(&path).ok()?).then_some(path)
    }

    /// Notes that `journal` is the one last played.
    pub fn note_played(&self, journal: &Path) {
        let Some(name) = journal.file_name().and_then(OsStr::to_str) else { return };
        let mut recent = self.recent();
        let is_ours = || same_place(journal, &self.path().join(name));
        if recent.last().is_none_or(|last| last != name) && is_ours() {
            recent.retain(|other| other != name);
            recent.push(name.to_owned());
            if recent.len() > MAX_RECENT {
                // The career's last stays, so that its loss is noticed.
                let is_needed = recent.iter().rposition(|name| name.contains(CAREER)) == Some(0);
                recent.remove(usize::from(is_needed));
            }
            // Without the list the files' times decide, so losing it is no reason for a warning.
            let _ = fs::write(self.path().join(RECENT), recent.join("\n"));
        }
    }

    fn recent(&self) -> Vec<String> {
        let list = fs::read_to_string(self.path().join(RECENT)).unwrap_or_default();
        list.lines().map(String::from).collect()
    }
}

/// The number of a career's sitting, in a name that is still as it was given.
fn number_in(name: &str) -> Option<u64> {
    name.strip_suffix(EXTENSION)?.get(STAMP_BYTES..)?.strip_prefix(CAREER)?.parse().ok()
}

fn same_place(a: &Path, b: &Path) -> bool {
    a.canonicalize().is_ok_and(|a| b.canonicalize().is_ok_and(|b| a == b))
}

fn ends_in_mid_round(journal: &Path) -> io::Result<bool> {
    const TAIL: u64 = 16 << 10;
    let mut file = File::open(journal)?;
    file.seek(SeekFrom::Start(file.metadata()?.len().saturating_sub(TAIL)))?;
    let mut tail = Vec::new();
    file.take(TAIL).read_to_end(&mut tail)?;
    let in_mid_round = |line: &str| {
        let entry: serde_json::Map<_, _> = serde_json::from_str(line).ok()?;
        let has = |keys: &[&str]| keys.iter().any(|&key| entry.contains_key(key));
        (!has(&["hint", "rounds"]) || has(&["version"])).then(|| !has(&["result", "version"]))
    };
    Ok(String::from_utf8_lossy(&tail).lines().rev().find_map(in_mid_round).unwrap_or(false))
}

/// Milliseconds since 1970 as `20261225-093000-250`, in UTC.
fn timestamp(millis: u64) -> String {
    let moment = humantime::format_rfc3339_millis(UNIX_EPOCH + Duration::from_millis(millis));
    moment.to_string().replace(['-', ':', 'Z'], "").replace(['T', '.'], "-")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_follow_the_calendar() {
        assert_eq!(timestamp(0), "19700101-000000-000");
        assert_eq!(timestamp(1_709_251_199_999), "20240229-235959-999");
    }
}
