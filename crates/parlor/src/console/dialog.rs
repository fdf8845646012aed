//! Prompts on a terminal, through dialoguer.

use std::{fmt, io};

use ::console::{Key, Term};
use anyhow::Result;
use dialoguer::{Input, theme::Theme};

use super::{LONGEST_ANSWER, send, terminal};
use crate::{Interrupted, Quit, Style, text};

const CTRL_D: char = '\u{4}';
/// The columns that an answer needs beside its prompt. Dialoguer repeats a row that wraps.
const ROOM_TO_ANSWER: usize = 3;

/// The prompt exactly as the game wrote it; the default theme adds a colon of its own.
struct Verbatim(Style);

impl Theme for Verbatim {
    fn format_input_prompt(
        &self,
        f: &mut dyn fmt::Write,
        prompt: &str,
        _default: Option<&str>,
    ) -> fmt::Result {
        f.write_str(prompt)
    }

    fn format_input_prompt_selection(
        &self,
        f: &mut dyn fmt::Write,
        prompt: &str,
        answer: &str,
    ) -> fmt::Result {
        let answer = text::printable(answer);
        let answer =
            if self.0.ascii { text::to_ascii(&answer, self.0.lang) } else { answer.into() };
        write!(f, "{prompt}{answer}")
    }
}

pub(super) fn read(mut prompt: &str, style: Style, columns: usize) -> Result<Option<String>> {
    if let Some((heading, last_line)) = prompt.rsplit_once('\n') {
        send(&format!("{heading}\n"))?;
        prompt = last_line;
    }
    if text::width(prompt) + ROOM_TO_ANSWER > columns {
        send(&(text::wrap(prompt.trim_end(), columns.saturating_sub(1)) + "\n"))?;
        prompt = "> ";
    }
    let theme = Verbatim(style);
    let input = Input::<String>::with_theme(&theme).with_prompt(prompt).allow_empty(true);
    // `interact_text` would erase half of a Hangul letter on backspace.
    let line = wait_for(|| input.interact_on(&Term::stdout()).map_err(io::Error::from))?;
    if line.contains(CTRL_D) {
        return Err(Quit.into());
    }
    Ok((line.len() <= LONGEST_ANSWER).then_some(line))
}

pub(super) fn any_key() -> Result<()> {
    match wait_for(|| Term::stdout().read_key())? {
        Key::Char(CTRL_D) => Err(Quit.into()),
        _ => Ok(()),
    }
}

fn wait_for<T>(keys: impl FnOnce() -> io::Result<T>) -> Result<T> {
    terminal::while_reading(keys).map_err(|error| match error.kind() {
        io::ErrorKind::Interrupted => Interrupted.into(),
        io::ErrorKind::UnexpectedEof | io::ErrorKind::BrokenPipe => Quit.into(),
        _ if terminal::has_hung_up(&error) => Quit.into(),
        _ => anyhow::Error::new(error),
    })
}
