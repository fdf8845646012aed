//! Whole screens of a game on a terminal, pinned in text files.

use std::{env, fs, path::Path, thread, time::Duration};

use super::Subject;
use crate::testing::{Program, Pty, pty::HURRY};

/// How long a program may be silent before its screen counts as wrong. A pass never waits for it.
const PATIENCE: Duration = Duration::from_secs(20);
/// The silence at a prompt after which a new screen is taken.
const SETTLED: Duration = Duration::from_secs(1);

/// Plays each `.txt` file in `tests/NAME/screens` on a terminal of 80×24.
///
/// | A line that starts with | Is |
/// |---|---|
/// | `$ name` | a command; it ends the one before, and shares its data folder |
/// | `> ` | keys to type, with `⏎` for Enter and `␛` for Escape |
/// | `\|` | a row of the screen that follows the command or the keys |
/// | `= ` | a checksum of that screen's colours and attributes |
///
/// Any other line is a comment. With `PARLOR_BLESS=1` the screens are written, not checked.
/// Files run side by side. Answers on one line are typed ahead, and there are no pauses.
pub fn the_screens_are_as_pinned(subject: &Subject) {
    check_screens(subject, &[HURRY]);
}

pub fn messages_through_json_give_the_same_screens(subject: &Subject) {
    if !is_blessing() {
        check_screens(subject, &[HURRY, ("PARLOR_THROUGH_JSON", "1")]);
    }
}

fn is_blessing() -> bool {
    env::var_os("PARLOR_BLESS").is_some_and(|value| value == "1")
}

fn check_screens(subject: &Subject, variables: &[(&str, &str)]) {
    let folder = format!("tests/{}/screens", subject.program().name());
    let entries = fs::read_dir(folder).expect("a folder of screens").flatten();
    let mut paths = Vec::from_iter(entries.map(|entry| entry.path()));
    paths.retain(|path| path.extension().is_some_and(|extension| extension == "txt"));
    assert!(!paths.is_empty(), "there are no screens");
    thread::scope(|scope| {
        for path in &paths {
            scope.spawn(move || check_file(&subject.program(), path, variables));
        }
    });
}

fn check_file(program: &Program, path: &Path, variables: &[(&str, &str)]) {
    let is_blessing = is_blessing();
    let script = fs::read_to_string(path).expect("a text file");
    let mut lines = script.lines().zip(1..).peekable();
    let (mut running, mut blessed) = (None::<Pty>, String::new());
    while let Some((line, number)) = lines.next() {
        blessed += &format!("{line}\n");
        let pty = if let Some(command) = line.strip_prefix("$ ") {
            let arguments = command.strip_prefix(program.name()).expect("this game's command");
            drop(running.take());
            running.insert(program.terminal_with(arguments, variables))
        } else if let Some(keys) = line.strip_prefix("> ") {
            let pty = running.as_mut().expect("a command comes before keys");
            // A prompt may be printed a moment before the terminal stops echoing.
            pty.watch(|pty, _| !pty.has_mode("ICANON"));
            pty.press(&keys.replace('⏎', "\r").replace('␛', "\x1b"));
            pty
        } else {
            continue;
        };
        let mut expected = String::new();
        while let Some((row, _)) = lines.next_if(|(row, _)| row.starts_with(['|', '='])) {
            expected += &format!("{row}\n");
        }
        pty.watch(|pty, silence| {
            // A prompt makes the terminal raw, and a pause does not.
            let is_waiting = !pty.has_mode("ISIG")
                || pty.cells().alternate_screen()
                || pty.screen().trim_end().ends_with(" :");
            let patience = if is_blessing && is_waiting { SETTLED } else { PATIENCE };
            // The rows are far quicker to compare than the checksum.
            silence >= patience
                || expected.starts_with(&rows(pty.cells())) && snapshot(pty.cells()) == expected
        });
        let actual = snapshot(pty.cells());
        assert!(
            is_blessing || actual == expected,
            "{}:{number}: {line}\n{}(- expected, + shown; PARLOR_BLESS=1 accepts what is shown)",
            path.display(),
            diff(&expected, &actual)
        );
        blessed += &actual;
    }
    if is_blessing {
        fs::write(path, blessed).expect("the file can be written");
    }
}

fn rows(screen: &vt100::Screen) -> String {
    let rows = Vec::from_iter(screen.rows(0, 80).map(|row| row.trim_end().to_owned()));
    String::from_iter(rows.join("\n").trim_end().lines().map(|row| format!("|{row}\n")))
}

fn snapshot(screen: &vt100::Screen) -> String {
    format!("{}= {:08x}\n", rows(screen), checksum(screen))
}

/// FNV-1a, since the standard library's hash may change.
fn checksum(screen: &vt100::Screen) -> u32 {
    let cells = (0..24).flat_map(|row| (0..80).filter_map(move |column| screen.cell(row, column)));
    let looks = cells.map(|cell| {
        // A blank shows neither its ink nor its weight.
        let is_blank = cell.contents().trim().is_empty() && !cell.inverse();
        let ink = (!is_blank).then(|| (cell.fgcolor(), cell.bold(), cell.dim(), cell.italic()));
        format!("{:?}", (ink, cell.bgcolor(), cell.inverse(), cell.underline()))
    });
    let bytes = looks.flat_map(String::into_bytes);
    bytes.fold(0x811c_9dc5, |hash, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193))
}

fn diff(expected: &str, actual: &str) -> String {
    let rows = 0..expected.lines().count().max(actual.lines().count());
    let marked =
        |sign, row: Option<&str>| row.map_or(String::new(), |row| format!("{sign}{row}\n"));
    String::from_iter(rows.map(|row| match (expected.lines().nth(row), actual.lines().nth(row)) {
        (old, new) if old == new => marked(' ', old),
        (old, new) => marked('-', old) + &marked('+', new),
    }))
}
