//! Careers that earlier versions stored.

use std::{fs, path::Path};

use serde_json::Value;

use super::Program;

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
