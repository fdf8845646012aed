//! Appending to a stored file, whatever happens to it meanwhile.

use std::{
    fs::{self, File, Metadata},
    io::{self, BufReader, BufWriter, Read, Seek, Write},
    mem,
    path::{Path, PathBuf},
    sync::{Arc, Mutex},
    time::SystemTime,
};

use serde::Serialize;
use tempfile::SpooledTempFile;

use crate::{
    console::terminal::before_signal_exit,
    failure,
    journal::{Folder, Lock, Losses, MAX_LINE, lines, now},
    text::Problem,
};

/// A longer copy of a journal moves from memory to a temporary file.
pub(crate) const MAX_IN_MEMORY: usize = 8 << 20;

/// The end of a journal, or nowhere once writing has failed. A failure is only a warning, except
/// in a career, which is not played unsaved.
#[derive(Default)]
pub struct Writer {
    open: Option<Arc<Mutex<Open>>>,
    warnings: Vec<Problem>,
}

struct Open {
    folder: Folder,
    path: PathBuf,
    /// The number of the sitting in a career.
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
    /// Starts a new file in `folder`, with `header` as its first line.
    pub(crate) fn create(
        folder: Folder,
        header: &impl Serialize,
        career: Option<u64>,
    ) -> Result<Self, Problem> {
        let (path, copy) = (folder.path().to_owned(), SpooledTempFile::new(MAX_IN_MEMORY));
        let mut writer = Self::of(Open { folder, path, career, lock: None, copy, stamp: None });
        writer.attempt(&|open| {
            open.copy.write_all(&line_of(header)?).and_then(|()| open.move_on())
        })?;
        // Going to its first file is no news.
        writer.warnings.retain(|_| writer.open.is_none());
        Ok(writer)
    }

    /// Takes over the file at `path`, unless another copy is playing it. `read` copies the lines
    /// that it takes. A damaged file is left alone, and those lines go on in a new one.
    pub(crate) fn resume<T>(
        folder: Folder,
        path: &Path,
        career: Option<u64>,
        read: impl FnOnce(&File, &mut dyn Write) -> Result<(T, Losses), Problem>,
    ) -> Result<(Self, T), Problem> {
        let file = lines::open(path)?;
        let about_it = |problem: Problem| problem.about(path.display());
        let is_regular = file.metadata().is_ok_and(|about| about.is_file());
        let in_use = || {
            about_it(failure!(
                "다른 창에서 진행 중인 게임이라 이어 할 수 없습니다",
                "this sitting is in use: another copy of the game is playing it"
            ))
        };
        let lock = is_regular.then(|| Lock::take(path).ok_or_else(in_use)).transpose()?;
        let mut copy = BufWriter::new(SpooledTempFile::new(MAX_IN_MEMORY));
        let (content, losses) = read(&file, &mut copy).map_err(about_it)?;
        let copy = copy.into_inner().map_err(|error| lines::open_error(path, error.error()))?;
        let path = path.to_owned();
        let mut writer = Self::of(Open { folder, path, career, lock, copy, stamp: None });
        let is_sound = is_regular && losses.damage.is_empty();
        writer.warnings.extend(losses.damage.into_iter().map(about_it));
        writer.attempt(&|open| match is_sound && open.mend_end().is_ok() {
            true => Ok(()),
            false => open.move_on(),
        })?;
        Ok((writer, content))
    }

    /// Has the journal that was `started` then hold `lines`, of which it may have some or none.
    #[cfg(feature = "together")]
    pub(crate) fn restore(folder: Folder, started: u64, lines: &[u8]) -> Result<Self, Problem> {
        let (path, copy) = (folder.journal(started), SpooledTempFile::new(MAX_IN_MEMORY));
        let open = Open { folder, lock: Lock::take(&path), path, career: None, copy, stamp: None };
        let mut writer = Self::of(open);
        writer.attempt(&|open| {
            open.copy.write_all(lines).and_then(|()| open.intact_file().map(drop))
        })?;
        Ok(writer)
    }

    /// Like [`resume`](Self::resume) if `saving`. Otherwise the file is only read.
    pub(crate) fn reopen<T>(
        folder: Folder,
        path: &Path,
        saving: bool,
        read: impl FnOnce(&File, &mut dyn Write) -> Result<(T, Losses), Problem>,
    ) -> Result<(Self, T), Problem> {
        if saving {
            return Self::resume(folder, path, None, read);
        }
        let about_it = |problem: Problem| problem.about(path.display());
        let (content, losses) = read(&lines::open(path)?, &mut io::sink()).map_err(about_it)?;
        let warnings = losses.damage.into_iter().map(about_it).collect();
        Ok((Self { open: None, warnings }, content))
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
        Self { open: Some(open), warnings: Vec::new() }
    }

