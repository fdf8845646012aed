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
    let line = |side: Seat| {
        let name = &seats[seating.seat_of(side).index()];
        let title =
            style.paint(Ink::Bold, format!("{name}: {}", names::points(table.score(side), style)));
        format!(
            "{title}{}. {}",
            items(table, side, style),
            stop(table, side, sitting.options.stake, style)
        )
    };
    if table.phase == Phase::Join {
        return tr!(style, "아직 판이 시작되지 않았습니다.", "The round has not begun.");
    }
    let sales = seating.sales().filter(|(_, cards)| !cards.is_empty());
    let sales = sales.map(|(seat, _)| joining::standing(seating, seat, &seats, style));
    Vec::from_iter(table.seats().map(line).chain(sales)).join("\n")
}

fn items(table: &Table, side: Seat, style: Style) -> String {
    let heaps = Heap::all(table, side).into_iter().filter(|heap| heap.points > 0);
    let sets = Set::all(table, side).into_iter().filter(|set| set.points > 0);
    let items = heaps.map(|heap| heap.progress(style)).chain(sets.map(|set| set.progress(style)));
    let items = Vec::from_iter(items).join(", ");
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
