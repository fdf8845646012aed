//! Saving, resuming and the lifetime record, through the real binary.

use std::{
    fs::{self, File},
    path::Path,
    thread,
    time::{Duration, SystemTime},
};

use serde_json::Value;

use super::{Subject, any_move};
use crate::testing::{Finished, Program};

fn rounds_on_record(program: &Program) -> Value {
    program.run("stats --json", "").json()["rounds"].clone()
}

/// A journal's lines after the first, which holds the time.
fn entries(program: &Program) -> Vec<String> {
    let text = fs::read_to_string(&program.journals()[0]).expect("a journal");
    text.lines().skip(1).map(String::from).collect()
}

pub fn a_killed_game_resumes_at_its_question(subject: &Subject) {
    let (steady, killed) = (subject.program(), subject.program());
    let mut unbroken = steady.bot(&subject.playing(2, ""));
    unbroken.play_out(any_move);

    let mut bot = killed.bot(&subject.playing(2, ""));
    for ask in unbroken.lines_of("ask") {
        assert_eq!(bot.next_ask().as_ref(), Some(ask));
        drop(bot);
        bot = killed.bot("--resume");
        assert_eq!(bot.next_ask().as_ref(), Some(ask));
        bot.answer(&any_move(ask));
    }
    assert_eq!(bot.next_ask(), None);
    assert_eq!(entries(&killed), entries(&steady));

    let in_text = subject.program();
    in_text.run(&subject.playing(1, ""), subject.preamble).success();
    assert!(in_text.run("--resume --lang en", "").success().contains(subject.prompt));
    in_text.run(&subject.playing(1, "--resume"), "").success();
    in_text.run(&subject.playing(1, "--resume").replace("human", "HUMAN"), "").success();
    in_text.run("--resume --seed 987654321", "").assert_refused(2, &["--seed"]);
}

pub fn a_resumed_game_keeps_its_language(subject: &Subject) {
    for (lang, other, notices) in
        [("ko", "en", ["이어 하기", "Resuming"]), ("en", "ko", ["Resuming", "이어 하기"])]
    {
        let program = subject.program();
        program.run(&subject.playing(1, &format!("--lang {lang}")), subject.preamble).success();
        assert!(program.run("--resume", "").success().contains(notices[0]));
        assert!(
            program.run(&format!("--resume --lang {other}"), "").success().contains(notices[1])
        );
    }
}

pub fn a_torn_journal_resumes(subject: &Subject) {
    let program = subject.program();
    program.bot(&subject.playing(1, "")).play_out(any_move);
    let path = &program.journals()[0];
    let whole = fs::read(path).expect("a journal");
    let header = whole.iter().position(|&byte| byte == b'\n').expect("a first line");
    for cut in (header..whole.len() - 1).step_by(whole.len() / 12) {
        fs::write(path, &whole[..cut]).expect("it is cut");
        program.bot("--resume").play_out(any_move);
        assert!(fs::read(path).expect("a journal").starts_with(&whole), "cut at byte {cut}");
    }
    // A power cut may leave zeros in place of the last line feed.
    fs::write(path, [&whole[..whole.len() - 1], &[0; 40]].concat()).expect("it is cut");
    program.bot("--resume").play_out(any_move);
    assert_eq!(program.run("stats", "").err, "");
}

pub fn copies_at_once_lose_no_round(subject: &Subject) {
    let program = subject.program();
    thread::scope(|scope| {
        for _ in 0..16 {
            scope.spawn(|| program.bot(&subject.playing(2, "")).play_out(any_move));
        }
    });
    assert_eq!((program.journals().len(), rounds_on_record(&program)), (16, 32.into()));

    let program = subject.program();
    let mut playing = program.bot(&subject.playing(1, ""));
    playing.next_ask();
    program.run("--resume --lang en", "").assert_refused(1, &["in use"]);
}

