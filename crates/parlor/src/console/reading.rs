//! Showing a prompt and reading one line, from a terminal or a pipe.

use std::io::{self, IsTerminal};

use anyhow::{Result, bail};

use super::{
    Console, Mode, Woken,
    keyboard::{self, Shortcuts},
    listening::Lines,
    terminal::{self, send},
};
use crate::{
    failure,
    text::{self, MAX_ANSWER, Quit, next_answer, printable},
};

/// The columns that an answer needs beside its prompt. Dialoguer repeats a row that wraps.
const ROOM_TO_ANSWER: usize = 3;

impl Console {
    /// Shows `prompt` and reads a line, or `None` if that is too long to be an answer.
    pub(crate) fn read(&mut self, prompt: &str, shortcuts: &Shortcuts) -> Result<Option<String>> {
        let prompt = self.style.fit(prompt).into_owned();
        match self.mode {
            Mode::Terminal => self.read_keys(&prompt, shortcuts),
            Mode::Json => self.next_line(),
            Mode::Plain | Mode::Speech => {
                if self.open_prompt.as_ref() != Some(&prompt) {
                    self.close_prompt().and_then(|()| send(&prompt))?;
                }
                self.open_prompt = None;
                let line = self.next_line().inspect_err(|error| match error.is::<Woken>() {
                    true => self.open_prompt = Some(prompt),
                    false => drop(send("\n")),
                })?;
                // A terminal has echoed the answer; a transcript needs it as well.
                if !(io::stdin().is_terminal() && io::stdout().is_terminal()) {
                    let answer = line.as_deref().unwrap_or("...");
                    self.say(printable(if shortcuts.is_secret { keyboard::MASK } else { answer }))?;
                } else if shortcuts.is_secret {
                    self.conceal()?;
                }
                Ok(line)
            }
        }
    }

    fn next_line(&self) -> Result<Option<String>> {
        self.lines.as_ref().map_or_else(read_line, Lines::next)
    }

    pub(super) fn close_prompt(&mut self) -> Result<()> {
        self.open_prompt.take().map_or(Ok(()), |_| send("\n"))
    }

    fn read_keys(&mut self, prompt: &str, shortcuts: &Shortcuts) -> Result<Option<String>> {
        let digits = if self.quick { shortcuts.digits.clone() } else { String::new() };
        let shortcuts = Shortcuts { digits, ..*shortcuts };
        loop {
            let columns = self.size().0;
            let (heading, last_row) = split_prompt(prompt, columns);
            self.present_table(&heading)?;
            let Some(line) = self.keyboard.read_line(last_row, &shortcuts, self.style)? else {
                continue;
            };
            self.screen.notes.clear();
            // The echo of a long line or a control key may have scrolled the screen.
            if text::width(last_row) + line.len() >= columns || line.contains(char::is_control) {
                self.screen.spoil();
            }
            let line = keyboard::edited(&line);
            return Ok((line.len() <= MAX_ANSWER).then_some(line));
        }
    }
}

/// The lines of a prompt that go above the answer, and the one that leaves room beside it.
fn split_prompt(prompt: &str, columns: usize) -> (Vec<String>, &str) {
    let (heading, last_row) = prompt.rsplit_once('\n').unwrap_or(("", prompt));
    let (heading, last_row) = match text::width(last_row) + ROOM_TO_ANSWER > columns {
        true => (prompt.trim_end(), "> "),
        false => (heading, last_row),
    };
    (text::wrap(heading, columns.saturating_sub(1)).lines().map(String::from).collect(), last_row)
}

pub(super) fn read_line() -> Result<Option<String>> {
    match next_answer(&mut io::stdin().lock()) {
        Ok(answer) => Ok(answer?),
        Err(error) if terminal::has_hung_up(&error) => Err(Quit.into()),
        Err(error) => bail!(failure!(
            "표준 입력을 읽을 수 없습니다: {error}",
            "cannot read standard input: {error}"
        )),
    }
}
