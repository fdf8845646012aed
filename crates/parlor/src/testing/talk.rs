//! What the computers say.

use std::{collections::BTreeSet, fs};

use super::Program;
use crate::{
    Ladder, Talkative,
    client::Manner,
    text::{content, width},
};

/// The fewest lines that a named manner has for a moment, in each language.
const MIN_LINES: usize = 3;
/// The most columns of a line, which leaves room for its speaker's name.
const MAX_LINE_WIDTH: usize = 52;

/// Checks that each named manner has several short lines for every one of `moments`, that no line
/// stands twice, and that each rival of the career has a manner of its own.
pub fn check_talk<G: Talkative + Ladder>(moments: &[G::Moment]) {
    let (manners, mut seen) = (content::<Manner<G>>(G::TALK), BTreeSet::new());
    for Manner { name, rival, like, lines } in &manners {
        for line in lines.values().flat_map(|lines| lines.ko.iter().chain(&lines.en)) {
            assert!(seen.insert(line) && width(line) <= MAX_LINE_WIDTH, "{line}");
        }
        let is_like = |other: &Manner<G>| like.is_some() && other.name == *like;
        assert!(name.is_some() || manners.iter().any(is_like), "{rival:?} is like no manner");
        for moment in moments.iter().filter(|_| name.is_some()) {
            let count = lines.get(moment).map_or(0, |lines| lines.ko.len().min(lines.en.len()));
            assert!(count >= MIN_LINES, "{name:?} has too few lines for {moment:?}");
        }
    }
    for rival in G::stages().into_iter().flat_map(|stage| stage.rivals) {
        let mut titles = manners.iter().filter_map(|manner| manner.rival.as_ref());
        let has_manner = titles.any(|it| (&it.ko, &it.en) == (&rival.title.ko, &rival.title.en));
        assert!(has_manner, "{} has no manner", rival.title.en);
    }
}

/// The lines of `text` in which a computer speaks.
pub fn remarks(text: &str) -> Vec<&str> {
    text.lines().filter(|line| line.contains(": \"")).collect()
}

/// Checks that `--quiet` takes the talk out of a `career` with these `answers`, and changes nothing
/// else. It gives the transcript with talk.
pub fn check_quiet(binary: &str, career: &str, answers: &str) -> String {
    let play = |flags: &str| {
        let program = Program::new(binary);
        let text = program.run(&format!("{career} {flags}"), answers).success();
        let read = |path| fs::read_to_string(path).expect("a journal");
        // A header has the time of day.
        let moves = |journal: String| String::from_iter(journal.lines().skip(1));
        (text, Vec::from_iter(program.journals().into_iter().map(read).map(moves)))
    };
    let ((loud, moves), (quiet, same_moves)) = (play(""), play("--quiet"));
    assert_eq!(moves, same_moves);
    let said = remarks(&loud);
    assert!(loud.lines().filter(|line| !said.contains(line)).eq(quiet.lines()));
    loud
}
