//! The original flow, the faults of the original that must not come back, and the flags.

use serde_json::json;

use crate::{assert_has, program};

const QUESTION: &str =
    "Where you want to Move ?\n(4: left | 6 : right | 8 : Up | 2 : Down | 0 : Skip Turn) : ";

/// The first food of this seed is at [2, 1].
fn play(answers: &str) -> String {
    program().run("--seed 29", answers).success()
}

/// The boards in a transcript.
fn boards(output: &str) -> Vec<Vec<&str>> {
    let rows = output
        .lines()
        .filter(|line| line.len() == 10 && line.chars().all(|cell| ".*OX".contains(cell)));
    Vec::from_iter(rows).chunks(10).map(Vec::from).collect()
}

#[test]
fn the_original_transcript() {
    let expected = format!(
        "\
..........
..*.......
..........
..........
..........
..OOOX....
..........
..........
..........
..........

{QUESTION}8
You are moving up
..........
..*.......
..........
..........
.....X....
...OOO....
"
    );
    let output = play("8\n");
    assert!(output.starts_with(&expected), "{output}");
}

#[test]
fn zero_an_empty_line_and_the_same_way_all_go_straight_on() {
    let output = play("0\n\n6\n");
    assert_eq!(output.matches("You did nothing this turn.\n").count(), 2);
    assert!(output.contains("6\nYou are moving right\n"));
    assert_eq!(boards(&output)[3][5], ".....OOOX.");
}

#[test]
fn turning_back_does_not_kill_and_the_message_names_the_true_direction() {
    for (moves, way) in [("4", "right"), ("82", "up"), ("28", "down"), ("846", "left")] {
        let output = play(&format!("{moves}\n"));
        assert_has(&output, &[&format!("Invalid input, you are still going {way}\n")]);
        let straight_on = play(&format!("{}0\n", &moves[..moves.len() - 1]));
        assert_eq!(boards(&output)[1], boards(&straight_on)[1]);
    }
}

#[test]
fn bad_input_is_asked_again_and_a_line_with_a_bad_move_makes_none() {
    let output = play("5\nnorth\n88x4\n");
    assert_eq!((output.matches(QUESTION).count(), boards(&output).len()), (4, 1));
    assert!(!output.contains("You are moving"));
}

#[test]
fn the_bottom_wall_is_noticed_at_once_and_a_line_stops_at_death() {
    let output = play("2222222222\n8\n");
    assert!(output.ends_with("You are moving down\nGameOver\nLength: 4, moves: 5\n"), "{output}");
    assert_eq!(output.matches("You are moving").count(), 5);
}

#[test]
fn food_is_eaten_in_mid_line_and_the_body_ends_the_game() {
    assert!(play("8888444 268\n").ends_with("Game Ended\nLength: 6, moves: 10\n"));
}

#[test]
fn the_win_can_be_reached_and_food_never_falls_on_the_snake() {
    let laps = "waaasssdwwdssdww".repeat(20);
    let output = program().run("--seed 1 --size 4", format!("dw{laps}\n")).success();
    assert_has(&output, &["\nWait I can't believe you beat the game!\nLength: 16, moves: "]);
}

#[test]
fn undo_brings_the_food_back_and_the_next_food_is_the_same() {
    let output = play("888844\n4\nundo\n4\n");
    let boards = boards(&output);
    assert!(boards[1] == boards[3] && boards[2] == boards[4] && boards[1] != boards[2]);
    assert!(play("undo\n").contains("There is no move to undo."));
}

#[test]
fn a_resumed_game_shows_its_board_and_a_replay_every_move() {
    let program = program();
    let before = program.run("--seed 29", "8888444\n").success();
    assert_eq!(boards(&program.run("--resume", "").success()), [boards(&before)[1].clone()]);
    let replay = program.run("replay", "").success();
    assert_eq!((boards(&replay).len(), &boards(&replay)[7]), (8, &boards(&before)[1]));
    assert!(replay.contains("Length 5/100  Moves 7 (left)") && replay.contains("unfinished"));
}

