//! `blackjack casino` on a terminal.

use parlor::testing::Pty;

use crate::program;

/// Waits for all of `parts`, since a picture may arrive in pieces.
fn assert_shows(terminal: &mut Pty, parts: &[&str]) {
    terminal.wait_until(&parts.join(", "), |terminal| {
        let screen = terminal.screen();
        parts.iter().all(|part| screen.contains(part))
    });
}

#[test]
fn enter_deals_again_at_the_last_bet_on_the_same_felt() {
    let program = program();
    let mut terminal = program.terminal("casino --deck \"As 9d 7h Kc 5s 6s 4s 7s\"");
    terminal.expect_prompt("Your bet?");
    terminal.press("25\r");
    terminal.expect_prompt("2. Double");
    assert_shows(&mut terminal, &["You: 8 or 18", "Your chips 975", "308 cards"]);
    assert!(!terminal.screen().contains('♣'));
    terminal.press("s\r");
    terminal.expect_prompt("Enter deals again at 25");
    assert_shows(&mut terminal, &["K♣", "Lost 25", "You lose 25.", "0 won, 1 lost (-25)"]);
    terminal.press("hint\r");
    terminal.expect("Running count");
    terminal.press("\r");
    terminal.expect("You: 9");
    assert_shows(&mut terminal, &["Bet 25", "Your chips 950", "Round 2"]);
    assert!(!terminal.screen().contains("Lost"));
}

#[test]
fn even_money_is_drawn_as_one_win() {
    let program = program();
    let mut terminal = program.terminal("casino --bet 10 --deck \"K A A K\"");
    terminal.expect_prompt("even money?");
    terminal.press("y\r");
    terminal.expect("Even money +10");
    assert!(!terminal.screen().contains("Insurance"));
}

#[test]
fn four_hands_and_a_hint_stay_in_sight_in_any_window() {
    let program = program();
    let deck = "8s 6s 8h Ts 8d 8c 3s Td 2s 9s Th 2h";
    let mut terminal = program.terminal(&format!("casino --quick --bet 5 --deck \"{deck}\""));
    terminal.expect_prompt("0. Stay");
    terminal.press("333220");
    terminal.expect("> Hand 4: 10");
    for (columns, rows) in [(44, 24), (132, 43), (80, 24)] {
        terminal.resize(columns, rows);
        terminal.press("hint\r");
        terminal.wait_until("the table laid out anew", |terminal| {
            let screen = terminal.screen();
            let rail = screen.lines().next().map(|line| line.trim_end().chars().count());
            rail == Some(usize::from(columns) - 1) && screen.contains("favourite")
        });
        let parts =
            ["Round 1", "Dealer", "Hand 1: 21", "Hand 2: 19", "Hand 3: 18", "Bet 10", "chips 970"];
        assert_shows(&mut terminal, &parts);
    }
}

#[test]
fn a_drill_at_a_pace_takes_its_cards_away() {
    let program = program();
    let mut terminal = program.terminal("drill --seed 1 --pace 300");
    terminal.expect("You: hard 16");
    terminal.expect_prompt("0. Stay");
    assert!(!terminal.screen().contains("hard 16"));
    terminal.press("h\r");
    terminal.expect("1/1");
}

#[test]
fn a_full_table_keeps_its_pictures_after_two_splits() {
    let deck = "8 8 T 9 5 7 K 6 8 8 9 7 T 9 6 T T 9 T A";
    let mut pty = program()
        .terminal(&format!("casino --players 7 --delay 0 --bet 10 --no-save --deck {deck}"));
    pty.expect_prompt("Press 1. Hit");
    let screen = pty.screen();
    assert!(screen.contains("+Computer2: 19") && screen.contains("Discards"), "{screen}");
}
