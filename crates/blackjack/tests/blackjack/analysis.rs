//! `advise`, `edge`, `chart` and `simulate`.

use serde_json::json;

use crate::{assert_has, figure, play, program, report};

/// All of one deck but `left`.
fn all_but(left: &str) -> String {
    let mut deck = "A23456789TTTT".repeat(4);
    left.chars().for_each(|card| deck = deck.replacen(card, "", 1));
    Vec::from_iter(deck.chars().map(String::from)).join(",")
}

#[test]
fn advise_values_just_the_legal_moves() {
    let moves = |arguments: &str| {
        let report = report(&format!("advise {arguments}"));
        (
            Vec::from_iter(report["ev"].as_object().unwrap().keys().cloned()).join(" "),
            report["best"].clone(),
        )
    };
    assert_eq!(
        moves("--hand T,6 --up T --surrender"),
        ("double hit stay surrender".into(), json!("surrender"))
    );
    assert_eq!(moves("--hand \"Ks q\" --up 6"), ("double hit split stay".into(), json!("stay")));
    assert_eq!(moves("--hand 2,4,5 --up 6 --surrender"), ("hit stay".into(), json!("hit")));
    assert_eq!(report("advise --hand A,K --up T --payout 6:5")["ev"], json!({ "stay": 1.2 }));
}

#[test]
fn arguments_are_read_as_people_write_them() {
    let rows = include_str!("../cases/typed.tsv").lines().skip(1);
    let cases = rows.map(|row| row.split_once('\t').unwrap().1.split_once('\t').unwrap());
    let more = [
        ("advise --hand T --hand 6 --up king of spades", "advise --hand T,6 --up T"),
        (
            "advise --hand hard 16 --up 9 --seen 5 5 --seen 4-K",
            "advise --hand T,6 --up 9 --seen 5,5,4,T",
        ),
    ];
    cases
        .chain(more)
        .for_each(|(typed, clean)| assert_eq!(report(typed), report(clean), "{typed}"));
    assert_has(&play("advise --hand 16 --up 9", ""), "T,6 (a typical hard 16) against 9");
}

#[test]
#[cfg(unix)]
fn the_two_halves_of_the_chart_line_up() {
    for lang in ["en", "ko"] {
        let program = program();
        let mut terminal = program.terminal(&format!("chart --h17 --surrender --lang {lang}"));
        terminal.finish();
        let screen = terminal.screen();
        let column = |pair| {
            screen.lines().find_map(|line| Some(parlor::text::width(line.split_once(pair)?.0)))
        };
        assert_eq!(["2,2", "3,3", "4,4", "9,9", "A,A"].map(column), [Some(40); 5], "{screen}");
    }
}

#[test]
fn a_flags_word_is_taken_in_any_case() {
    assert_eq!(report("edge --decks 1 --double ANY"), report("edge --decks 1"));
}

#[test]
fn an_impossible_position_is_explained() {
    let refusals = [
        ("advise --hand T --up 6".to_owned(), "two cards or more"),
        ("advise --hand T,6,8 --up 6".to_owned(), "bust"),
        ("advise --hand T,6 --up 6,7".to_owned(), "one card"),
        ("advise --decks 1 --hand 5,5 --up 5 --seen 5,5".to_owned(), "5 is named 5 times"),
        ("edge --decks 1 --seen K,K,K,K,K".to_owned(), "K is named 5 times"),
        ("advise --decks 1 --hand Ts,6 --up 10s".to_owned(), "10♠ is named 2 times"),
        (format!("edge --seen {}", "K,".repeat(300)), "a 6-deck shoe has only 96"),
        (format!("edge --decks 1 --seen {}", all_but("")), "too few cards (0)"),
        (format!("edge --decks 1 --seen {}", all_but("A22334")), "too few cards (6)"),
        (format!("advise --decks 1 --hand T,6 --up 2 --seen {}", all_but("T62")), "too few"),
        (format!("advise --decks 1 --hand T,6 --up 2 --seen {}", all_but("T62345")), "too few"),
        (format!("advise --decks 1 --hand 9,6 --up A --seen {}", all_but("96ATTTT")), "blackjack"),
    ];
    for (arguments, cause) in refusals {
        program().run(&arguments, "").assert_refused(2, &[cause]);
    }
}