    /// Whether what is appended is stored.
    pub fn is_saving(&self) -> bool {
        self.open.is_some()
    }

    /// What the player should be told, since this was last asked.
    pub fn warnings(&mut self) -> Vec<Problem> {
        mem::take(&mut self.warnings)
    }

    /// Adds whole lines.
    pub(crate) fn write(&mut self, lines: &[u8]) -> Result<(), Problem> {
        self.attempt(&|open| {
            let mut file = open.intact_file()?;
            file.write_all(lines)?;
            open.copy.write_all(lines)?;
            open.note_written(&file)
        })
    }

    /// Makes sure that all of it is on the disk.
    pub fn sync(&mut self) -> Result<(), Problem> {
        self.attempt(&|open| open.intact_file()?.sync_data())
    }

    /// The file's length.
    pub(crate) fn bytes(&self) -> u64 {
        self.open.as_ref().and_then(|open| open.lock().ok()?.stamp).map_or(0, |(bytes, _)| bytes)
    }

    /// Gives up at the first failure: a journal with a gap would be worse than a short one.
    fn attempt(&mut self, work: &dyn Fn(&mut Open) -> io::Result<()>) -> Result<(), Problem> {
        let shared = self.open.clone();
        let Some(Ok(mut open)) = shared.as_deref().map(Mutex::lock) else { return Ok(()) };
        let before = open.path.clone();
        let done = work(&mut open);
        let (path, moved) = (open.path.display(), open.path != before);
        if let Err(error) = done {
            self.open = None;
            if open.career.is_some() {
                return Err(unsaved_career(&open.path, &error));
            }
            self.warnings.push(failure!(
                "{path}에 저장할 수 없습니다 ({error}). 저장 없이 계속합니다.",
                "cannot save to {path} ({error}); play goes on unsaved."
            ));
        } else if moved {
            let before = before.display();
            self.warnings.push(failure!(
                "{before} 파일은 그대로 두고, 이 게임은 {path}에 새로 저장합니다.",
                "{before} is left as it is, and this sitting is saved to {path}"
            ));
        }
        Ok(())
    }
}

pub(crate) fn unsaved_career(path: &Path, error: &io::Error) -> Problem {
    failure!(
        "저장할 수 없는 커리어는 진행하지 않습니다: {error}",
        "a career that cannot be saved is not played: {error}"
    )
    .about(path.display())
}

/// `value` as a line of a stored file.
pub(crate) fn line_of(value: &impl Serialize) -> io::Result<Vec<u8>> {
    let mut line = serde_json::to_vec(value)?;
    line.push(b'\n');
    if line.len() <= MAX_LINE { Ok(line) } else { Err(io::ErrorKind::FileTooLarge.into()) }
}

impl Open {
    /// Drops a torn last line, and ends a whole one.
    fn mend_end(&mut self) -> io::Result<()> {
        let mut file = File::options().write(true).open(&self.path)?;
        let whole = self.copy.stream_position()?;
        file.set_len(whole)?;
        file.seek(io::SeekFrom::Start(whole - 1))?;
        file.write_all(b"\n")?;
        self.note_written(&file)
    }

    /// Writes the whole sitting to a new file.
    fn move_on(&mut self) -> io::Result<()> {
        let (path, mut file) = self.folder.create(now(), self.career)?;
        self.lock = Lock::take(&path);
        let written = self.copy.rewind().and_then(|()| io::copy(&mut self.copy, &mut file));
        written.inspect_err(|_| drop(fs::remove_file(&path)))?;
        self.path = path;
        self.note_written(&file)
    }

    fn note_written(&mut self, file: &File) -> io::Result<()> {
        self.stamp = Some(stamp(&file.metadata()?));
        self.folder.note_played(&self.path);
        Ok(())
    }

    /// The file with the whole sitting in it. It is opened anew, as it may have been replaced.
    fn intact_file(&mut self) -> io::Result<File> {
        let open = |path: &Path| File::options().read(true).append(true).create(true).open(path);
        self.lock.iter_mut().for_each(Lock::renew);
        match open(&self.path) {
            Ok(file) if Some(stamp(&file.metadata()?)) == self.stamp => Ok(file),
            Ok(mut file) if self.starts_with(&file)? => {
                io::copy(&mut self.copy, &mut file)?;
                self.note_written(&file).map(|()| file)
            }
            // A file that holds something else is left alone.
            _ => self.move_on().and_then(|()| open(&self.path)),
        }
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
