//! Input, output and endings, in pipes.

use std::io::{Read, Write};

use rand::Rng as _;

use super::{Subject, any_move};
use crate::{
    game::{Purpose, Seed},
    testing::Finished,
    text::width,
};

fn has_hangul(text: &str) -> bool {
    text.chars().any(|letter| ('가'..='힣').contains(&letter))
}

pub fn the_end_of_input_and_quit_exit_quietly(subject: &Subject) {
    for ending in ["", "quit\n", "Q\r\n", "ㅂ\n", "종료\n"] {
        let input =
            format!("{}{ending}{}", subject.preamble, if ending.is_empty() { "" } else { "?\n" });
        let run = subject.program().run(&subject.playing(1, "--lang en"), input);
        assert_eq!(run.err, "");
        assert_eq!(run.success().matches(subject.prompt).count(), 1, "{ending:?}");
    }
    assert_eq!(subject.program().run("", "").code, Some(0));
}

pub fn random_bytes_are_refused_without_a_panic(subject: &Subject) {
    for (seed, mode) in [(1, "--lang ko"), (2, "--lang en"), (3, "--json")] {
        let mut noise = vec![0; 50_000];
        Seed(seed).rng(Purpose::Chance, 0, 0).fill_bytes(&mut noise);
        let output = subject.program().run(&subject.playing(3, mode), noise).success();
        assert!(!output.contains(['\x1b', '\x07', '\r']), "a control character got through");
    }
}

pub fn a_huge_line_is_refused_and_never_held(subject: &Subject) {
    let program = subject.program();
    let mut child = program.command(&subject.playing(1, "--lang en")).spawn().expect("it starts");
    let mut keyboard = child.stdin.take().expect("a pipe");
    keyboard.write_all(subject.preamble.as_bytes()).expect("it reads");
    let megabyte = vec![b'1'; 1_000_000];
    (0..600).for_each(|_| keyboard.write_all(&megabyte).expect("it reads"));
    if let Ok(status) = std::fs::read_to_string(format!("/proc/{}/status", child.id())) {
        let peak = status.split("VmHWM:").nth(1).and_then(|rest| rest.split_whitespace().next());
        assert!(
            peak.and_then(|kilobytes| kilobytes.parse::<u32>().ok()).expect("a peak") < 100_000
        );
    }
    drop(keyboard);
    let output = child.wait_with_output().expect("it ends");
    assert!(output.status.success() && String::from_utf8_lossy(&output.stdout).contains("4,096"));
}

pub fn a_closed_output_ends_the_game(subject: &Subject) {
    for arguments in [subject.playing(1, ""), subject.playing(1, "--json")] {
        let program = subject.program();
        let mut child = program.command(&arguments).spawn().expect("it starts");
        child.stdout.take().expect("a pipe").read_exact(&mut [0]).expect("it prints");
        let mut keyboard = child.stdin.take().expect("a pipe");
        let still_reading = (0..1_000_000).all(|_| keyboard.write_all(b"?\n").is_ok());
        assert!(!still_reading, "it goes on with nobody to read it");
        let output = child.wait_with_output().expect("it ends");
        assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()));
    }
}

pub fn words_and_mistakes_cost_no_turn(subject: &Subject) {
    let script = subject.script(1);
    let moves = &script[subject.preamble.len()..];
    let detours = "?\n도움말\nRULES\n규칙\nhint\n힌트\nxyzzy\n";
    let result = |input: String| {
        let program = subject.program();
        let output = program.run(&subject.playing(1, "--lang en"), input).success();
        (program.run("replay --json", "").json()["rounds"][0].clone(), output)
    };
    let (direct, _) = result(script.clone());
    let (roundabout, output) =
        result(format!("\u{feff}{}{detours}{}", subject.preamble, moves.replace('\n', " \r\n")));
    assert!(direct["result"].is_object(), "the protocol's moves do not work at the prompt");
    assert_eq!(direct, roundabout);
    assert_eq!((output.matches("Hint: ").count(), output.matches("quit, q").count()), (2, 2));
}

pub fn a_bad_flag_exits_2_and_is_named(subject: &Subject) {
    let program = subject.program();
    for lang in ["ko", "en"] {
        let refusal = |flags: &str| program.run(&format!("--lang {lang} {flags}"), "");
        refusal("--rounds 0").assert_refused(2, &["--rounds", "1,000,000,000"]);
        refusal("--seed -1").assert_refused(2, &["--seed", "-1"]);
        refusal("--color purple").assert_refused(2, &["--color", "purple", "always"]);
        refusal("--sede 1").assert_refused(2, &["--sede", "--seed"]);
        refusal("--rounds 2 stats").assert_refused(2, &["--rounds"]);
        assert_eq!(has_hangul(&refusal("--rounds 0").err), lang == "ko");
    }
    assert!(program.journals().is_empty());
}

