//! `blackjack drill`.

use std::{
    fs,
    path::{Path, PathBuf},
    thread,
};

use parlor::testing::Program;
use serde_json::{Value, json};

use crate::{assert_has, figure, play, program, report};

#[test]
fn a_mistake_costs_what_advise_says() {
    let program = program();
    let mut bot = program.bot("drill --seed 1 --rounds 6");
    bot.play_out(|_| "double".into());
    for (ask, result) in bot.lines_of("ask").into_iter().zip(bot.lines_of("result")) {
        let (hand, up) = (&ask["view"]["hand"], &ask["view"]["up"]);
        let advise = format!(
            "advise --json --hand {} --up {up}",
            hand.to_string().replace(['"', '[', ']'], "")
        );
        let ev = &program.run(&advise, "").json()["ev"];
        let cost =
            ev[result["best"].as_str().unwrap()].as_f64().unwrap() - ev["double"].as_f64().unwrap();
        assert!((result["cost"].as_f64().unwrap() - cost.max(0.0)).abs() < 1e-9, "{result}");
    }
    assert_eq!(bot.lines.last().unwrap()["asked"], 6);
    assert!(program.journals().is_empty());
}

#[test]
fn a_program_gets_json_whatever_it_sends() {
    let output = play("drill --seed 1 --json", &format!("?\nrules\n{}\nhint\n", "x".repeat(5000)));
    let lines = output.lines().map(|line| serde_json::from_str::<Value>(line).unwrap());
    let replies = Vec::from_iter(lines.filter(|line| line["type"] != "ask"));
    let kinds = Vec::from_iter(replies.iter().map(|line| &line["type"]));
    assert_eq!(kinds, ["error", "error", "error", "hint", "summary"]);
    assert_eq!(replies[3]["move"], "hit");
}

#[test]
fn mistakes_come_back_and_are_summed_up_on_leaving() {
    let output = play("drill --seed 1", &format!("hint\nx\n{}q\n", "d\n".repeat(6)));
    for part in [
        "Hint: Hit. On 16 you win only if the dealer busts",
        "Wrong.",
        "% of the bet",
        "Again: ",
        "Hard 16: Stay against 2-6; Hit 7-A.",
        "of 6 right",
        "weak spots:",
    ] {
        assert_has(&output, part);
    }
}

#[test]
fn a_good_counter_is_always_right_and_a_bad_one_is_shown_the_sum() {
    let program = program();
    let mut bot = program.bot("drill --count --decks 1 --penetration 1 --seed 1 --rounds 70");
    let (mut count, mut asked) = (0, 0);
    bot.play_out(|ask| {
        (count, asked) = (if ask["view"]["shuffled"] == true { 0 } else { count }, asked + 1);
        for card in ask["view"]["cards"].as_array().unwrap() {
            count += match card.as_str().unwrap().as_bytes()[0] {
                b'2'..=b'6' => 1,
                b'7'..=b'9' => 0,
                _ => -1,
            };
        }
        // The count must run on through the repeats that these slips bring.
        format!("{:+}", count + i32::from(asked % 7 == 0))
    });
    assert_eq!(bot.lines.last(), Some(&json!({ "type": "summary", "asked": 70, "right": 60 })));
    let output = play("drill --count --seed 1", "40\n");
    assert_has(&output, "It was 0, and then came ");
    assert_has(&output, "Counts too high: 1. Too low: 0.");
}

#[test]
fn only_one_part_of_the_chart_is_asked() {
    let program = program();
    let mut bot = program.bot("drill --only pairs --seed 1 --rounds 8");
    bot.play_out(|_| "split".into());
    assert!(bot.lines_of("ask").len() == 8 && bot.lines_of("error").is_empty());
}

#[test]
fn a_true_count_is_rounded_down() {
    let program = program();
    let mut bot = program.bot("drill --true-count --seed 1 --rounds 40");
    bot.play_out(|ask| {
        (figure(&ask["view"], "running_count") / figure(&ask["view"], "decks_left"))
            .floor()
            .to_string()
    });
    assert_eq!(bot.lines.last().unwrap()["right"], 40);
}

#[test]
fn the_index_drill_follows_the_printed_indices() {
    let (program, chart) = (program(), report("chart --count"));
    let mut bot = program.bot("drill --indices --only hard --seed 1 --rounds 25");
    bot.play_out(|ask| {
        let (view, indices) = (&ask["view"], chart["indices"].as_array().unwrap());
        let up = view["up"].as_str().unwrap()[..1].replace(['1', 'J', 'Q', 'K'], "T");
        let hand = view["total"].to_string();
        let entry =
            indices.iter().find(|entry| entry["hand"] == hand && entry["up"] == up).unwrap();
        let side =
            if figure(view, "true_count") >= figure(entry, "index") { "move" } else { "below" };
        entry[side].as_str().unwrap().into()
    });
    assert_eq!(bot.lines.last().unwrap()["right"], 25);
}

fn first_view(program: &Program, arguments: &str) -> Value {
    program.bot(&format!("drill {arguments}")).next_ask().unwrap()["view"].clone()
}

