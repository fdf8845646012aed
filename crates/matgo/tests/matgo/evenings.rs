//! An evening's score sheet: its lines, its changes and its file.

use std::{
    fs,
    io::{BufRead, BufReader, Read, Write},
};

use parlor::testing::Program;
use serde_json::{Value, json};

use crate::{output, program, strings};

const FORMAT_2: &str = include_str!("../journals/evening-v2.jsonl");
const FORMAT_1: &str = include_str!("../journals/evening-v1.jsonl");
const SETTLEMENT: &str = "After 3 rounds\n  Ben pays Ann 54 points (5,400 KRW)\n";

fn with_evening(text: &str) -> Program {
    let program = program();
    let folder = program.home().join("matgo-score");
    fs::create_dir(&folder).unwrap();
    fs::write(folder.join("evening.jsonl"), text).unwrap();
    program
}

#[test]
fn a_stray_line_is_named_and_costs_no_round() {
    for text in [format!("{FORMAT_1}oops\n"), FORMAT_1.replacen("{\"undo", "oops\n{\"undo", 1)] {
        let program = with_evening(&text);
        let run = program.run("score --resume --lang en", "");
        assert!(run.err.contains("evening.jsonl") && run.err.contains("left out"), "{run:?}");
        assert!(run.success().ends_with(SETTLEMENT));
        let again = program.run("score --resume --lang en", "");
        assert!(again.err.is_empty() && again.success().ends_with(SETTLEMENT));
    }
}

#[test]
fn a_second_window_does_not_open_an_older_evening() {
    let program = with_evening(FORMAT_1);
    program.run("score --lang en", "Cy Di\n\n").success();
    let mut first = program.command("score --resume").spawn().unwrap();
    first.stdout.as_mut().unwrap().read_exact(&mut [0]).unwrap();
    program.run("score --resume --lang en", "").assert_refused(1, &["in use"]);
    first.wait_with_output().unwrap();
}

fn stored(program: &Program) -> Value {
    program.run("score --resume --json", "").json()
}

#[test]
fn every_evening_comes_to_its_totals_and_a_refused_line_changes_nothing() {
    for case in include_str!("../cases/evenings.jsonl").lines() {
        let (case, program) = (serde_json::from_str::<Value>(case).unwrap(), program());
        let list = |key: &str| strings(&case[key]);
        let (names, flags) = (list("names").join(","), list("flags").join(" "));
        program.run(&format!("score --stake 100 --names \"{names}\" {flags}"), "").success();
        let file =
            fs::read_dir(program.home().join("matgo-score")).unwrap().flatten().map(|it| it.path());
        let file =
            file.into_iter().find(|path| path.extension().is_some_and(|it| it == "jsonl")).unwrap();
        // Each line is typed in a window of its own, so all of it goes through the file.
        for line in list("lines") {
            let before = fs::read(&file).unwrap();
            program.run("score --resume", format!("{line}\n")).success();
            let is_idle =
                list("refused").contains(&line) || ["장부", "sheet", "끝", "end"].contains(&line);
            assert_eq!(fs::read(&file).unwrap() == before, is_idle, "{}: {line}", case["name"]);
        }
        let sheet = stored(&program);
        let names = strings(&sheet["names"]).into_iter();
        let totals = Value::from_iter(names.zip(sheet["totals"].as_array().unwrap().clone()));
        assert_eq!(totals, case["totals"], "{}", case["name"]);
    }
}

#[test]
fn it_asks_who_played_and_who_led() {
    let program = program();
    let lines = "Bo 3 points, Ana sold 2\nCy 5\nCy Di\nAna\nDi\ndraw, Cy first ppeok\n\nEd 7\n1\n";
    program.run("score --names Ana Bo Cy Di Ed --stake 점백", lines).success();
    let nets = [[4, 4, -5, -3, 0], [0, -3, 6, -3, 0], [-14, 0, 0, 0, 14]];
    let sheet = stored(&program);
    assert_eq!(sheet["rounds"], Value::from_iter(nets.map(|net| json!({ "net": net }))));
    assert_eq!(sheet["debts"].as_array().unwrap().len(), 4);
}

#[test]
fn an_evening_of_format_1_goes_on_in_its_own_file() {
    let program = with_evening(FORMAT_1);
    assert_eq!(stored(&program)["debts"], json!([{ "from": "Ben", "to": "Ann", "points": 54 }]));
    program.run("score --resume", "delete 1\nadd Cy\nCy 3 points\n").success();
    assert_eq!(stored(&program)["totals"], json!([31, -37, 6]));
    program.run("score --resume evening.jsonl", "undo\n".repeat(4)).success();
    assert_eq!(stored(&program)["rounds"].as_array().unwrap().len(), 2);

    let unfinished = String::from_iter(FORMAT_1.split_inclusive('\n').take(5));
    let output = with_evening(&unfinished).run("score --resume", "0\n5\nn\n").success();
    assert!(output.ends_with("Ben pays Ann 40 points (4,000 KRW)\n"), "{output}");
}

