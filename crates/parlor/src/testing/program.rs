//! A game's real binary, run in pipes with a data folder of its own.

use std::{
    fs,
    io::{self, BufRead, BufReader, Write},
    path::{Path, PathBuf},
    process::{Child, ChildStdout, Command, Stdio},
    thread,
};

use serde_json::Value;
use tempfile::TempDir;

/// The environment of every run, besides its data folder.
pub(super) const ENVIRONMENT: [(&str, &str); 6] = [
    ("PARLOR_RELAY", "none"),
    ("LC_ALL", "C.UTF-8"),
    ("TERM", "xterm-256color"),
    ("NO_COLOR", ""),
    ("COLORTERM", ""),
    ("PARLOR_TEST_SEED", "1"),
];

/// A binary and a temporary `PARLOR_HOME`, which lasts from run to run.
pub struct Program {
    binary: PathBuf,
    home: TempDir,
}

/// What a run left behind.
#[derive(Debug)]
pub struct Finished {
    /// The exit code, unless a signal ended it.
    pub code: Option<i32>,
    /// Standard output.
    pub out: String,
    /// Standard error.
    pub err: String,
}

impl Program {
    /// Pass `env!("CARGO_BIN_EXE_name")`.
    pub fn new(binary: impl Into<PathBuf>) -> Self {
        Self { binary: binary.into(), home: TempDir::new().expect("a temporary folder") }
    }

    /// The binary.
    pub fn binary(&self) -> &Path {
        &self.binary
    }

    /// The data folder.
    pub fn home(&self) -> &Path {
        self.home.path()
    }

    /// The program's name.
    pub fn name(&self) -> &str {
        self.binary.file_stem().and_then(|name| name.to_str()).expect("a name")
    }

    /// The journals so far, oldest first.
    pub fn journals(&self) -> Vec<PathBuf> {
        let entries = fs::read_dir(self.home().join(self.name())).into_iter().flatten().flatten();
        let mut paths = Vec::from_iter(entries.map(|entry| entry.path()));
        paths.retain(|path| path.extension().is_some_and(|extension| extension == "jsonl"));
        paths.sort();
        paths
    }

    /// A command that is ready to spawn. `arguments` are split at spaces, except inside `"`.
    pub fn command(&self, arguments: &str) -> Command {
        self.under(&[], arguments)
    }

    /// The same, as the last words of a `wrapper` such as `nohup`.
    pub(super) fn under(&self, wrapper: &[&str], arguments: &str) -> Command {
        let binary = self.binary.to_str().expect("a plain path");
        let words = [wrapper, &[binary], &split(arguments)].concat();
        let mut command = Command::new(words[0]);
        command.args(&words[1..]).envs(ENVIRONMENT).env("PARLOR_HOME", self.home());
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        command
    }

    /// Runs to the end, with `input` on standard input.
    pub fn run(&self, arguments: &str, input: impl AsRef<[u8]>) -> Finished {
        Finished::of(&mut self.command(arguments), input.as_ref())
    }

    /// Starts play under `--json`, to be answered a line at a time.
    pub fn bot(&self, arguments: &str) -> Bot {
        Bot::of(&mut self.command(&format!("{arguments} --json")))
    }
}

pub(super) fn split(arguments: &str) -> Vec<&str> {
    let parts = arguments.split('"').enumerate();
    let words = parts.flat_map(|(nth, part)| match nth % 2 {
        0 => part.split_whitespace().collect(),
        _ => vec![part],
    });
    words.collect()
}

impl Finished {
    /// Runs a command from [`Program::command`] to its end.
    pub fn of(command: &mut Command, input: &[u8]) -> Self {
        let mut child = command.spawn().expect("it starts");
        let mut keyboard = child.stdin.take().expect("a pipe");
        let output = thread::scope(|scope| {
            // The program may end without reading it all.
            scope.spawn(move || keyboard.write_all(input).is_ok());
            child.wait_with_output().expect("it ends")
        });
        let text = |bytes| String::from_utf8(bytes).expect("the output is UTF-8");
        Self { code: output.status.code(), out: text(output.stdout), err: text(output.stderr) }
    }

