//! Prompts and endings on a pseudo-terminal.

use std::{io::Read, process::Command};

use rustix::process::{Pid, Signal, kill_process};

use super::Subject;
use crate::testing::{Finished, Program, Pty};

/// A game on a terminal, waiting for its first move.
fn at_first_move(subject: &Subject, program: &Program) -> Pty {
    reach_first_move(subject, program.terminal(&subject.playing(1, "--lang en")))
}

fn reach_first_move(subject: &Subject, mut pty: Pty) -> Pty {
    pty.expect("Type ? for help");
    if !subject.preamble.is_empty() {
        // The space gets past a title screen, and does an answer no harm.
        pty.press(&format!(" {}", subject.preamble.replace('\n', "\r")));
    }
    pty.expect_prompt(subject.prompt);
    pty
}

pub fn a_round_is_played_on_a_terminal(subject: &Subject) {
    let program = subject.program();
    let mut pty = at_first_move(subject, &program);
    // The last line is for a game that offers an undo at its end.
    pty.press(&(subject.script(1)[subject.preamble.len()..].replace('\n', "\r") + "q\r"));
    assert_eq!(pty.finish(), 0);
    assert_eq!(program.run("stats --json", "").json()["rounds"], 1);
    assert!(!pty.screen().contains(": :") && !pty.screen().contains("--resume"));
}

pub fn every_ending_restores_the_terminal(subject: &Subject) {
    let program = subject.program();
    for (keys, code) in [("quit\r", 0), ("\x04\r", 0), ("12\x03", 130)] {
        let mut pty = at_first_move(subject, &program);
        pty.press(keys);
        assert_eq!(pty.finish(), code, "{keys:?}");
        assert_eq!(pty.screen().contains("To go on: "), code == 0, "{}", pty.screen());
    }
    for (signal, code) in
        [(Signal::INT, 130), (Signal::TERM, 143), (Signal::HUP, 129), (Signal::QUIT, 131)]
    {
        let mut pty = at_first_move(subject, &program);
        let journals = program.journals();
        std::fs::remove_file(&journals[journals.len() - 1]).expect("it is removed");
        pty.signal(signal);
        assert_eq!((pty.finish(), program.journals()), (code, journals));
    }
}

pub fn backspace_erases_hangul(subject: &Subject) {
    let program = subject.program();
    let mut pty = at_first_move(subject, &program);
    pty.press("힌뷁뷁\x7f\x7f트");
    pty.expect_prompt(" 힌트");
    assert!(!pty.screen().contains('뷁'));
    pty.press("\r");
    pty.expect("Hint: ");
}

pub fn control_keys_erase(subject: &Subject) {
    let program = subject.program();
    let mut pty = at_first_move(subject, &program);
    pty.press("9\x15xyzzy \x17hi\x02nt\r");
    pty.expect("Hint: ");
    assert!(!pty.screen().contains("xyzzy"));
}

pub fn ctrl_z_gives_the_terminal_back(subject: &Subject) {
    let program = subject.program();
    let script = r#""$@"; echo stop 1; read line; fg; echo stop 2; read line; fg"#;
    let mut pty =
        reach_first_move(subject, program.in_shell(script, &subject.playing(1, "--lang en")));
    for stop in 1..=2 {
        match stop {
            1 => pty.press("\x1a\r"),
            _ => pty.signal(Signal::TSTP),
        }
        pty.expect(&format!("stop {stop}"));
        pty.assert_restored();
        pty.press("\r");
        pty.expect_keys();
    }
    pty.press("hint\r");
    pty.expect("Hint: ");
    pty.terminate();
    assert_eq!(pty.finish(), 143);
}

pub fn ctrl_z_with_no_shell_plays_on(subject: &Subject) {
    let program = subject.program();
    let mut pty = at_first_move(subject, &program);
    pty.signal(Signal::TSTP);
    pty.press("\x1a\rhint\r");
    pty.expect("Hint: ");
}

pub fn earlier_text_scrolls_up(subject: &Subject) {
    let program = subject.program();
    let shell =
        program.in_shell(r#"seq -f 'earlier %g.' 20; "$@""#, &subject.playing(1, "--lang en"));
    let pty = reach_first_move(subject, shell);
    let [rows, columns] = [24, 80].map(|cells| std::num::NonZero::new(cells).expect("a size"));
    let (mut terminal, mut kept) = (vt100::Parser::new(rows, columns, 200), String::new());
    terminal.process(pty.bytes());
    for back in (0..=200).step_by(20) {
        terminal.screen_mut().set_scrollback(back);
        kept += &terminal.screen().contents();
    }
    assert!((1..=20).all(|line| kept.contains(&format!("earlier {line}."))), "{kept}");
}

pub fn an_ignored_signal_stays_ignored(subject: &Subject) {
    let program = subject.program();
    let mut nohup = program.under(&["nohup"], &subject.playing(1, "--json --no-save"));
    let mut child = nohup.spawn().expect("it starts");
    child.stdout.as_mut().expect("a pipe").read_exact(&mut [0]).expect("it prints");
    kill_process(Pid::from_child(&child), Signal::HUP).expect("it is signalled");
    assert_eq!(child.wait_with_output().expect("it ends").status.code(), Some(0));
}

/// A container's processes may have a session and a group whose leaders they cannot see.
pub fn it_plays_in_a_container(subject: &Subject) {
    let (program, container) = (subject.program(), ["unshare", "--user", "--pid", "--fork"]);
    let trial = Command::new(container[0]).args(&container[1..]).arg("true").output();
    // Only Linux has these namespaces, and it may keep them from users.
    if trial.is_ok_and(|trial| trial.status.success()) {
        let mut game = program.under(&container, &subject.playing(1, "--lang en"));
        let output = Finished::of(&mut game, subject.preamble.as_bytes()).success();
        assert!(output.contains(subject.prompt));
    }
}