#[test]
fn an_evening_of_format_2_reads_and_a_lost_line_costs_only_itself() {
    let totals = |text: &str| stored(&with_evening(text))["totals"].clone();
    assert_eq!(totals(FORMAT_2), json!([-32, -24, 40, 11, 5]));
    // Without the first round, the edit of the second must still find it.
    let first = FORMAT_2.lines().nth(1).unwrap();
    assert_eq!(totals(&FORMAT_2.replacen(first, &first[..10], 1)), json!([-59, -4, 51, 7, 5]));
    let newer = FORMAT_2.replacen("\"version\":2", "\"version\":3", 1);
    with_evening(&newer).run("score --resume --lang en", "").assert_refused(1, &["newer"]);
}

#[test]
fn a_round_that_could_not_be_typed_is_not_taken_from_a_file() {
    for marks in [r#"{"goes":200}"#, r#"{"points":9}"#, r#""out""#] {
        let round = format!(
            r#"{{"round":[{{"name":"Ann","marks":[{{"points":7}},{marks}]}},{{"name":"Ben"}}]}}"#
        );
        let run = with_evening(&format!("{FORMAT_1}{round}\n")).run("score --resume --lang en", "");
        assert!(run.err.contains("left out") && run.success().ends_with(SETTLEMENT));
    }
}

/// A round for each line, entered by the winner's name alone, with its answers between slashes.
const BEFORE_THE_KILL: &str = "엄마 아빠 민수/100원
엄마/홍단//
나가리
아빠/피 12장//3/7장/
민수/광 3///1/1/무르기/없음/
2/고도리///
무르기
3/고도리///
1/피 13 청단/2고";
const AFTER_THE_KILL: &str = "한 번/5/0/아빠
0
나가리
민수/총통
아빠/광 4장, 띠 5/1//1/0/
끝";

#[test]
fn a_family_keeps_the_score_of_ten_rounds_through_a_wrong_entry_and_a_kill() {
    let (program, typed) = (program(), |rounds: &str| rounds.replace('/', "\n") + "\n");
    let mut child = program.command("score").spawn().unwrap();
    child.stdin.as_mut().unwrap().write_all(typed(BEFORE_THE_KILL).as_bytes()).unwrap();
    let (mut output, mut seen) = (BufReader::new(child.stdout.take().unwrap()), Vec::new());
    let is_asking = |text: &str| text.contains("2고\n") && text.ends_with(':');
    while !is_asking(&String::from_utf8_lossy(&seen)) {
        assert!(output.read_until(b':', &mut seen).unwrap() > 0);
    }
    child.kill().and_then(|()| child.wait()).unwrap();
    assert!(String::from_utf8_lossy(&seen).contains("5판째를 지웠습니다"));

    let rest = program.run("score --resume", typed(AFTER_THE_KILL)).success();
    assert!(rest.contains("6판째를 적던 중") && rest.contains("민수 몫 독박"), "{rest}");
    let settlement =
        "정산 (10판)\n  아빠가 엄마에게 14점 (1,400원)\n  아빠가 민수에게 38점 (3,800원)\n";
    assert!(rest.ends_with(settlement), "{rest}");
    assert!(program.run("score --resume", "").success().ends_with(settlement));
    assert_eq!(program.run("stats --json", "").json()["rounds"], 0);
}

/// What an evening prints for these answers, which are between bars.
fn evening(flags: &str, answers: &str) -> String {
    output(&format!("score --stake 100 {flags}"), &(answers.replace('|', "\n") + "\n끝\n"))
}

#[test]
fn an_evening_reads_captures_as_one_bill_does_and_asks_about_the_rain_bright() {
    for (flags, answers, points) in [
        ("", "3광, 홍단, 고도리|n|||광 0|", 22),
        ("", "광 3 홍단 고도리|네|||0|", 20),
        ("", "비삼광 홍단 고도리|||1광|", 10),
        ("", "1광 3광 8광 고도리|||1|", 8),
        ("", "광 3 고도리|무르기|16피||9피|", 7),
        ("", "광 3, 피 13|y|5띠 피 16|||7|", 16),
        ("", "2열 4열 8열, 5띠, 피 12|2열 4열 8열, 띠 5장, 피 12|||9|", 9),
        ("--cap 20", "오광|||", 20),
        ("--cap 8", "총통", 8),
    ] {
        let output = evening(flags, &format!("엄마 아빠|1|{answers}"));
        assert!(output.contains(&format!("아빠가 엄마에게 {points}점")), "{output}");
    }
}

#[test]
fn only_commas_or_else_spaces_part_the_names() {
    let output = evening("--lang en", "A/B, Ben|a/b|chongtong");
    assert!(output.ends_with("After 1 round\n  Ben pays A/B 10 points (1,000 KRW)\n"), "{output}");
}

#[test]
fn the_score_sheet_offers_no_hint() {
    let output = output("score --lang en", "Ann Ben\n\n?\n");
    assert!(output.contains("this list") && !output.contains("best move"), "{output}");
}

#[test]
fn remembered_names_are_offered_and_a_line_overrides_a_stray_name() {
    let program = program();
    program.run("config --names Ann,Ben", "").success();
    program.run("score --stake 1", "\nAnn\nBen 8 points\n").success();
    assert_eq!(stored(&program)["totals"], json!([-8, 8]));
}