    /// The output of a run that must have succeeded.
    #[track_caller]
    pub fn success(self) -> String {
        assert_eq!(self.code, Some(0), "{}{}", self.out, self.err);
        self.out
    }

    /// The lines of JSON of a run that must have succeeded.
    #[track_caller]
    pub fn json_lines(self) -> Vec<Value> {
        self.success().lines().map(|line| serde_json::from_str(line).expect("JSON")).collect()
    }

    /// The one JSON object of a run that must have succeeded.
    #[track_caller]
    pub fn json(self) -> Value {
        serde_json::from_str(&self.success()).expect("one JSON value")
    }

    /// Checks that the run failed with `code`, and that its message has all of `words`.
    #[track_caller]
    pub fn assert_refused(&self, code: i32, words: &[&str]) {
        assert_eq!(self.code, Some(code), "{self:?}");
        assert!(words.iter().all(|word| self.err.contains(word)), "{words:?} in {self:?}");
    }
}

/// A program on the line protocol. It is killed when this is dropped.
pub struct Bot {
    child: Child,
    output: BufReader<ChildStdout>,
    /// Every line read so far.
    pub lines: Vec<Value>,
}

impl Bot {
    /// Starts a command from [`Program::command`].
    pub fn of(command: &mut Command) -> Self {
        let mut child = command.spawn().expect("it starts");
        let output = BufReader::new(child.stdout.take().expect("a pipe"));
        Self { child, output, lines: Vec::new() }
    }

    /// Reads up to the next `ask`, or to the end.
    pub fn next_ask(&mut self) -> Option<Value> {
        let ask = self.next_line(|line| line["type"] == "ask");
        if let Some((code, errors)) = ask.is_none().then(|| self.finish()) {
            assert_eq!(code, Some(0), "{errors}");
        }
        ask
    }

    /// Reads up to the next event of this name.
    #[track_caller]
    pub fn next_event(&mut self, name: &str) -> Value {
        let event = self.next_line(|line| line["event"] == name);
        event
            .unwrap_or_else(|| panic!("no {name} in {:?}: {:?}", self.lines.clone(), self.finish()))
    }

    /// Reads to the end, and gives the exit code and standard error.
    pub fn finish(&mut self) -> (Option<i32>, String) {
        self.next_line(|_| false);
        let errors = self.child.stderr.take().map(io::read_to_string);
        (self.child.wait().expect("it ends").code(), errors.into_iter().flatten().collect())
    }

    fn next_line(&mut self, is_wanted: impl Fn(&Value) -> bool) -> Option<Value> {
        let lines = (&mut self.output).lines().map(|line| line.expect("text"));
        let lines = lines.map(|line| serde_json::from_str(&line).expect("JSON"));
        lines.inspect(|line: &Value| self.lines.push(line.clone())).find(is_wanted)
    }

    /// Sends one line.
    pub fn answer(&mut self, line: &str) {
        writeln!(self.child.stdin.as_mut().expect("a pipe"), "{line}").expect("it reads");
    }

    /// Answers every `ask` with what `choose` makes of it, and returns the answers.
    pub fn play_out(&mut self, mut choose: impl FnMut(&Value) -> String) -> Vec<String> {
        let mut answers = Vec::new();
        while let Some(ask) = self.next_ask() {
            answers.push(choose(&ask));
            self.answer(&answers[answers.len() - 1]);
        }
        answers
    }

    /// The lines of one type so far.
    pub fn lines_of(&self, kind: &str) -> Vec<&Value> {
        self.lines.iter().filter(|line| line["type"] == kind).collect()
    }
}

impl Drop for Bot {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
