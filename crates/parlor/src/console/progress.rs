//! A progress bar, on standard error.

use std::{
    io::{self, IsTerminal, Write},
    sync::Mutex,
    time::{Duration, Instant},
};

use super::{Console, codes::ERASE_TO_END_OF_LINE};

/// Work that ends sooner than this shows no bar.
const PATIENCE: Duration = Duration::from_secs(1);
const COLUMNS: usize = 40;

/// The bar is erased when this is dropped.
pub(super) struct Progress {
    total: u64,
    done: Mutex<u64>,
    start: Instant,
    can_show: bool,
}

impl Progress {
    pub fn new(console: &Console, total: u64) -> Self {
        let can_show = !console.still && io::stderr().is_terminal();
        Self { total, done: Mutex::new(0), start: Instant::now(), can_show }
    }

    pub fn add(&self, items: u64) {
        let mut done = self.done.lock().expect("no thread panics with it");
        *done += items;
        self.show(&bar(*done as f64 / self.total as f64, self.start.elapsed()));
    }

    fn show(&self, line: &str) {
        if self.can_show && self.start.elapsed() > PATIENCE {
            let _ = io::stderr().write_all(format!("\r{line}{ERASE_TO_END_OF_LINE}").as_bytes());
        }
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        self.show("");
    }
}

/// The line for a `share` of the work that took so long, with the time that is left.
fn bar(share: f64, elapsed: Duration) -> String {
    let left = Duration::from_secs((elapsed.as_secs_f64() * (1.0 - share) / share) as u64);
    let (filled, percent) = ("=".repeat((share * COLUMNS as f64) as usize), (share * 100.0) as u8);
    format!("[{filled:COLUMNS$}] {percent}% {}", humantime::format_duration(left))
}

#[test]
fn the_bar_has_the_share_done_and_the_time_left() {
    let line = bar(0.25, Duration::from_secs(30));
    assert_eq!(line, format!("[=========={}] 25% 1m 30s", " ".repeat(30)));
}
