//! The weak spots that are kept from one run of a drill to the next.

use std::{fs, io, path::PathBuf};

use anyhow::{Result, ensure};
use parlor::{Console, Seed, tr};
use serde::{Deserialize, Serialize};

use crate::ai::drill::Spot;

const VERSION: u32 = 1;
/// Past this many, the oldest are forgotten.
const MOST_SPOTS: usize = 200;

#[derive(Serialize, Deserialize)]
struct Stored {
    version: u32,
    spots: Vec<WeakSpot>,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
struct WeakSpot {
    spot: Spot,
    /// The right answers since the last miss.
    passes: usize,
    /// The seed of the run that last asked it.
    seed: Seed,
}

pub struct Memory {
    /// There is none under `--no-save`, or once the file has failed.
    file: Option<PathBuf>,
    seed: Seed,
}

impl Memory {
    pub fn new(file: Option<PathBuf>, seed: Seed) -> Self {
        Self { file, seed }
    }

    /// Each weak spot with its passes, the latest first. A run's own seed is passed over, so that
    /// repeating a seed repeats its questions.
    pub(super) fn recall(&mut self, console: &mut Console) -> Vec<(Spot, usize)> {
        let spots = self.attempt(console, |memory| memory.load()).unwrap_or_default();
        spots
            .into_iter()
            .rev()
            .filter(|weak| weak.seed != self.seed)
            .map(|weak| (weak.spot, weak.passes))
            .collect()
    }

    /// Keeps a spot with its `passes`, or forgets it. The file is read anew, since another drill
    /// may be running.
    pub(super) fn note(&mut self, spot: &Spot, passes: Option<usize>, console: &mut Console) {
        self.attempt(console, |memory| {
            let before = memory.load()?;
            let mut spots =
                Vec::from_iter(before.iter().filter(|weak| weak.spot != *spot).cloned());
            spots.extend(passes.map(|passes| WeakSpot {
                spot: spot.clone(),
                passes,
                seed: memory.seed,
            }));
            spots.drain(..spots.len().saturating_sub(MOST_SPOTS));
            if spots == before { Ok(()) } else { memory.save(spots) }
        });
    }

    /// After a failure, warns once and leaves the file alone.
    fn attempt<T>(
        &mut self,
        console: &mut Console,
        work: impl FnOnce(&Self) -> Result<T>,
    ) -> Option<T> {
        let file = self.file.as_ref()?.display().to_string();
        let warn = |error: &anyhow::Error| {
            console.warn(&tr!(
                console.style(),
                "약한 곳을 기억하지 못합니다. {file}: {error}",
                "Weak spots will not be remembered. {file}: {error}"
            ));
        };
        work(self).inspect_err(warn).inspect_err(|_| self.file = None).ok()
    }

    fn load(&self) -> Result<Vec<WeakSpot>> {
        match self.file.as_ref().map(fs::read_to_string) {
            Some(Err(error)) if error.kind() != io::ErrorKind::NotFound => Err(error.into()),
            Some(Ok(text)) => parse(&text),
            _ => Ok(Vec::new()),
        }
    }

    /// The file is replaced in one step, so a kill never leaves half of it.
    fn save(&self, spots: Vec<WeakSpot>) -> Result<()> {
        let Some(file) = &self.file else { return Ok(()) };
        let draft = file.with_extension(format!("{}.tmp", std::process::id()));
        file.parent().map(fs::create_dir_all).transpose()?;
        fs::write(&draft, serde_json::to_string(&Stored { version: VERSION, spots })? + "\n")?;
        Ok(fs::rename(draft, file)?)
    }
}

fn parse(text: &str) -> Result<Vec<WeakSpot>> {
    let value: serde_json::Value = serde_json::from_str(text.trim_start_matches('\u{feff}'))?;
    ensure!(
        value["version"].as_u64() <= Some(VERSION.into()),
        "it is from a newer version of blackjack"
    );
    Ok(serde_json::from_value::<Stored>(value)?.spots)
}