#[test]
fn a_split_that_could_empty_the_shoe_is_called_an_estimate() {
    for command in ["advise --hand 8,8 --up 6", "edge"] {
        let with = |left: &str| format!("{command} --decks 1 --seen {}", all_but(left));
        let (tight, ample) = (with("888869TTTT"), with("8888677779999TTTTTTTTTTTT"));
        assert_eq!([&report(&tight)["exact"], &report(&ample)["exact"]], [false, true]);
        assert!(play(&tight, "").contains("estimates") && !play(&ample, "").contains("estimates"));
    }
}

#[test]
fn edge_and_chart_report_in_json() {
    assert!(
        (figure(&report("edge --decks 1 --h17 --payout 6:5"), "edge_percent") - 1.403508).abs()
            < 1e-6
    );
    let chart = report("chart --surrender");
    assert_eq!(
        [&chart["hard"]["16"]["T"], &chart["soft"]["18"]["3"], &chart["pairs"]["A"]["A"]],
        ["Rh", "Ds", "P"]
    );
}

#[test]
fn a_simulation_repeats_on_any_number_of_threads() {
    let simulate = |threads: u8| {
        let mut report =
            report(&format!("simulate --rounds 1,000,001 --seed 4 --threads {threads}"));
        assert!(report["seconds"].take().is_f64());
        report
    };
    let once = simulate(1);
    assert_eq!((&once, &once["rounds"]), (&simulate(3), &json!(1_000_001)));
    assert!((figure(&once, "standard_deviation") - 1.154).abs() < 0.005);
    assert!((figure(&once, "ci95") - 0.226).abs() < 0.002);
}

#[test]
fn counting_beats_the_house_and_more_chips_lower_the_risk() {
    let with = |chips: u32| {
        report(&format!(
            "simulate --decks 2 --rounds 600000 --seed 1 --count hi-lo --spread 1-12 --chips {chips}"
        ))
    };
    let (poor, rich) = (with(200), with(400));
    assert!(figure(&poor, "edge_percent") + figure(&poor, "ci95") < -0.3, "{poor}");
    assert!((figure(&poor, "risk_of_ruin").powi(2) - figure(&rich, "risk_of_ruin")).abs() < 1e-9);
    program().run("simulate --spread 1-12", "").assert_refused(2, &["--count"]);
    program()
        .run("simulate --count hi-lo --spread 9-2", "")
        .assert_refused(2, &["--spread", "1,000"]);
}

#[test]
fn a_short_simulation_does_not_say_who_has_the_edge() {
    for (rounds, is_clear) in [(1, false), (999, false), (2000, false), (300_000, true)] {
        let output = play(&format!("simulate --count --decks 1 --seed 3 --rounds {rounds}"), "");
        assert!(output.contains("Your gain") && !output.contains("House edge"), "{output}");
        assert_eq!(output.contains("too few"), !is_clear);
    }
}

#[test]
fn every_report_fits_80_columns_and_can_be_ascii() {
    let commands = [
        "advise --hand 8,8 --up A",
        "edge",
        "chart",
        "chart --count",
        "chart --count halves",
        "counts",
        "plan --count ko --hours 9 --spread 0-8 --rounds 200000 --seed 1",
        "simulate --rounds 9 --seed 1",
        "plan --rounds 200000 --seed 1",
    ];
    for command in commands.map(|command| format!("{command} --decks 1 --h17 --surrender --no-das"))
    {
        let (english, korean) =
            (play(&format!("{command} --ascii"), ""), play(&format!("{command} --lang ko"), ""));
        assert!(english.is_ascii() && !korean.is_ascii());
        assert!(
            english.lines().chain(korean.lines()).all(|line| parlor::text::width(line) < 80),
            "{english}{korean}"
        );
    }
}
