//! Reading a journal: every entry is checked against the rules.

use std::{
    io::{self, BufReader, Write},
    path::Path,
};

use serde::Deserialize;
use serde_json::Value;

use crate::{
    failure,
    game::{Game, Round, Seat},
    journal::{
        CAREER_FORMAT, Entry, Fault, Header, Losses, MAX_LINE, OnDamage, Record, VERSION,
        from_json, open, read_lines,
    },
    text::{Problem, excerpt, read_bounded},
};

/// A line that was just read.
pub(crate) struct Entered<'a, G: Game> {
    pub line: &'a [u8],
    pub record: &'a Record<G>,
    /// The round before, if the line starts one.
    pub finished: Option<Round<G>>,
}

/// Reads the journal at `path`, and tells `watch` of each line after the first.
pub(crate) fn load<G: Game>(
    path: &Path,
    watch: impl FnMut(Entered<G>),
) -> Result<Record<G>, Problem> {
    let read = read(open(path)?, OnDamage::Refuse, &mut io::sink(), watch);
    Ok(read.map_err(|problem| problem.about(path.display()))?.0)
}

/// The first line of the journal at `path`, if that can be read.
pub(crate) fn read_header<G: Game>(path: &Path) -> Option<Header<G::Options>> {
    let line = first_line(path)?;
    Some(read::<G>(line.as_slice(), OnDamage::Refuse, &mut io::sink(), |_| {}).ok()?.0.header)
}

/// The number of a journal's sitting in a career, whichever version wrote it.
pub(crate) fn career_number(path: &Path) -> Option<u64> {
    label(path)?.career["sitting"].as_u64()
}

/// Whether a journal that cannot be read may be whole: it does not open, or it names its version.
pub(crate) fn is_out_of_reach(path: &Path) -> bool {
    first_line(path).is_none() || label(path).is_some()
}

pub(super) fn label(path: &Path) -> Option<Label> {
    let line = first_line(path)?;
    from_json(line.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&line)).ok()
}

fn first_line(path: &Path) -> Option<Vec<u8>> {
    let mut line = Vec::new();
    read_bounded(&mut BufReader::new(open(path).ok()?), MAX_LINE, &mut line).ok()?;
    Some(line)
}

/// Reads a journal, and copies the lines that it took to `kept`.
pub(crate) fn read<G: Game>(
    input: impl io::Read,
    on_damage: OnDamage,
    kept: &mut dyn Write,
    mut watch: impl FnMut(Entered<G>),
) -> Result<(Record<G>, Losses), Problem> {
    let mut record: Option<Record<G>> = None;
    let losses = read_lines(input, on_damage, kept, &mut |line| {
        let Some(record) = &mut record else { return begin(line).map(|it| record = Some(it)) };
        let finished = record.enter(parse(line)?).map_err(Fault::Damaged)?;
        watch(Entered { line, record, finished });
        Ok(())
    })?;
    Ok((record.expect("a first line was taken"), losses))
}

/// What every version's first line has.
#[derive(Deserialize)]
pub(super) struct Label {
    version: u64,
    #[serde(default)]
    game: String,
    #[serde(default)]
    options: Value,
    #[serde(default)]
    career: Value,
}

fn begin<G: Game>(line: &[u8]) -> Result<Record<G>, Fault> {
    let label: Label = from_json(line)?;
    label.check(G::NAME)?;
    let (header, game): (Header<G::Options>, _) = (from_json(line)?, G::NAME);
    let known = serde_json::to_value(&header.options).unwrap_or_default();
    match unknown_option(&label.options, &known).map(excerpt) {
        None => Record::new(header).map_err(Fault::Damaged),
        Some(name) => Err(Fault::Newer(failure!(
            "더 새로운 버전의 기록입니다 (모르는 설정 '{name}'). {game} 프로그램을 업데이트하세요",
            "written by a newer version (the option '{name}' is unknown): update {game}"
        ))),
    }
}

impl Label {
    fn check(&self, this_game: &str) -> Result<(), Fault> {
        let (version, game) = (self.version, excerpt(&self.game));
        Err(match version {
            0 => Fault::Damaged(failure!("형식 버전 0은 없습니다", "there is no format version 0")),
            _ if version > VERSION => Fault::Newer(failure!(
                "더 새로운 버전의 기록입니다 (형식 {version}, 이 프로그램은 {VERSION}까지). {this_game} 프로그램을 업데이트하세요",
                "written by a newer version (format {version}; this program reads up to {VERSION}): update {this_game}"
            )),
            _ if self.career["version"].as_u64() > Some(CAREER_FORMAT) => Fault::Newer(failure!(
                "더 새로운 버전의 커리어입니다. {this_game} 프로그램을 업데이트하세요",
                "this career was written by a newer version: update {this_game}"
            )),
            _ if game != this_game => Fault::Damaged(failure!(
                "{this_game} 기록이 아니라 '{game}' 기록입니다",
                "this is a journal of '{game}', not of {this_game}"
            )),
            _ => return Ok(()),
        })
    }
}

/// An option that reading would drop, so that play would go on under other rules.
fn unknown_option<'a>(stored: &'a Value, known: &Value) -> Option<&'a str> {
    let is_unset = |value: &Value| value.is_null() || value.as_array().is_some_and(Vec::is_empty);
    stored.as_object()?.iter().find_map(|(name, value)| match known.get(name) {
        Some(known) => unknown_option(value, known),
        None => (!is_unset(value)).then_some(name),
    })
}

fn parse<C: for<'de> Deserialize<'de>>(line: &[u8]) -> Result<Entry<'_, C>, Fault> {
    plain_move(line).map_or_else(|| from_json(line), Ok)
}

/// Nearly every line is a move just as it was written, and `stats` reads millions of them.
/// Without this shortcut it took a quarter longer on 8,000 rounds of matgo, and two thirds on br31.
fn plain_move<C>(line: &[u8]) -> Option<Entry<'_, C>> {
    let [seat @ b'0'..=b'9', b',', b'"', word @ .., b'"', b']', b'}'] =
        line.strip_prefix(br#"{"move":["#)?
    else {
        return None;
    };
    let is_plain = word.iter().all(|&byte| byte >= b' ' && byte != b'"' && byte != b'\\');
    let word = str::from_utf8(word).ok().filter(|_| is_plain)?;
    Some(Entry::Move(Seat(seat - b'0'), word.into()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_start_of_a_line_is_cut_and_not_damaged() {
        let line = r#"{"result":{"net":[-7.5,1e+3],"name":"\u00e9민","won":false,"by":null}}"#;
        for cut in 1..line.len() {
            assert!(matches!(parse::<()>(&line.as_bytes()[..cut]), Err(Fault::Cut)), "at {cut}");
        }
        assert!(parse::<()>(line.as_bytes()).is_ok());
    }
}
