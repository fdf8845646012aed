//! Terminal modes, signals and job control on Unix.

use std::{
    fs,
    io::{self, IsTerminal, Read, Write},
    os::unix::{net::UnixStream, process::CommandExt},
    process::{Child, Command},
    sync::{
        Arc, LazyLock, Mutex, OnceLock,
        atomic::{AtomicBool, AtomicUsize, Ordering::SeqCst},
    },
    thread,
    time::Duration,
};

use ::console::{Key, Term};
// In a container either id may be 0, which rustix cannot hold.
use nix::unistd::{getpgrp, getsid};
use rustix::{
    event::{PollFd, PollFlags, poll},
    process::{Pid, Signal, kill_current_process_group, kill_process_group},
    termios::{LocalModes, OptionalActions, SpecialCodeIndex, Termios, tcgetattr, tcsetattr},
};
use signal_hook::{
    consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGXFSZ},
    flag,
    iterator::Signals,
    low_level,
};

use super::{
    FULL_SCREEN, HANDLING_SIGNAL, LAST_TASK, READING_KEYS, SUSPENSIONS, enter_full_screen, restore,
};

static FOUND: OnceLock<Option<Termios>> = OnceLock::new();
/// The signal that is ending the program. A prompt that a signal interrupts raises a SIGINT of
/// its own, which must not decide the exit code.
static SIGNAL: LazyLock<Arc<AtomicUsize>> = LazyLock::new(Arc::default);
/// Set from SIGTSTP until the program goes on. Meanwhile SIGINT is only that of a prompt.
static STOPPING: LazyLock<Arc<AtomicBool>> = LazyLock::new(Arc::default);
static CAN_STOP: AtomicBool = AtomicBool::new(false);
static GROUPS: Mutex<Vec<Pid>> = Mutex::new(Vec::new());

/// Whether the terminal takes escape codes and gives single keys.
pub fn is_capable() -> bool {
    true
}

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

/// Waits up to `time` for a key, and leaves it unread.
pub fn key_within(time: Duration) -> bool {
    let input = io::stdin();
    poll(&mut [PollFd::new(&input, PollFlags::IN)], time.try_into().ok().as_ref()) == Ok(1)
}

/// Lets another thread end a wait for the keyboard.
pub struct Wakeup(UnixStream, UnixStream);

impl Wakeup {
    pub fn new() -> io::Result<Self> {
        let (bell, ear) = UnixStream::pair()?;
        bell.set_nonblocking(true).and(ear.set_nonblocking(true)).map(|()| Self(bell, ear))
    }

    pub fn wake(&self) {
        // If it is full, a wait ends anyway.
        let _ = (&self.0).write(&[0]);
    }

    /// Waits to be woken or, `with_keys`, for a key, and says whether there is one. It may end early.
    pub fn wait(&self, with_keys: bool) -> bool {
        let input = io::stdin();
        let mut watched = [PollFd::new(&self.1, PollFlags::IN), PollFd::new(&input, PollFlags::IN)];
        let patience = Duration::from_secs(1).try_into().ok();
        let _ = poll(&mut watched[..=usize::from(with_keys)], patience.as_ref());
        let _ = (&self.1).read(&mut [0; 64]);
        !watched[1].revents().is_empty()
    }
}

pub fn read_key() -> io::Result<Key> {
    Term::stdout().read_key()
}

/// Whether a key has been taken from the terminal, and so is lost to dialoguer.
pub fn has_read_ahead() -> bool {
    false
}

pub fn has_hung_up(error: &io::Error) -> bool {
    error.raw_os_error() == Some(rustix::io::Errno::IO.raw_os_error()) && FOUND.get().is_some()
}

/// The signal that is ending the program, if it is not Ctrl-C.
pub fn pending_signal() -> Option<u8> {
    u8::try_from(SIGNAL.load(SeqCst)).ok().filter(|&signal| signal != 0)
}

/// Does what the terminal would have done for Ctrl-Z, and returns when the program goes on.
pub fn suspend() {
    if CAN_STOP.load(SeqCst) {
        STOPPING.store(true, SeqCst);
        let _ = kill_current_process_group(Signal::TSTP);
        wait_out_stop();
    }
}

/// If the program is being stopped, waits until it goes on, and says so.
pub fn wait_out_stop() -> bool {
    let was_stopping = STOPPING.load(SeqCst);
    while STOPPING.load(SeqCst) {
        thread::sleep(Duration::from_millis(5));
    }
    was_stopping
}

