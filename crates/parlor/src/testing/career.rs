//! A career's content, and careers that earlier versions stored.

use std::{collections::BTreeSet, fs, path::Path};

use serde_json::Value;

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

/// Goes on with each `.jsonl` journal in `folder`, which a career left in mid-round. The `.json`
/// file beside it has the `status` and the `ask` that the version which stored it gave.
pub fn check_stored_careers(binary: &str, folder: impl AsRef<Path>) {
    let entries = fs::read_dir(folder).expect("a folder of careers").flatten();
    let mut paths = Vec::from_iter(entries.map(|entry| entry.path()));
    paths.retain(|path| path.extension().is_some_and(|extension| extension == "jsonl"));
    assert!(!paths.is_empty(), "there are no careers");
    for path in paths {
        let expected = fs::read(path.with_extension("json")).expect("what it gave");
        let expected: Value = serde_json::from_slice(&expected).expect("JSON");
        let program = Program::new(binary);
        let home = program.home().join(program.name());
        fs::create_dir(&home).expect("a new folder");
        fs::copy(&path, home.join(path.file_name().expect("a file"))).expect("a copy");
        let status = program.run("career --status --json", "").json();
        assert!(has_all_of(&status, &expected["status"]), "{path:?}: {status}");
        let mut bot = program.bot("career");
        let mut ask = bot.next_ask();
        assert!(
            ask.as_ref().is_some_and(|it| has_all_of(it, &expected["ask"])),
            "{path:?}: {ask:?}"
        );
        while let Some(asked) = ask {
            bot.answer(asked["legal"][0].as_str().expect("a move"));
            ask = bot.next_ask();
        }
        assert_eq!(bot.lines_of("result").len(), 1, "{path:?}");
    }
}

/// Whether `now` is `then`, but for fields that have been added.
fn has_all_of(now: &Value, then: &Value) -> bool {
    match (now, then) {
        (_, Value::Object(then)) => then.iter().all(|(key, it)| has_all_of(&now[key], it)),
        (Value::Array(now), Value::Array(then)) => {
            now.len() == then.len() && now.iter().zip(then).all(|(now, then)| has_all_of(now, then))
        }
        _ => now == then,
    }
}
