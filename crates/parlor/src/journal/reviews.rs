//! What the mistakes of each reviewed sitting cost, kept apart so that no journal is changed.

use std::{
    collections::BTreeMap,
    fs::File,
    io::{self, BufRead, BufReader, Read, Seek, SeekFrom, Write},
};

use serde::{Deserialize, Serialize};

use crate::{
    failure,
    journal::{Folder, SittingId, line_of, open_error},
    text::Problem,
};

const FILE: &str = ".reviews";
const FORMAT: u64 = 2;

/// One line of the file.
#[derive(Serialize, Deserialize)]
struct Reviewed {
    version: u64,
    sitting: SittingId,
    /// The game's way of measuring losses. Format 1 has none, and is all on the first.
    scale: Option<u32>,
    mean_loss: f64,
}

/// The mean loss of a decision, by sitting and scale.
type Reviews = BTreeMap<(SittingId, u32), f64>;

pub(crate) fn store_review(
    folder: &Folder,
    sitting: SittingId,
    scale: u32,
    mean_loss: f64,
) -> io::Result<()> {
    let mut file =
        File::options().read(true).append(true).create(true).open(folder.prepare(FILE)?)?;
    let mut last = [b'\n'];
    if file.seek(SeekFrom::End(-1)).is_ok() {
        file.read_exact(&mut last)?;
    }
    // A torn line must not swallow this one.
    let start: &[u8] = if last == [b'\n'] { b"" } else { b"\n" };
    let line = line_of(&Reviewed { version: FORMAT, sitting, scale: Some(scale), mean_loss })?;
    file.write_all(&[start, &line].concat())
}

/// Each sitting's latest review on each scale, and what could not be read.
pub(crate) fn load_reviews(folder: &Folder) -> (Reviews, Option<Problem>) {
    let path = folder.path().join(FILE);
    let (reviews, lost) = match File::open(&path).and_then(|file| parse(BufReader::new(file))) {
        Err(error) if path.exists() => return (BTreeMap::new(), Some(open_error(&path, &error))),
        read => read.unwrap_or_default(),
    };
    let damage = lost.first().map(|first| {
        let count = lost.len();
        failure!(
            "손상되었거나 더 새로운 버전이 쓴 복기 {count}개 ({first}행부터). 그 게임은 다시 복기하면 됩니다",
            "reviews that are damaged or of a newer version: {count}, from line {first}; review those sittings again"
        )
        .about(path.display())
    });
    (reviews, damage)
}

/// The reviews, and the numbers of the lines that hold none.
fn parse(input: impl BufRead) -> io::Result<(Reviews, Vec<usize>)> {
    let (mut reviews, mut lost) = (BTreeMap::new(), Vec::new());
    for (line, number) in input.split(b'\n').zip(1..) {
        let line = line?;
        let line = String::from_utf8_lossy(&line);
        let line = line.trim_matches(['\u{feff}', '\0', '\r', ' ']);
        match serde_json::from_str::<Reviewed>(line) {
            Ok(it) if (1..=FORMAT).contains(&it.version) => {
                reviews.insert((it.sitting, it.scale.unwrap_or(1)), it.mean_loss);
            }
            _ if line.is_empty() => {}
            _ => lost.push(number),
        }
    }
    Ok((reviews, lost))
}

#[cfg(test)]
mod tests {
    fn read(file: &str) -> (Vec<(u32, f64)>, Vec<usize>) {
        let (reviews, lost) = super::parse(file.as_bytes()).unwrap();
        (reviews.into_iter().map(|((_, scale), loss)| (scale, loss)).collect(), lost)
    }

    #[test]
    fn every_format_reads_and_keeps_its_scale() {
        let [first, second] = [
            include_str!("../../tests/reviews-v1.jsonl"),
            include_str!("../../tests/reviews-v2.jsonl"),
        ];
        assert_eq!(read(first), (vec![(1, 0.25), (1, 0.125)], vec![]));
        let both = format!("{first}{second}{}", second.replace("\"version\":2", "\"version\":3"));
        assert_eq!(read(&both), (vec![(1, 0.25), (2, 0.75), (1, 0.125)], vec![5]));
    }
}
