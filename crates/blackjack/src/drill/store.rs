//! The file of weak spots. Whatever is wrong with it, what can be read is read and none is destroyed.

use std::{
    fs::{self, File},
    io::{self, Write},
    path::{Path, PathBuf},
};

use parlor::Seed;
use serde::{Deserialize, Serialize, de::DeserializeOwned};

use super::schedule::Topic;

pub const VERSION: u64 = 1;

#[derive(Serialize, Deserialize)]
struct Stored {
    version: u64,
    spots: Vec<WeakSpot>,
}

#[derive(Deserialize)]
struct Header {
    version: u64,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct WeakSpot {
    #[serde(rename = "spot")]
    pub topic: Topic,
    /// The right answers since the last miss.
    pub passes: usize,
    /// The seed of the run that last asked it.
    pub seed: Seed,
}

#[derive(Default)]
pub struct Contents {
    /// All that can be read.
    pub spots: Vec<WeakSpot>,
    pub is_damaged: bool,
}

/// There is none if the file is of a newer version.
pub fn read(file: &Path) -> io::Result<Option<Contents>> {
    match fs::read(file) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(Some(Contents::default())),
        bytes => Ok(parse(&bytes?)),
    }
}

fn parse(bytes: &[u8]) -> Option<Contents> {
    let text = String::from_utf8_lossy(bytes);
    let text = text.trim_start_matches('\u{feff}');
    if let Ok(Stored { version: VERSION, spots }) = serde_json::from_str(text) {
        return Some(Contents { spots, is_damaged: false });
    }
    if leading(text).is_some_and(|Header { version }| version > VERSION) {
        return None;
    }
    // Each spot is an object of its own, which can be read without what is around it.
    let spots = text.match_indices('{').filter_map(|(at, _)| leading(&text[at..])).collect();
    Some(Contents { spots, is_damaged: true })
}

/// The value that `text` starts with.
fn leading<T: DeserializeOwned>(text: &str) -> Option<T> {
    T::deserialize(&mut serde_json::Deserializer::from_str(text)).ok()
}

/// Keeps other drills from writing `file` until the result is dropped.
pub fn lock(file: &Path) -> io::Result<File> {
    file.parent().map(fs::create_dir_all).transpose()?;
    let lock = File::create(file.with_file_name(".drill.lock"))?;
    // A file system without locks is no reason to remember nothing.
    let _ = lock.lock();
    Ok(lock)
}

/// Replaces `file` in one step, so neither a kill nor a power cut leaves half of it.
pub fn write(file: &Path, spots: Vec<WeakSpot>) -> io::Result<()> {
    let text = serde_json::to_string(&Stored { version: VERSION, spots })? + "\n";
    let path = file.with_file_name(format!(".drill.{}.tmp", std::process::id()));
    let written = File::create(&path)
        .and_then(|mut draft| draft.write_all(text.as_bytes()).and_then(|()| draft.sync_all()));
    written.and_then(|()| fs::rename(&path, file)).inspect_err(|_| drop(fs::remove_file(&path)))
}

/// Copies `file` to a name that nothing has yet, and returns that.
pub fn keep_copy(file: &Path) -> io::Result<PathBuf> {
    let mut names = (1_u64..).map(|nth| file.with_extension(format!("damaged-{nth}.json")));
    let copy = names.find(|name| name.symlink_metadata().is_err()).expect("the names never end");
    fs::copy(file, &copy).map(|_| copy)
}

#[cfg(test)]
mod tests {
    use super::*;

    const SAMPLE: &[u8] = include_bytes!("../../tests/journals/drill-v1.json").trim_ascii_end();

    fn salvaged(bytes: &[u8]) -> Vec<WeakSpot> {
        let contents = parse(bytes).unwrap();
        assert!(contents.is_damaged, "{}", bytes.escape_ascii());
        contents.spots
    }

    #[test]
    fn damage_is_noticed_and_costs_only_the_spot_that_it_is_in() {
        let Contents { spots: all, is_damaged } = parse(SAMPLE).unwrap();
        assert_eq!((all.len(), is_damaged), (6, false));
        for at in 0..SAMPLE.len() {
            for bad in [0, 0xff, b'#'] {
                let left = salvaged(&[&SAMPLE[..at], &[bad], &SAMPLE[at + 1..]].concat());
                assert!(left.len() >= 5 && left.iter().all(|spot| all.contains(spot)), "{at}");
            }
            // A spot ends with its seed, which has one digit here.
            let ended = SAMPLE[..at].windows(8).filter(|end| end.starts_with(b"seed")).count();
            assert_eq!(salvaged(&SAMPLE[..at]), all[..ended]);
        }
        assert_eq!(salvaged(&[SAMPLE, b"\nstray"].concat()), all);
    }
}
