//! A player's own hand and how good it is.

use cards::hwatu::Card;
use parlor::{Ink, Style, text, tr};

use super::{art, words};
use crate::{
    ai::odds::{Odds, completions},
    rules::{Hand, Strength, Tier},
};

/// How many of the best second cards are named.
const HOPES: usize = 3;

/// The cards as pictures, with what they are worth beside them.
pub fn drawn(title: &str, cards: &[Card], style: Style) -> String {
    let mut notes = vec![String::new(), style.paint(Ink::Bold, heading(title, cards, style))];
    let odds = Odds::of(cards, 2);
    notes.push(format!("{} {}", art::gauge(odds.win, style), chance(odds, style)));
    match *cards {
        [first, second] => {
            let hand = Hand([first, second]).strength();
            notes.push(ladder(hand.rank.tier(), style));
            notes.extend(power(hand, style));
        }
        _ => notes.extend(hopes(cards, style)),
    }
    text::beside(&[art::hand(cards, style), notes], art::HAND_WIDTH, 2).join("\n")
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
    let (win, replay) = (text::percent(odds.win, 0), text::percent(odds.replay, 0));
    match odds.replay > 0.5 {
        true => tr!(style, "일대일 재경기 확률 {replay}", "replays {replay} one on one"),
        false => tr!(style, "일대일 승률 {win}", "wins {win} one on one"),
    }
}

/// The families of hands, with the player's own marked.
fn ladder(own: Tier, style: Style) -> String {
    let step = |tier| match words::tier(tier, style) {
        name if tier == own => format!("[{name}]"),
        name => style.paint(Ink::Dim, name),
    };
    Tier::ALL.map(step).join(&style.paint(Ink::Dim, " < "))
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
