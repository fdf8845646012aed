//! The keys of a terminal: prompts through dialoguer, and single keys.

use std::{
    fmt, io, mem,
    sync::Arc,
    time::{Duration, Instant},
};

use ::console::{Key, Term};
use anyhow::Result;
use dialoguer::{Input, theme::Theme};

use super::{
    codes::ERASE_TO_END_OF_LINE,
    listening::Alarm,
    terminal::{self, key_within, send},
};
use crate::text::{Interrupted, MAX_ANSWER, Quit, Style, printable, width};

const CTRL_D: char = '\u{4}';
const CTRL_U: char = '\u{15}';
const CTRL_W: char = '\u{17}';
const CTRL_Z: char = '\u{1a}';
const SHIFT_OUT: char = '\u{e}';
const SHIFT_IN: &str = "\u{f}";
/// What stands for a secret answer of any length.
pub(super) const MASK: &str = "*";
/// A key that follows a letter this soon makes a word of it.
const WITHIN_A_WORD: Duration = Duration::from_millis(400);
/// The bytes of one key can be this far apart, as over ssh.
const WITHIN_A_KEY: Duration = Duration::from_millis(300);
/// An Enter this soon after an arrow only confirms it.
const WITHIN_A_MOVE: Duration = Duration::from_secs(1);

/// The keys that answer a question by themselves, and how an answer is shown.
#[derive(Clone, Debug, Default)]
pub(crate) struct Shortcuts {
    pub arrows: bool,
    pub digits: String,
    /// Whether one mark is shown in place of the answer.
    pub is_secret: bool,
}

/// What is known of the keys so far.
#[derive(Default)]
pub(super) struct Keyboard {
    /// A letter that skipped a pause or a title, and when. It may be the first of the next answer.
    held: Option<(char, Instant)>,
    is_skipping: bool,
    last_arrow: Option<Instant>,
    /// Where other people play, what interrupts a line, and the line so far.
    pub alarm: Option<Arc<Alarm>>,
    pub draft: String,
}

impl Keyboard {
    /// Waits, unless a key was pressed since the last question.
    pub fn pause(&mut self, time: Duration) {
        terminal::hold_keys();
        // Keys that came with the last answer were typed ahead, and wait for their question.
        self.is_skipping |= key_within(Duration::ZERO);
        if !self.is_skipping && key_within(time) {
            self.is_skipping = true;
            // Among other people any key may begin a remark. A keyboard that fails will say so later.
            let _ = self.alarm.is_none().then(|| self.wait_for_key());
        }
    }

    /// Takes the keys that wait, and returns the lines that they complete.
    pub fn typed_ahead(&mut self) -> Result<Vec<String>> {
        terminal::hold_keys();
        let mut lines = Vec::new();
        while key_within(Duration::ZERO) {
            match next_key()? {
                Key::Enter => lines.push(mem::take(&mut self.draft)),
                Key::Char(CTRL_D) => return Err(Quit.into()),
                key => edit(&mut self.draft, &key),
            }
        }
        Ok(lines)
    }

    pub fn wait_for_key(&mut self) -> Result<()> {
        self.held = match next_key()? {
            Key::Char(CTRL_D) => return Err(Quit.into()),
            Key::Char(CTRL_Z) => {
                terminal::suspend();
                return self.wait_for_key();
            }
            Key::Char(letter) if letter.is_alphanumeric() => Some((letter, Instant::now())),
            _ => None,
        };
        Ok(())
    }

    /// Whether the held letter begins an answer. A lone key is dropped.
    pub fn is_typing(&mut self) -> bool {
        // A syllable takes two keys or more, and an input method holds the next one back.
        self.held = self.held.filter(|&(letter, at)| {
            ('가'..='힣').contains(&letter)
                || key_within(WITHIN_A_WORD.saturating_sub(at.elapsed()))
        });
        self.held.is_some()
    }

    /// Reads the keys of a line after `prompt`, which must fit in a row. After Ctrl-Z there are none.
    pub fn read_line(
        &mut self,
        prompt: &str,
        shortcuts: &Shortcuts,
        style: Style,
    ) -> Result<Option<String>> {
        terminal::hold_keys();
        self.is_skipping = false;
        let has_begun = self.is_typing() || terminal::has_read_ahead() || self.alarm.is_some();
        let Shortcuts { arrows, digits, is_secret } = shortcuts;
        let line = if has_begun || *is_secret || *arrows || !digits.is_empty() {
            self.read_by_key(prompt, shortcuts, style)?
        } else {
            let theme = Verbatim(style);
            let input = Input::<String>::with_theme(&theme).with_prompt(prompt).allow_empty(true);
            // `interact_text` would erase half of a Hangul letter on backspace.
            let line = wait_for(|| input.interact_on(&Term::stdout()).map_err(io::Error::from))?;
            let Some(line) = line else { return Ok(None) };
            line
        };
        // Dialoguer echoes control keys, and Ctrl-N would leave a terminal in its drawing set.
        if line.contains(SHIFT_OUT) {
            send(SHIFT_IN)?;
        }
        if line.contains(CTRL_D) {
            return Err(Quit.into());
        }
        if line.contains(CTRL_Z) {
            terminal::suspend();
            return Ok(None);
        }
        Ok(Some(line))
    }