pub fn handle_signals() -> io::Result<()> {
    // A journal that reaches the size limit gets a write error, like one on a full disk.
    flag::register(SIGXFSZ, Arc::default())?;
    let is_ignored = ignored_at_start();
    let mut handled = vec![SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGTSTP];
    // A shell with job control gives each job a group of its own. Without one, nothing would wake
    // a stopped game, and the system ignores an unhandled SIGTSTP.
    let has_shell = getsid(None) != Ok(getpgrp());
    handled.retain(|&signal| !is_ignored(signal) && (signal != SIGTSTP || has_shell));
    for &signal in &handled {
        match signal {
            SIGINT => {}
            SIGTSTP => drop(flag::register(signal, STOPPING.clone())?),
            _ => drop(flag::register_usize(signal, SIGNAL.clone(), signal as usize)?),
        }
    }
    let mut signals = Signals::new(&handled)?;
    thread::Builder::new().spawn(move || {
        loop {
            let Some(signal) = signals.wait().next() else { continue };
            let _handling = HANDLING_SIGNAL.lock();
            if READING_KEYS.load(SeqCst) {
                // An interrupted prompt sets the modes once more on its way out. Let it go first.
                thread::sleep(Duration::from_millis(100));
            }
            if pending_signal().is_some() || !STOPPING.load(SeqCst) {
                end(pending_signal().map_or(signal, i32::from));
            }
            stop();
            signals.pending().for_each(drop);
            if let Some(signal) = pending_signal() {
                end(signal.into());
            }
            STOPPING.store(false, SeqCst);
        }
    })?;
    CAN_STOP.store(handled.contains(&SIGTSTP), SeqCst);
    Ok(())
}

/// Which signals the parent set to be ignored. Safe Rust can ask that only of Linux; elsewhere,
/// output that goes to no terminal is taken for the work of `nohup`.
fn ignored_at_start() -> impl Fn(i32) -> bool {
    let status = fs::read_to_string("/proc/self/status").unwrap_or_default();
    let mask = status.lines().find_map(|line| line.strip_prefix("SigIgn:"));
    let mask = mask.and_then(|mask| u64::from_str_radix(mask.trim(), 16).ok());
    move |signal| match mask {
        Some(mask) => mask & 1 << (signal - 1) != 0,
        None => signal == SIGHUP && !io::stdout().is_terminal(),
    }
}

fn end(signal: i32) -> ! {
    // Nothing may be drawn after the screen is given back.
    let _output = FULL_SCREEN.load(SeqCst).then(|| io::stdout().lock());
    restore();
    GROUPS.lock().iter().flat_map(|groups| groups.iter()).for_each(|&group| kill(group));
    if let Some(task) = LAST_TASK.lock().ok().and_then(|mut last| last.take()) {
        task();
    }
    low_level::exit(128 + signal)
}

fn stop() {
    let was_full = FULL_SCREEN.load(SeqCst);
    let _output = was_full.then(|| io::stdout().lock());
    let modes = FOUND.get().and_then(|_| tcgetattr(io::stdin()).ok());
    restore();
    let _ = low_level::emulate_default_handler(SIGTSTP);
    if pending_signal().is_some() {
        return;
    }
    if let Some(modes) = modes {
        let _ = tcsetattr(io::stdin(), OptionalActions::Now, &modes);
    }
    if was_full {
        let _ = enter_full_screen();
    }
    SUSPENSIONS.fetch_add(1, SeqCst);
}

fn kill(group: Pid) {
    let _ = kill_process_group(group, Signal::KILL);
}

/// A child and all that it starts. They are killed when this is dropped, or a signal ends the game.
pub struct ChildGroup(pub Child);

impl ChildGroup {
    pub fn spawn(command: &mut Command) -> io::Result<Self> {
        let mut groups = GROUPS.lock().map_err(|_| io::ErrorKind::Other)?;
        let child = command.process_group(0).spawn()?;
        groups.push(Pid::from_child(&child));
        Ok(Self(child))
    }
}

impl Drop for ChildGroup {
    fn drop(&mut self) {
        let group = Pid::from_child(&self.0);
        kill(group);
        let _ = self.0.wait();
        if let Ok(mut groups) = GROUPS.lock() {
            groups.retain(|&other| other != group);
        }
    }
}
