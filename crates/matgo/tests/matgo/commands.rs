//! The subcommands, the flags and the line protocol.

use std::fs;

use serde_json::json;

use crate::{
    assert_refused,
    flow::{assert_in_order, deck},
    json, program, strings,
};

#[test]
fn bad_cards_and_numbers_are_refused_by_name() {
    for (arguments, words) in [
        ("score --winner \"1광 2월 광\"", ["2월 광", "no card"]),
        ("score --winner \"1광 1b\"", ["1광", "more often"]),
        ("score --winner \"1피 1피\" --loser 1피", ["1피", "more often"]),
        ("score --winner 1광 --carry 3", ["--carry", "1, 2, 4 or 8"]),
        ("score --winner 1광 --go 11", ["--go", "0 to 10"]),
        ("--deck \"3광 3광\"", ["--deck", "3광"]),
        ("--stake 0", ["--stake", "1,000,000"]),
        ("--rules house", ["--rules", "online"]),
        ("--seats human,easy,easy,easy,easy,easy,easy", ["--seats", "2 to 6"]),
        ("--players 3 --push", ["--push", "two seats"]),
        ("arena --seats easy,easy --push", ["--push", "single rounds"]),
        ("--mission \"1광 3광 3피\"", ["--mission", "three different cards"]),
        ("--mission \"1광 3광 8광 8피\"", ["--mission", "three different cards"]),
        ("--cap 0", ["--cap", "1,000,000"]),
        ("--seats human,easy --players 3", ["--players", "--seats"]),
        ("--no-bonus --deck B2", ["--no-bonus", "B2"]),
        ("--stop-at 16", ["--stop-at", "1 to 15"]),
    ] {
        assert_refused(arguments, &words);
    }
}

#[test]
fn the_arena_repeats_on_any_threads_and_ranks_the_levels() {
    for seats in ["easy,random", "normal,easy --rules online"] {
        let arena = format!("arena --seats {seats} --games 6000 --seed 1");
        let [one, two] = [1, 2].map(|threads| json(&format!("{arena} --threads {threads}")));
        assert_eq!((&one["wins"], &one["mean"]), (&two["wins"], &two["mean"]));
        assert!(one["mean"][0].as_f64() > one["ci95"][0].as_f64(), "{one}");
    }
}

#[test]
fn the_first_leader_is_drawn_by_lot_and_no_level_changes_the_deal() {
    let deal = |flags: String| program().run(&format!("--json {flags}"), "").json_lines().remove(0);
    let leaders =
        Vec::from_iter((0..8).map(|seed| deal(format!("--seed {seed}"))["leader"].clone()));
    assert!(leaders.contains(&json!(0)) && leaders.contains(&json!(1)));
    let floors = ["--level easy", "--level hard", "--seats human,random"]
        .map(|flags| deal(format!("--seed 3 {flags}"))["floor"].clone());
    assert!(floors.iter().all(|floor| *floor == floors[0]));
}

#[test]
fn at_a_take_the_asking_card_and_the_one_behind_it_are_on_the_floor() {
    let mut bot = program().bot(&format!("--no-save {}", deck("9열")));
    bot.next_ask();
    bot.answer("play 8피");
    let ask = bot.next_ask().unwrap();
    let floor = strings(&ask["view"]["floor"]);
    assert_eq!(ask["legal"], json!(["take 8광", "take 8열"]));
    assert!(floor.contains(&"8피") && floor.contains(&"9열"));
    assert_eq!((&ask["view"]["captured"], &ask["view"]["pile"]), (&json!([[], []]), &json!(21)));
}

#[test]
fn replay_shows_the_hidden_cards_only_once_the_round_is_over() {
    let program = program();
    program.run(&format!("--seed 1 {}", deck("9열 12광")), "").success();
    for arguments in ["replay", "replay --json"] {
        let shown = program.run(arguments, "").success();
        let hidden = ["10열", "9열", "12광", "9국진", "12비광"];
        assert!(shown.contains("8광") && hidden.iter().all(|card| !shown.contains(card)));
    }
    program.bot("--resume").play_out(|ask| ask["legal"][0].as_str().unwrap().to_owned());
    let shown = program.run("replay", "").success();
    assert_in_order(&shown, &["받은 패 (컴퓨터) ", "더미 9국진 12비광 "]);
}

#[test]
fn an_ablation_needs_its_part_and_measures_it() {
    assert_refused("ablate joining", &["--players 4"]);
    let gain = json("ablate joining --players 6 --games 4");
    assert!(gain["ci95"].as_f64() > Some(0.0), "{gain}");
}

#[test]
fn train_overwrites_weights_and_nothing_else() {
    let program = program();
    let file = program.home().join("file");
    let train =
        |steps| program.run(&format!("train --lang en --steps {steps} \"{}\"", file.display()), "");
    for content in [&b"My notes\n"[..], b"\xff\xfe", b"Turn 0 is mine\n", b"Turn 9999 1\n", b"\n"] {
        fs::write(&file, content).unwrap();
        train(1_000_000).assert_refused(2, &["file", "will not overwrite"]);
        assert_eq!(fs::read(&file).unwrap(), content);
    }
    fs::remove_file(&file).unwrap();
    let [first, second] = [(); 2].map(|()| {
        train(1).success();
        fs::read(&file).unwrap()
    });
    assert!(!first.is_empty() && first == second);
}
