//! Reading a journal, which may come from anyone and end anywhere.

use std::{
    fs::{self, File},
    io::{self, BufRead, BufReader},
    path::Path,
};

use serde::Deserialize;
use serde_json::Value;
use unicode_normalization::UnicodeNormalization;

use crate::{
    failure,
    game::{Game, Round, Seat},
    journal::{
        format::{CAREER_FORMAT, Entry, Header, LONGEST_LINE, VERSION},
        record::Record,
    },
    text::{Lang, Line, Problem, excerpt, read_bounded},
};

/// A journal that was read to its end.
pub(crate) struct Loaded<G: Game> {
    pub record: Record<G>,
    /// The bytes up to the end of the last whole entry.
    pub whole_bytes: u64,
    /// Whether that entry still lacks its line feed.
    pub unterminated: bool,
}

/// Reads the journal at `path`, and gives each round but the last to `finished`.
pub(crate) fn load<G: Game>(
    path: &Path,
    finished: impl FnMut(Round<G>),
) -> Result<Record<G>, Problem> {
    let file = File::open(path).map_err(|error| open_error(path, &error))?;
    let loaded = read(&file, finished).map_err(|problem| problem.about(path.display()))?;
    Ok(loaded.record)
}

/// The first line of the journal at `path`, if that can be read.
pub(crate) fn read_header<G: Game>(path: &Path) -> Option<Header<G::Options>> {
    Some(read::<G>(first_line(path)?.as_slice(), drop).ok()?.record.header)
}

/// Whether a journal may be whole though it cannot be read: it does not open, or it is newer.
pub(crate) fn is_out_of_reach<G: Game>(path: &Path) -> bool {
    first_line(path).is_none_or(|line| {
        from_json::<Label>(content(&line)).is_ok() && read_header::<G>(path).is_none()
    })
}

fn first_line(path: &Path) -> Option<Vec<u8>> {
    let mut line = Vec::new();
    read_bounded(&mut BufReader::new(File::open(path).ok()?), LONGEST_LINE, &mut line).ok()?;
    Some(line)
}

/// How many finished rounds two copies of a journal have in common.
pub(crate) fn shared_rounds<G: Game>(paths: [&Path; 2]) -> usize {
    let [ours, theirs] = paths.map(|path| fs::read(path).unwrap_or_default());
    let lines = |text| {
        <[u8]>::split(text, |&byte| byte == b'\n').map(content).filter(|line| !line.is_empty())
    };
    let same = lines(&ours)
        .zip(lines(&theirs))
        .map_while(|(ours, theirs)| (ours == theirs).then_some(ours));
    let start = Vec::from_iter(same).join(&b'\n');
    read::<G>(start.as_slice(), drop).map_or(0, |loaded| loaded.record.finished_rounds() as usize)
}

pub(crate) fn open_error(path: &Path, error: &io::Error) -> Problem {
    failure!("열 수 없습니다: {error}", "cannot be opened: {error}").about(path.display())
}

/// Reads a journal and checks every entry against the rules. A torn last line is dropped.
pub(crate) fn read<G: Game>(
    input: impl io::Read,
    mut finished: impl FnMut(Round<G>),
) -> Result<Loaded<G>, Problem> {
    let mut input = BufReader::with_capacity(1 << 16, input);
    let unreadable =
        |error: io::Error| failure!("읽을 수 없습니다: {error}", "cannot be read: {error}");
    let mut record: Option<Record<G>> = None;
    let (mut line, mut offset, mut whole_bytes, mut unterminated) = (Vec::new(), 0, 0, false);
    for number in 1_u64.. {
        let ending = read_bounded(&mut input, LONGEST_LINE, &mut line).map_err(unreadable)?;
        offset += (line.len() - trailing_zeros(&line)) as u64;
        compose_hangul(&mut line);
        let entered = match (ending, content(&line), &mut record) {
            (Line::Missing, ..) => break,
            (Line::TooLong, ..) => Err(Fault::Damaged(failure!(
                "줄이 너무 깁니다 (최대 1 MiB)",
                "the line is too long (at most 1 MiB)"
            ))),
            (_, [], _) => continue,
            (_, text, None) => begin(text).map(|begun| record = Some(begun)),
            (_, text, Some(record)) => parse(text)
                .and_then(|entry| record.enter(entry).map_err(Fault::Damaged))
                .map(|round| round.into_iter().for_each(&mut finished)),
        };
        match entered {
            Ok(()) => (whole_bytes, unterminated) = (offset, ending == Line::Unterminated),
            Err(Fault::Cut) if is_blank(&mut input).map_err(unreadable)? => break,
            Err(fault) => return Err(fault.at(number)),
        }
    }
    let record = record.ok_or_else(|| {
        failure!(
            "첫 줄이 없거나 잘려 있어서 기록된 게임이 없습니다",
            "line 1 is missing or cut short, so it holds no sitting"
        )
    })?;
    Ok(Loaded { record, whole_bytes, unterminated })
}

