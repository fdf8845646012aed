//! A seat's captures by kind, and what a good player would notice about them.

use cards::hwatu::{Card, CardSet, Combo};
use parlor::{
    Ink, Style,
    text::{Align, pad, width},
    tr,
};

use super::names::{self, COLUMNS};
use crate::rules::{
    Counts, Gukjin, HouseRules, Loser, Players, Points, Preset,
    groups::{ANIMALS, BRIGHTS, JUNK, PLAIN, RIBBONS},
};

const LEFT_COLUMN: usize = 32;
/// 피 worth this much are one good turn from scoring, so 피박 is worth a warning.
pub const NEARLY_SCORING: u8 = 8;

/// Two rows. Each kind has its count, the months of its cards, and its points.
pub fn rows(captured: CardSet, style: Style) -> [String; 2] {
    let points = Points::best(Counts::of(captured));
    let moved =
        if points.gukjin() == Some(Gukjin::Junk) { Card::GUKJIN.into() } else { CardSet::EMPTY };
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
            text += &style.paint(Ink::Green, tr!(style, " = {score}점", " = {score} pt"));
        }
        text
    };
    let (counts, godori) = (points.counts, points.combo(Combo::Godori));
    let dans = Combo::ALL.map(|set| points.combo(set)).iter().sum::<u8>() - godori;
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

/// How much room the notes have.
#[derive(Clone, Copy, PartialEq)]
pub enum Detail {
    Full,
    Brief,
}

/// The threats to a seat, its sets that are one card short, and the cards that it has `shown`.
pub fn notes(
    captured: CardSet,
    rival: CardSet,
    shown: CardSet,
    detail: Detail,
    style: Style,
) -> Vec<String> {
    let (counts, rivals) = (Counts::of(captured), Counts::of(rival));
    let threat = |name: &str, why: &str| {
        let why = if detail == Detail::Full { format!(" ({why})") } else { String::new() };
        style.paint(Ink::Yellow, tr!(style, "{name} 위험{why}", "{name} risk{why}"))
    };
    let mut notes = Vec::new();
    if Loser::new(counts, &HouseRules::new(Preset::Classic, Players::Two)).is_short_of_junk
        && rivals.junk() >= NEARLY_SCORING
    {
        let why = style.pick("피 7장 이하로 지면 2배", "a loss with under 8 junk pays double");
        notes.push(threat(style.pick("피박", "pibak"), why));
    }
    if counts.brights() == 0 && rivals.brights() >= 2 {
        let why = style.pick("광 없이 지면 2배", "a loss with no bright pays double");
        notes.push(threat(style.pick("광박", "gwangbak"), why));
    }
    for set in Combo::ALL {
        let missing = (set.cards() - captured - rival).first();
        if let Some(card) = missing.filter(|_| counts.in_combo(set) == 2) {
            notes.push(one_short(set, card, detail, style));
        }
    }
    if counts.brights() == 2 && rivals.brights() < 3 {
        notes.push(tr!(style, "삼광까지 한 장", "one more bright scores"));
    }
    if Points::best(Counts::of(captured)).gukjin() == Some(Gukjin::Junk) && detail == Detail::Full {
        notes.push(tr!(style, "국진은 쌍피로 계산", "Sep animal counts as 2 junk"));
    }
    if !shown.is_empty() {
        let shown = names::cards(shown, style);
        notes.push(tr!(style, "흔든 패 {shown}", "holds {shown}"));
    }
    names::lines(&style.paint(Ink::Yellow, " ! "), &notes, style.pick(", ", "; "))
}

fn one_short(set: Combo, missing: Card, detail: Detail, style: Style) -> String {
    let (name, card) = (names::set_explained(set, style), names::card(missing, style));
    match missing.month().filter(|_| detail == Detail::Brief) {
        Some(month) => {
            let month = names::tinted(missing, names::month(month, style), style);
            let meaning = names::set_meaning(set);
            tr!(style, "{name}까지 {card}", "{meaning} need {month}")
        }
        None => tr!(style, "{name}까지 {card}", "{name} needs {card}"),
    }
}
