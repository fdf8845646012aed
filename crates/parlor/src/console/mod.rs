//! The player's keyboard and screen: dialoguer on a terminal, and plain lines anywhere else.

mod dialog;
mod lines;
mod question;
mod terminal;

use std::{
    borrow::Cow,
    io::{self, IsTerminal, Write},
    time::Duration,
};

use ::console::Term;
use anyhow::Result;
use serde::Serialize;

pub(crate) use lines::{Line, read_bounded};
pub use question::{Question, Refusal};
pub(crate) use question::{Reply, too_long};
pub use terminal::FullScreen;
pub(crate) use terminal::{Guard, pending_signal};

use crate::{
    Ink, Lang, Quit, Style, failure,
    text::{self, printable},
    tr,
};

/// The longest answer, in bytes.
pub(crate) const LONGEST_ANSWER: usize = 4096;

/// Who is at the other end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Mode {
    Terminal,
    Plain,
    Json,
}

/// All input and output. Writing to a reader that has gone away gives [`Quit`].
pub struct Console {
    style: Style,
    mode: Mode,
    /// Whether `--plain` or the terminal's kind forbids moving the cursor, on standard error too.
    still: bool,
}

impl Console {
    pub(crate) fn new(style: Style, mode: Mode, still: bool) -> Self {
        Self { style, mode, still }
    }

    pub(crate) fn speak(&mut self, lang: Lang) {
        self.style.lang = lang;
    }

    pub(crate) fn may_animate(&self) -> bool {
        !self.still
    }

    /// How text is to be written.
    pub fn style(&self) -> Style {
        self.style
    }

    /// Whether a person is at a terminal that can pause and move its cursor.
    pub fn is_terminal(&self) -> bool {
        self.mode == Mode::Terminal
    }

    /// Whether `--json` was given.
    pub fn is_json(&self) -> bool {
        self.mode == Mode::Json
    }

    /// The terminal's columns and rows, or 80×24 without one.
    pub fn size(&self) -> (usize, usize) {
        let size = self.is_terminal().then(|| Term::stdout().size_checked()).flatten();
        size.map_or((80, 24), |(rows, columns)| (columns.into(), rows.into()))
    }

    /// Prints `text` and ends its line.
    pub fn say(&mut self, text: impl AsRef<str>) -> Result<()> {
        self.write(&format!("{}\n", text.as_ref()))
    }

    /// Prints prose, broken between words to fit a terminal.
    pub fn explain(&mut self, text: impl AsRef<str>) -> Result<()> {
        match self.mode {
            Mode::Terminal => self.say(text::wrap(text.as_ref(), self.size().0.saturating_sub(1))),
            Mode::Plain | Mode::Json => self.say(text),
        }
    }

    /// Prints `text` as it is, in one write.
    pub fn write(&mut self, text: &str) -> Result<()> {
        send(&self.fit(text))
    }

    /// Prints a value as one line of JSON.
    pub fn json(&mut self, value: &impl Serialize) -> Result<()> {
        let line = serde_json::to_string(value)? + "\n";
        send(&if self.style.ascii { text::escape_json(&line) } else { line })
    }

    /// Prints a subcommand's result: `value` under `--json`, and otherwise what `tell` makes.
    pub fn report(
        &mut self,
        value: &impl Serialize,
        tell: impl FnOnce(Style) -> String,
    ) -> Result<()> {
        if self.is_json() { self.json(value) } else { self.say(tell(self.style)) }
    }

    /// Prints to standard error. The text may quote anything: control characters are dropped.
    pub(crate) fn warn(&self, text: &str) {
        let lines = String::from_iter(text.lines().map(|line| printable(line) + "\n"));
        // With standard error gone there is nobody left to tell.
        let _ = io::stderr().write_all(self.fit(&lines).as_bytes());
    }

    /// On a terminal, the opening line that points to `?` and to the game's main `extra`.
    pub fn greet(&mut self, extra: &str) -> Result<()> {
        if !self.is_terminal() {
            return Ok(());
        }
        let line = tr!(self.style, "도움말은 ? 입력. {extra}", "Type ? for help. {extra}");
        self.explain(self.style.paint(Ink::Dim, line))
    }

    /// On a terminal, a beat for the player to read.
    pub fn pause(&mut self, time: Duration) {
        if self.is_terminal() {
            terminal::hold_keys();
            std::thread::sleep(time);
        }
    }

    /// On a terminal, waits for a key and drops it.
    pub fn any_key(&mut self) -> Result<()> {
        if self.is_terminal() { dialog::any_key() } else { Ok(()) }
    }

    /// Puts what was shown out of the next player's sight: a terminal loses its scrollback too.
    pub fn conceal(&mut self) -> Result<()> {
        match self.mode {
            Mode::Terminal => send("\x1b[H\x1b[2J\x1b[3J"),
            Mode::Plain if io::stdout().is_terminal() => {
                send(&"\n".repeat(Term::stdout().size().0.into()))
            }
            Mode::Plain | Mode::Json => Ok(()),
        }
    }

    /// Shows `prompt` and reads a line, or `None` if that is too long to be an answer.
    pub(crate) fn read(&mut self, prompt: &str) -> Result<Option<String>> {
        let prompt = self.fit(prompt).into_owned();
        match self.mode {
            Mode::Terminal => dialog::read(&prompt, self.style, self.size().0),
            Mode::Json => lines::read_answer(),
            Mode::Plain => {
                send(&prompt)?;
                let line = lines::read_answer().inspect_err(|_| drop(send("\n")))?;
                // A terminal has echoed the answer; a transcript needs it as well.
                if !(io::stdin().is_terminal() && io::stdout().is_terminal()) {
                    self.say(printable(line.as_deref().unwrap_or("...")))?;
                }
                Ok(line)
            }
        }
    }

    fn fit<'a>(&self, text: &'a str) -> Cow<'a, str> {
        if self.style.ascii { text::to_ascii(text, self.style.lang) } else { text.into() }
    }
}

fn send(text: &str) -> Result<()> {
    let mut output = io::stdout().lock();
    output.write_all(text.as_bytes()).and_then(|()| output.flush()).map_err(|error| {
        if error.kind() == io::ErrorKind::BrokenPipe || terminal::has_hung_up(&error) {
            return Quit.into();
        }
        failure!("표준 출력에 쓸 수 없습니다: {error}", "cannot write to standard output: {error}")
            .into()
    })
}
