//! Each form of the chart is read as a person or a script would, and must play as `simulate` does.

use std::collections::HashMap;

use proptest::prelude::{ProptestConfig, prop, proptest};

use super::*;
use crate::{
    cases,
    rules::{Action, Choices, Holding, Rules, System, Value as Card},
};

/// The order that the charts state.
const ORDER: [Action; 4] = [Action::Surrender, Action::Split, Action::Double, Action::Stay];
const SPEECH: Output = Output { is_speech: true, ..Output::ENGLISH };

/// What a chart says for a hand, as it names it, against a column: whether to take an action at a
/// true count.
type Reading<'a> = &'a dyn Fn(&str, usize, Action, i32) -> bool;

fn follow(says: Reading, hand: Holding, column: usize, count: i32, choices: Choices) -> Action {
    let first = |name: &str, choices: Choices| {
        ORDER.into_iter().find(|&action| choices.has(action) && says(name, column, action, count))
    };
    let total = match hand.total.points {
        points if hand.total.soft => format!("A,{}", points - 11),
        points => points.to_string(),
    };
    let as_pair =
        hand.pair.map(|card| first(&format!("{card},{card}"), choices.set(Action::Split, true)));
    let play = as_pair.filter(|play| play.is_none_or(|play| choices.has(play)));
    let last_resort = if choices.has(Action::Hit) { Action::Hit } else { Action::Stay };
    play.unwrap_or_else(|| first(&total, choices)).unwrap_or(last_resort)
}

/// Every hand of two or three cards, split or not, with each set of choices that it can have.
fn situations(rules: &Rules) -> Vec<(Holding, Choices)> {
    let mut all = Vec::new();
    for hands in 1..=usize::from(rules.max_hands) {
        for cards in Card::ALL.into_iter().flat_map(|a| Card::ALL.map(|b| [a, b])) {
            let two = Holding::of(&cards, hands > 1);
            let threes = Card::ALL.map(|card| two.plus(card)).into_iter();
            for hand in threes.filter(|_| !two.is_split_ace()).chain([two]) {
                let choices = rules.choices(hand, hands, true);
                let is_same = |&(other, its): &(Holding, Choices)| {
                    (Row::of(other), its) == (Row::of(hand), choices)
                };
                if !choices.is_empty() && !all.iter().any(is_same) {
                    all.push((hand, choices));
                }
            }
        }
    }
    all
}

fn check(form: &str, says: Reading, strategy: &Strategy, rules: &Rules) {
    let (lowest, highest) = strategy.counts().into_inner();
    let beyond = if strategy.system.is_some() { 2 } else { 0 };
    for (hand, choices) in situations(rules) {
        for (column, up) in COLUMNS.into_iter().enumerate() {
            for count in lowest - beyond..=highest + beyond {
                assert_eq!(
                    follow(says, hand, column, count, choices),
                    strategy.chart(count).play(hand, up, choices),
                    "{form}: {} against {up} at {count} with {choices:?}, {rules:?}",
                    Row::of(hand)
                );
            }
        }
    }
}

/// The cells of the grids in `text`, by the line that heads each and by hand.
fn grids(text: &str) -> HashMap<(String, String), Vec<&str>> {
    let mut cells = HashMap::new();
    for block in text.split("\n\n") {
        let title = block.split(' ').next().unwrap().to_lowercase();
        for line in block.lines() {
            let words = Vec::from_iter(line.split_whitespace());
            if words.len() != 1 + COLUMNS.len() {
                continue;
            }
            let (first, last) = words[0].split_once('-').unwrap_or_default();
            let ends = first.parse::<u8>().ok().zip(last.parse().ok());
            let band = |(first, last)| (first..=last).map(|total: u8| total.to_string()).collect();
            for hand in ends.map_or(vec![words[0].to_owned()], band) {
                cells.insert((title.clone(), hand), words[1..].to_vec());
            }
        }
    }
    cells
}

/// Each hand that a sentence of `text` is about, with what it says against each column.
fn sentences(text: &str) -> Vec<(String, Vec<&str>)> {
    let column = |name: &str| COLUMNS.iter().position(|up| up.to_string() == name).unwrap();
    let lines = text.lines().filter_map(|line| line.strip_suffix('.')?.split_once(": "));
    Vec::from_iter(lines.map(|(hand, rule)| {
        let mut cells = Vec::new();
        for part in rule.split("; ") {
            let (play, ups) = part.split_once(" against ").unwrap_or((part, "A"));
            let last = column(ups.rsplit(' ').next().unwrap());
            cells.resize(last + 1, play.trim_start_matches("always "));
        }
        let soft = |total: &str| format!("A,{}", total.parse::<u8>().unwrap() - 11);
        (hand.strip_prefix("Soft ").map_or(hand.replace("Hard ", ""), soft), cells)
    }))
}

/// Whether `count` is in a range such as `+1`, `<+5` or `+1<+5`.
fn is_within(range: &str, count: i32) -> bool {
    let (from, end) = range.split_once('<').unwrap_or((range, ""));
    let number = |text: &str| (!text.is_empty()).then(|| text.parse::<i32>().unwrap());
    number(from).is_none_or(|from| count >= from) && number(end).is_none_or(|end| count < end)
}

