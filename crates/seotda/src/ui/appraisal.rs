//! A player's own hand and how good it is.

use std::cmp::Reverse;

use cards::hwatu::{Card, Color};
use parlor::{
    Ink, Style,
    hwatu::{has_pictures, on_color},
    text::{Particle, bar, percent, width},
    tr,
};

use super::names;
use crate::{
    ai::{Chances, unread_chances},
    rules::{Hand, Strength, Tier, Variant, View},
};

/// How many of the best last cards are named.
const MAX_DRAWS: usize = 3;
/// The cells of the strength bar, and of a short one.
const BAR: (usize, usize) = (16, 6);
/// The chances against each rival from which the bar is green, and yellow.
const GOOD: f64 = 0.65;
const FAIR: f64 = 0.35;

/// What the strength bar shows.
#[derive(Clone, Copy)]
pub struct Outlook {
    chances: Chances,
    rivals: usize,
}

impl Outlook {
    /// A seat has none without its cards, or with nobody to beat.
    pub fn of(view @ View { seat, hand, public }: &View) -> Option<Self> {
        let rivals = view.rivals().count();
        let is_dealt = hand.len() == public.street.cards(public.variant);
        let is_in = public.live().contains(*seat) && public.revealed[*seat].is_none();
        (is_dealt && is_in && rivals > 0).then(|| Self { chances: unread_chances(view), rivals })
    }
}

/// A seat's cards, the strength bar, and what they are or may become: the most needed line first.
pub fn lines(
    cards: &[Card],
    variant: Variant,
    odds: Option<Outlook>,
    columns: usize,
    style: Style,
) -> Vec<String> {
    let mut lines = vec![style.paint(Ink::Bold, described(cards, style))];
    if let Some(odds) = odds {
        let words = chance(odds, style);
        let cells = columns.saturating_sub(width(&words) + 1).clamp(BAR.1, BAR.0);
        lines.push(format!("{} {words}", strength_bar(odds, cells, style)));
    }
    match Hand::best_by_rank(cards).filter(|_| cards.len() == variant.cards()) {
        Some(hand) => {
            lines.extend(powers(cards, style));
            lines.push(ladder(hand.strength().rank.tier(), style));
        }
        None => {
            let draws = draws(cards, style);
            let fitting = (1..=draws.len()).rev().map(|count| draws[..count].join(", "));
            lines.extend(fitting.into_iter().find(|line| width(line) <= columns));
        }
    }
    lines
}

/// The same for a transcript.
pub fn written(cards: &[Card], odds: Option<Outlook>, style: Style) -> String {
    let mut line = described(cards, style);
    line.extend(odds.map(|odds| format!(", {}", chance(odds, style))));
    line.extend(powers(cards, style).map(|power| format!("\n  {power}")));
    line
}

/// Cards, and the best rank among them once there are two.
pub fn described(cards: &[Card], style: Style) -> String {
    let names = names::cards(cards, style);
    let Some(hand) = Hand::best_by_rank(cards) else { return names };
    let best = names::hand(hand.strength(), style);
    match cards.len() {
        2 => format!("{names} = {best} ({})", names::gloss(hand, style)),
        _ => tr!(style, "{names} 중 최고는 {best}", "{names} = {best}"),
    }
}

fn strength_bar(Outlook { chances, rivals }: Outlook, cells: usize, style: Style) -> String {
    let filled = (chances.win * cells as f64).round() as usize;
    let (color, ink) = match chances.win.powf(1.0 / rivals as f64) {
        GOOD.. => (Color::Green, Ink::Green),
        FAIR.. => (Color::Yellow, Ink::Yellow),
        _ => (Color::Red, Ink::Red),
    };
    if !has_pictures(style) {
        return bar(filled, cells, ink, style);
    }
    // Cells of the deck's own inks read on the blanket and off it. The spaces must not break.
    let part = |color, cells| on_color(color, "\u{a0}".repeat(cells), style);
    part(color, filled) + &part(Color::Charcoal, cells - filled)
}

fn chance(Outlook { chances, rivals }: Outlook, style: Style) -> String {
    let (win, redeal) = (percent(chances.win, 0), percent(chances.again, 0));
    let against = match rivals {
        1 => tr!(style, "일대일", "one on one"),
        _ => tr!(style, "{rivals}명 상대", "against {rivals} hands"),
    };
    match chances.again > 0.5 {
        true => tr!(style, "{against} 재경기 확률 {redeal}", "redeals {redeal} {against}"),
        false => tr!(style, "{against} 승률 {win}", "wins {win} {against}"),
    }
}

/// The families of hands, with the player's own marked.
fn ladder(own: Tier, style: Style) -> String {
    let step = |tier| match names::tier(tier, style) {
        name if tier == own => style.paint(Ink::Bold, format!("[{name}]")),
        name => name.to_owned(),
    };
    [Tier::Points, Tier::Special, Tier::Pair, Tier::Brights].map(step).join(" < ")
}

fn powers(cards: &[Card], style: Style) -> impl Iterator<Item = String> {
    Hand::among(cards).map(Hand::strength).filter_map(move |hand| {
        let (name, when) = (names::hand(hand, style), names::power(hand.power?, style));
        let rank = names::rank(hand.rank, style);
        let name = style.pick(Particle::Topic.after(&name), name);
        Some(tr!(style, "{name} {when}, 그 밖에는 {rank}", "The {name} {when}; else it is {rank}."))
    })
}

/// The best hands that the last card may make, each with the cards that make it.
fn draws(cards: &[Card], style: Style) -> Vec<String> {
    let now = Hand::best_by_rank(cards).map(|hand| hand.strength().rank);
    let with = |last: Card| {
        let hand = Hand::best_by_rank(&[cards, &[last]].concat())?.strength();
        (!cards.contains(&last) && Some(hand.rank) > now).then_some((hand, last))
    };
    let mut draws = Vec::from_iter(Card::seotda().filter_map(with));
    draws.sort_by_key(|(hand, _)| Reverse(hand.rank));
    let draw = |same: &[(Strength, Card)]| {
        let lasts = Vec::from_iter(same.iter().map(|&(_, card)| names::card(card, style)));
        format!("+{} = {}", lasts.join("/"), names::rank(same[0].0.rank, style))
    };
    draws.chunk_by(|a, b| a.0.rank == b.0.rank).take(MAX_DRAWS).map(draw).collect()
}
