//! Appending to a journal, whatever happens to its file meanwhile. No failure here stops a game.

use std::{
    fs::{self, File, Metadata},
    io::{self, BufReader, Read, Seek, Write},
    path::{Path, PathBuf},
    sync::{Arc, Mutex},
    time::SystemTime,
};

use serde::Serialize;
use tempfile::SpooledTempFile;

use crate::{
    console::{Console, terminal::before_signal_exit},
    failure,
    game::Game,
    journal::{
        folder::Folder,
        format::{Header, LONGEST_LINE, now},
        lock::Lock,
        reader::{open_error, read},
        record::Record,
    },
    text::Problem,
    tr,
};

/// A longer copy of a journal moves from memory to a temporary file.
const MOST_IN_MEMORY: usize = 8 << 20;

/// The end of a journal, or nowhere once writing has failed.
#[derive(Default)]
pub(crate) struct Writer(Option<Arc<Mutex<Open>>>);

struct Open {
    folder: Folder,
    path: PathBuf,
    career: Option<u64>,
    lock: Option<Lock>,
    /// All that the file should hold.
    copy: SpooledTempFile,
    /// The file as it was after the last write.
    stamp: Option<Stamp>,
}

type Stamp = (u64, Option<SystemTime>);

fn stamp(about: &Metadata) -> Stamp {
    (about.len(), about.modified().ok())
}

impl Writer {
    /// Starts a new journal in `folder`.
    pub fn create(folder: Folder, header: &Header<impl Serialize>, console: &mut Console) -> Self {
        let career = header.career.as_ref().map(|stage| stage.sitting);
        let created = folder.create(header.started, career).and_then(|path| {
            let mut open = Open::new(folder.clone(), path.clone(), career, Lock::take(&path));
            let line = serde_json::to_string(header)? + "\n";
            let written = match line.len() {
                ..=LONGEST_LINE => open.append(line.as_bytes()),
                _ => Err(io::ErrorKind::FileTooLarge.into()),
            };
            written.map(|()| open).inspect_err(|_| drop(fs::remove_file(path)))
        });
        created
            .inspect_err(|error| warn(console, folder.path(), error))
            .map(Self::of)
            .unwrap_or_default()
    }

    /// Reads the journal at `path`, and takes it over unless another copy is playing it.
    pub fn resume<G: Game>(
        folder: Folder,
        path: &Path,
        console: &mut Console,
    ) -> Result<(Self, Record<G>), Problem> {
        let file = File::open(path).map_err(|error| open_error(path, &error))?;
        let is_regular = file.metadata().is_ok_and(|about| about.is_file());
        let in_use = || {
            failure!(
                "다른 창에서 진행 중인 게임이라 이어 할 수 없습니다",
                "this sitting is in use: another copy of the game is playing it"
            )
        };
        let about_it = |problem: Problem| problem.about(path.display());
        let lock = is_regular.then(|| Lock::take(path).ok_or_else(in_use)).transpose();
        let (lock, loaded) =
            lock.and_then(|lock| Ok((lock, read::<G>(&file, drop)?))).map_err(about_it)?;
        let career = loaded.record.header.career.as_ref().map(|stage| stage.sitting);
        let mut open = Open::new(folder, path.to_owned(), career, lock);
        let taken = match is_regular {
            true => open.take_over(loaded.whole_bytes, loaded.unterminated),
            false => Err(io::ErrorKind::NotSeekable.into()),
        };
        let taken = taken.inspect_err(|error| warn(console, path, error));
        Ok((taken.map(|()| Self::of(open)).unwrap_or_default(), loaded.record))
    }

    fn of(open: Open) -> Self {
        let open = Arc::new(Mutex::new(open));
        let at_signal = Arc::downgrade(&open);
        before_signal_exit(move || {
            if let Some(Ok(mut open)) = at_signal.upgrade().as_deref().map(Mutex::lock) {
                let _ = open.intact_file();
                open.lock = None;
            }
        });
        Self(Some(open))
    }

