//! What the computers say.

use std::collections::BTreeSet;

use parlor::testing::{check_quiet, remarks};

use crate::BINARY;

#[test]
fn talk_changes_no_game_and_most_turns_have_none() {
    let (career, answers) = ("career --lang en --rounds 10", "1\nf\ny\n".repeat(200));
    let loud = check_quiet(BINARY, career, &answers);
    let said = remarks(&loud);
    assert!(BTreeSet::from_iter(&said).len() >= 5, "{said:?}");
    assert!(4 * said.len() < loud.matches("  turned ").count(), "{said:?}");
}

/// The leader makes a 뻑 with January, whatever else it holds.
#[cfg(unix)]
#[test]
fn talk_gives_no_card_away() {
    let heard = |rest: &str, turned: &str| {
        let open = "5피 5피 6피 6피 7피 7피 9피 9피 10피 10피  1띠 12광 12열 12띠 7열 7띠 6열 6띠";
        let flags = "--lang en --seed 1 --delay 0 --seats easy,human";
        let program = crate::program();
        let mut pty = program.terminal(&format!("{flags} --deck \"1피 {rest} {open} {turned}\""));
        pty.expect_prompt("Your card (1-9, 0) :");
        remarks(&pty.screen()).join("\n")
    };
    let [best, worst] =
        ["3광 8광 11광 11쌍 2열 4열 8열 2띠 3띠", "2피 2피 3피 3피 4피 4피 8피 8피 11피"]
            .map(|rest| ["1광", "1피"].map(|turned| heard(rest, turned)));
    assert_eq!(best, worst);
    assert!(best.iter().any(|said| !said.is_empty()));
}
