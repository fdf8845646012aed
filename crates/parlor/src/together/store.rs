//! The files of a table. They hold secrets, so they are their user's alone.

use std::{
    fs::{self, File},
    io::{self, Seek, Write},
    mem,
    path::{Path, PathBuf},
};

use serde::{Serialize, de::DeserializeOwned};
use serde_json::Value;

use crate::{
    failure,
    journal::{Fault, Folder, Lock, OnDamage, from_json, line_of, open_error, read_lines},
    text::Problem,
};

/// The format that is written, which each file's first line gives.
pub(crate) const FORMAT: u64 = 1;

/// The file of this `name` among a game's tables.
pub(crate) fn path(folder: &Folder, name: &str) -> PathBuf {
    folder.path().join("tables").join(name)
}

/// The tables whose names start with `role`, the one last played first. A finished one is empty.
pub(crate) fn latest(folder: &Folder, role: &str) -> impl Iterator<Item = (PathBuf, bool)> + use<> {
    let entries = fs::read_dir(path(folder, "")).into_iter().flatten().flatten();
    let mut tables = Vec::from_iter(entries.filter_map(|entry| {
        let (name, about) = (entry.file_name().into_string().ok()?, entry.metadata().ok()?);
        let is_table = name.starts_with(role) && name.ends_with(".jsonl");
        is_table.then(|| (about.modified().ok(), entry.path(), about.len() > 0))
    }));
    tables.sort();
    // A first line alone is what a guest has of a table that gave it no seat.
    let is_bare = |path: &Path| fs::read_to_string(path).is_ok_and(|it| it.lines().count() == 1);
    let played = tables.into_iter().rev().filter(move |(_, path, _)| !is_bare(path));
    played.map(|(_, path, is_unfinished)| (path, is_unfinished))
}

/// An append-only file of JSON Lines. Once writing has failed, or by default, it stores nothing.
#[derive(Default)]
pub(crate) struct Store {
    file: Option<File>,
    pub path: PathBuf,
    is_synced: bool,
    warnings: Vec<Problem>,
    _lock: Option<Lock>,
}

impl Store {
    /// Opens or makes the file, unless another copy has it, and returns its lines for `load`.
    pub fn open(path: PathBuf) -> Result<(Self, Vec<u8>), Problem> {
        let file = private_file(&path);
        let lock = Lock::take(&path).ok_or_else(|| {
            failure!(
                "다른 창에서 진행 중인 자리입니다",
                "this table is in use: another copy of the game is playing it"
            )
            .about(path.display())
        })?;
        let lines = match (&file, fs::read(&path)) {
            (Ok(_), Err(error)) => return Err(open_error(&path, &error)),
            (_, lines) => lines.unwrap_or_default(),
        };
        let mut store = Self { path, _lock: Some(lock), ..Self::default() };
        match file {
            Ok(file) => store.file = Some(file),
            Err(error) => store.give_up(&error),
        }
        if lines.last().is_some_and(|&last| last != b'\n') {
            store.attempt(|file| file.write_all(b"\n"));
        }
        Ok((store, lines))
    }

    /// Makes a `T` of the first of `lines`, and gives it the others. One that does not fit is left
    /// out, with a warning.
    pub fn load<T, First: DeserializeOwned, Line: DeserializeOwned>(
        &mut self,
        lines: &[u8],
        mut begin: impl FnMut(First) -> anyhow::Result<T>,
        mut take: impl FnMut(&mut T, Line) -> anyhow::Result<()>,
    ) -> Result<T, Problem> {
        let mut loaded = None;
        let misfit = |_| {
            Fault::Damaged(failure!(
                "앞의 기록과 맞지 않습니다",
                "this does not follow from what is before it"
            ))
        };
        let is_newer = |first: Value| first["version"].as_u64() > Some(FORMAT);
        let mut take = |line: &[u8]| match &mut loaded {
            Some(loaded) => take(loaded, from_json(line)?).map_err(misfit),
            None if is_newer(from_json(line)?) => Err(Fault::Newer(failure!(
                "더 새로운 버전의 기록입니다. 게임을 업데이트하세요",
                "written by a newer version: update the game"
            ))),
            None => begin(from_json(line)?).map(|begun| loaded = Some(begun)).map_err(misfit),
        };
        let losses = read_lines(lines, OnDamage::Skip, &mut io::sink(), &mut take);
        let about_it = |problem: Problem| problem.about(self.path.display());
        let damage = losses.map_err(about_it)?.damage;
        self.warnings.extend(Vec::from_iter(damage.into_iter().map(about_it)));
        Ok(loaded.expect("a first line was taken"))
    }

    /// Adds a line, which then outlives the program. After [`sync`](Self::sync) it outlives a power cut.
    pub fn append(&mut self, line: &impl Serialize) {
        self.is_synced = false;
        self.attempt(|file| file.write_all(&line_of(line)?));
    }

    pub fn sync(&mut self) {
        if !mem::replace(&mut self.is_synced, true) {
            self.attempt(|file| file.sync_data());
        }
    }

    pub fn clear(&mut self) {
        self.attempt(|file| file.set_len(0).and_then(|()| file.rewind()));
    }

    pub fn is_saving(&self) -> bool {
        self.file.is_some()
    }

    /// What the player should be told, since this was last asked.
    pub fn warnings(&mut self) -> Vec<Problem> {
        mem::take(&mut self.warnings)
    }

    fn attempt(&mut self, work: impl FnOnce(&mut File) -> io::Result<()>) {
        if let Some(Err(error)) = self.file.as_mut().map(work) {
            self.give_up(&error);
        }
    }

    fn give_up(&mut self, error: &io::Error) {
        let path = self.path.display();
        self.file = None;
        self.warnings.push(failure!(
            "{path}에 저장할 수 없습니다 ({error}). 이 창을 닫으면 자리로 돌아올 수 없습니다.",
            "cannot save to {path} ({error}); once this program ends, there is no way back to the table."
        ));
    }
}

fn private_file(path: &Path) -> io::Result<File> {
    let (mut folders, mut options) = (fs::DirBuilder::new(), File::options());
    path.ancestors().nth(2).map_or(Ok(()), fs::create_dir_all)?;
    #[cfg(unix)]
    {
        use std::os::unix::fs::{DirBuilderExt, OpenOptionsExt};
        folders.mode(0o700);
        options.mode(0o600);
    }
    path.parent().map_or(Ok(()), |folder| folders.recursive(true).create(folder))?;
    // Windows would not let a file that is open for appending be cleared.
    let mut file = options.write(true).create(true).truncate(false).open(path)?;
    file.seek(io::SeekFrom::End(0)).map(|_| file)
}