/// The code of the basic chart in JSON. A total below the chart's lowest has none.
fn code<'a>(report: &'a Value, hand: &str, column: usize) -> &'a str {
    let line = match hand.split_once(',') {
        None => &report["hard"][hand],
        Some((a, b)) if a == b => &report["pairs"][a],
        Some((_, b)) => &report["soft"][(b.parse::<u8>().unwrap() + 11).to_string()],
    };
    line[COLUMNS[column].to_string()].as_str().unwrap_or_default()
}

fn names(code: &str, action: Action) -> bool {
    code.to_uppercase().contains(action.letter())
}

fn check_basic(basic: &Strategy, rules: &Rules) {
    let [text, speech] =
        [Output::ENGLISH, SPEECH].map(|output| reports::chart::tell(basic.chart(0), rules, output));
    let grid: HashMap<_, _> =
        grids(&text).into_iter().map(|((_, hand), row)| (hand, row)).collect();
    let (spoken, report) = (HashMap::<_, _>::from_iter(sentences(&speech)), cells(basic.chart(0)));
    let in_text = |hand: &str, column: usize, action, _| {
        grid.get(hand).is_some_and(|cells| names(cells[column], action))
    };
    let in_speech = |hand: &str, column: usize, action: Action, _| {
        spoken.get(hand).is_some_and(|cells| cells[column].to_lowercase().contains(action.name()))
    };
    let in_json = |hand: &str, column, action, _| names(code(&report, hand, column), action);
    check("text", &in_text, basic, rules);
    check("speech", &in_speech, basic, rules);
    check("JSON", &in_json, basic, rules);
}

fn check_counted(basic: &Strategy, system: System, rules: &Rules) {
    let counter = &Strategy::new(rules, Some(system));
    let [text, speech] =
        [Output::ENGLISH, SPEECH].map(|output| reports::indices::tell(counter, rules, output));
    assert!(text.lines().all(|line| line.len() < 80), "{text}");
    let (grid, spoken) = (grids(&text), sentences(&speech));
    let in_text = |hand: &str, column: usize, action: Action, count| match grid
        .get(&(action.name().into(), hand.into()))
        .map_or(".", |cells| cells[column])
    {
        "." => false,
        cell => names(cell, action) || cell.split('/').any(|range| is_within(range, count)),
    };
    let in_speech = |hand: &str, column: usize, action: Action, count| {
        let lines = spoken.iter().filter(|(name, _)| name == hand);
        lines.flat_map(|(_, cells)| cells[column].split(", ")).any(|phrase| {
            phrase.to_lowercase().strip_prefix(action.name()).is_some_and(|range| {
                let range = range.replace(" from ", "").replace(" and", "").replace(" below ", "<");
                is_within(&range, count)
            })
        })
    };
    check("text", &in_text, counter, rules);
    check("speech", &in_speech, counter, rules);

    let (report, list) = (cells(basic.chart(0)), indices(counter));
    let mut by_cell = HashMap::<_, Vec<_>>::new();
    for entry in list.as_array().unwrap() {
        let cell = ["hand", "up"].map(|key| entry[key].as_str().unwrap());
        by_cell.entry(cell).or_default().push(entry);
    }
    let in_json = |hand: &str, column: usize, action: Action, count: i32| {
        let (up, name) = (COLUMNS[column].to_string(), action.name());
        let entries = by_cell.get(&[hand, up.as_str()]).cloned().unwrap_or_default();
        let mut own = entries.iter().filter(|entry| entry["decision"] == name);
        let reached = own.clone().rfind(|entry| entry["index"].as_i64() <= Some(count.into()));
        match reached.map(|entry| &entry["move"]).or(own.next().map(|entry| &entry["below"])) {
            Some(play) => play == name,
            None => {
                names(code(&report, hand, column), action)
                    || entries.iter().any(|entry| entry["move"] == name || entry["below"] == name)
            }
        }
    };
    check("JSON", &in_json, counter, rules);

    let from = counter.insurance.unwrap();
    let advice = format!(" count of {from:+} or more");
    assert!(text.contains(&advice) && speech.contains(&advice) && list[0]["index"] == from);
}

fn check_all(flags: &str) {
    let rules = cases::rules(flags);
    let basic = Strategy::new(&rules, None);
    check_basic(&basic, &rules);
    check_counted(&basic, System::HI_LO, &rules);
}

#[test]
fn a_pair_that_is_always_split_is_in_the_split_table() {
    check_all("--no-peek --double 9-11");
}

#[test]
fn the_charts_of_other_systems_can_be_followed() {
    for (system, flags) in [("omega-2", "--surrender"), ("halves", "--decks 1"), ("ko", "")] {
        let rules = cases::rules(flags);
        check_counted(&Strategy::new(&rules, None), system.parse().unwrap(), &rules);
    }
}

#[test]
fn the_default_charts_can_be_followed() {
    check_all("");
}

proptest! {
    #![proptest_config(ProptestConfig { max_shrink_iters: 0, ..cases::seeded(12) })]

    #[test]
    fn the_charts_of_any_table_can_be_followed(
        decks in prop::sample::select(vec![1, 1, 2, 2, 3, 4, 5, 6, 7, 8]),
        hands in 1..=4,
        double in prop::sample::select(vec!["any", "9-11", "10-11"]),
        switches in prop::sample::subsequence(
            vec!["--h17", "--no-das", "--resplit-aces", "--surrender", "--no-peek"], 0..=5),
    ) {
        let switches = switches.join(" ");
        check_all(&format!("--decks {decks} --max-hands {hands} --double {double} {switches}"));
    }
}
