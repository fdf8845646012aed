//! Keeping two copies of a game out of one file.

use std::{
    ffi::OsString,
    fs::{self, File, TryLockError},
    path::{Path, PathBuf},
    thread,
    time::Duration,
};

/// The right to write a file. It locks a hidden file beside it, since on Windows a lock shuts
/// out readers too, and since the file itself may be replaced.
pub(crate) struct Lock {
    file: Option<File>,
    path: PathBuf,
}

impl Lock {
    /// Takes the lock, unless another copy has it. A place without locks gives it to anyone.
    pub fn take(target: &Path) -> Option<Self> {
        let path = beside(target);
        let file = File::create(&path).ok();
        // A copy that is only looking holds the lock for a moment.
        for _ in 0..5 {
            match file.as_ref().map(File::try_lock) {
                Some(Err(TryLockError::WouldBlock)) => thread::sleep(Duration::from_millis(20)),
                _ => return Some(Self { file, path }),
            }
        }
        None
    }

    pub fn is_held(target: &Path) -> bool {
        is_locked(&beside(target))
    }

    /// Takes the lock again if its file was removed or replaced.
    pub fn renew(&mut self) {
        if self.file.is_some() && !is_locked(&self.path) {
            self.file = File::create(&self.path).ok().filter(|file| file.try_lock().is_ok());
        }
    }
}

impl Drop for Lock {
    fn drop(&mut self) {
        let _ = fs::remove_file(&self.path);
    }
}

fn is_locked(path: &Path) -> bool {
    matches!(File::open(path).map(|file| file.try_lock_shared()), Ok(Err(TryLockError::WouldBlock)))
}

fn beside(target: &Path) -> PathBuf {
    let target = target.canonicalize().unwrap_or_else(|_| target.to_owned());
    let name = target.file_name().unwrap_or_default();
    target.with_file_name(OsString::from_iter([".".as_ref(), name, ".lock".as_ref()]))
}
