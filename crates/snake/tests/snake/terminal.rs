//! Turns, replays and the autopilot on a pseudo-terminal.

use parlor::testing::Pty;

use crate::{
    live::{leave, moves},
    program,
};

#[test]
fn cells_are_square_and_the_fatal_move_can_be_undone() {
    let program = program();
    let mut pty = program.terminal("--seed 29");
    pty.expect_prompt("Skip Turn) :");
    assert!(pty.screen().contains(". . O>O O X>. . . .") && pty.screen().contains("Length 4/100"));
    for (round, undo) in ["undo\r", "y\r"].into_iter().enumerate() {
        pty.press("66666\r");
        pty.expect_prompt("Undo the last move?");
        assert!(pty.screen().contains("GameOver\nLength: 4, moves: 5"), "{round}");
        pty.press(undo);
        pty.expect_prompt("Skip Turn");
    }
    leave(&mut pty, "888888\r\r");
    assert!(pty.screen().contains("Length: 4, moves: 10"));

    let mut film = program.terminal("replay");
    assert_eq!(film.finish(), 0);
    assert_eq!(film.screen().matches("Length 4/100").count(), 1, "{}", film.screen());
    assert!(film.screen().contains("Moves 10 (up)\nGameOver"));
}

#[test]
fn an_arrow_moves_at_once_and_an_enter_after_it_is_no_second_move() {
    for (flags, keys) in [("", "\x1b[A\r"), ("", "\x1bOA"), ("", "k\r"), ("--quick", "8")] {
        let program = program();
        let mut pty = program.terminal(&format!("--seed 29 --size 4 {flags}"));
        for moves in 1..=2 {
            pty.expect_prompt("Skip Turn) :");
            pty.press(keys);
            pty.expect(&format!("Moves {moves}"));
        }
        leave(&mut pty, "q\r");
        assert_eq!(moves(&program), ["up", "up"], "{keys:?}");
    }
}

#[test]
fn a_board_fits_the_window_or_is_shown_around_the_head() {
    for (flags, texts) in [
        ("--size fit", ["Skip Turn", "Length 4/720", "Type ? for help"]),
        ("--size fit --live", ["q quit", "Length 4/741", "Paused: press Space"]),
        ("--live", ["q quit", "Length 4/280", "Paused: press Space"]),
        ("--size 100 --seed 1", ["Skip Turn", "OOOX", "head 51,51 food "]),
    ] {
        let shows_all = |pty: &Pty| texts.iter().all(|text| pty.screen().contains(text));
        program().terminal(flags).wait_until(flags, shows_all);
    }
}

#[test]
fn one_game_of_the_autopilot_is_shown_and_can_be_hurried_or_left() {
    let program = program();
    let mut pty = program.terminal("auto --size 8 --seed 1");
    pty.expect("moves a second");
    leave(&mut pty, "++++++++");
    let moves =
        program.run("auto --size 8 --seed 1 --json", "").json()["mean_moves"].as_f64().unwrap();
    assert!(pty.screen().contains(&format!("beat the game!\nLength: 64, moves: {moves}")));

    for (key, code) in [("q", 0), ("\x03", 130)] {
        let mut pty = program.terminal("auto --size 100");
        pty.expect("moves a second");
        assert!(!pty.screen().contains("only the middle"));
        pty.press(key);
        assert_eq!(pty.finish(), code);
    }
}

/// Other systems may have no terminfo entries for these terminals.
#[cfg(target_os = "linux")]
#[test]
fn a_terminal_gets_only_the_colours_that_it_has() {
    let colours = |term: &str| {
        let program = program();
        let mut pty = program.in_shell(&format!(r#"TERM={term} "$@""#), "--seed 1");
        pty.expect_prompt("Skip Turn");
        let output = String::from_utf8_lossy(pty.bytes());
        (!pty.screen().contains("OOOX"), output.contains("8;5;"))
    };
    let found = ["xterm-256color", "rxvt-unicode", "xterm-mono"].map(colours);
    assert_eq!(found, [(true, true), (true, false), (false, false)]);
}