    /// `Input` drops arrows, waits for Enter alone, and cannot erase a letter that it did not read.
    fn read_by_key(&mut self, prompt: &str, shortcuts: &Shortcuts, style: Style) -> Result<String> {
        let mut line = mem::take(&mut self.draft);
        line.extend(self.held.take().map(|(letter, _)| letter));
        let mut follows_arrow = self.last_arrow.take();
        let show = |line: &str, end: &str| {
            let line =
                echo(if shortcuts.is_secret && !line.is_empty() { MASK } else { line }, style);
            let room = usize::from(Term::stdout().size().1).saturating_sub(width(prompt) + 1);
            // The end of a long line is where the typing goes on.
            let tails = line.char_indices().rev().map(|(start, _)| &line[start..]);
            let line = tails.take_while(|tail| width(tail) <= room).last().unwrap_or("");
            send(&format!("\r{prompt}{line}{ERASE_TO_END_OF_LINE}{end}"))
        };
        loop {
            if line.is_empty() || !key_within(Duration::ZERO) {
                show(&line, "")?;
            }
            if let Some(Err(woken)) = self.alarm.as_ref().map(|alarm| alarm.wait_for_key()) {
                self.draft = line;
                return send(&format!("\r{ERASE_TO_END_OF_LINE}")).and(Err(woken.into()));
            }
            let (key, is_first) = (next_key()?, line.is_empty());
            let confirms = follows_arrow.take().is_some_and(|at| at.elapsed() < WITHIN_A_MOVE);
            if let Some(word) = arrow_word(&key).filter(|_| is_first && shortcuts.arrows) {
                (line, self.last_arrow) = (word.into(), Some(Instant::now()));
                break;
            }
            match key {
                Key::Enter if !confirms => break,
                Key::Char(ending @ (CTRL_D | CTRL_Z)) => {
                    line.push(ending);
                    break;
                }
                Key::Char(digit) if is_first && shortcuts.digits.contains(digit) => {
                    line.push(digit);
                    break;
                }
                key => edit(&mut line, &key),
            }
        }
        show(if shortcuts.is_secret { MASK } else { &line }, "\n").map(|()| line)
    }
}

fn edit(line: &mut String, key: &Key) {
    match *key {
        Key::Backspace => drop(line.pop()),
        Key::Char(CTRL_U) => line.clear(),
        Key::Char(CTRL_W) => line.truncate(line.trim_end().rfind(' ').map_or(0, |space| space + 1)),
        Key::Char(letter) if !letter.is_control() && line.len() <= MAX_ANSWER => {
            line.push(letter);
        }
        _ => {}
    }
}

fn arrow_word(key: &Key) -> Option<&'static str> {
    match key {
        Key::ArrowUp => Some("up"),
        Key::ArrowDown => Some("down"),
        Key::ArrowLeft => Some("left"),
        Key::ArrowRight => Some("right"),
        _ => None,
    }
}

/// A line as its erasing keys leave it. Dialoguer passes control keys on as characters.
pub(super) fn edited(keys: &str) -> String {
    let mut line = String::new();
    keys.chars().for_each(|key| edit(&mut line, &Key::Char(key)));
    line
}

fn echo(keys: &str, style: Style) -> String {
    style.fit(&printable(&edited(keys))).into_owned()
}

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
        write!(f, "{prompt}{}", echo(answer, self.0))
    }
}

/// The next key, with all of its escape sequence, of which `read_key` may take only a part.
pub(super) fn next_key() -> Result<Key> {
    let read = || Ok::<_, anyhow::Error>(wait_for(terminal::read_key)?.unwrap_or(Key::Unknown));
    let mut sequence = match read()? {
        Key::Escape => String::new(),
        Key::UnknownEscSeq(letters) => String::from_iter(letters),
        key => return Ok(key),
    };
    let is_open = |sequence: &str| match sequence.as_bytes() {
        [] | [b'[' | b'O'] => true,
        [b'[', .., last] => !(b'@'..=b'~').contains(last),
        _ => false,
    };
    while is_open(&sequence) && key_within(WITHIN_A_KEY) {
        match read()? {
            Key::Char(letter) => sequence.push(letter),
            key => return Ok(key),
        }
    }
    Ok(match sequence.as_bytes() {
        [] => Key::Escape,
        [b'[' | b'O', .., b'A'] => Key::ArrowUp,
        [b'[' | b'O', .., b'B'] => Key::ArrowDown,
        [b'[' | b'O', .., b'C'] => Key::ArrowRight,
        [b'[' | b'O', .., b'D'] => Key::ArrowLeft,
        _ => Key::Unknown,
    })
}

/// What `keys` reads, or `None` if the program was stopped meanwhile.
fn wait_for<T>(keys: impl FnOnce() -> io::Result<T>) -> Result<Option<T>> {
    terminal::while_reading(keys).map(Some).or_else(|error| match error.kind() {
        io::ErrorKind::Interrupted if terminal::wait_out_stop() => Ok(None),
        io::ErrorKind::Interrupted => Err(Interrupted.into()),
        io::ErrorKind::UnexpectedEof | io::ErrorKind::BrokenPipe => Err(Quit.into()),
        _ if terminal::has_hung_up(&error) => Err(Quit.into()),
        _ => Err(error.into()),
    })
}

#[cfg(test)]
mod tests {
    use super::edited;

    #[test]
    fn control_keys_erase_or_leave_nothing() {
        let lines = ["9\x151", "play 3광 \x178광", "ab\x17", "\x0c1\x1c0"].map(edited);
        assert_eq!(lines, ["1", "play 8광", "", "10"]);
    }
}
