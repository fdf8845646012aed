//! A stored file as lines of JSON, which may come from anyone and end anywhere.

use std::{
    fs::File,
    io::{self, BufRead, BufReader, Write},
    path::Path,
};

use serde::Deserialize;
use unicode_normalization::UnicodeNormalization;

use crate::{
    failure,
    journal::MAX_LINE,
    text::{Lang, Line, Problem, excerpt, read_bounded},
};

/// Why a line was not taken.
#[derive(Debug)]
pub enum Fault {
    /// It stops before its end. That is no damage if it is the last.
    Cut,
    /// It makes no sense here.
    Damaged(Problem),
    /// Only a newer version can read it.
    Newer(Problem),
}

/// What a damaged line costs. The first line is always needed.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum OnDamage {
    /// The whole file.
    Refuse,
    /// That line and all that follows it.
    Truncate,
    /// That line alone.
    Skip,
}

/// What reading could not use.
#[derive(Default)]
pub(crate) struct Losses {
    /// The first few damaged lines, each with what it costs.
    pub damage: Vec<Problem>,
    /// Whether the last line was cut short.
    pub is_torn: bool,
}

/// More damaged lines than this are not named one by one.
const MAX_NAMED: usize = 10;

impl Fault {
    fn at(self, number: u64) -> Problem {
        let problem = match self {
            Self::Cut => failure!("줄이 중간에 끊겼습니다", "the line is cut short"),
            Self::Damaged(problem) | Self::Newer(problem) => problem,
        };
        let [korean, english] = [Lang::Ko, Lang::En].map(|l| problem.message(l));
        failure!("{number}행 (line {number}): {korean}", "line {number}: {english}")
    }
}

pub(crate) fn open(path: &Path) -> Result<File, Problem> {
    File::open(path).map_err(|error| open_error(path, &error))
}

pub(crate) fn open_error(path: &Path, error: &io::Error) -> Problem {
    failure!("열 수 없습니다: {error}", "cannot be opened: {error}").about(path.display())
}

/// Gives each line to `take`, and copies those that it took to `kept`, as they were written.
pub(crate) fn read_lines(
    input: impl io::Read,
    on_damage: OnDamage,
    kept: &mut dyn Write,
    take: &mut dyn FnMut(&[u8]) -> Result<(), Fault>,
) -> Result<Losses, Problem> {
    let mut input = BufReader::with_capacity(1 << 16, input);
    let unreadable =
        |error: io::Error| failure!("읽을 수 없습니다: {error}", "cannot be read: {error}");
    let (mut line, mut losses, mut has_begun) = (Vec::new(), Losses::default(), false);
    for number in 1_u64.. {
        let ending = read_bounded(&mut input, MAX_LINE, &mut line).map_err(unreadable)?;
        let text = composed(content(&line));
        let taken = match ending {
            Line::Missing => break,
            Line::TooLong => Err(Fault::Damaged(failure!(
                "줄이 너무 깁니다 (최대 1 MiB)",
                "the line is too long (at most 1 MiB)"
            ))),
            _ if text.is_empty() => Ok(()),
            _ => take(&text).map(|()| has_begun = true),
        };
        let Err(fault) = taken else {
            let line = without_zeros(&line);
            let end: &[u8] =
                if line.last().is_some_and(|&last| last != b'\n') { b"\n" } else { b"" };
            kept.write_all(line).and_then(|()| kept.write_all(end)).map_err(unreadable)?;
            continue;
        };
        let is_skipped = on_damage == OnDamage::Skip && has_begun;
        if matches!(fault, Fault::Cut) && !is_skipped && is_blank(&mut input).map_err(unreadable)? {
            losses.is_torn = true;
            break;
        }
        if matches!(fault, Fault::Newer(_)) || !has_begun || on_damage == OnDamage::Refuse {
            return Err(fault.at(number));
        }
        if losses.damage.len() < MAX_NAMED {
            losses.damage.push(fault.at(number).followed_by(&match on_damage {
                OnDamage::Skip => failure!("이 줄은 뺐습니다.", "This line is left out."),
                _ => failure!(
                    "이 줄부터의 기록은 빼고, 바로 앞에서 이어 갑니다.",
                    "What was played from this line on is lost, and play goes on from before it."
                ),
            }));
        }
        if on_damage == OnDamage::Truncate || ending == Line::TooLong {
            break;
        }
    }
    has_begun.then_some(losses).ok_or_else(|| {
        failure!(
            "첫 줄이 없거나 잘려 있어서 기록된 게임이 없습니다",
            "line 1 is missing or cut short, so it holds no sitting"
        )
    })
}

/// Reads one line as a `T`.
pub fn from_json<'a, T: Deserialize<'a>>(line: &'a [u8]) -> Result<T, Fault> {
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
fn composed(line: &[u8]) -> std::borrow::Cow<'_, [u8]> {
    const JAMO: u8 = 0xe1;
    match line.contains(&JAMO).then(|| str::from_utf8(line)) {
        Some(Ok(text)) => String::from_iter(text.nfc()).into_bytes().into(),
        _ => line.into(),
    }
}

/// A line without what editors add to it.
fn content(line: &[u8]) -> &[u8] {
    without_zeros(line.strip_prefix("\u{feff}".as_bytes()).unwrap_or(line)).trim_ascii()
}

/// A power cut may leave zeros at the end of a file.
fn without_zeros(line: &[u8]) -> &[u8] {
    &line[..line.iter().rposition(|&byte| byte != 0).map_or(0, |last| last + 1)]
}

fn is_blank(input: &mut impl BufRead) -> io::Result<bool> {
    let mut line = Vec::new();
    loop {
        match read_bounded(input, MAX_LINE, &mut line)? {
            Line::Missing => return Ok(true),
            Line::Whole | Line::Unterminated if content(&line).is_empty() => {}
            _ => return Ok(false),
        }
    }
}
