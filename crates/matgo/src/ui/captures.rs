//! A seat's captures by kind, and what a good player would notice about them.

use cards::hwatu::{Card, CardSet};
use parlor::{
    Ink, Style,
    text::{Align, pad, width},
    tr,
};

use super::names::{self, COLUMNS};
use crate::rules::{
    Counts, Gukjin, Points,
    groups::{ANIMALS, BRIGHTS, GUKJIN, JUNK, PLAIN, RIBBONS, Set},
    is_short_of_junk,
};

const LEFT_COLUMN: usize = 32;
/// 피 worth this much are one good turn from scoring, so 피박 is worth a warning.
pub const NEARLY_SCORING: u8 = 8;

/// Two rows. Each kind has its count, the months of its cards, and its points.
pub fn rows(captured: CardSet, style: Style) -> [String; 2] {
    let points = Points::best(captured);
    let moved = if points.gukjin == Some(Gukjin::Double) { GUKJIN.into() } else { CardSet::EMPTY };
    let chip = |card: Card| {
        let is_worth_more = ((JUNK - PLAIN) | moved).contains(card);
        let month = card.month().filter(|_| !is_worth_more).map(|month| month.to_string());
        names::tinted(card, month.unwrap_or_else(|| names::notation(card, style)), style)
    };
    let cell = |name: &str, count: u8, group: CardSet, score: u8| {
        let mut text = format!("{name} {}", style.paint(Ink::Bold, count));
        if !(captured & group).is_empty() {
            text +=
                &format!(" [{}]", Vec::from_iter((captured & group).iter().map(chip)).join(" "));
        }
        if score > 0 {
            text += &style.paint(Ink::Green, tr!(style, " {score}점", " {score} pt"));
        }
        text
    };
    let (counts, godori) = (points.counts, points.set(Set::Godori));
    let dans = Set::ALL.map(|set| points.set(set)).iter().sum::<u8>() - godori;
    let brights = cell(style.pick("광", "Brights"), counts.brights(), BRIGHTS, points.brights());
    let animals = cell(
        style.pick("열", "Animals"),
        counts.animals(),
        ANIMALS - moved,
        points.animals() + godori,
    );
    let ribbons =
        cell(style.pick("띠", "Ribbons"), counts.ribbons(), RIBBONS, points.ribbons() + dans);
    let junk = |listed| cell(style.pick("피", "Junk   "), counts.junk(), listed, points.junk());
    let row = |left: &str, right: &str| {
        format!("   {}  {right}", pad(left, LEFT_COLUMN - 2, Align::Left))
    };
    // A long heap of 피 is only counted.
    let second = Some(row(&ribbons, &junk(JUNK | moved))).filter(|row| width(row) <= COLUMNS);
    [row(&brights, &animals), second.unwrap_or_else(|| row(&ribbons, &junk(CardSet::EMPTY)))]
}

/// The threats to a seat, its sets that are one card short, and the cards that it has `shown`.
pub fn notes(captured: CardSet, rival: CardSet, shown: CardSet, style: Style) -> Vec<String> {
    let lines = |is_brief| {
        let pieces = remarks(captured, rival, shown, is_brief, style);
        names::flow(&style.paint(Ink::Yellow, " ! "), &pieces, style.pick(", ", "; "))
    };
    Some(lines(false)).filter(|lines| lines.len() <= 1).unwrap_or_else(|| lines(true))
}

fn remarks(
    captured: CardSet,
    rival: CardSet,
    shown: CardSet,
    is_brief: bool,
    style: Style,
) -> Vec<String> {
    let (counts, rivals) = (Counts::of(captured), Counts::of(rival));
    let named = |cards: CardSet| match is_brief {
        true => Vec::from_iter(
            cards.iter().map(|card| names::tinted(card, names::notation(card, style), style)),
        )
        .join(" "),
        false => names::cards(cards, style),
    };
    let threat = |name: &str, why: &str| {
        let why = if is_brief { String::new() } else { format!(" ({why})") };
        style.paint(Ink::Yellow, tr!(style, "{name} 위험{why}", "{name} risk{why}"))
    };
    let mut remarks = Vec::new();
    if is_short_of_junk(captured) && rivals.junk() >= NEARLY_SCORING {
        let why = style.pick("피 7장 이하로 지면 2배", "7 junk or fewer pays double");
        remarks.push(threat(style.pick("피박", "pibak"), why));
    }
    if counts.brights() == 0 && rivals.brights() >= 2 {
        let why = style.pick("광 없이 지면 2배", "no bright pays double");
        remarks.push(threat(style.pick("광박", "gwangbak"), why));
    }
    for set in
        Set::ALL.into_iter().filter(|&set| counts.in_set(set) == 2 && rivals.in_set(set) == 0)
    {
        let name = if is_brief {
            names::set(set, style).to_owned()
        } else {
            names::set_explained(set, style)
        };
        let missing = named(set.cards() - captured);
        remarks.push(tr!(style, "{name}까지 {missing}", "{name} needs {missing}"));
    }
    if counts.brights() == 2 && rivals.brights() < 3 {
        remarks.push(tr!(style, "삼광까지 한 장", "1 short of 3 brights"));
    }
    if Points::best(captured).gukjin == Some(Gukjin::Double) && !is_brief {
        remarks.push(tr!(style, "국진은 쌍피로 계산", "Sep animal counts as 2 junk"));
    }
    if !shown.is_empty() {
        let shown = named(shown);
        remarks.push(tr!(style, "흔든 패 {shown}", "holds {shown}"));
    }
    remarks
}
