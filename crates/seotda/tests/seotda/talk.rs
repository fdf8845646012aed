//! What the computers say.

use std::{collections::BTreeSet, fs};

use crate::program;

fn remarks(text: &str) -> Vec<&str> {
    text.lines().filter(|line| line.contains(": \"")).collect()
}

#[test]
fn talk_changes_no_game_and_stops_when_told() {
    let play = |flags: &str| {
        let (program, answers) = (program(), "half\ncall\ncheck\n".repeat(200));
        let text = program.run(&format!("career --lang en --rounds 30 {flags}"), answers).success();
        let journals = program.journals().into_iter().map(|path| fs::read_to_string(path).unwrap());
        // A header has the time of day.
        (text, Vec::from_iter(journals.map(|it| it.split_once('\n').unwrap().1.to_owned())))
    };
    let ((loud, moves), (quiet, same_moves)) = (play(""), play("--quiet"));
    assert_eq!(moves, same_moves);
    let said = remarks(&loud);
    assert!(loud.lines().filter(|line| !said.contains(line)).eq(quiet.lines()));
    assert!(BTreeSet::from_iter(&said).len() >= 10, "{said:?}");
    assert!(4 * said.len() < loud.matches("(pot ").count(), "most turns have no line");
    for round in loud.split("Round ").map(remarks) {
        assert_eq!(BTreeSet::from_iter(&round).len(), round.len(), "{round:?}");
    }
    let lines = play("--json").0;
    assert!(said.iter().all(|line| !lines.contains(line.split('"').nth(1).unwrap())));
}

/// `random` bets alike whatever it holds, so only talk could tell its best hands from its worst.
#[cfg(unix)]
#[test]
fn talk_gives_no_card_away() {
    let heard = |seed: u64, deck: &str| {
        let program = program();
        let flags = format!("--lang en --seed {seed} --seats random,random,random,human");
        let mut pty = program.terminal(&format!("{flags} --deck {deck}"));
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
