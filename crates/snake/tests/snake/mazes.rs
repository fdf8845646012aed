//! `--maze` and `snake mazes`.

use std::fs;

use parlor::testing::Program;
use serde_json::json;

use crate::program;

const MAZE: &str = "#.....\n...>.#\n......\n##....\n";

/// The flag for a file with these contents.
fn saved(program: &Program, contents: impl AsRef<[u8]>) -> String {
    let path = program.home().join("mine.txt");
    fs::write(&path, contents).unwrap();
    format!("--maze \"{}\"", path.display())
}

#[test]
fn a_maze_is_drawn_listed_in_the_view_and_fatal() {
    let program = program();
    let flag = saved(&program, format!("\u{feff}{}\r\n", MAZE.replace('\n', "\r\n")));
    let output = program.run(&format!("{flag} --seed 1"), "66\n").success();
    assert!(output.replace('*', ".").starts_with("#.....\nOOOX.#\n......\n##....\n"), "{output}");
    assert!(output.contains("GameOver\nLength: 4, moves: 2"));
    let lines = program.run(&format!("{flag} --json"), "").json_lines();
    assert_eq!(lines[1]["view"]["walls"], json!([[0, 0], [5, 1], [0, 3], [1, 3]]));
}

#[test]
fn the_journal_holds_the_maze_and_each_drawing_has_its_own_record() {
    let program = program();
    for drawing in [MAZE.to_owned(), MAZE.replace("##", "#.")] {
        program.run(&saved(&program, drawing), "88\n").success();
    }
    program.run(&saved(&program, MAZE), "").success();
    fs::remove_file(program.home().join("mine.txt")).unwrap();
    assert!(program.run("--resume", "").success().replace('*', ".").contains("\n##....\n"));
    assert_eq!(program.run("stats", "").success().matches("maze mine.txt [").count(), 2);
}

#[test]
fn a_bad_maze_is_refused_with_its_line_and_the_cause() {
    let program = program();
    let cases: [(Vec<u8>, &[&str]); _] = [
        (MAZE.replace('>', ".").into(), &["no head", "line 4"]),
        (MAZE.replace("...>", "#.>.").into(), &["line 2", "no room behind", "--length 2"]),
        ("####\n...>\n####\n....".into(), &["line 2", "no room ahead"]),
        (format!("{MAZE}{}", ".".repeat(101)).into(), &["line 5", "101 wide", "4 to 100"]),
        (MAZE.replace("##", "#\x1b").into(), &["line 4, column 2", "\\u{1b}"]),
        (b"\xff\xfe#\0".into(), &["line 1", "UTF-8"]),
    ];
    for (contents, words) in cases {
        program
            .run(&saved(&program, contents), "")
            .assert_refused(2, &[words, &["mine.txt"]].concat());
    }
    program.run("--maze nowhere", "").assert_refused(2, &["nowhere", "garden, cross"]);
    assert!(program.journals().is_empty());
}

#[test]
fn each_built_in_maze_prints_as_a_file_and_fits_a_window_of_80_by_24() {
    let program = program();
    let (listed, shown) =
        (program.run("mazes --json", "").json(), program.run("mazes", "").success());
    for maze in listed["mazes"].as_array().unwrap() {
        let name = maze["name"].as_str().unwrap().to_uppercase();
        let drawing = program.run(&format!("mazes {name}"), "").success();
        assert_eq!(json!(Vec::from_iter(drawing.lines())), maze["rows"]);
        assert!(shown.contains(&drawing));
        assert!(drawing.lines().count() <= 18 && drawing.lines().all(|row| row.len() <= 39));
    }
}