enum Fault {
    /// The line stops before its end. That is no damage if it is the last.
    Cut,
    Damaged(Problem),
}

impl Fault {
    fn at(self, number: u64) -> Problem {
        let problem = match self {
            Self::Cut => failure!("줄이 중간에 끊겼습니다", "the line is cut short"),
            Self::Damaged(problem) => problem,
        };
        let [korean, english] = [Lang::Ko, Lang::En].map(|l| problem.message(l));
        failure!("{number}행 (line {number}): {korean}", "line {number}: {english}")
    }
}

fn from_json<'a, T: Deserialize<'a>>(line: &'a [u8]) -> Result<T, Fault> {
    let text = match str::from_utf8(line) {
        // UTF-16 has a zero in each letter of ASCII.
        Ok(text) if !text.starts_with("{\0") && !text.starts_with('\0') => text,
        Err(error) if error.error_len().is_none() => return Err(Fault::Cut),
        _ => {
            return Err(Fault::Damaged(failure!(
                "UTF-8 텍스트가 아닙니다. 파일을 UTF-8로 다시 저장하세요",
                "this is not UTF-8 text: save the file again as UTF-8"
            )));
        }
    };
    serde_json::from_str(text).map_err(|error| {
        // The parser calls a number that stops after its sign or point invalid, and not cut short.
        let in_a_number = error.is_syntax()
            && error.column() >= line.len()
            && line.last().is_some_and(|byte| b"-+.eE".contains(byte));
        if error.is_eof() || in_a_number {
            return Fault::Cut;
        }
        // The parser sees one line at a time, so its own line number would mislead.
        let message = error.to_string();
        let cause = excerpt(message.rsplit_once(" at line ").map_or(&message, |(cause, _)| cause));
        Fault::Damaged(failure!(
            "기록의 형식이 아닙니다 ({cause})",
            "not a journal entry ({cause})"
        ))
    })
}

/// Some tools on macOS store a syllable as its letters, each of which starts with this byte.
fn compose_hangul(line: &mut Vec<u8>) {
    const JAMO: u8 = 0xe1;
    if line.contains(&JAMO)
        && let Ok(text) = str::from_utf8(line)
    {
        *line = String::from_iter(text.nfc()).into_bytes();
    }
}

/// A line without what editors add to it, or the zeros that a power cut leaves after it.
fn content(line: &[u8]) -> &[u8] {
    let line = line.strip_prefix("\u{feff}".as_bytes()).unwrap_or(line);
    line[..line.len() - trailing_zeros(line)].trim_ascii()
}

fn trailing_zeros(line: &[u8]) -> usize {
    line.iter().rev().take_while(|&&byte| byte == 0).count()
}

fn is_blank(input: &mut impl BufRead) -> io::Result<bool> {
    let mut line = Vec::new();
    loop {
        match read_bounded(input, LONGEST_LINE, &mut line)? {
            Line::Missing => return Ok(true),
            Line::Whole | Line::Unterminated if content(&line).is_empty() => {}
            _ => return Ok(false),
        }
    }
}

/// What every version's first line has.
#[derive(Deserialize)]
struct Label {
    version: u64,
    #[serde(default)]
    game: String,
    #[serde(default)]
    options: Value,
    #[serde(default)]
    career: Value,
}

fn begin<G: Game>(line: &[u8]) -> Result<Record<G>, Fault> {
    let Label { version, game, options, career } = from_json(line)?;
    let (game, this_game) = (excerpt(&game), G::NAME);
    Err(Fault::Damaged(match version {
        0 => failure!("형식 버전 0은 없습니다", "there is no format version 0"),
        _ if version > VERSION => failure!(
            "더 새로운 버전의 기록입니다 (형식 {version}, 이 프로그램은 {VERSION}까지). {this_game} 프로그램을 업데이트하세요",
            "written by a newer version (format {version}; this program reads up to {VERSION}): update {this_game}"
        ),
        _ if career["version"].as_u64() > Some(CAREER_FORMAT) => failure!(
            "더 새로운 버전의 커리어입니다. {this_game} 프로그램을 업데이트하세요",
            "this career was written by a newer version: update {this_game}"
        ),
        _ if game != this_game => failure!(
            "{this_game} 기록이 아니라 '{game}' 기록입니다",
            "this is a journal of '{game}', not of {this_game}"
        ),
        _ => {
            let header: Header<G::Options> = from_json(line)?;
            let known = serde_json::to_value(&header.options).unwrap_or_default();
            let Some(name) = unknown_option(&options, &known).map(excerpt) else {
                return Record::new(header).map_err(Fault::Damaged);
            };
            failure!(
                "더 새로운 버전의 기록입니다 (모르는 설정 '{name}'). {this_game} 프로그램을 업데이트하세요",
                "written by a newer version (the option '{name}' is unknown): update {this_game}"
            )
        }
    }))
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
