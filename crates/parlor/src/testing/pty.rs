//! A game's real binary on a pseudo-terminal, seen as a person would see it.

use std::{
    io::{Read, Write},
    sync::mpsc::{self, Receiver, RecvTimeoutError},
    thread,
    time::{Duration, Instant},
};

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};
use rustix::process::{Pid, Signal, kill_process};

use super::program::{ENVIRONMENT, Program, split};

/// Long enough for a busy machine. A check that passes never waits for it.
const PATIENCE: Duration = Duration::from_secs(60);

/// Has a test build leave out its pauses.
pub(super) const HURRY: (&str, &str) = ("PARLOR_HURRY", "1");

/// A running program and its 80×24 screen. It is killed when this is dropped.
pub struct Pty {
    child: Box<dyn Child + Send + Sync>,
    master: Box<dyn MasterPty + Send>,
    keyboard: Box<dyn Write + Send>,
    output: Receiver<Vec<u8>>,
    parser: vt100::Parser,
    bytes: Vec<u8>,
    modes_at_start: String,
}

impl Program {
    /// Starts on a terminal of 80×24.
    pub fn terminal(&self, arguments: &str) -> Pty {
        self.terminal_with(arguments, &[])
    }

    /// The same, but the game makes no pauses.
    pub fn hurried_terminal(&self, arguments: &str) -> Pty {
        self.terminal_with(arguments, &[HURRY])
    }

    pub(super) fn terminal_with(&self, arguments: &str, variables: &[(&str, &str)]) -> Pty {
        let home = [("PARLOR_HOME", self.home().to_str().expect("a plain path"))];
        Pty::start(self.binary(), arguments, &[&home, variables].concat())
    }

    /// Has a shell with job control run `script` on a terminal. `"$@"` in it is the game.
    pub fn in_shell(&self, script: &str, arguments: &str) -> Pty {
        let mut shell = CommandBuilder::new("/bin/sh");
        shell.args(["-m", "-c", script, "sh"]);
        shell.arg(self.binary());
        shell.args(split(arguments));
        shell.env("PARLOR_HOME", self.home());
        ENVIRONMENT.iter().for_each(|(name, value)| shell.env(name, value));
        Pty::spawn(shell)
    }
}

impl Pty {
    /// Starts any `program`, with `variables` added to its environment.
    pub fn start(program: &std::path::Path, arguments: &str, variables: &[(&str, &str)]) -> Self {
        let mut command = CommandBuilder::new(program);
        command.args(split(arguments));
        ENVIRONMENT.iter().chain(variables).for_each(|(name, value)| command.env(name, value));
        Self::spawn(command)
    }

    fn spawn(command: CommandBuilder) -> Self {
        let pair = native_pty_system().openpty(size(80, 24)).expect("a pseudo-terminal");
        let modes_at_start = modes(&*pair.master);
        let child = pair.slave.spawn_command(command).expect("it starts");
        let mut screen = pair.master.try_clone_reader().expect("a reader");
        let (sender, output) = mpsc::channel();
        thread::spawn(move || {
            let mut chunk = [0; 4096];
            while let Ok(length @ 1..) = screen.read(&mut chunk) {
                let _ = sender.send(chunk[..length].to_vec());
            }
        });
        Self {
            child,
            keyboard: pair.master.take_writer().expect("a writer"),
            master: pair.master,
            output,
            parser: vt100::Parser::new(side(24), side(80), 0),
            bytes: Vec::new(),
            modes_at_start,
        }
    }

    /// The text on the screen.
    pub fn screen(&self) -> String {
        self.parser.screen().contents()
    }

    /// Everything that the program has written so far.
    pub fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    /// Types `keys`. Enter is `\r`.
    pub fn press(&mut self, keys: &str) {
        self.keyboard.write_all(keys.as_bytes()).expect("it is there to read");
    }

    /// Waits until the screen has `text` on it.
    #[track_caller]
    pub fn expect(&mut self, text: &str) {
        self.wait_until(text, |pty| pty.screen().contains(text));
    }

    /// Waits until the cursor is on a row with `prompt`.
    #[track_caller]
    pub fn expect_prompt(&mut self, prompt: &str) {
        self.wait_until(prompt, |pty| {
            let screen = pty.parser.screen();
            let row = screen.rows(0, screen.size().1.get()).nth(screen.cursor_position().0.into());
            row.is_some_and(|row| row.contains(prompt))
        });
    }