#[test]
fn a_miss_comes_back_in_the_next_run_but_a_seed_repeats() {
    let (program, spot) = (program(), |view: &Value| view["total"].clone());
    let answers = "hit\nstay\n";
    let first = program.run("drill --seed 1 --json", answers).json_lines();
    let missed = &first.iter().filter(|line| line["type"] == "ask").nth(1).unwrap()["view"];
    assert_eq!(program.run("drill --seed 1 --json", answers).json_lines(), first);
    assert_eq!(spot(&first_view(&program, "--seed 2")), spot(missed));
    assert_ne!(spot(&first_view(&program, "--seed 2 --no-save")), spot(missed));
}

const SAMPLE: &str = include_str!("../journals/drill-v1.json");

/// A program whose file of weak spots has `contents`, and that file.
fn remembering(contents: &str) -> (Program, PathBuf) {
    let program = program();
    let file = program.home().join("blackjack/drill.json");
    fs::create_dir_all(file.parent().unwrap()).unwrap();
    fs::write(&file, contents).unwrap();
    (program, file)
}

fn stored(file: &Path) -> Vec<Value> {
    let stored: Value = serde_json::from_slice(&fs::read(file).unwrap()).unwrap();
    stored["spots"].as_array().unwrap().clone()
}

#[test]
fn the_first_format_of_weak_spots_still_reads() {
    let (program, file) = remembering(SAMPLE);
    assert_eq!(first_view(&program, "--only pairs")["total"], 18);
    assert_eq!(
        first_view(&program, "--true-count"),
        json!({ "running_count": -7, "decks_left": 2.5 })
    );
    assert_eq!(first_view(&program, "--indices")["total"], 12);
    assert_eq!(first_view(&program, "--count")["cards"].as_array().unwrap().len(), 4);
    assert_eq!(fs::read_to_string(file).unwrap(), SAMPLE);
}

#[test]
fn a_damaged_file_is_named_once_and_kept_and_the_drill_remembers_on() {
    let (program, file) = remembering("");
    let bad_byte = SAMPLE.replace("insurance", "insur#nce");
    for (nth, (damaged, left)) in (1..).zip([("", 0), (&SAMPLE[..170], 2), (&bad_byte, 5)]) {
        fs::write(&file, damaged).unwrap();
        let run = program.run("drill --count --seed 3", "99\n");
        assert_eq!(run.err.matches("drill.json is damaged").count(), 1, "{run:?}");
        let copy = format!("drill.damaged-{nth}.json");
        assert_has(&run.err, &copy);
        assert_eq!(fs::read_to_string(file.with_file_name(copy)).unwrap(), damaged);
        assert_eq!(stored(&file).len(), left + 1);
        let next = program.run("drill --count", "");
        assert!(next.err.is_empty() && next.out.contains("Again: "), "{next:?}");
    }
}

#[test]
fn a_newer_file_is_left_alone_and_the_drill_remembers_beside_it() {
    let newer = "{\"version\":2}\n{\"more\":true}\n";
    let (program, file) = remembering(newer);
    let run = program.run("drill --count", "99\n99\n");
    assert_eq!(run.err.matches("newer version").count(), 1);
    assert_has(&program.run("drill --count --seed 2", "").out, "Again: ");
    assert_eq!(fs::read_to_string(file).unwrap(), newer);
}

#[test]
fn where_nothing_can_be_written_the_drill_warns_once_and_still_recalls() {
    for contents in [SAMPLE, &SAMPLE[..170]] {
        let (program, file) = remembering(contents);
        // Unlike permissions, this stops an administrator too.
        fs::create_dir(file.with_file_name(".drill.lock")).unwrap();
        let run = program.run("drill --count", "99\n99\n");
        assert_eq!(run.err.matches("will not be remembered").count(), 1);
        assert_eq!(run.err.contains("is damaged"), contents != SAMPLE);
        assert_has(&run.success(), "Again: ");
        assert_eq!(fs::read_to_string(file).unwrap(), contents);
    }
}

#[test]
fn drills_that_run_at_once_lose_nothing() {
    let (program, file) = remembering(r#"{"version":1,"spots":[]}"#);
    let drill = |kind: &str| program.run(&format!("drill {kind} --seed 1"), "99\n".repeat(30));
    thread::scope(|scope| {
        scope.spawn(|| drill("--count"));
        drill("--true-count");
    });
    let at_once = stored(&file);
    fs::remove_file(&file).unwrap();
    drill("--count");
    drill("--true-count");
    let in_turn = stored(&file);
    assert!(in_turn.len() > 2 && in_turn.iter().all(|weak| at_once.contains(weak)));
}

#[test]
fn a_weak_spot_with_no_index_at_this_table_is_passed_over_and_kept() {
    let (program, file) = remembering(&SAMPLE.replace("\"hard\":12", "\"hard\":19"));
    let output = program.run("drill --indices --only hard --seed 1", "s\n").success();
    assert!(!output.contains("Again: ") && output.contains("of 1 right"), "{output}");
    assert!(stored(&file).iter().any(|weak| weak["spot"]["index"]["row"]["hard"] == 19));
}
