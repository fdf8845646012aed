//! A keyboard that is read while other people play: what they do interrupts a question, and what
//! was half typed is kept.
#![cfg_attr(not(feature = "net"), allow(dead_code, reason = "only the network interrupts"))]

use std::{
    collections::VecDeque,
    error::Error,
    fmt, io,
    sync::{
        Arc,
        atomic::{AtomicUsize, Ordering::SeqCst},
        mpsc::{self, Receiver, TryRecvError},
    },
    thread,
    time::{Duration, Instant},
};

use anyhow::Result;

use super::{
    Console,
    reading::read_line,
    terminal::{self, Wakeup},
};
use crate::text::{Quit, wrap};

/// The lines that are read ahead of a question, in a pipe.
const MAX_LINES_AHEAD: usize = 64;
/// The rows that a table gives to news.
const MAX_NEWS_ROWS: usize = 3;
/// News of this age goes with the next drawing.
const NEWS_LIFE: Duration = Duration::from_secs(20);

/// A question gave way to something that is to be told. It is then asked again.
#[derive(Debug)]
pub(crate) struct Woken;

impl fmt::Display for Woken {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("the question was interrupted")
    }
}

impl Error for Woken {}

/// How much another thread has to tell. While there is any, no question waits.
pub(crate) struct Alarm {
    backlog: AtomicUsize,
    wakeup: Wakeup,
}

impl Alarm {
    pub fn new() -> io::Result<Self> {
        Ok(Self { backlog: AtomicUsize::new(0), wakeup: Wakeup::new()? })
    }

    pub fn ring(&self) {
        self.backlog.fetch_add(1, SeqCst);
        self.wakeup.wake();
    }

    pub fn acknowledge(&self) {
        self.backlog.fetch_sub(1, SeqCst);
    }

    pub fn backlog(&self) -> usize {
        self.backlog.load(SeqCst)
    }

    /// Waits for a key, which it leaves unread. After Ctrl-Z the screen is to be drawn again too.
    pub(super) fn wait_for_key(&self) -> Result<(), Woken> {
        let suspensions = terminal::suspensions();
        while self.backlog() == 0 && terminal::suspensions() == suspensions {
            if self.wakeup.wait(true) {
                return Ok(());
            }
        }
        Err(Woken)
    }
}

/// The lines of a pipe, which a thread reads since a read cannot be interrupted.
pub(super) struct Lines {
    alarm: Arc<Alarm>,
    lines: Receiver<Result<Option<String>>>,
}

impl Lines {
    fn start(alarm: Arc<Alarm>) -> Self {
        let ((sender, lines), theirs) = (mpsc::sync_channel(MAX_LINES_AHEAD), alarm.clone());
        thread::spawn(move || {
            let mut has_more = true;
            while has_more {
                let line = read_line();
                has_more = line.is_ok();
                has_more &= sender.send(line).is_ok();
                theirs.wakeup.wake();
            }
        });
        Self { alarm, lines }
    }

    pub fn next(&self) -> Result<Option<String>> {
        while self.alarm.backlog() == 0 {
            match self.lines.try_recv() {
                Ok(line) => return line,
                Err(TryRecvError::Empty) => drop(self.alarm.wakeup.wait(false)),
                Err(TryRecvError::Disconnected) => return Err(Quit.into()),
            }
        }
        Err(Woken.into())
    }
}

/// What other people said and did lately.
#[derive(Default)]
pub(super) struct Bulletin(VecDeque<(String, Instant)>);

impl Bulletin {
    /// The latest rows.
    pub fn rows(&self, columns: usize) -> Vec<String> {
        let fresh = self.0.iter().filter(|(_, told)| told.elapsed() < NEWS_LIFE);
        let text = Vec::from_iter(fresh.map(|(text, _)| wrap(text, columns))).join("\n");
        let rows = Vec::from_iter(text.lines().map(String::from));
        rows[rows.len().saturating_sub(MAX_NEWS_ROWS)..].to_vec()
    }
}

impl Console {
    /// From now on a question ends with [`Woken`] whenever `alarm` has rung.
    pub(crate) fn listen(&mut self, alarm: Arc<Alarm>) {
        match self.is_terminal() {
            true => self.keyboard.alarm = Some(alarm),
            false => self.lines = Some(Lines::start(alarm)),
        }
    }

    /// The lines that were entered while no question was shown.
    pub(crate) fn typed_ahead(&mut self) -> Result<Vec<String>> {
        let Some(Lines { lines, .. }) = &self.lines else { return self.keyboard.typed_ahead() };
        lines.try_iter().take(MAX_LINES_AHEAD).map(|line| Ok(line?.unwrap_or_default())).collect()
    }

    /// What is typed and not yet entered.
    pub(crate) fn draft(&mut self) -> &mut String {
        &mut self.keyboard.draft
    }

    /// Tells of other people. A table keeps the latest few lines, whatever is answered meanwhile.
    pub(crate) fn announce(&mut self, text: String) -> Result<()> {
        if !self.screen.has_table() {
            self.explain(&text)?;
        }
        let Bulletin(news) = &mut self.screen.news;
        news.push_back((text, Instant::now()));
        news.drain(..news.len().saturating_sub(MAX_NEWS_ROWS));
        Ok(())
    }

    /// On a terminal, keeps what was printed in sight until Enter, whatever else happens.
    pub(crate) fn hold_screen(&mut self, prompt: &str) -> Result<()> {
        let alarm = self.keyboard.alarm.take();
        let entered = self.read(&format!("{prompt}: "), &Default::default());
        self.keyboard.alarm = alarm;
        entered.map(drop)
    }

    pub(crate) fn ring_bell(&self) -> Result<()> {
        if self.is_terminal() { terminal::send("\u{7}") } else { Ok(()) }
    }
}
