//! `config`. What it does in one game, it does in all.

use std::{fs, path::PathBuf};

use parlor::testing::Program;
use serde_json::json;

use crate::program;

const SAMPLE: &str = include_str!("../config-v1");

fn with_file(text: impl AsRef<[u8]>) -> (Program, PathBuf) {
    let program = program();
    let path = program.home().join("br31/config");
    fs::create_dir(program.home().join("br31")).and_then(|()| fs::write(&path, text)).unwrap();
    (program, path)
}

#[test]
fn the_first_format_opens_whole_and_is_what_config_writes() {
    let output = with_file(SAMPLE).0.run("", "1\n").success();
    let notice = "Playing with your remembered --level hard --target 12 --no-repeat.\n";
    assert!(output.starts_with(notice), "{output}");
    assert!(output.contains("민수, you call first"), "{output}");
    let (program, path) = with_file("");
    program.run("config --names 민수,지민 --target 12 --level hard", "").success();
    let shown = program.run("--lang en config --no-repeat", "").success();
    assert!(shown.contains("\n  --names 민수,지민\n") && program.journals().is_empty(), "{shown}");
    assert_eq!(fs::read_to_string(path).unwrap(), SAMPLE);
}

#[test]
fn a_typed_flag_wins_over_its_namesake_and_over_what_it_conflicts_with() {
    let program = with_file(SAMPLE).0;
    let output = program.run("--seats human,human --target 3", "3\n").success();
    assert!(output.contains("remembered --no-repeat."), "{output}");
    assert!(output.contains("민수 said 3. 지민 wins"), "{output}");
    let flags = &program.run("config --seats easy,human --target 9 --json", "").json()["flags"];
    let kept =
        ["--names=민수,지민", "--no-repeat", "--lang=en", "--seats=easy,human", "--target=9"];
    assert_eq!(*flags, json!(kept));
}

#[test]
fn rules_reach_only_a_new_sitting_and_nothing_reaches_json() {
    let program = with_file("").0;
    program.run("--seats human,hard --names Sam", "1\n").success();
    program.run("config --target 12 --names Ann --lang en", "").success();
    let resumed = program.run("--resume", "1\n").success();
    assert!(resumed.contains("Sam calls") && !resumed.contains("remembered"), "{resumed}");
    assert!(program.run("solve", "").success().contains(" 30"));
    assert_eq!(program.bot("").next_ask().unwrap()["view"]["target"], 31);
}

#[cfg(not(feature = "net"))]
#[test]
fn a_host_takes_the_rules_and_one_name_but_not_the_seats() {
    let refused = with_file(SAMPLE).0.run("host", "");
    refused
        .assert_refused(2, &["remembered --target 12 --no-repeat --lang en --names 민수 applied"]);
}

#[test]
fn what_cannot_be_played_or_kept_is_refused_and_changes_nothing() {
    let (program, path) = with_file(SAMPLE);
    for flags in
        ["--target 1", "--seats human", "--seed 1", "--bot ls", "--resume", "--no-save", "--sede 1"]
    {
        let name = flags.split(' ').next().unwrap();
        program.run(&format!("config {flags}"), "").assert_refused(2, &[name]);
    }
    assert_eq!(fs::read_to_string(path).unwrap(), SAMPLE);
}

#[test]
fn an_edited_file_is_read_as_meant_and_a_bad_line_costs_only_itself() {
    let text =
        "\u{feff}# Parlor config, version 1\r\n\r\n--lang en\r\n --max\r\n4\r\n--no-repeat\r\n";
    let bad = b"\xff\x1b[2J\n--target=0\n--bot=ls\n";
    let run = with_file([text.as_bytes(), bad].concat()).0.run("", "");
    assert!(run.err.matches("is left out").count() == 3 && !run.err.contains('\x1b'), "{run:?}");
    assert!(run.success().contains("remembered --max 4 --no-repeat."));
}

#[test]
fn a_newer_file_is_refused_and_one_that_the_game_did_not_make_is_left_alone() {
    let (program, _) = with_file(SAMPLE.replace("version 1", "version 2"));
    program.run("--lang en", "").assert_refused(1, &["config", "newer", "--no-config"]);
    program.run("--no-config", "").success();
    let (program, path) = with_file("--lang=en\n");
    for command in ["config --max 4", "config --reset"] {
        program.run(command, "").assert_refused(1, &["did not make"]);
    }
    assert_eq!(fs::read_to_string(path).unwrap(), "--lang=en\n");
}
