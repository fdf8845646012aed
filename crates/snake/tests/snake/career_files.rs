//! What may happen to a career's journals. What it does to one game, it does to all.

use std::{fs, path::PathBuf};

use parlor::testing::Program;

use crate::program;

/// The first stage, cleared, and the second after a crash and two moves.
const SAMPLES: [&str; 2] =
    [include_str!("../journals/career-v1-1.jsonl"), include_str!("../journals/career-v1-2.jsonl")];
const WHERE_IT_WAS_LEFT: &str = "Length 4/16  Moves 2";

/// The career of the samples, and its last journal.
fn career() -> (Program, PathBuf) {
    let program = program();
    let folder = program.home().join("snake");
    fs::create_dir(&folder).unwrap();
    for (sample, n) in SAMPLES.iter().zip(1..) {
        fs::write(folder.join(format!("20260101-000000-00{n}-career-{n}.jsonl")), sample).unwrap();
    }
    let run = program.run("career", "");
    assert!(run.err.is_empty() && run.success().contains(WHERE_IT_WAS_LEFT));
    let last = program.journals().remove(1);
    (program, last)
}

#[test]
fn the_first_format_opens_whole() {
    let stats = career().0.run("stats --json", "").json();
    assert_eq!([&stats["rounds"], &stats["skipped"]], [2, 0]);
}

#[test]
fn a_stray_line_is_named_and_costs_only_what_follows_it() {
    let (program, last) = career();
    let damaged = format!("{}oops\n", SAMPLES[1]);
    fs::write(&last, &damaged).unwrap();
    let run = program.run("career", "6\n");
    assert!(run.err.contains(&format!("line {}", damaged.lines().count())), "{run:?}");
    assert!(run.success().contains(WHERE_IT_WAS_LEFT));
    assert!(program.run("career", "").success().contains("Moves 3"));
    assert_eq!(fs::read_to_string(last).unwrap(), damaged);
}

#[test]
fn a_renamed_journal_still_counts() {
    for name in ["20260101-000000-002-career-2 (1).jsonl", "mine.jsonl"] {
        let (program, last) = career();
        fs::rename(&last, last.with_file_name(name)).unwrap();
        let run = program.run("career", "");
        assert_eq!(run.err, "");
        assert!(run.success().contains(WHERE_IT_WAS_LEFT));
    }
}

#[test]
fn an_empty_or_missing_journal_is_named() {
    for is_missing in [false, true] {
        let (program, last) = career();
        if is_missing { fs::remove_file(last) } else { fs::write(last, "") }.unwrap();
        let run = program.run("career", "");
        assert!(run.err.contains("career-2.jsonl") && run.err.contains("is lost"), "{run:?}");
        assert!(run.success().contains("Length 4/16  Moves 0"));
    }
}

#[test]
fn a_journal_of_a_newer_version_is_refused() {
    for version in [r#"{"version":1,"game""#, r#"{"version":1,"sitting""#] {
        let (program, last) = career();
        fs::write(last, SAMPLES[1].replace(version, &version.replace('1', "999"))).unwrap();
        program.run("career", "").assert_refused(1, &["career-2.jsonl", "newer"]);
    }
}

#[cfg(unix)]
#[test]
fn a_career_that_cannot_be_saved_is_not_played() {
    let program = program();
    let mut full_disk = program.in_shell(r#"ulimit -f 0; "$@""#, "career --plain");
    assert_eq!(full_disk.finish(), 1);
    assert!(full_disk.screen().replace('\n', "").contains("cannot be saved"));

    let program = crate::program();
    fs::write(program.home().join("snake"), "a file where the folder should be").unwrap();
    program.run("career", "6\n").assert_refused(1, &["cannot be saved"]);
}

#[test]
fn with_no_one_to_ask_a_restart_needs_yes() {
    let (program, _) = career();
    let stage = || program.run("career --status --json", "").json()["stage"].clone();
    for flags in ["--json", ""] {
        program.run(&format!("career --restart {flags}"), "").assert_refused(2, &["--yes"]);
    }
    assert_eq!(stage(), 2);
    program.run("career --restart --yes --json", "").success();
    assert_eq!((stage(), program.journals().len()), (1.into(), 3));
}

#[test]
fn a_stage_that_is_tried_very_often_goes_on_in_new_journals_and_loses_no_round() {
    let program = program();
    program.run("career", "88888888\n".repeat(400) + "66\n").success();
    assert!(program.journals().len() > 1);
    assert_eq!(program.run("stats --json", "").json()["rounds"], 400);
    assert!(program.run("career", "").success().contains("Moves 2"));
}
