//! What the computers say.

use std::collections::BTreeSet;

use parlor::testing::{check_quiet, remarks};

use crate::{BINARY, program};

#[test]
fn talk_changes_no_game_and_stops_when_told() {
    let (career, answers) = ("career --lang en --rounds 30", "half\ncall\ncheck\n".repeat(200));
    let loud = check_quiet(BINARY, career, &answers);
    let said = remarks(&loud);
    assert!(BTreeSet::from_iter(&said).len() >= 10, "{said:?}");
    assert!(4 * said.len() < loud.matches("(pot ").count(), "most turns have no line");
    for round in loud.split("Round ").map(remarks) {
        assert_eq!(BTreeSet::from_iter(&round).len(), round.len(), "{round:?}");
    }
    let lines = program().run(&format!("{career} --json"), answers).success();
    assert!(said.iter().all(|line| !lines.contains(line.split('"').nth(1).unwrap())));
}

/// `random` bets alike whatever it holds, so only talk could tell its best hands from its worst.
#[cfg(unix)]
#[test]
fn talk_gives_no_card_away() {
    let heard = |seed: u64, deck: &str| {
        let program = program();
        let flags = format!("--lang en --seed {seed} --seats random,random,random,human");
        let mut pty = program.hurried_terminal(&format!("{flags} --deck {deck}"));
        pty.wait_until("a question", |pty| {
            ["Your move", "again?"].iter().any(|it| pty.screen().contains(it))
        });
        remarks(&pty.screen()).join("\n")
    };
    let [best, worst] = ["1b,3b,8b,5a,1r,3r,8a", "2a,3r,4r,5a,8a,7r,6a"].map(|deck| {
        std::thread::scope(|scope| {
            let tables = [1, 2, 3, 4, 5, 6].map(|seed| scope.spawn(move || heard(seed, deck)));
            tables.map(|table| table.join().unwrap())
        })
    });
    assert_eq!(best, worst);
    assert!(best.iter().any(|said| !said.is_empty()));
}
