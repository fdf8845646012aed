//! The weak spots that are kept from one run of a drill to the next.

use std::{
    io,
    path::{Path, PathBuf},
};

use parlor::{Console, Seed, tr};

use super::{
    schedule::Topic,
    store::{self, Contents, VERSION, WeakSpot},
};

/// Past this many, the oldest are forgotten.
const MAX_SPOTS: usize = 200;

pub struct Memory {
    /// There is none under `--no-save`, or once the file has failed.
    file: Option<PathBuf>,
    seed: Seed,
}

impl Memory {
    pub fn new(folder: Option<PathBuf>, seed: Seed) -> Self {
        Self { file: folder.map(|folder| folder.join("drill.json")), seed }
    }

    /// Each weak spot with its passes, the latest first. A run's own seed is passed over, so that
    /// repeating a seed repeats its questions.
    pub(super) fn recall(&mut self, console: &mut Console) -> Vec<(Topic, usize)> {
        let Contents { spots, is_damaged } = self.attempt(console, read).unwrap_or_default();
        if is_damaged {
            self.attempt(console, |file, console| update(file, console, &|_| ()));
        }
        let others = spots.into_iter().rev().filter(|weak| weak.seed != self.seed);
        others.map(|weak| (weak.topic, weak.passes)).collect()
    }

    /// Keeps a topic as a weak spot with its `passes`, or forgets it.
    pub(super) fn note(&mut self, topic: &Topic, passes: Option<usize>, console: &mut Console) {
        let seed = self.seed;
        let change = |spots: &mut Vec<WeakSpot>| {
            spots.retain(|weak| weak.topic != *topic);
            spots.extend(passes.map(|passes| WeakSpot { topic: topic.clone(), passes, seed }));
            spots.drain(..spots.len().saturating_sub(MAX_SPOTS));
        };
        self.attempt(console, |file, console| update(file, console, &change));
    }

    /// After a failure, warns once and leaves the file alone.
    fn attempt<T>(
        &mut self,
        console: &mut Console,
        work: impl FnOnce(&mut PathBuf, &mut Console) -> io::Result<T>,
    ) -> Option<T> {
        let result = work(self.file.as_mut()?, console);
        if let Err(error) = &result {
            let file = self.file.take()?.display().to_string();
            console.warn(&tr!(
                console.style(),
                "약한 곳을 기억하지 못합니다. {file}: {error}",
                "Weak spots will not be remembered. {file}: {error}"
            ));
        }
        result.ok()
    }
}

/// Reads `file`. If a newer blackjack has taken it over, `file` becomes one beside it.
fn read(file: &mut PathBuf, console: &mut Console) -> io::Result<Contents> {
    if let Some(contents) = store::read(file)? {
        return Ok(contents);
    }
    let own = file.with_extension(format!("v{VERSION}.json"));
    let (newer, name) = (file.display(), name_of(&own));
    console.warn(&tr!(
        console.style(),
        "{newer}: 더 새로운 버전의 파일이라 그대로 둡니다. 약한 곳은 {name}에 기억합니다.",
        "{newer} is from a newer version of blackjack, and is left alone. Weak spots are kept in {name}."
    ));
    *file = own;
    read(file, console)
}

/// Reads the file anew, since another drill may be running, and writes it if `change` or damage
/// calls for that.
fn update(
    file: &mut PathBuf,
    console: &mut Console,
    change: &dyn Fn(&mut Vec<WeakSpot>),
) -> io::Result<()> {
    let lock = store::lock(file);
    let Contents { spots: before, is_damaged } = read(file, console)?;
    if is_damaged {
        let (path, count) = (file.display(), before.len());
        console.warn(&tr!(
            console.style(),
            "{path}: 파일이 손상되어 약한 곳을 {count}개만 읽었습니다.",
            "{path} is damaged. Weak spots that could be read: {count}."
        ));
    }
    // Damage is reported even where nothing can be written.
    let _lock = lock?;
    if is_damaged {
        let name = name_of(&store::keep_copy(file)?);
        console.warn(&tr!(
            console.style(),
            "손상된 파일은 {name}에 그대로 보관합니다.",
            "The damaged file is kept as {name}."
        ));
    }
    let mut spots = before.clone();
    change(&mut spots);
    if is_damaged || spots != before { store::write(file, spots) } else { Ok(()) }
}

fn name_of(file: &Path) -> String {
    file.file_name().unwrap_or_default().display().to_string()
}
