//! Lines of bounded length, so that no input can fill the memory.

use std::io::{self, BufRead, Read};

use crate::text::error::Quit;

/// The longest answer, in bytes.
pub(crate) const MAX_ANSWER: usize = 4096;

/// How a line ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Line {
    /// With a line feed.
    Whole,
    /// With the input.
    Unterminated,
    /// It did not end within the limit, and the rest of it is unread.
    TooLong,
    /// There was no line left.
    Missing,
}

/// Replaces `line` with the next line of `input`, its ending included.
pub(crate) fn read_bounded(
    input: &mut impl BufRead,
    limit: usize,
    line: &mut Vec<u8>,
) -> io::Result<Line> {
    line.clear();
    input.take(limit as u64).read_until(b'\n', line)?;
    Ok(match line.last() {
        None => Line::Missing,
        Some(b'\n') => Line::Whole,
        Some(_) if line.len() == limit => Line::TooLong,
        Some(_) => Line::Unterminated,
    })
}

/// The next line, or `None` if it is too long to be an answer.
pub(crate) fn next_answer(input: &mut impl BufRead) -> io::Result<Result<Option<String>, Quit>> {
    let mut line = Vec::new();
    Ok(match read_bounded(input, MAX_ANSWER + "\r\n".len(), &mut line)? {
        Line::Missing => Err(Quit),
        Line::TooLong => input.skip_until(b'\n').map(|_| Ok(None))?,
        Line::Whole | Line::Unterminated => {
            let line = line.strip_suffix(b"\n").unwrap_or(&line);
            let line = line.strip_suffix(b"\r").unwrap_or(line);
            Ok((line.len() <= MAX_ANSWER).then(|| String::from_utf8_lossy(line).into_owned()))
        }
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_line_over_the_limit_is_skipped_whole() {
        let [fits, over, far_over] = [4096, 4097, 50_000].map(|bytes| "x".repeat(bytes));
        let text = format!("{fits}\r\n{over}\n{far_over}\nlast");
        let mut input = text.as_bytes();
        let answers = Vec::from_iter((0..).map_while(|_| next_answer(&mut input).unwrap().ok()));
        assert_eq!(answers, [Some(fits), None, None, Some("last".into())]);
    }
}
