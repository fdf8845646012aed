//! Appending to a journal. No failure here stops a game.

use std::{
    fs::{File, TryLockError},
    io::{self, Seek, SeekFrom, Write},
    path::{Path, PathBuf},
    thread,
    time::Duration,
};

use serde::Serialize;

use crate::{
    console::Console,
    failure,
    journal::{
        folder::Folder,
        format::{Header, LONGEST_LINE},
        reader::{open_error, read},
        record::Record,
    },
    play::host::Host,
    text::Problem,
    tr,
};

/// The end of a journal, or nowhere once writing has failed. It holds the file's lock.
#[derive(Default)]
pub(crate) struct Writer(Option<(File, PathBuf)>);

impl Writer {
    /// Starts a new journal in `folder`.
    pub fn create(folder: &Folder, header: &Header<impl Serialize>, console: &mut Console) -> Self {
        let created = folder.create(header.started).and_then(|(mut file, path)| {
            // A file system without locks can still keep a journal.
            let _ = file.lock();
            match write_line(&mut file, header) {
                Ok(()) => Ok((file, path)),
                Err(error) => {
                    drop(file);
                    let _ = std::fs::remove_file(path);
                    Err(error)
                }
            }
        });
        Self(created.inspect_err(|error| warn(console, folder.path(), error)).ok())
    }

    /// Reads the journal at `path`, and takes it over unless another copy is playing it.
    pub fn resume<G: Host>(
        path: &Path,
        console: &mut Console,
    ) -> Result<(Self, Record<G>), Problem> {
        let is_regular = path.metadata().is_ok_and(|about| about.is_file());
        let writable = match is_regular {
            true => File::options().read(true).write(true).open(path),
            false => Err(io::ErrorKind::NotSeekable.into()),
        };
        let (mut file, read_only) = match writable {
            Ok(file) => (file, None),
            Err(why) => (File::open(path).map_err(|error| open_error(path, &error))?, Some(why)),
        };
        let loaded = claim(&file).and_then(|()| read::<G>(&file, drop));
        let loaded = loaded.map_err(|problem| problem.about(path.display()))?;
        let mended = read_only.map_or(Ok(()), Err).and_then(|()| {
            file.set_len(loaded.whole_bytes)?;
            file.seek(SeekFrom::End(0))?;
            file.write_all(if loaded.unterminated { b"\n" } else { b"" })
        });
        let mended = mended.inspect_err(|error| warn(console, path, error));
        Ok((Self(mended.ok().map(|()| (file, path.to_owned()))), loaded.record))
    }

    /// Where the sitting is being saved, if it is.
    pub fn path(&self) -> Option<&Path> {
        self.0.as_ref().map(|(_, path)| path.as_path())
    }

    pub fn append(&mut self, line: &[u8], console: &mut Console) {
        self.attempt(console, |file| file.write_all(line));
    }

    pub fn sync(&mut self, console: &mut Console) {
        self.attempt(console, |file| file.sync_data());
    }

    /// Gives up at the first failure: a journal with a gap would be worse than a short one.
    fn attempt(&mut self, console: &mut Console, work: impl FnOnce(&mut File) -> io::Result<()>) {
        if let Some((file, path)) = &mut self.0
            && let Err(error) = work(file)
        {
            warn(console, path, &error);
            self.0 = None;
        }
    }
}

fn write_line(file: &mut File, value: &impl Serialize) -> io::Result<()> {
    let line = serde_json::to_string(value)? + "\n";
    if line.len() > LONGEST_LINE {
        return Err(io::ErrorKind::FileTooLarge.into());
    }
    file.write_all(line.as_bytes())
}

fn claim(file: &File) -> Result<(), Problem> {
    // A copy that is only looking holds the lock for a moment.
    for _ in 0..5 {
        match file.try_lock() {
            Err(TryLockError::WouldBlock) => thread::sleep(Duration::from_millis(20)),
            Ok(()) | Err(TryLockError::Error(_)) => return Ok(()),
        }
    }
    Err(failure!(
        "다른 창에서 진행 중인 게임이라 이어 할 수 없습니다",
        "this sitting is in use: another copy of the game is playing it"
    ))
}

fn warn(console: &mut Console, path: &Path, error: &io::Error) {
    let path = path.display();
    console.warn(&tr!(
        console.style(),
        "경고: {path}에 저장할 수 없습니다 ({error}). 저장 없이 계속합니다.",
        "warning: cannot save to {path} ({error}); play goes on unsaved."
    ));
}
