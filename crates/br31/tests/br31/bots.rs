//! Bots that misbehave. What they do to one game, they do to all.

use std::{fs, path::Path, process::Command, thread, time::Duration};

use parlor::testing::{Finished, Program};
use serde_json::Value;

use crate::program;

/// Runs `arguments` with a shell script for its bot. The script's child notes its own number.
fn with_bot(program: &Program, arguments: &str, script: &str) -> Finished {
    let path = program.home().join("bot.sh");
    fs::write(&path, format!("sleep 600 & echo $! >> \"$PARLOR_HOME/pids\"\n{script}")).unwrap();
    let mut command = program.command(&format!("{arguments} --lang en"));
    Finished::of(command.arg("--bot").arg(format!("sh '{}'", path.display())), b"")
}

fn assert_none_left(home: &Path) {
    let is_alive = |pid: &str| {
        let state = Command::new("ps").args(["-o", "stat=", "-p", pid]).output().unwrap().stdout;
        state.trim_ascii().first().is_some_and(|&state| state != b'Z')
    };
    let pids = fs::read_to_string(home.join("pids")).unwrap();
    let all_gone = (0..500).any(|_| {
        thread::sleep(Duration::from_millis(10));
        !pids.lines().any(is_alive)
    });
    assert!(all_gone, "{pids}");
}

#[test]
fn a_bad_bot_gets_a_clear_error_and_leaves_no_process() {
    let faults = [
        ("wait", "--bot-timeout 0.5", "silent for 0.5 s"),
        ("exit 3", "", "exited without answering (exit status: 3)"),
        ("echo Hello there; yes 1", "", "printed 'Hello there', which is not a legal answer"),
        ("yes hint", "", "printed 'hint'"),
        ("yes | tr -d '\\n'", "", "over 4,096 bytes"),
        ("printf '\\033[2J\\n' >&2; yes \"$(printf '\\033[2J')\"", "", "printed '[2J'"),
    ];
    thread::scope(|scope| {
        for ((script, flags, cause), command) in
            faults.into_iter().flat_map(|fault| [(fault, ""), (fault, "arena")])
        {
            scope.spawn(move || {
                let program = program();
                let run =
                    with_bot(&program, &format!("{command} --seats bot,easy {flags}"), script);
                run.assert_refused(1, &["bot.sh", cause]);
                assert!(!run.err.contains('\x1b'));
                assert_none_left(program.home());
            });
        }
    });
}

#[test]
fn a_bot_is_told_its_seat_the_events_and_the_results() {
    let program = program();
    let script = "while read -r line; do echo \"$line\" >> \"$PARLOR_HOME/heard\"
        case $line in *'\"ask\"'*) echo 1;; esac; done";
    with_bot(&program, "--seats hard,bot --target 3 --rounds 2", script).success();
    assert_none_left(program.home());
    let heard = fs::read_to_string(program.home().join("heard")).unwrap();
    let kind = |line: Value| line["event"].as_str().or(line["type"].as_str()).unwrap().to_owned();
    let kinds = Vec::from_iter(heard.lines().map(|line| kind(line.parse().unwrap()))).join(" ");
    assert!(kinds.starts_with("seated count ask count result seated ask"), "{kinds}");
    assert!(heard.starts_with(r#"{"type":"event","event":"seated","seat":1}"#));
    assert_eq!(program.run("stats --json", "").json()["practice_rounds"], 2);

    assert!(!fs::read_to_string(&program.journals()[0]).unwrap().contains("bot.sh"));
    program.run("--resume --rounds 1 --lang en", "").assert_refused(2, &["--bot"]);
    with_bot(&program, "--resume --rounds 1", script).success();
}
