//! `--live` on a pseudo-terminal. Keys go in ahead of the clock, so no check depends on timing.

use parlor::testing::{Program, Pty};

use crate::program;

const PAUSED: &str = "Paused: press Space";
/// A board on which the snake can run for ever.
const ENDLESS: &str = "--wrap --length 1 --seed 29 --speed 60";

fn start(program: &Program, flags: &str) -> Pty {
    let mut pty = program.terminal(&format!("--live --size 10 {flags}"));
    pty.expect(PAUSED);
    pty.expect("q quit");
    pty
}

/// Presses `keys`, which must end the program well.
#[track_caller]
pub fn leave(pty: &mut Pty, keys: &str) {
    pty.press(keys);
    assert_eq!(pty.finish(), 0);
}

/// The moves of the latest sitting's first round.
pub fn moves(program: &Program) -> Vec<String> {
    let replay = program.run("replay --json", "").json();
    let actions = replay["rounds"][0]["actions"].as_array().unwrap();
    actions.iter().filter_map(|action| action["move"].as_str().map(String::from)).collect()
}

fn run_for_a_while(pty: &mut Pty) {
    pty.press(" ");
    pty.wait_until("ten moves", |pty| {
        let screen = pty.screen();
        screen.split("Moves ").nth(1).and_then(|rest| rest.split_whitespace().next()?.parse().ok())
            >= Some(10)
    });
}

#[test]
fn two_quick_turns_make_a_u_turn_and_the_game_is_recorded() {
    let program = program();
    let mut pty = start(&program, "--seed 29 --speed 8 --rounds 1");
    assert!(pty.screen().contains("Moves 0") && pty.screen().contains(" █████ :"));
    leave(&mut pty, "\x1b[A\x1b[D");
    assert!(pty.screen().contains("GameOver\nLength: 4, moves: 7"), "{}", pty.screen());
    assert_eq!(moves(&program)[..3], ["up", "left", "left"]);
    assert!(program.run("stats", "").success().contains("10x10, live at speed 8"));
}

#[test]
fn an_arrow_that_arrives_in_pieces_steers_and_escape_alone_quits() {
    for rest in ["[A", "OA", "[1;5A"] {
        let program = program();
        let mut pty = start(&program, "--seed 29 --speed 60");
        pty.press("\x1b");
        std::thread::sleep(std::time::Duration::from_millis(20));
        pty.press(rest);
        pty.expect("GameOver");
        leave(&mut pty, "\x1b");
        assert_eq!(moves(&program), ["up"; 6]);
    }
}

#[test]
fn ctrl_z_gives_the_terminal_back_and_fg_comes_back_paused() {
    let (program, script) = (program(), r#""$@"; echo in the shell; read line; fg"#);
    let mut pty = program.in_shell(script, &format!("--live {ENDLESS}"));
    pty.expect(PAUSED);
    run_for_a_while(&mut pty);
    pty.press("\x1a");
    pty.expect("in the shell");
    assert!(!pty.screen().contains("Length"));
    pty.press("\r");
    pty.expect(PAUSED);
    assert!(pty.screen().contains(" :") && pty.screen().contains("Length"));
    leave(&mut pty, "q");
}

#[test]
fn ctrl_z_with_no_shell_plays_on() {
    let program = program();
    let mut pty = start(&program, ENDLESS);
    pty.press("\x1a");
    run_for_a_while(&mut pty);
}

#[test]
fn a_paused_game_is_saved_and_resumes_paused_but_only_on_a_terminal() {
    let program = program();
    let mut pty = start(&program, ENDLESS);
    run_for_a_while(&mut pty);
    pty.press(" ");
    pty.expect(PAUSED);
    let (picture, made) = (pty.screen(), moves(&program));
    pty.press("?");
    pty.expect("You speed up as you grow");
    leave(&mut pty, " q");
    assert!(pty.screen().contains("snake --resume"));

    for arguments in ["--resume", "--resume --json"] {
        program.run(arguments, "").assert_refused(2, &["terminal"]);
    }
    let mut resumed = program.terminal("--resume");
    resumed.expect("q quit");
    let words = |screen: &str| Vec::from_iter(screen.split_whitespace().map(String::from));
    assert_eq!((words(&resumed.screen()), moves(&program)), (words(&picture), made));
}

#[test]
fn a_move_redraws_only_what_changed() {
    let program = program();
    let mut pty = start(&program, &format!("{ENDLESS} --size 38x18"));
    let first_picture = pty.bytes().len();
    run_for_a_while(&mut pty);
    pty.press(" ");
    pty.expect(PAUSED);
    let since = String::from_utf8_lossy(&pty.bytes()[first_picture..]);
    assert!(!since.contains("\x1b[2J") && since.len() / moves(&program).len() < 300);
}

#[test]
fn a_window_that_gets_too_small_pauses_the_game() {
    let program = program();
    let mut pty = start(&program, ENDLESS);
    run_for_a_while(&mut pty);
    pty.resize(60, 9);
    pty.expect("needs 12 columns and 15 rows");
    let made = moves(&program);
    pty.resize(40, 24);
    pty.expect(PAUSED);
    pty.expect("? help  q quit");
    assert_eq!(moves(&program), made);
}

#[test]
fn a_board_larger_than_the_window_waits_for_room() {
    let program = program();
    let mut pty = program.terminal("--live --size 100");
    pty.expect("start with --size 78x19");
    pty.resize(110, 105);
    pty.expect(PAUSED);
    assert!(pty.screen().contains("OOOX") && moves(&program).is_empty());
}

#[test]
fn r_restarts_in_mid_round_and_after_it_and_the_best_length_is_shown() {
    let program = program();
    let mut pty = start(&program, "--speed 60");
    pty.press("w");
    pty.expect("GameOver");
    pty.expect("Best ");
    pty.press("r");
    pty.expect(PAUSED);
    leave(&mut pty, "q");
    start(&program, "--speed 60").expect("Best ");

    let mut pty = start(&program, ENDLESS);
    run_for_a_while(&mut pty);
    pty.press("r");
    pty.expect("Moves 0");
    assert_eq!(program.run("stats --json", "").json()["rounds"], 1);
}

#[test]
fn in_a_duel_a_held_key_does_not_swallow_the_other_players() {
    for keys in ["s".repeat(40) + "\x1b[A", "\x1b[A".repeat(40) + "s"] {
        let program = program();
        let mut pty = start(&program, "--seats human,human --seed 1 --speed 2 --size 4 --length 2");
        pty.press(&keys);
        pty.wait_until("a move", |_| !moves(&program).is_empty());
        assert_eq!(moves(&program)[..2], ["down", "up"]);
    }
}

#[test]
fn against_a_level_any_keys_steer_and_rounds_go_on_with_a_tally() {
    let program = program();
    let mut pty = start(&program, "--seats hard,human --seed 1 --speed 60");
    for (keys, tally) in [("s", "Computer [1 - 0] You"), ("r\x1b[B", "Computer [2 - 0] You")] {
        pty.press(keys);
        pty.expect(tally);
        assert!(pty.screen().contains("Computer won! You ran into a wall."));
    }
}

#[test]
fn every_ending_restores_the_terminal() {
    let program = program();
    for (keys, code) in [("q", 0), ("\x04", 0), ("\x03", 130), ("", 143)] {
        let mut pty = start(&program, ENDLESS);
        run_for_a_while(&mut pty);
        match keys {
            "" => pty.terminate(),
            keys => pty.press(keys),
        }
        assert_eq!(pty.finish(), code);
    }
}
