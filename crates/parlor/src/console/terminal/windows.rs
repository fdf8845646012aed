//! A Windows console, which has no terminal modes to keep and no job control.

use std::{
    io,
    process::{Child, Command},
    sync::{Arc, atomic::AtomicBool},
    thread,
    time::Duration,
};

use signal_hook::consts::SIGINT;

/// Whether the terminal takes escape codes and gives single keys. Asking switches the codes on.
/// Git Bash without ConPTY looks like a terminal, but its keys cannot be read.
pub fn is_capable() -> bool {
    crossterm::ansi_support::supports_ansi() && !::console::Term::stdout().features().is_msys_tty()
}

pub fn hold_keys() {}

pub fn restore_modes() {}

/// A key cannot be seen here without reading it, so this only waits.
pub fn key_within(time: Duration) -> bool {
    thread::sleep(time);
    false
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
