//! What the mistakes of each reviewed sitting cost, kept apart so that no journal is changed.

use std::{
    collections::BTreeMap,
    fs::{self, File},
    io::{self, Write},
};

use serde::{Deserialize, Serialize};

use crate::journal::{folder::Folder, format::SittingId};

const FILE: &str = ".reviews";
const FORMAT: u64 = 1;

/// One line of the file.
#[derive(Serialize, Deserialize)]
struct Reviewed {
    version: u64,
    sitting: SittingId,
    mean_loss: f64,
}

pub(crate) fn store_review(folder: &Folder, sitting: SittingId, mean_loss: f64) -> io::Result<()> {
    let line = serde_json::to_string(&Reviewed { version: FORMAT, sitting, mean_loss })? + "\n";
    File::options()
        .append(true)
        .create(true)
        .open(folder.prepare(FILE)?)?
        .write_all(line.as_bytes())
}

/// The mean loss of a decision in each sitting, by its latest review.
pub(crate) fn load_reviews(folder: &Folder) -> BTreeMap<SittingId, f64> {
    parse_reviews(&fs::read_to_string(folder.path().join(FILE)).unwrap_or_default())
}

/// A line that cannot be read is passed over, since another review brings it back.
fn parse_reviews(text: &str) -> BTreeMap<SittingId, f64> {
    let lines = text.lines().filter_map(|line| serde_json::from_str::<Reviewed>(line).ok());
    lines.filter(|line| line.version == FORMAT).map(|line| (line.sitting, line.mean_loss)).collect()
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_first_format_reads() {
        let reviews = super::parse_reviews(include_str!("../../tests/reviews-v1.jsonl"));
        assert_eq!(Vec::from_iter(reviews.into_values()), [0.25, 0.125]);
    }
}
