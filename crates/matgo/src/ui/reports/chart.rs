//! Charts of cards: the deck by month and by what scores, and all captures.

use anyhow::Result;
use cards::hwatu::{Card, CardSet, Combo};
use parlor::{
    Console, Seat, Sitting, Style,
    hwatu::{Group, Wording, show_chart},
    tr,
};

use crate::rules::{
    Matgo, Public,
    groups::{ANIMALS, BRIGHTS, JUNK, PLAIN, RIBBONS},
};
use crate::ui::{captures::Heap, names};

/// Shows `deck` month by month, and then by what scores.
pub fn deck(deck: CardSet, console: &mut Console) -> Result<()> {
    let style = console.style();
    show_chart(console, vec![Group::by_month(deck, style), by_score(deck, style)], Wording::USUAL)
}

fn by_score(deck: CardSet, style: Style) -> Vec<Group> {
    let group = |title: &str, cards: CardSet| Group {
        title: title.into(),
        cards: (cards & deck).iter().collect(),
    };
    let set = |combo: Combo| {
        let (name, points) =
            (names::set_explained(combo, style), if combo == Combo::Godori { 5 } else { 3 });
        group(
            &format!("{} {}", names::label(&name, style), names::points(points, style)),
            combo.cards(),
        )
    };
    let brights = style.pick(
        "광은 3장 3점 (비광이 끼면 2점), 4장 4점, 5장 15점",
        "Brights: three score 3 (2 with Dec), four 4, five 15",
    );
    let animals = style.pick(
        "열끗은 5장이면 1점, 한 장 늘 때마다 1점",
        "Animals: five score 1, and each more adds 1",
    );
    let ribbons = style.pick(
        "띠는 5장이면 1점, 한 장 늘 때마다 1점",
        "Ribbons: five score 1, and each more adds 1",
    );
    let junk = style.pick(
        "피는 10장이면 1점, 한 장 늘 때마다 1점. 이 패들은 2장(보너스3은 3장)으로 셈",
        "Junk: ten score 1, and each more adds 1. These count as 2 (bonus 3 as 3)",
    );
    let [godori, dans @ ..] = Combo::ALL.map(set);
    let first = [group(brights, BRIGHTS), group(animals, ANIMALS), godori, group(ribbons, RIBBONS)];
    let worth_more = group(junk, (JUNK - PLAIN) | Card::GUKJIN);
    first.into_iter().chain(dans).chain([worth_more]).collect()
}

/// Shows every captured card by name, seat by seat.
pub fn captures(sitting: &Sitting<Matgo>, console: &mut Console) -> Result<()> {
    let (style, Public { table, seating, .. }) = (console.style(), sitting.public());
    let groups = |(side, name): (Seat, String)| {
        let group = |heap: Heap| Group {
            title: format!("{name}: {}", names::count(heap.kind, heap.count, style)),
            cards: heap.cards.iter().map(Card::face).collect(),
        };
        Vec::from_iter(Heap::all(table, side).into_iter().filter(|heap| heap.count > 0).map(group))
    };
    let sides = table.seats().zip(seating.by_side(&sitting.names(style)));
    match Vec::from_iter(sides.flat_map(groups)) {
        groups if groups.is_empty() => {
            console.note(tr!(style, "아직 먹은 패가 없습니다.", "Nothing has been captured yet."))
        }
        groups => show_chart(console, vec![groups], Wording::USUAL),
    }
}
