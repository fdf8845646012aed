//! The word `score`: every seat's score item by item, and what stopping would pay.

use parlor::{Ink, Seat, Sitting, Style, tr};

use crate::{
    rules::{Matgo, Phase, Public, Table},
    ui::{
        captures::{Heap, Set},
        names,
        narration::joining,
        receipt,
    },
};

pub fn itemised(sitting: &Sitting<Matgo>, style: Style) -> String {
    let (Public { table, seating, .. }, seats) = (sitting.public(), sitting.names(style));
    if table.phase == Phase::Join {
        return tr!(style, "아직 판이 시작되지 않았습니다.", "The round has not begun.");
    }
    let line = |(side, name): (Seat, String)| {
        let score = names::points(table.score(side), style);
        let title = style.paint(Ink::Bold, format!("{name}: {score}"));
        let stop = stop(table, side, sitting.options.stake, style);
        format!("{title}{}. {stop}", items(table, side, style))
    };
    let lines = table.seats().zip(seating.by_side(&seats)).map(line);
    Vec::from_iter(lines.chain(joining::sales(seating, &seats, style))).join("\n")
}

fn items(table: &Table, side: Seat, style: Style) -> String {
    let heaps = Heap::all(table, side).into_iter().filter(|heap| heap.points > 0);
    let sets = Set::all(table, side).into_iter().filter(|set| set.points > 0);
    let items = heaps.map(|heap| heap.progress(style)).chain(sets.map(|set| set.progress(style)));
    let items = names::listed(items);
    if items.is_empty() { items } else { format!(" ({items})") }
}

fn stop(table: &Table, side: Seat, stake: u32, style: Style) -> String {
    let (bill, goal) = (table.bill(side), table.goal(side));
    let (pays, working) =
        (receipt::amount(bill.payment(), stake, style), receipt::working(&bill, style));
    let short = names::points(goal.saturating_sub(table.score(side)), style);
    match table.score(side) {
        _ if table.ending().is_some() => String::new(),
        score if score >= goal => {
            tr!(style, "스톱하면 {pays}{working}.", "A stop pays {pays}{working}.")
        }
        score if score >= table.rules.stop_at => tr!(
            style,
            "다시 스톱하려면 {short} 더. 지금 점수로는 {pays}{working}.",
            "Needs {short} more to stop again. This score is worth {pays}{working}."
        ),
        _ => tr!(style, "{short} 더 나야 스톱할 수 있습니다.", "Needs {short} more to stop."),
    }
}
