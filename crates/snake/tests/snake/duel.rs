//! Two snakes in turns, on the line protocol and in the arena.

use parlor::testing::check_example_bot;
use serde_json::json;

use crate::{assert_has, program};

const SHARED: &str = "--seats human,human --seed 1";

#[test]
fn the_second_seat_is_told_the_same_whatever_the_first_has_chosen() {
    for mode in ["", "--speech", "--json"] {
        let told = |first: &str| {
            let program = program();
            let played = program.run(&format!("{SHARED} {mode}"), format!("{first}\nhint\n"));
            let later = ["replay", "replay --json", "--resume"].map(|it| program.run(it, "").out);
            played.success() + &later.concat()
        };
        assert!(told("up").to_lowercase().contains("hint"));
        assert_eq!(told("up"), told("down"), "{mode}");
        assert!(mode == "--json" || told("left") == told("") && told("") == told("8"), "{mode}");
    }
}

#[test]
fn the_first_seat_is_not_shown_the_moves_that_the_second_has_typed_ahead() {
    let told = |second| program().run(SHARED, format!("6\n{second}\n")).success();
    assert_eq!(told("48"), told("42"));
}

#[test]
fn a_draw_is_told_with_its_cause() {
    for (size, moves, cause) in [
        ("8x4", "66\n84\n", "Equal snakes met head on."),
        ("7x4", "66\n84\n", "Heads that swap places both die"),
        ("6x4", "88\n22\n", "Both crashed."),
    ] {
        let output = program().run(&format!("{SHARED} --size {size} --length 3"), moves).success();
        assert_has(&output, &[&format!("A draw! {cause}")]);
    }
}

#[test]
fn the_protocol_has_both_snakes_and_the_winner() {
    let lines = program()
        .run(&format!("{SHARED} --size 6 --length 2 --json"), "up\nleft\n".repeat(3))
        .json_lines();
    let (ask, result) = (&lines[2], &lines[lines.len() - 1]);
    let view = &ask["view"];
    assert_eq!((&ask["seat"], &ask["legal"]), (&json!(1), &json!(["up", "down", "left"])));
    assert_eq!(view["snakes"], json!([[[1, 2], [0, 2]], [[4, 3], [5, 3]]]));
    assert!(view["snake"] == view["snakes"][1] && view["goal"] == 23 && view["hunger"] == 0);
    assert!(result["winner"] == 1 && result["moves"] == 3 && result["deaths"][0] == "wall");
}

#[test]
fn rounds_go_on_with_a_tally_and_count_as_wins_and_losses() {
    let program = program();
    let output =
        program.run("--level normal --names Ann --seed 1", "8\nundo\n8888\n\n88888\nn\n").success();
    assert_has(&output, &["There is no move to undo."]);
    assert_has(&output, &["Computer won! Ann ran into a wall.", "Ann [0 - 2] Computer"]);
    let stats = program.run("stats", "").success();
    assert_has(&stats, &["vs normal, 20x14 (practice)\n  0 won, 2 lost"]);
    assert!(!stats.contains("high score"), "{stats}");
    assert_eq!(program.run("replay", "").success().matches("Computer won!").count(), 2);
}

#[test]
fn a_seed_gives_the_same_arena_on_any_number_of_threads() {
    let wins = |threads: u8| {
        let flags = format!("--seats easy,normal --size 8 --games 60 --seed 1 --threads {threads}");
        program().run(&format!("arena {flags} --json"), "").json()["wins"].take()
    };
    assert_eq!(wins(1), wins(3));
}

#[test]
fn the_example_bot_plays() {
    check_example_bot(&program());
}