    pub fn is_saving(&self) -> bool {
        self.0.is_some()
    }

    pub fn append(&mut self, line: &[u8], console: &mut Console) {
        self.attempt(console, |open| open.append(line));
    }

    /// Makes sure that the whole sitting is on the disk.
    pub fn sync(&mut self, console: &mut Console) {
        self.attempt(console, |open| open.intact_file()?.sync_data());
    }

    /// Gives up at the first failure: a journal with a gap would be worse than a short one.
    fn attempt(&mut self, console: &mut Console, work: impl FnOnce(&mut Open) -> io::Result<()>) {
        let shared = self.0.clone();
        let Some(Ok(mut open)) = shared.as_deref().map(Mutex::lock) else { return };
        let before = open.path.clone();
        if let Err(error) = work(&mut open) {
            warn(console, &open.path, &error);
            self.0 = None;
        } else if open.path != before {
            let (before, after) = (before.display(), open.path.display());
            console.warn(&tr!(
                console.style(),
                "경고: {before} 파일이 밖에서 바뀌어, 이 게임은 {after}에 새로 저장합니다.",
                "warning: {before} was changed from outside, so this sitting is saved to {after}"
            ));
        }
    }
}

impl Open {
    fn new(folder: Folder, path: PathBuf, career: Option<u64>, lock: Option<Lock>) -> Self {
        Self { folder, path, career, lock, copy: SpooledTempFile::new(MOST_IN_MEMORY), stamp: None }
    }

    /// Drops a torn last line, and ends a whole one.
    fn take_over(&mut self, whole_bytes: u64, unterminated: bool) -> io::Result<()> {
        let mut file = File::options().read(true).write(true).open(&self.path)?;
        file.set_len(whole_bytes)?;
        io::copy(&mut file, &mut self.copy)?;
        self.stamp = Some(stamp(&file.metadata()?));
        self.append(if unterminated { b"\n" } else { b"" })
    }

    fn append(&mut self, line: &[u8]) -> io::Result<()> {
        let mut file = self.intact_file()?;
        file.write_all(line)?;
        self.copy.write_all(line)?;
        self.stamp = Some(stamp(&file.metadata()?));
        self.folder.note_played(&self.path);
        Ok(())
    }

    /// The file with the whole sitting in it. It is opened anew, as it may have been replaced.
    fn intact_file(&mut self) -> io::Result<File> {
        let open = |path: &Path| File::options().read(true).append(true).create(true).open(path);
        self.lock.iter_mut().for_each(Lock::renew);
        let found = match open(&self.path) {
            Ok(file) if Some(stamp(&file.metadata()?)) == self.stamp => return Ok(file),
            Ok(file) => self.starts_with(&file)?.then_some(file),
            Err(_) => None,
        };
        // A file that holds something else is left alone.
        let mut file = match found {
            Some(file) => file,
            None => {
                self.path = self.folder.create(now(), self.career)?;
                self.lock = Lock::take(&self.path);
                self.copy.rewind()?;
                open(&self.path)?
            }
        };
        io::copy(&mut self.copy, &mut file)?;
        self.stamp = Some(stamp(&file.metadata()?));
        self.folder.note_played(&self.path);
        Ok(file)
    }

    /// Whether `file` is an earlier state of the journal. If so, the copy stands at what it lacks.
    fn starts_with(&mut self, file: &File) -> io::Result<bool> {
        self.copy.rewind()?;
        let mut ours = BufReader::new((&mut self.copy).take(file.metadata()?.len())).bytes();
        for theirs in BufReader::new(file).bytes() {
            if ours.next().transpose()? != Some(theirs?) {
                return Ok(false);
            }
        }
        Ok(true)
    }
}

fn warn(console: &mut Console, path: &Path, error: &io::Error) {
    let path = path.display();
    console.warn(&tr!(
        console.style(),
        "경고: {path}에 저장할 수 없습니다 ({error}). 저장 없이 계속합니다.",
        "warning: cannot save to {path} ({error}); play goes on unsaved."
    ));
}