pub fn help_and_rules_come_in_both_languages(subject: &Subject) {
    let program = subject.program();
    let output = |arguments: &str| program.run(arguments, "").success();
    let help = output("--lang en --help");
    let commands = help.split("Commands:\n").nth(1).expect("subcommands").lines();
    let commands = commands.take_while(|line| !line.is_empty()).filter(|l| !l.starts_with("   "));
    for command in commands.filter_map(|line| line.split_whitespace().next()).chain([""]) {
        let korean = output(&format!("--lang ko {command} --help"));
        let untranslated =
            korean.split("\n  -").chain(korean.split("\n      -")).find(|e| !has_hangul(e));
        assert!(
            untranslated.is_none() && has_hangul(korean.lines().next().unwrap_or("")),
            "{korean}"
        );
    }
    assert!(help.contains("Examples:\n"));
    for lang in ["ko", "en"] {
        let rules = output(&format!("rules --lang {lang}"));
        assert!(
            rules.lines().count() <= 23 && rules.lines().all(|line| width(line) < 80),
            "{rules}"
        );
    }
    for (locale, korean) in [("ko_KR.UTF-8", true), ("fr_FR.UTF-8", false)] {
        let stats = Finished::of(program.command("stats").env("LC_ALL", locale), b"").success();
        assert_eq!(has_hangul(&stats), korean);
    }
    for what in ["man", "complete-bash", "complete-zsh", "complete-fish", "complete-powershell"] {
        assert!(output(&format!("--generate {what}")).contains("resume"), "{what}");
    }
}

pub fn ascii_english_has_no_other_byte(subject: &Subject) {
    let program = subject.program();
    let script =
        subject.script(2).replacen(subject.preamble, &format!("{}?\nhint\n", subject.preamble), 1);
    for arguments in [
        &subject.playing(2, ""),
        &subject.playing(1, "--json"),
        "replay",
        "stats",
        "rules",
        "--help",
    ] {
        let output = program.run(&format!("{arguments} --ascii --lang en"), &script).success();
        assert!(output.is_ascii() && !output.contains('\x1b'), "{output}");
    }
}

pub fn the_protocol_repeats_its_question(subject: &Subject) {
    let transcript = |lang: &str| {
        let program = subject.program();
        let mut bot = program.bot(&subject.playing(2, &format!("--lang {lang}")));
        let ask = bot.next_ask().expect("a question");
        for (answer, reply) in [("xyzzy", "error"), ("", "error"), ("hint", "hint")] {
            bot.answer(answer);
            assert_eq!(bot.next_ask().as_ref(), Some(&ask));
            assert_eq!(bot.lines[bot.lines.len() - 2]["type"], reply);
        }
        let advised = bot.lines_of("hint")[0]["move"].as_str().expect("a move").to_owned();
        bot.answer(&advised);
        bot.play_out(any_move);
        assert_eq!((bot.lines_of("error").len(), bot.lines_of("result").len()), (2, 2));
        std::mem::take(&mut bot.lines)
    };
    assert_eq!(transcript("ko"), transcript("en"));
}

pub fn speech_has_no_drawing(subject: &Subject) {
    let (program, script) = (subject.program(), subject.script(2));
    for arguments in [&subject.playing(2, ""), "replay", "stats"] {
        let output = program.run(&format!("{arguments} --speech --lang en"), &script).success();
        let is_drawn = |line: &&str| {
            line.contains(|letter| ('\u{2500}'..='\u{259f}').contains(&letter))
                || ["----", "====", "****", "....", "||", " | "]
                    .iter()
                    .any(|rule| line.contains(rule))
        };
        assert_eq!(output.lines().find(is_drawn), None, "{arguments}");
    }
}

pub fn flags_are_remembered(subject: &Subject) {
    let program = subject.program();
    let play = |more: &str| {
        program.run(&format!("{} {more}", subject.arguments), subject.preamble).success()
    };
    let fresh = play("--json");
    program.run("config --rounds 0", "").assert_refused(2, &["--rounds"]);
    program.run("config --rounds 2 --lang ko", "").success();
    assert!(has_hangul(&program.run("stats", "").success()) && has_hangul(&play("")));
    assert!(play("--lang en").contains("remembered --rounds 2"));
    assert!(!play("--lang en --rounds 1").contains("remembered") && play("--json") == fresh);
    assert!(!play("--no-config").contains("--rounds 2"));
    program.run("config --reset", "").success();
    assert!(!play("").contains("--rounds 2"));
}