pub fn a_folder_that_cannot_be_written_warns_once(subject: &Subject) {
    let program = subject.program();
    fs::write(program.home().join(program.name()), "a file where the folder should be")
        .expect("a file");
    let (arguments, script) = (subject.playing(2, "--lang en"), subject.script(2));
    let run = program.run(&arguments, &script);
    assert_eq!((run.err.lines().count(), run.err.starts_with("warning: ")), (1, true), "{run:?}");
    let unsaved = subject.program();
    assert_eq!(run.success(), unsaved.run(&format!("{arguments} --no-save"), &script).success());
    assert_eq!(fs::read_dir(unsaved.home()).expect("a folder").count(), 0);
}

#[cfg(unix)]
pub fn a_full_disk_warns_once(subject: &Subject) {
    let program = subject.program();
    let shell = ["sh", "-c", r#"ulimit -f 1 && exec "$0" "$@""#];
    let mut limited = program.under(&shell, &subject.playing(20, "--lang en"));
    let script = subject.script(20);
    let run = Finished::of(&mut limited, script.as_bytes());
    assert_eq!((run.err.lines().count(), run.err.starts_with("warning: ")), (1, true), "{run:?}");
    assert_eq!(
        run.success(),
        subject.program().run(&subject.playing(20, "--lang en"), script).success()
    );
    assert_eq!(program.run("stats", "").err, "", "what was written is damaged");
}

pub fn a_bad_journal_is_refused_by_line_and_left_alone(subject: &Subject) {
    let program = subject.program();
    program.bot(&subject.playing(1, "")).play_out(any_move);
    let good = fs::read_to_string(&program.journals()[0]).expect("a journal");
    let (header, rest) = good.split_once('\n').expect("two lines");
    let with = |line: &str| format!("{header}\n\n{line}\n{rest}");
    let comma = if header.contains(r#""options":{}"#) { "" } else { "," };
    let faults = [
        (with(r#"{"move":[0,"\u001b[2Jxyzzy"]}"#), "line 3"),
        (with(r#"{"chance":"\u001b[2J"}"#), "line 3"),
        (with(r#"{"name":[0,"\u001b[2J"]}"#), "line 3"),
        (with(r#"{"result":{"won":true}}"#), "line 3"),
        (with(r#"{"move":[0,"#), "line 3"),
        (with(&"x".repeat(3_000_000)), "line 3"),
        (good.replacen(r#""version":1"#, r#""version":999"#, 1), "newer"),
        (
            good.replacen(r#""options":{"#, &format!(r#""options":{{"jokers":2{comma}"#), 1),
            "jokers",
        ),
    ];
    let path = program.journals()[0].with_file_name("sent.jsonl");
    let utf16 = Vec::from_iter(format!("\u{feff}{good}").encode_utf16().flat_map(u16::to_le_bytes));
    fs::write(&path, utf16).expect("it is written");
    Finished::of(program.command("--lang en replay").arg(&path), b"")
        .assert_refused(1, &["not UTF-8"]);
    for (journal, cause) in faults {
        fs::write(&path, &journal).expect("it is written");
        for command in ["replay", "--resume"] {
            let run =
                Finished::of(program.command(&format!("--lang en {command}")).arg(&path), b"");
            run.assert_refused(1, &["sent.jsonl", cause]);
            assert!(!run.err.contains('\x1b') && run.err.len() < 1_000);
        }
        let stats = program.run("stats --json", "");
        assert!(stats.err.contains("sent.jsonl"));
        assert_eq!(stats.json()["rounds"], 1);
        assert!(fs::read_to_string(&path).is_ok_and(|now| now == journal));
    }
}

pub fn a_game_left_in_mid_round_is_pointed_out_once(subject: &Subject) {
    let program = subject.program();
    program.run(&subject.playing(1, ""), subject.preamble).success();
    let left = program.journals().remove(0);
    let before = fs::read(&left).expect("a journal");
    let play_a_round = || program.run(&subject.playing(1, ""), subject.script(1)).err;
    assert!(play_a_round().contains(&left.display().to_string()));
    assert_eq!((play_a_round(), fs::read(&left).ok()), (String::new(), Some(before)));
}

pub fn practice_is_counted_apart(subject: &Subject) {
    let program = subject.program();
    program.bot(&subject.playing(1, "")).play_out(any_move);
    let practice = || program.run("stats --json", "").json()["practice_rounds"].clone();
    assert_eq!((rounds_on_record(&program), practice()), (1.into(), 1.into()));

    // The same round, as if its seed had not been chosen; and then with a hint.
    let path = &program.journals()[0];
    let seeded = fs::read_to_string(path).expect("a journal");
    let earnest = seeded.replacen(r#""practice":true"#, r#""practice":false"#, 1);
    fs::write(path, &earnest).expect("it is written");
    assert_eq!((rounds_on_record(&program), practice()), (1.into(), 0.into()));
    fs::write(path, earnest.replacen('\n', "\n{\"hint\":0}\n", 1)).expect("it is written");
    assert_eq!(practice(), 1);

    // A program's round is practice whatever its seed.
    let header = earnest.lines().next().expect("a first line");
    fs::write(path, header).expect("it is written");
    program.bot("--resume").play_out(any_move);
    assert_eq!((rounds_on_record(&program), practice()), (1.into(), 1.into()));
}

pub fn a_journal_that_is_lost_in_play_is_written_again(subject: &Subject) {
    let steady = subject.program();
    steady.bot(&subject.playing(2, "")).play_out(any_move);
    let mishaps: [fn(&Path, &str) -> std::io::Result<()>; 5] = [
        |path, _| fs::remove_file(path),
        |path, _| fs::remove_dir_all(path.parent().expect("a folder")),
        |path, text| {
            fs::write(path.with_extension("t"), text)
                .and_then(|()| fs::rename(path.with_extension("t"), path))
        },
        |path, text| fs::write(path, text.lines().next().expect("a first line")),
        |path, _| fs::write(path, "someone else's text"),
    ];
    for mishap in mishaps {
        let program = subject.program();
        let mut bot = program.bot(&subject.playing(2, ""));
        let ask = bot.next_ask().expect("a question");
        let path = program.journals().remove(0);
        mishap(&path, &fs::read_to_string(&path).expect("a journal")).expect("it happens");
        let is_foreign =
            |path: &Path| fs::read_to_string(path).is_ok_and(|text| text == "someone else's text");
        let was_foreign = is_foreign(&path);
        bot.answer(&any_move(&ask));
        bot.play_out(any_move);
        assert_eq!(is_foreign(&path), was_foreign);
        assert_eq!(program.run("replay --json", "").json(), steady.run("replay --json", "").json());
    }
}

pub fn the_latest_sitting_is_the_one_last_played(subject: &Subject) {
    let program = subject.program();
    let rounds = || program.run("replay --json", "").json()["rounds"].as_array().map(Vec::len);
    program.bot(&subject.playing(1, "")).play_out(any_move);
    program.bot(&subject.playing(2, "")).play_out(any_move);
    let first = program.journals().remove(0);
    let tomorrow = SystemTime::now() + Duration::from_secs(86_400);
    File::options()
        .write(true)
        .open(&first)
        .and_then(|file| file.set_modified(tomorrow))
        .expect("it is touched");
    for stray in ["._x.jsonl", "notes.jsonl"] {
        fs::write(first.with_file_name(stray), b"\0\x05\x16\x07").expect("it is written");
    }
    assert_eq!(rounds(), Some(2));

    let mut other_window = program.bot(&subject.playing(1, ""));
    other_window.next_ask();
    program.bot("--resume --rounds 1").play_out(any_move);
    assert_eq!(rounds(), Some(3));
}

pub fn a_copied_journal_counts_once(subject: &Subject) {
    let program = subject.program();
    program.bot(&subject.playing(1, "")).play_out(any_move);
    let path = program.journals().remove(0);
    fs::copy(&path, path.with_file_name("copy.jsonl")).expect("it is copied");
    assert_eq!(rounds_on_record(&program), 1);
    program.bot("--resume").play_out(any_move);
    assert_eq!(rounds_on_record(&program), 2);

    // Each copy goes its own way, which a limit of its own shows at once.
    program.bot("--resume copy.jsonl --rounds 2").play_out(any_move);
    assert_eq!(rounds_on_record(&program), 4);
}
