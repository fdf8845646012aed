//! `snake career`.

use std::{
    io::{BufRead, BufReader, Write},
    process::{Child, ChildStdout},
};

use parlor::testing::Program;
use serde_json::{Value, json};

use crate::program;

/// A game in turns, answered a line at a time. Dropping it kills the game.
struct Turns {
    child: Child,
    output: BufReader<ChildStdout>,
}

impl Turns {
    fn start(program: &Program, arguments: &str) -> Self {
        let mut child = program.command(arguments).spawn().unwrap();
        let mut game = Self { output: BufReader::new(child.stdout.take().unwrap()), child };
        game.read().expect("a first question");
        game
    }

    /// All that is said before the next question, if another comes.
    fn read(&mut self) -> Option<String> {
        let mut said = String::new();
        while !said.ends_with("Where you want to Move ?\n") {
            if self.output.read_line(&mut said).unwrap() == 0 {
                return None;
            }
        }
        Some(said)
    }

    fn answer(&mut self, line: &str) -> Option<String> {
        writeln!(self.child.stdin.as_ref().unwrap(), "{line}").unwrap();
        self.read()
    }
}

impl Drop for Turns {
    fn drop(&mut self) {
        let _ = self.child.kill().and_then(|()| self.child.wait());
    }
}

/// A career has no hints, so this follows those of an ordinary game with the same maze and seed.
fn winning_keys(journal: &str) -> String {
    let header: Value = serde_json::from_str(journal.lines().next().unwrap()).unwrap();
    let (options, seed) = (&header["options"], &header["seed"]);
    let (maze, goal) = (&options["maze"]["name"], &options["goal"]);
    let wrap = if options["wrap"] == true { "--wrap" } else { "" };
    let (program, mut all) = (program(), String::new());
    let flags = format!("--no-save --maze {maze} --goal {goal} --seed {seed} {wrap}");
    let mut game = Turns::start(&program, &flags);
    loop {
        let said = game.answer("hint").unwrap();
        let hint = said.lines().find_map(|line| line.strip_prefix("Hint: ")).unwrap();
        let first_key = || &hint[hint.find('(').unwrap() + 1..][..1];
        let keys = hint.split_once(": ").map_or_else(first_key, |(_, keys)| keys.trim_matches('.'));
        all += keys;
        if game.answer(keys).is_none() {
            return all;
        }
    }
}

fn status(program: &Program) -> Value {
    program.run("career --status --json", "").json()
}

#[test]
fn the_ladder_is_climbed_to_the_top_with_a_kill_in_each_stage() {
    let program = program();
    let standing = |stage: usize, finished: bool| json!({ "stage": stage, "stages": 10, "purse": null, "finished": finished });
    for stage in 1..=10 {
        let earlier = program.journals();
        let mut game = Turns::start(&program, "career");
        let journal = program.journals().into_iter().find(|path| !earlier.contains(path)).unwrap();
        let keys = winning_keys(&std::fs::read_to_string(journal).unwrap());
        let (first, rest) = keys.split_at(keys.len() / 2);
        game.answer(first).unwrap();
        program.run("career", "").assert_refused(1, &["in use"]);
        drop(game);
        assert_eq!(status(&program), standing(stage, false));
        let output = program.run("career --rounds 1", format!("{rest}\n")).success();
        assert!(
            output.contains(&format!("moves: {}\nStage {stage} is cleared!", keys.len())),
            "{output}"
        );
    }
    assert_eq!(status(&program), standing(10, true));
    assert!(program.run("stats", "").success().contains("longest snake"));
}

#[test]
fn in_turns_a_crash_repeats_the_stage_and_there_is_no_help() {
    let program = program();
    let output = program.run("career", "hint\n8\nundo\n6666666666666\n").success();
    assert_eq!(output.matches("no hints and no undo").count(), 2, "{output}");
    assert!(output.contains("moves: 13\n\nThe stage starts again.\n"), "{output}");
    assert_eq!(output.matches("Length 4/12  Moves 0").count(), 2);
    assert_eq!(status(&program)["stage"], 1);
}

#[cfg(unix)]
#[test]
fn a_stage_is_live_on_a_terminal_and_goes_on_from_the_same_position_in_turns() {
    let program = program();
    program.run("career", "66\n").success();
    let mut pty = program.terminal("career");
    pty.expect_prompt("Enter to play");
    pty.press("\r");
    pty.expect("Paused: press Space");
    pty.expect("Moves 2");
    pty.press("rw");
    pty.expect("GameOver");
    pty.expect("Moves 8");
    pty.press("r");
    pty.expect("Moves 0");
    pty.press("q");
    assert_eq!(pty.finish(), 0);
    assert!(pty.screen().contains("snake career"));
    assert!(program.run("career", "").success().contains("Length 4/12  Moves 0"));
}

#[cfg(unix)]
#[test]
fn resizing_the_window_at_the_questions_after_a_live_stage_does_not_end_the_career() {
    let program = program();
    let mut game = Turns::start(&program, "career");
    let keys = winning_keys(&std::fs::read_to_string(&program.journals()[0]).unwrap());
    let (most, last) = keys.split_at(keys.len() - 1);
    game.answer(most).unwrap();
    drop(game);

    let mut pty = program.terminal("career");
    pty.expect_prompt("Enter to play");
    pty.press("\r");
    pty.expect("Paused: press Space");
    pty.press(last);
    for (prompt, columns) in [("Go on?", 90), ("Enter to play", 100)] {
        pty.expect_prompt(prompt);
        // The signal has to come while the prompt waits for a key, and nothing shows when that is.
        let settle = || std::thread::sleep(std::time::Duration::from_millis(100));
        settle();
        pty.resize(columns, 30);
        settle();
        pty.press("\r");
    }
    pty.expect("Length 4/16");
    pty.press("q");
    assert_eq!(pty.finish(), 0);
}