    /// Waits until `condition` holds. `what` names it if it never does.
    #[track_caller]
    pub fn wait_until(&mut self, what: &str, condition: impl Fn(&Self) -> bool) {
        let deadline = Instant::now() + PATIENCE;
        while !condition(self) {
            assert!(self.take_output(deadline), "ended without {what:?}:\n{}", self.screen());
        }
    }

    /// Takes output until the program ends or `is_done`, which is told how long it has been silent.
    pub(super) fn watch(&mut self, is_done: impl Fn(&Self, Duration) -> bool) {
        let (deadline, mut last_heard) = (Instant::now() + PATIENCE, Instant::now());
        while !is_done(self, last_heard.elapsed()) && Instant::now() < deadline {
            match self.output.recv_timeout(Duration::from_millis(100)) {
                Ok(chunk) => {
                    let chunks = [chunk].into_iter().chain(self.output.try_iter());
                    self.show(Vec::from_iter(chunks.flatten()));
                    last_heard = Instant::now();
                }
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => return,
            }
        }
    }

    pub(super) fn cells(&self) -> &vt100::Screen {
        self.parser.screen()
    }

    pub(super) fn has_mode(&self, flag: &str) -> bool {
        modes(&*self.master).contains(flag)
    }

    fn show(&mut self, output: Vec<u8>) {
        self.parser.process(&output);
        self.bytes.extend(output);
    }

    /// Changes the window's size.
    pub fn resize(&mut self, columns: u16, rows: u16) {
        self.parser.screen_mut().set_size(side(rows), side(columns));
        self.master.resize(size(columns, rows)).expect("it resizes");
    }

    /// Signals the program in the foreground.
    pub(super) fn signal(&self, signal: Signal) {
        let group = self.master.process_group_leader().and_then(Pid::from_raw);
        kill_process(group.expect("it runs"), signal).expect("it is signalled");
    }

    /// Checks that the terminal's modes are as they were found.
    #[track_caller]
    pub(super) fn assert_restored(&self) {
        assert_eq!(modes(&*self.master), self.modes_at_start, "the terminal's modes changed");
    }

    /// Waits until the program has taken the keyboard again.
    pub(super) fn expect_keys(&mut self) {
        let deadline = Instant::now() + PATIENCE;
        while self.has_mode("ISIG") {
            assert!(Instant::now() < deadline, "it does not go on");
            thread::sleep(Duration::from_millis(5));
        }
    }

    /// Sends SIGTERM.
    pub fn terminate(&self) {
        self.signal(Signal::TERM);
    }

    /// Waits for the end, checks that the terminal is as it was found, and gives the exit code.
    #[track_caller]
    pub fn finish(&mut self) -> u32 {
        let deadline = Instant::now() + PATIENCE;
        while self.take_output(deadline) {}
        let status = self.child.wait().expect("it ends");
        self.assert_restored();
        let screen = self.parser.screen();
        assert!(!screen.hide_cursor() && !screen.alternate_screen(), "the screen is not restored");
        status.exit_code()
    }

    /// Takes some output, and says whether there may be more.
    #[track_caller]
    fn take_output(&mut self, deadline: Instant) -> bool {
        match self.output.recv_timeout(deadline.saturating_duration_since(Instant::now())) {
            Ok(chunk) => {
                self.show(chunk);
                true
            }
            Err(RecvTimeoutError::Disconnected) => false,
            Err(RecvTimeoutError::Timeout) => panic!("stuck at:\n{}", self.screen()),
        }
    }
}

impl Drop for Pty {
    fn drop(&mut self) {
        if matches!(self.child.try_wait(), Ok(None)) {
            let child = self.child.process_id().map(|id| id as i32);
            let pids = [self.master.process_group_leader(), child].into_iter().flatten();
            pids.filter_map(Pid::from_raw).for_each(|pid| _ = kill_process(pid, Signal::KILL));
            let _ = self.child.wait();
        }
    }
}

fn side(cells: u16) -> std::num::NonZero<u16> {
    cells.try_into().expect("a window is not empty")
}

fn size(cols: u16, rows: u16) -> PtySize {
    PtySize { rows, cols, pixel_width: 0, pixel_height: 0 }
}

fn modes(terminal: &dyn MasterPty) -> String {
    let modes = terminal.get_termios().expect("a terminal has modes");
    // The system sets PENDIN by itself on going back to line input.
    let local =
        modes.local_flags.iter_names().map(|(name, _)| name).filter(|&name| name != "PENDIN");
    format!("{:?} {:?} {:?}", modes.input_flags, modes.output_flags, Vec::from_iter(local))
}
