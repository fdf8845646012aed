//! `--maze` and `snake mazes`.

use std::fs;

use parlor::testing::Program;
use serde_json::json;

use crate::{assert_has, program};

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
        (MAZE.replace("#\n", "#\n\n").into(), &["line 3", "empty line"]),
        (MAZE.replace("......", ". . . . . .").into(), &["line 1", "line up with line 3"]),
        (format!("{MAZE}{}", "\n".repeat(1 << 20)).into(), &["1 MiB"]),
        ("####\n...>\n####\n....".into(), &["line 2", "no room ahead"]),
        (format!("{MAZE}{}", ".".repeat(101)).into(), &["line 5", "101 wide", "4 to 100"]),
        (MAZE.replace("##", "#\x1b").into(), &["line 4, column 2", "\\u{1b}"]),
        (b"\xff\xfe#\0".into(), &["line 1", "UTF-8"]),
    ];
    for (contents, words) in cases {
        let flag = saved(&program, contents);
        for arguments in [flag.replace("--maze", "mazes"), flag] {
            program.run(&arguments, "").assert_refused(2, &[words, &["mine.txt"]].concat());
        }
    }
    program.run("--maze nowhere", "").assert_refused(2, &["nowhere", "garden, cross"]);
    assert!(program.journals().is_empty());
}

#[test]
fn a_maze_is_read_under_a_title_and_with_its_cells_and_rows_spaced_out() {
    let program = program();
    let drawn = "My maze\n\n# . . . . .\n\n. . . @ . #\n\n. . . . . .\n\n# # . . . .\n";
    let flag = saved(&program, drawn);
    assert_eq!(program.run(&flag.replace("--maze", "mazes"), "").success(), MAZE);
    assert!(program.run(&flag, "").success().replace('*', ".").starts_with("#.....\nOOOX.#\n"));
}

#[test]
fn the_snake_starts_as_long_as_there_is_room_for_and_an_at_sign_picks_its_heading() {
    let program = program();
    let start = |row: &str, flags: &str| {
        let flag = saved(&program, format!("#######\n{row}\n#.....#\n#.....#\n#######\n"));
        program.run(&format!("{flag} {flags} --json"), "")
    };
    let cases = [
        ("#.>...#", "", "right", 2),
        ("#>....#", "", "right", 1),
        (".>.....", "--wrap", "right", 4),
        ("#...@.#", "", "right", 4),
        ("#.@...#", "", "left", 4),
        ("#@....#", "", "right", 1),
        ("#@....#", "--length 5", "left", 5),
    ];
    for (row, flags, heading, length) in cases {
        let view = &start(row, flags).json_lines()[1]["view"];
        assert_eq!(view["heading"], heading, "{row}");
        assert_eq!(view["snake"].as_array().unwrap().len(), length, "{row}");
    }
    start("#.>...#", "--length 4").assert_refused(2, &["line 2", "no room behind", "--length 2"]);
}

#[test]
fn a_maze_that_needs_its_edges_joined_is_shown_and_played_only_so() {
    let program = program();
    let flag = saved(&program, "######\n...>..\n######\n######\n");
    for arguments in [flag.replace("--maze", "mazes"), flag] {
        program.run(&arguments, "").assert_refused(2, &["line 2", "no room ahead"]);
        program.run(&format!("{arguments} --wrap"), "").success();
    }
}

#[test]
fn a_goal_that_the_food_may_not_last_to_is_refused() {
    let program = program();
    for rooms in [".>..#....\n....#....\n", ".>.......\n....#....\n"] {
        let flags = saved(&program, format!("#########\n{rooms}#########\n")) + " --length 2";
        for command in ["auto", "--json", ""] {
            let refused = program.run(&format!("{command} {flags} --goal 16"), "");
            refused.assert_refused(2, &["--goal 16", "at most 8"]);
        }
        let report = program.run(&format!("auto {flags} --goal 8 --seed 1 --json"), "").json();
        assert_eq!(report["wins"] == 1, report["shortest"] == 8);
    }
}

/// Its maze has two sealed rooms and a U+202E in its name, and its result says `"won":true`.
const SHORT_OF_GOAL: &str = include_str!("../journals/v1-short-of-goal.jsonl");

#[test]
fn a_stored_round_that_ended_short_of_its_goal_opens_and_is_no_win() {
    let program = program();
    fs::create_dir(program.home().join("snake")).unwrap();
    fs::write(program.home().join("snake/old.jsonl"), SHORT_OF_GOAL).unwrap();
    let stats = program.run("stats --json", "").json();
    assert_eq!([&stats["rounds"], &stats["tables"][0]["wins"]], [1, 0]);
    let result = &program.run("replay --json", "").json()["rounds"][0]["result"];
    assert!(result["won"] != true && result["length"] == 8, "{result}");
    let replay = program.run("replay", "").success();
    assert_has(&replay, &["short of the goal.\nLength: 8", "maze rooms.txt ["]);
    assert_has(&program.run("stats", "").success(), &["maze rooms.txt ["]);
}

#[cfg(unix)]
#[test]
fn no_control_or_direction_character_in_a_file_name_is_printed() {
    const HIDDEN: &str = "\u{202e}\u{2066}\u{200f}\u{61c}\u{2028}\x1b\u{9b}\x07";
    let program = program();
    let path = program.home().join(format!("미로{HIDDEN}.txt"));
    let file = format!("\"{}\"", path.display());
    let missing = program.run(&format!("--maze {file}"), "").err;
    fs::write(&path, MAZE).unwrap();
    program.run(&format!("--maze {file}"), "88\n").success();
    let commands = [
        "stats",
        "stats --json",
        "replay",
        &format!("auto --maze {file} --goal 5"),
        &format!("mazes {file} --json"),
    ];
    let outputs = commands.map(|command| program.run(command, "").success());
    for output in outputs.into_iter().chain([missing]) {
        assert_has(&output, &["미로.txt"]);
        assert!(!output.contains(|letter| HIDDEN.contains(letter)), "{output}");
    }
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
