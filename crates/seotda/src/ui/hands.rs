//! A player's own hand and how good it is, and why a showdown ended as it did.

use cards::hwatu::Card;
use parlor::{Ink, Style, text::Particle, tr};

use super::{art, words};
use crate::{
    ai::odds::{Odds, completions},
    rules::{Finding, Hand, Ruling, Shown, Strength},
};

/// How many of the best second cards are named.
const HOPES: usize = 3;

/// The cards as pictures, with what they are worth beside them.
pub fn drawn(title: &str, cards: &[Card], style: Style) -> String {
    let mut notes = vec![String::new(), style.paint(Ink::Bold, heading(title, cards, style))];
    let odds = Odds::of(cards, 2);
    notes.push(format!("{} {}", art::gauge(odds.win, style), chance(odds, style)));
    match *cards {
        [first, second] => notes.extend(power(Hand([first, second]).strength(), style)),
        _ => notes.extend(hopes(cards, style)),
    }
    art::beside(&[art::hand(cards, style), notes], art::HAND_WIDTH, 2).join("\n")
}

/// The same in words alone.
pub fn written(title: &str, cards: &[Card], style: Style) -> String {
    let mut line =
        format!("{}, {}", heading(title, cards, style), chance(Odds::of(cards, 2), style));
    if let [first, second] = *cards {
        line.extend(
            power(Hand([first, second]).strength(), style).iter().map(|l| format!("\n  {l}")),
        );
    }
    line
}

/// Cards, and their name once there are two.
pub fn described(cards: &[Card], style: Style) -> String {
    let notation = words::cards(cards, style);
    match *cards {
        [first, second] => format!("{notation} = {}", words::hand(Hand([first, second]), style)),
        _ => notation,
    }
}

fn heading(title: &str, cards: &[Card], style: Style) -> String {
    format!("{title}: {}", described(cards, style))
}

fn chance(odds: Odds, style: Style) -> String {
    let (win, replay) = (words::percent(odds.win), words::percent(odds.replay));
    match odds.replay > 0.5 {
        true => tr!(style, "일대일 재경기 확률 {replay}", "replays {replay} one on one"),
        false => tr!(style, "일대일 승률 {win}", "wins {win} one on one"),
    }
}

fn power(hand: Strength, style: Style) -> Vec<String> {
    let Some(power) = hand.power else { return Vec::new() };
    let (when, rank) = (words::power(power, style), words::rank(hand.rank, style));
    vec![
        tr!(style, "{when},", "It {when};"),
        tr!(style, "그 밖에는 {rank}.", "otherwise it is {rank}."),
    ]
}

/// The best hands that one card may become.
fn hopes(cards: &[Card], style: Style) -> Vec<String> {
    let mut hands = Vec::from_iter(completions(cards));
    hands.sort_by_key(|hand| std::cmp::Reverse(hand.strength().rank));
    let hope = |same: &[Hand]| {
        let seconds = words::cards(&Vec::from_iter(same.iter().map(|hand| hand.0[1])), style);
        let seconds = seconds.replace(' ', style.pick(", ", " or "));
        let hand = words::hand(same[0], style);
        style.paint(Ink::Dim, format!("+ {seconds} = {hand}"))
    };
    hands.chunk_by(|a, b| a.strength().rank == b.strength().rank).take(HOPES).map(hope).collect()
}

/// Why `ruling` fell as it did, a sentence to a line.
pub fn reasons(table: &[Shown], ruling: Ruling, style: Style) -> Vec<String> {
    let hands = || table.iter().map(|shown| shown.hand.strength());
    let best = words::rank(ruling.best, style);
    let decider = hands().find(|hand| hand.power.is_some() && hand.power == ruling.power);
    let runner_up = hands().map(|hand| hand.rank).filter(|&rank| rank < ruling.best).max();
    let main = match (ruling.finding, decider, runner_up) {
        (Finding::Replay, Some(hand), _) => {
            let (name, when) =
                (words::name(hand, style), hand.power.map_or("", |p| words::power(p, style)));
            tr!(
                style,
                "{name}: {when}. 지금 최고 패는 {best}입니다.",
                "A {name} {when}: here it is {best}."
            )
        }
        (_, Some(hand), _) => {
            let name = words::name(hand, style);
            let (subject, object) = (Particle::Subject.after(&name), Particle::Object.after(&best));
            style.pick(
                format!("{subject} {object} 잡았습니다!"),
                format!("The {name} catches {best}!"),
            )
        }
        (Finding::Tie, ..) => {
            tr!(style, "최고 패가 똑같이 {best}입니다.", "The best hands are equal, at {best}.")
        }
        (_, _, Some(next)) => {
            let (subject, next) = (Particle::Subject.after(&best), words::rank(next, style));
            style.pick(
                format!("{subject} {next}보다 높습니다."),
                format!("{} outranks {next}.", capital(&best)),
            )
        }
        (_, _, None) => return Vec::new(),
    };
    let mut idle =
        Vec::from_iter(hands().filter(|hand| hand.power.is_some() && hand.power != ruling.power));
    idle.sort();
    idle.dedup();
    let excuse = |hand: Strength| {
        let (name, rank) = (words::name(hand, style), words::rank(hand.rank, style));
        let topic = Particle::Topic.after(&name);
        let first = decider.map(|hand| words::name(hand, style)).unwrap_or_default();
        match hand.power.is_some_and(|power| power.works_against(ruling.best)) {
            true => style.pick(
                format!("{name}보다 {} 먼저입니다.", Particle::Subject.after(&first)),
                format!("The {first} comes before the {name}."),
            ),
            false => style.pick(
                format!("{topic} {best}에는 통하지 않아 {rank}입니다."),
                format!("The {name} has no power over {best}, so it is {rank}."),
            ),
        }
    };
    [main].into_iter().chain(idle.into_iter().map(excuse)).collect()
}

fn capital(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}
