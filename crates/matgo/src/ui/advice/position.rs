//! A position in a review, in four lines.

use cards::hwatu::{CardSet, Kind};
use parlor::{
    Seat, Style, hwatu,
    text::{flow, width},
    tr,
};

use crate::{
    rules::{Mission, Phase, View},
    ui::{captures::Set, names},
};

const POSITION_COLUMNS: usize = 76;
/// The lines that are left beside the hand and the floor.
const STANDING_LINES: usize = 2;

pub fn lines(view: &View, seats: &[String], style: Style) -> Vec<String> {
    let (table, seats) = (&view.table, view.seating.by_side(seats));
    let sides = [view.seat].into_iter().chain(view.others()).filter(|_| table.phase != Phase::Join);
    let mission = table.mission.map(|mission| match mission {
        Mission::Streak => tr!(style, "미션 팡팡", "Mission: streak"),
        Mission::Cards(_) => card_line(style.pick("미션", "Mission"), mission.cards(), style),
    });
    let laid_out = |has_sets, mission: &Option<String>| {
        let each = sides.clone().map(|it| standing(view, it, &seats[it.index()], has_sets, style));
        let pieces = Vec::from_iter(each.chain(mission.clone()));
        flow(["", ""], &pieces, style.pick(", ", "; "), POSITION_COLUMNS)
    };
    let fits = |lines: &Vec<String>| {
        lines.len() <= STANDING_LINES && lines.iter().all(|line| width(line) <= POSITION_COLUMNS)
    };
    let richest = [laid_out(true, &mission), laid_out(false, &mission)].into_iter().find(fits);
    let standings =
        richest.unwrap_or_else(|| laid_out(false, &None)).into_iter().take(STANDING_LINES);
    let hand = card_line(style.pick("손패", "Hand"), view.hand, style);
    let floor = card_line(style.pick("바닥", "Floor"), table.floor, style);
    [hand, floor].into_iter().chain(standings).collect()
}

/// A seat's score, and the counts that reasons speak of.
fn standing(view: &View, side: Seat, name: &str, has_sets: bool, style: Style) -> String {
    let table = &view.table;
    let (counts, goes) = (table.points(side).counts, table.sides[side].goes);
    let near = Set::all(table, side).into_iter().filter(|set| set.missing.len() == 1);
    let near = near.map(|set| format!("{} 2/3", names::set(set.combo, style)));
    let brights =
        (counts.brights() > 0).then(|| names::count(Kind::Bright, counts.brights(), style));
    let junk = names::count(Kind::Junk, counts.junk(), style);
    let held = names::listed(brights.into_iter().chain(near).filter(|_| has_sets).chain([junk]));
    let goes = if goes > 0 { tr!(style, " {goes}고", ", go {goes}") } else { String::new() };
    format!("{name} {}{goes} ({held})", names::points(table.score(side), style))
}

/// Cards by name, or in notation where their names would not fit a line.
fn card_line(title: &str, cards: CardSet, style: Style) -> String {
    if cards.is_empty() {
        return tr!(style, "{title} 없음", "{title}: none");
    }
    let notation = |card: cards::hwatu::Card| {
        hwatu::tinted(card, style.pick(card.to_string(), card.ascii()), style)
    };
    let title = names::label(title, style);
    let by_name = format!("{title} {}", names::cards(cards, style));
    match width(&by_name) <= POSITION_COLUMNS {
        true => by_name,
        false => format!("{title} {}", Vec::from_iter(cards.iter().map(notation)).join(" ")),
    }
}
