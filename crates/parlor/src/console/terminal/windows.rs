//! A Windows console, which has no terminal modes to keep and no job control.

use std::{
    io,
    process::{Child, Command},
    sync::{Arc, LazyLock, Mutex, atomic::AtomicBool},
    time::{Duration, Instant},
};

use ::console::{Key, Term};
use crossterm::event::{self, KeyCode, KeyEvent, KeyModifiers};
use signal_hook::consts::SIGINT;

/// A key cannot be seen here without reading it, so it waits here for its reader.
static READ_AHEAD: Mutex<Option<Key>> = Mutex::new(None);

/// Whether the terminal takes escape codes and gives single keys. Asking switches the codes on.
pub fn is_capable() -> bool {
    // Git Bash without ConPTY looks like a terminal, but it is no console: it has no size, and its
    // keys cannot be read. `is_msys_tty` would not do, being true of any console with codes on.
    static IS_CAPABLE: LazyLock<bool> = LazyLock::new(|| {
        Term::stdout().size_checked().is_some() && crossterm::ansi_support::supports_ansi()
    });
    *IS_CAPABLE
}

pub fn hold_keys() {}

pub fn restore_modes() {}

/// Waits up to `time` for a key, and leaves it for [`read_key`].
pub fn key_within(time: Duration) -> bool {
    let start = Instant::now();
    while !has_read_ahead() && event::poll(time.saturating_sub(start.elapsed())).unwrap_or(false) {
        if let (Ok(key), Ok(mut ahead)) = (next_event(), READ_AHEAD.lock()) {
            *ahead = key;
        }
    }
    has_read_ahead()
}

/// A wait for a console cannot be ended from another thread, so each is short.
pub struct Wakeup;

impl Wakeup {
    pub fn new() -> io::Result<Self> {
        Ok(Self)
    }

    pub fn wake(&self) {}

    /// Waits a moment and, `with_keys`, says whether there is a key.
    pub fn wait(&self, with_keys: bool) -> bool {
        const MOMENT: Duration = Duration::from_millis(10);
        if !with_keys {
            std::thread::sleep(MOMENT);
        }
        with_keys && key_within(MOMENT)
    }
}

pub fn read_key() -> io::Result<Key> {
    let mut key = READ_AHEAD.lock().ok().and_then(|mut ahead| ahead.take());
    loop {
        match key {
            Some(Key::CtrlC) => return Err(io::ErrorKind::Interrupted.into()),
            Some(key) => return Ok(key),
            None => key = next_event()?,
        }
    }
}

/// Whether a key has been taken from the console, and so is lost to dialoguer.
pub fn has_read_ahead() -> bool {
    READ_AHEAD.lock().is_ok_and(|ahead| ahead.is_some())
}

/// The next event of the console, if it is the press of a key.
fn next_event() -> io::Result<Option<Key>> {
    let press = event::read()?.as_key_press_event();
    Ok(press.map(|KeyEvent { code, modifiers, .. }| match code {
        KeyCode::Char('c') if modifiers == KeyModifiers::CONTROL => Key::CtrlC,
        KeyCode::Char(letter @ 'a'..='z') if modifiers == KeyModifiers::CONTROL => {
            Key::Char(char::from(letter as u8 - b'a' + 1))
        }
        KeyCode::Char(letter) => Key::Char(letter),
        KeyCode::Enter => Key::Enter,
        KeyCode::Backspace => Key::Backspace,
        KeyCode::Esc => Key::Escape,
        KeyCode::Up => Key::ArrowUp,
        KeyCode::Down => Key::ArrowDown,
        KeyCode::Left => Key::ArrowLeft,
        KeyCode::Right => Key::ArrowRight,
        _ => Key::Unknown,
    }))
}

pub fn has_hung_up(_: &io::Error) -> bool {
    false
}

pub fn pending_signal() -> Option<u8> {
    None
}

pub fn suspend() {}

pub fn wait_out_stop() -> bool {
    false
}

pub fn handle_signals() -> io::Result<()> {
    let always = Arc::new(AtomicBool::new(true));
    signal_hook::flag::register_conditional_shutdown(SIGINT, 128 + SIGINT, always).map(drop)
}

/// A child that is killed when this is dropped. Ctrl-C reaches it through the console.
pub struct ChildGroup(pub Child);

impl ChildGroup {
    pub fn spawn(command: &mut Command) -> io::Result<Self> {
        command.spawn().map(Self)
    }
}

impl Drop for ChildGroup {
    fn drop(&mut self) {
        let _ = self.0.kill().and_then(|()| self.0.wait());
    }
}
