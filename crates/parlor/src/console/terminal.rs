//! Leaving the terminal as it was found, however the program ends.

use std::{
    io::{self, Write},
    sync::{
        Arc, LazyLock,
        atomic::{AtomicBool, AtomicUsize, Ordering::SeqCst},
    },
};

use anyhow::Result;

use super::{Console, send};

static FULL_SCREEN: AtomicBool = AtomicBool::new(false);
static READING_KEYS: AtomicBool = AtomicBool::new(false);
/// SIGTERM or SIGHUP, once one has come. A prompt that they interrupt raises a SIGINT of its
/// own, which must not decide the exit code.
static SIGNAL: LazyLock<Arc<AtomicUsize>> = LazyLock::new(Arc::default);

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

impl Console {
    /// Switches to the alternate screen. The terminal's modes may be changed freely meanwhile:
    /// they are restored at any ending.
    pub fn full_screen(&mut self) -> Result<FullScreen> {
        hold_keys();
        FULL_SCREEN.store(true, SeqCst);
        send("\x1b[?1049h\x1b[?25l\x1b[2J")?;
        Ok(FullScreen(()))
    }
}

impl Drop for FullScreen {
    fn drop(&mut self) {
        leave_full_screen();
    }
}

fn leave_full_screen() {
    if FULL_SCREEN.swap(false, SeqCst) {
        let mut output = io::stdout();
        let _ = output.write_all(b"\x1b[0m\x1b[?25h\x1b[?1049l").and_then(|()| output.flush());
    }
}

fn restore() {
    leave_full_screen();
    platform::restore_modes();
}

/// The signal that is ending the program, if it is not Ctrl-C.
pub(crate) fn pending_signal() -> Option<u8> {
    u8::try_from(SIGNAL.load(SeqCst)).ok().filter(|&signal| signal != 0)
}

pub(super) fn while_reading<T>(read: impl FnOnce() -> T) -> T {
    hold_keys();
    READING_KEYS.store(true, SeqCst);
    let keys = read();
    READING_KEYS.store(false, SeqCst);
    keys
}

pub(super) use platform::{has_hung_up, hold_keys};

#[cfg(unix)]
mod platform {
    use std::{sync::OnceLock, thread, time::Duration};

    use rustix::termios::{LocalModes, OptionalActions, SpecialCodeIndex, Termios};
    use rustix::termios::{tcgetattr, tcsetattr};
    use signal_hook::consts::{SIGHUP, SIGINT, SIGTERM, SIGXFSZ};

    use super::*;

    static FOUND: OnceLock<Option<Termios>> = OnceLock::new();

    /// From now on, keys typed ahead wait for their prompt and do not echo into the game's output.
    pub fn hold_keys() {
        FOUND.get_or_init(|| {
            let found = tcgetattr(io::stdin()).ok()?;
            let mut held = found.clone();
            held.local_modes -= LocalModes::ECHO | LocalModes::ICANON;
            held.special_codes[SpecialCodeIndex::VMIN] = 1;
            held.special_codes[SpecialCodeIndex::VTIME] = 0;
            tcsetattr(io::stdin(), OptionalActions::Now, &held).ok().map(|()| found)
        });
    }

    pub fn restore_modes() {
        if let Some(Some(found)) = FOUND.get() {
            let _ = tcsetattr(io::stdin(), OptionalActions::Now, found);
        }
    }

    pub fn has_hung_up(error: &io::Error) -> bool {
        error.raw_os_error() == Some(rustix::io::Errno::IO.raw_os_error()) && FOUND.get().is_some()
    }

    pub fn handle_signals() -> io::Result<()> {
        // A journal that reaches the size limit gets a write error, like one on a full disk.
        signal_hook::flag::register(SIGXFSZ, Arc::default())?;
        for signal in [SIGTERM, SIGHUP] {
            signal_hook::flag::register_usize(signal, SIGNAL.clone(), signal as usize)?;
        }
        let mut signals = signal_hook::iterator::Signals::new([SIGINT, SIGTERM, SIGHUP])?;
        thread::Builder::new().spawn(move || {
            let Some(signal) = signals.forever().next() else { return };
            if READING_KEYS.load(SeqCst) {
                // An interrupted prompt sets the modes once more on its way out. Let it go first.
                thread::sleep(Duration::from_millis(100));
            }
            // Nothing may be drawn after the screen is given back.
            let _output = FULL_SCREEN.load(SeqCst).then(|| io::stdout().lock());
            restore();
            signal_hook::low_level::exit(128 + pending_signal().map_or(signal, i32::from));
        })?;
        Ok(())
    }
}

#[cfg(not(unix))]
mod platform {
    use signal_hook::consts::SIGINT;

    use super::*;

    pub fn hold_keys() {}

    pub fn restore_modes() {}

    pub fn has_hung_up(_: &io::Error) -> bool {
        false
    }

    pub fn handle_signals() -> io::Result<()> {
        // Asking switches escape codes on in a Windows console.
        ::console::Term::stdout().features().colors_supported();
        let always = Arc::new(AtomicBool::new(true));
        signal_hook::flag::register_conditional_shutdown(SIGINT, 128 + SIGINT, always).map(drop)
    }
}
