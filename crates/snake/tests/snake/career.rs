//! `snake career`.

use std::path::Path;

use parlor::testing::Program;
use serde_json::{Value, json};

#[cfg(unix)]
use crate::live::leave;
use crate::{autopilot::follow_hints, program};

/// Moves enough for a meal or two.
const KILLED_AFTER: usize = 30;

/// A career has no hints, so this follows those of an ordinary game with the same maze and seed.
fn winning_moves(journal: &Path) -> Vec<String> {
    let journal = std::fs::read_to_string(journal).unwrap();
    let header: Value = serde_json::from_str(journal.lines().next().unwrap()).unwrap();
    let (options, seed) = (&header["options"], &header["seed"]);
    let (maze, goal) = (&options["maze"]["name"], &options["goal"]);
    let wrap = if options["wrap"] == true { "--wrap" } else { "" };
    follow_hints(&format!("--maze {maze} --goal {goal} --seed {seed} {wrap}"), usize::MAX)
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
        let mut game = program.bot("career");
        game.next_ask();
        let journal = program.journals().into_iter().find(|path| !earlier.contains(path)).unwrap();
        let moves = winning_moves(&journal);
        let (first, rest) = moves.split_at(KILLED_AFTER);
        for way in first {
            game.answer(way);
            game.next_ask();
        }
        program.run("career", "").assert_refused(1, &["in use"]);
        drop(game);
        assert_eq!(status(&program), standing(stage, false));
        let lines = String::from_iter(rest.chunks(50).map(|line| line.join(" ") + "\n"));
        let output = program.run("career --rounds 1", lines).success();
        let cleared = format!("moves: {}\nStage {stage} is cleared!", moves.len());
        assert!(output.contains(&cleared), "{output}");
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
    leave(&mut pty, "q");
    assert!(pty.screen().contains("snake career"));
    assert!(program.run("career", "").success().contains("Length 4/12  Moves 0"));
}

#[cfg(unix)]
#[test]
fn resizing_the_window_at_the_questions_after_a_live_stage_does_not_end_the_career() {
    let program = program();
    program.run("career", "").success();
    let mut moves = winning_moves(&program.journals()[0]);
    let last = moves.pop().unwrap();
    program.run("career", moves.join("\n")).success();

    let mut pty = program.terminal("career");
    pty.expect_prompt("Enter to play");
    pty.press("\r");
    pty.expect("Paused: press Space");
    pty.press(
        &last.replace("up", "8").replace("down", "2").replace("left", "4").replace("right", "6"),
    );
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
    leave(&mut pty, "q");
}

#[test]
fn careers_of_every_format_go_on_where_they_were_left() {
    parlor::testing::check_stored_careers(crate::BINARY, "tests/careers");
}
