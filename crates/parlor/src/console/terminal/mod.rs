//! Leaving the terminal as it was found, however the program ends or is stopped.

#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(not(unix), path = "windows.rs")]
mod platform;

use std::{
    io::{self, Write},
    sync::{
        Mutex,
        atomic::{AtomicBool, AtomicUsize, Ordering::SeqCst},
    },
};

use anyhow::Result;
pub(crate) use platform::{ChildGroup, is_capable, pending_signal};
pub(super) use platform::{
    Wakeup, has_hung_up, has_read_ahead, hold_keys, key_within, read_key, suspend, wait_out_stop,
};

use super::codes::{ENTER_FULL_SCREEN, LEAVE_FULL_SCREEN};
use crate::{
    failure,
    text::{Quit, RESET},
};

static FULL_SCREEN: AtomicBool = AtomicBool::new(false);
static READING_KEYS: AtomicBool = AtomicBool::new(false);
/// Held while a signal is dealt with.
static HANDLING_SIGNAL: Mutex<()> = Mutex::new(());
static SUSPENSIONS: AtomicUsize = AtomicUsize::new(0);
static LAST_TASK: Mutex<Option<Box<dyn FnOnce() + Send>>> = Mutex::new(None);

/// Has `task` done if a signal ends the program, in place of any earlier one.
pub(crate) fn before_signal_exit(task: impl FnOnce() + Send + 'static) {
    if let Ok(mut last) = LAST_TASK.lock() {
        *last = Some(Box::new(task));
    }
}

/// Restores the terminal when it is dropped, on a panic, and on a signal.
pub(crate) struct Guard;

impl Guard {
    pub(crate) fn install() -> Self {
        let report_panic = std::panic::take_hook();
        std::panic::set_hook(Box::new(move |panic| {
            restore();
            report_panic(panic);
        }));
        // Without handlers a signal still ends the program, only less tidily.
        let _ = platform::handle_signals();
        Self
    }
}

impl Drop for Guard {
    fn drop(&mut self) {
        restore();
    }
}

/// The terminal's alternate screen, with no cursor, for as long as this lives.
pub struct FullScreen(());

impl FullScreen {
    pub(super) fn enter() -> Result<Self> {
        hold_keys();
        enter_full_screen().map(Self)
    }
}

impl Drop for FullScreen {
    fn drop(&mut self) {
        leave_full_screen();
    }
}

fn enter_full_screen() -> Result<()> {
    FULL_SCREEN.store(true, SeqCst);
    send(ENTER_FULL_SCREEN)
}

fn leave_full_screen() {
    // The flag falls only once the codes are sent, or a signal could end the program before them.
    let output = is_full_screen().then(|| io::stdout().lock());
    if output.is_some() && is_full_screen() {
        let _ = send(&format!("{RESET}{LEAVE_FULL_SCREEN}"));
        FULL_SCREEN.store(false, SeqCst);
    }
}

pub(super) fn is_full_screen() -> bool {
    FULL_SCREEN.load(SeqCst)
}

fn restore() {
    leave_full_screen();
    platform::restore_modes();
}

/// Ends the program with exit 1 and a `message`, from where no error can be returned.
#[cfg(feature = "net")]
pub(crate) fn fail(message: &str) -> ! {
    restore();
    let _ = writeln!(io::stderr(), "\n{message}");
    std::process::exit(1)
}

/// How often the program has been stopped and has gone on.
pub(super) fn suspensions() -> usize {
    // The thread that counts may wake after the one that asks.
    wait_out_stop();
    SUSPENSIONS.load(SeqCst)
}

pub(super) fn while_reading<T>(read: impl FnOnce() -> T) -> T {
    hold_keys();
    READING_KEYS.store(true, SeqCst);
    // A read that began after a signal had restored the modes would leave them raw.
    drop(HANDLING_SIGNAL.lock());
    let keys = read();
    READING_KEYS.store(false, SeqCst);
    keys
}

/// Writes to standard output at once. A reader that has gone away gives [`Quit`].
pub(super) fn send(text: &str) -> Result<()> {
    let mut output = io::stdout().lock();
    output.write_all(text.as_bytes()).and_then(|()| output.flush()).map_err(|error| {
        if error.kind() == io::ErrorKind::BrokenPipe || has_hung_up(&error) {
            return Quit.into();
        }
        failure!("표준 출력에 쓸 수 없습니다: {error}", "cannot write to standard output: {error}")
            .into()
    })
}
