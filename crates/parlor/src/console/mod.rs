//! The player's keyboard and screen: dialoguer on a terminal, and plain lines anywhere else.

mod canvas;
mod codes;
mod fitting;
mod keyboard;
mod listening;
mod progress;
mod question;
mod reading;
mod redraw;
mod screen;
pub(crate) mod terminal;
mod threads;

#[cfg(feature = "net")]
pub(crate) use self::listening::Alarm;
pub use self::{
    canvas::Canvas,
    fitting::richest_fitting,
    question::{Question, Refusal},
    screen::Window,
    threads::Threads,
};
pub(crate) use self::{
    listening::Woken,
    question::{Taker, too_long, yes_or},
};

use std::{
    io::{self, IsTerminal, Write},
    mem,
    time::Duration,
};

use ::console::{Key, Term};
use anyhow::Result;
use keyboard::Keyboard;
use listening::Lines;
use screen::Screen;
use serde::Serialize;
use terminal::{FullScreen, send};

use crate::{
    text::{self, Ink, Lang, Problem, Style, printable},
    tr,
};

/// Who is at the other end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Mode {
    Terminal,
    Plain,
    /// Plain lines for a screen reader.
    Speech,
    Json,
}

/// All input and output. Writing to a reader that has gone away gives [`Quit`](crate::Quit).
pub struct Console {
    style: Style,
    mode: Mode,
    /// Whether `--plain` or the terminal's kind forbids moving the cursor, on standard error too.
    still: bool,
    /// Whether a digit may answer without Enter.
    quick: bool,
    pub(crate) has_greeted: bool,
    /// Whether the computers are not to talk.
    pub(crate) is_quiet: bool,
    keyboard: Keyboard,
    /// Where other people play, and this is no terminal.
    lines: Option<Lines>,
    /// A plain prompt that was interrupted, and is still the last thing printed.
    open_prompt: Option<String>,
    screen: Screen,
}

impl Console {
    pub(crate) fn new(style: Style, mode: Mode, still: bool, quick: bool) -> Self {
        Self {
            style,
            mode,
            still,
            quick,
            has_greeted: false,
            is_quiet: false,
            keyboard: Keyboard::default(),
            lines: None,
            open_prompt: None,
            screen: Screen::default(),
        }
    }

    pub(crate) fn speak(&mut self, lang: Lang) {
        self.style.lang = lang;
    }

    /// How text is to be written.
    pub fn style(&self) -> Style {
        self.style
    }

    /// Whether a person is at a terminal that can pause and move its cursor.
    pub fn is_terminal(&self) -> bool {
        self.mode == Mode::Terminal
    }

    /// Whether `--speech` was given: then say sentences and lists, with no grid, rule or drawing.
    pub fn is_speech(&self) -> bool {
        self.mode == Mode::Speech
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
            _ => self.say(text),
        }
    }

    /// Prints `text` as it is, in one write.
    pub fn write(&mut self, text: &str) -> Result<()> {
        self.screen.drop_table();
        self.close_prompt().and_then(|()| send(&self.style.fit(text)))
    }

    /// Prints a value as one line of JSON.
    pub fn json(&mut self, value: &impl Serialize) -> Result<()> {
        self.write_json(serde_json::to_string(value)? + "\n")
    }

    /// Prints a piece of JSON.
    pub(crate) fn write_json(&mut self, json: String) -> Result<()> {
        send(&if self.style.ascii { text::escape_json(&json) } else { json })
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
    pub fn warn(&mut self, text: &str) {
        let lines = String::from_iter(text.lines().map(|line| printable(line) + "\n"));
        // With standard error gone there is nobody left to tell.
        let _ = io::stderr().write_all(self.style.fit(&lines).as_bytes());
        // A table is about to cover it.
        if self.is_terminal() {
            self.screen.yield_window();
            self.screen.notes.push(lines);
        }
    }

    /// Warns of something that does not stop the program.
    pub fn warn_of(&mut self, problem: &Problem) {
        let problem = problem.message(self.style.lang);
        self.warn(&tr!(self.style, "경고: {problem}", "warning: {problem}"));
    }

    /// On a terminal, the opening line that points to `?` and to the game's main `extra`.
    pub fn greet(&mut self, extra: &str) -> Result<()> {
        if !self.is_terminal() || mem::replace(&mut self.has_greeted, true) {
            return Ok(());
        }
        let line = tr!(self.style, "도움말은 ? 입력. {extra}", "Type ? for help. {extra}");
        self.note(self.style.paint(Ink::Dim, line))
    }

    /// On a terminal, a beat for the player to read. Any key skips all up to the next question.
    pub fn pause(&mut self, time: Duration) {
        let is_hurried = cfg!(feature = "testing") && std::env::var_os("PARLOR_HURRY").is_some();
        if self.is_terminal() && !is_hurried {
            self.keyboard.pause(time);
        }
    }

    /// On a terminal, waits for a key. It is dropped, unless it begins a word for the next prompt.
    pub fn any_key(&mut self) -> Result<()> {
        if self.is_terminal() { self.keyboard.wait_for_key() } else { Ok(()) }
    }

    /// Waits at most `patience` for a key. A control key is a character.
    pub fn key(&mut self, patience: Duration) -> Result<Option<Key>> {
        terminal::key_within(patience).then(keyboard::next_key).transpose()
    }

    /// Switches to the alternate screen, until any ending.
    pub fn full_screen(&mut self) -> Result<FullScreen> {
        self.screen.drop_table();
        FullScreen::enter()
    }

    /// Stops the program as Ctrl-Z does, and returns when it goes on. A screen that reads raw keys
    /// calls this for that key.
    pub fn suspend(&mut self) {
        terminal::suspend();
    }

    /// How often the program has been stopped and has gone on.
    pub fn suspensions(&self) -> usize {
        terminal::suspensions()
    }

    /// Puts what was shown out of the next player's sight.
    pub fn conceal(&mut self) -> Result<()> {
        match self.mode {
            Mode::Terminal => self.erase_table(),
            Mode::Plain | Mode::Speech if io::stdout().is_terminal() => {
                send(&"\n".repeat(Term::stdout().size().0.into()))
            }
            _ => Ok(()),
        }
    }
}