#[test]
fn the_protocol_offers_fatal_moves_and_refuses_the_way_back() {
    let lines = program().run("--json --seed 29 --size 6x4", "left\nup\nup\nup\n").json_lines();
    let of = |kind: &str| Vec::from_iter(lines.iter().filter(|line| line["type"] == kind));
    let (asks, view) = (of("ask"), &of("ask")[0]["view"]);
    assert_eq!(view["snake"], json!([[3, 2], [2, 2], [1, 2], [0, 2]]));
    assert!(view["width"] == 6 && view["height"] == 4 && view["food"][1].is_u64());
    assert_eq!(asks[0]["legal"], json!(["up", "down", "right"]));
    assert_eq!(asks[3]["legal"], json!(["up", "left", "right"]));
    assert_eq!(of("error").len(), 1);
    assert!(of("result")[0]["won"] == false && of("result")[0]["moves"] == 3);
}

#[test]
fn a_lone_head_turns_back_and_goes_through_a_joined_edge() {
    let output = program().run("--seed 29 --length 1 --wrap", "444444\n").success();
    assert_eq!(boards(&output)[1][5], ".........X");
}

#[test]
fn speech_says_the_position_and_draws_nothing() {
    let program = program();
    let played = program.run("--seed 29 --speech", "rules\n8\n").success();
    assert!(played.contains("The food is 3 up and 3 left, at column 3, row 2."), "{played}");
    for command in ["replay", "mazes", "mazes cross"] {
        let said = played.clone() + &program.run(&format!("{command} --speech"), "").success();
        assert!(!["..", "##", "|", "OO"].iter().any(|drawing| said.contains(drawing)), "{said}");
    }
}

#[test]
fn bad_flags_are_refused_with_what_is_allowed() {
    let refusal = |flags: &str| program().run(flags, "");
    for size in ["3", "101", "10x3", "10x", "4x4x4", "big"] {
        refusal(&format!("--size {size}")).assert_refused(2, &["--size", size, "4 to 100"]);
    }
    refusal("--goal 4").assert_refused(2, &["--goal", "5 to 100"]);
    refusal("--maze cross --size 12").assert_refused(2, &["--maze", "--size"]);
    refusal("--length 0").assert_refused(2, &["--length", "1 to 9"]);
    refusal("auto --size 6x20 --length 6").assert_refused(2, &["--length", "1 to 5"]);
    refusal("--live --speed 0").assert_refused(2, &["--speed", "1 to 60"]);
    refusal("--speed 9").assert_refused(2, &["--live"]);
    refusal("auto --games 0").assert_refused(2, &["--games"]);
    refusal("--level easy --maze cross").assert_refused(2, &["--maze", "duel"]);
    refusal("--level easy --length 1").assert_refused(2, &["--length", "2 to 19"]);
    refusal("--level easy --goal 281").assert_refused(2, &["--goal", "5 to 280"]);
    refusal("--seats human,easy,hard").assert_refused(2, &["--seats", "2"]);
}

#[test]
fn live_play_without_a_terminal_is_refused_and_leaves_no_journal() {
    let program = program();
    program.run("--live", "").assert_refused(2, &["--live", "terminal"]);
    assert!(program.journals().is_empty());
}

#[test]
fn each_board_has_its_own_high_score() {
    let program = program();
    for flags in ["--seed 29", "--seed 29 --size 12x10", "--seed 29 --length 2"] {
        program.run(flags, "8888444 000000\n").success();
    }
    let stats = program.run("stats", "").success();
    assert_has(&stats, &["10x10 (practice)\n  high score 5", "12x10 (practice)"]);
    assert_has(&stats, &["10x10, from length 2 (practice)\n  high score 3"]);
}

#[cfg(target_os = "linux")]
#[test]
fn a_replay_of_many_rounds_holds_one_at_a_time() {
    use std::io::Read;

    let program = program();
    program.run("--seed 29 --size 100", "6".repeat(50)).success();
    let path = &program.journals()[0];
    let journal = std::fs::read_to_string(path).unwrap();
    let round = journal.split_once('\n').unwrap().1;
    let more = String::from_iter((2..=1_000).map(|nth| format!("{{\"round\":{nth}}}\n{round}")));
    std::fs::write(path, journal.clone() + &more).unwrap();

    // It cannot end while the pipe is full, and most of its 6 MB have been printed by then.
    let mut child = program.command("replay --json").spawn().unwrap();
    child.stdout.as_mut().unwrap().read_exact(&mut vec![0; 4_000_000]).unwrap();
    let status = std::fs::read_to_string(format!("/proc/{}/status", child.id())).unwrap();
    let peak = status.split("VmHWM:").nth(1).and_then(|rest| rest.split_whitespace().next());
    child.kill().and_then(|()| child.wait()).unwrap();
    assert!(peak.unwrap().parse::<u32>().unwrap() < 30_000, "{peak:?} kB");
}
