//! `blackjack casino` with several seats.

use serde_json::{Value, json};

use crate::{assert_has, figure, play, program};

fn words(list: &Value) -> Vec<String> {
    list.as_array().unwrap().iter().map(|word| word.to_string().replace('"', "")).collect()
}

fn of_type<'a>(lines: &'a [Value], kind: &'a str) -> impl Iterator<Item = &'a Value> {
    lines.iter().filter(move |line| line["type"] == kind)
}

#[test]
fn every_reference_round() {
    let program = program();
    for line in include_str!("../cases/table_rounds.jsonl").lines() {
        let case: Value = serde_json::from_str(line).unwrap();
        let [flags, chips, bets, moves] =
            ["flags", "chips", "bets", "moves"].map(|key| words(&case[key]));
        let (flags, seats, chips) =
            (flags.join(" "), vec!["human"; bets.len()].join(","), chips.join("/"));
        let arguments = format!(
            "casino --no-save --json {flags} --seats {seats} --chips {chips} --deck {}",
            case["deck"]
        );
        let answers = Vec::from_iter(bets.iter().map(|bet| format!("bet {bet}")).chain(moves));
        let lines = program.run(&arguments, answers.join("\n")).json_lines();
        let (asked, legal): (Vec<_>, Vec<_>) = of_type(&lines, "ask")
            .skip(bets.len())
            .map(|ask| {
                let mut legal = words(&ask["legal"]);
                legal.sort();
                (&ask["seat"], legal)
            })
            .unzip();
        let found = json!([asked, legal, lines.last().unwrap()["net"]]);
        assert_eq!(found, json!([case["asked"], case["legal"], case["net"]]), "{case}");
    }
}

#[test]
fn the_player_sits_last_and_sees_and_counts_every_card_but_the_hole() {
    let deal = "casino --players 3 --decks 1 --deck \"2 T T 9 3 K 6 8 4 T\"";
    let lines = program().run(&format!("{deal} --json"), "bet 5\nhint\n").json_lines();
    let asks = Vec::from_iter(of_type(&lines, "ask"));
    assert_eq!((&asks[0]["seat"], &asks[0]["legal"][0]), (&json!(2), &json!("bet 0")));
    assert_eq!(asks[1]["view"]["spots"][0]["hands"][0]["cards"].as_array().unwrap().len(), 4);
    let advice =
        program().run("advise --json --decks 1 --hand T,6 --up 9 --seen 2,3,4,T,T,T", "").json();
    assert_eq!(of_type(&lines, "hint").next().unwrap()["ev"], advice["ev"]);
    assert_has(&play(deal, "5\ncount\n"), "Running count 0, decks left 0.83");
    assert_has(&play(&format!("{deal} --count halves"), "5\ncount\n"), "Running count -1,");
}

#[test]
fn a_round_that_nobody_bets_on_leaves_the_shoe_as_it_is() {
    let arguments = "casino --seats human,human --penetration 0 --rounds 3 --deck \"A A 9 K K 9\"";
    let output = play(arguments, "pass\n쉬기\n0\nbet 0\n2\n2\n");
    assert_eq!(
        [output.matches("shuffled").count(), output.matches("Blackjack (+3)").count()],
        [1, 2]
    );
    assert_has(
        &play("casino", "0\npass\n"),
        "pass\nType a whole number of chips from 1 to 1,000.\n",
    );
}

#[test]
fn the_sitting_lasts_while_a_person_can_pay_and_a_computer_buys_in_again() {
    let table = "casino --json --seats normal,human,human --chips 1/10/20 --bet 10 --rounds 5";
    let deck = "T T T T 7 7 7 9 T T 9 8 8 T";
    let lines = program().run(&format!("{table} --deck {deck}"), "stay\n".repeat(3)).json_lines();
    let nets = Value::from_iter(of_type(&lines, "result").map(|result| result["net"].clone()));
    assert_eq!(nets, json!([[-1, -10, -10], [-1, 0, -10]]));
    assert_eq!(lines.iter().filter(|line| line["event"] == "buy_in").count(), 2);
    assert_eq!(lines.last().unwrap()["reason"], "broke");
}

#[test]
fn a_full_table_resumes_replays_and_is_reviewed() {
    let (whole, parts) = (program(), program());
    let table = "casino --seats hard,easy,human,random --bet 10 --seed 6 --rounds 6";
    let answers = "n\ns\n".repeat(12);
    whole.run(table, &answers).success();
    parts.run(table, "n\ns\nn\ns\n").success();
    assert_has(&parts.run("casino --resume --delay 0", &answers).success(), "You : ");
    let replay = whole.run("replay", "").success();
    assert_eq!(replay, parts.run("replay", "").success());
    assert_has(&replay, "Computer 2 : bet ");
    let review = whole.run("review --json", "").json();
    let sum = figure(&review, "expected") - figure(&review, "loss") + figure(&review, "luck");
    assert!(review["seat"] == 2 && (sum - figure(&review, "net")).abs() < 1e-9, "{review}");
}

#[test]
fn speech_names_each_seat_and_draws_nothing() {
    let output = play("casino --players 2 --speech --bet 5 --deck \"Ts As 9d Kh 7h Kc\"", "s\n");
    assert_has(
        &output,
        "The dealer shows 9 of diamonds.\nComputer : 10 of spades, king of hearts (20)\n",
    );
    assert_has(&output, "You : ace of spades, 7 of hearts (soft 18) against 9 of diamonds\n");
    assert!(output.is_ascii() && !output.contains(['=', '|', '#']), "{output}");
}

#[test]
fn a_bad_table_of_seats_is_refused_with_its_cause() {
    let refusals = [
        ("casino --players 8", "1 to 7"),
        ("casino --seats human,easy,easy,easy,easy,easy,easy,easy", "1 to 7 seats"),
        ("casino --players 3 --chips 500/20", "2 amounts"),
        ("casino --players 2 --chips 500/20 --bet 50", "1 to 20"),
        ("plan --chips 500/20", "2 amounts"),
    ];
    for (arguments, cause) in refusals {
        program().run(arguments, "").assert_refused(2, &[cause]);
    }
}

#[cfg(unix)]
#[test]
fn a_bot_bets_and_plays_in_its_own_seat() {
    let bot = concat!("python3 ", env!("CARGO_MANIFEST_DIR"), "/../parlor/examples/bot.py");
    let table = "casino --json --seats normal,bot --seed 1 --rounds 9";
    let lines = program().run(&format!("{table} --bot \"{bot}\""), "").json_lines();
    let own = |event| lines.iter().filter(move |line| line["event"] == event && line["seat"] == 1);
    assert!(own("start").all(|start| start["bet"] == 10) && own("play").count() > 5);
    assert_eq!((own("start").count(), of_type(&lines, "result").count()), (9, 9));
}
