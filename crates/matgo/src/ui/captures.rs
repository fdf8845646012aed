//! A seat's captures by kind, and what a good player would notice about them.

use cards::hwatu::{Card, CardSet, Combo};
use parlor::{Seat, Style, tr};

use super::names;
use crate::rules::{
    Gukjin, Table,
    groups::{ANIMALS, BRIGHTS, JUNK, RIBBONS},
};

/// A seat's captures of one kind.
pub struct Heap {
    pub kind: &'static str,
    pub cards: CardSet,
    /// For 피, their worth.
    pub count: u8,
    /// Sets included.
    pub points: u8,
}

impl Heap {
    /// The kinds that `seat` has, with 국진 where it counts. 피 is always there, and last.
    pub fn all(table: &Table, seat: Seat, style: Style) -> Vec<Self> {
        let (captured, points) = (table.sides[seat].captured, table.points(seat));
        let is_junk = points.gukjin() == Some(Gukjin::Junk);
        let moved = if is_junk { Card::GUKJIN.into() } else { CardSet::EMPTY };
        let heap = |korean, english, cards, count, points| Self {
            kind: style.pick(korean, english),
            cards: captured & cards,
            count,
            points,
        };
        let [godori, dans @ ..] = Combo::ALL.map(|combo| points.combo(combo));
        let (counts, dans) = (points.counts, dans.iter().sum::<u8>());
        let mut heaps = vec![
            heap("광", "brights", BRIGHTS, counts.brights(), points.brights()),
            heap("열끗", "animals", ANIMALS - moved, counts.animals(), points.animals() + godori),
            heap("띠", "ribbons", RIBBONS, counts.ribbons(), points.ribbons() + dans),
        ];
        heaps.retain(|heap| heap.count > 0);
        heaps.push(heap("피", "junk", JUNK | moved, counts.junk(), points.junk()));
        heaps
    }

    /// The kind and the count.
    pub fn title(&self, style: Style) -> String {
        tr!(style, "{} {}장", "{} {}", self.kind, self.count)
    }
}

/// Those of a seat's goes, shakes and ppeoks that it has, and the cards that it has shown.
pub fn facts(table: &Table, seat: Seat, is_in_sight: bool, style: Style) -> Vec<String> {
    let side = &table.sides[seat];
    let (goes, shakes, ppeoks) = (side.goes, side.shakes, side.ppeoks);
    let shown = names::cards(side.shown, style);
    let facts = [
        (goes > 0, tr!(style, "{goes}고", "go {goes}")),
        (shakes > 0, tr!(style, "흔들기 {shakes}번", "shakes {shakes}")),
        (ppeoks > 0, tr!(style, "뻑 {ppeoks}번", "ppeok {ppeoks}")),
        (!is_in_sight && !shown.is_empty(), tr!(style, "공개: {shown}", "holds {shown}")),
    ];
    facts.into_iter().filter_map(|(applies, fact)| applies.then_some(fact)).collect()
}

/// The threats to a seat, and its sets that are one card short.
pub fn warnings(table: &Table, seat: Seat, style: Style) -> Vec<String> {
    let (counts, loser) = (table.counts(seat), table.as_loser(seat));
    let mut rivals = table.others(seat).map(|other| table.counts(other));
    let mut warnings = Vec::new();
    if loser.is_short_of_junk && table.rival_nears_junk_score(seat) {
        warnings.push(tr!(style, "피박 위험", "pibak risk"));
    }
    if loser.has_no_bright && rivals.any(|rival| rival.brights() >= 2) {
        warnings.push(tr!(style, "광박 위험", "gwangbak risk"));
    }
    for combo in Combo::ALL.into_iter().filter(|&combo| counts.in_combo(combo) == 2) {
        warnings.extend((combo.cards() - table.captured()).first().map(|card| {
            let month = card.month().map(|month| names::month(month, style)).unwrap_or_default();
            let set = names::set(combo, style);
            tr!(style, "{set} 한 장 남음({month})", "{set} needs {month}")
        }));
    }
    if counts.brights() == 2 && !(BRIGHTS - table.captured()).is_empty() {
        warnings.push(tr!(style, "광 하나 더 먹으면 점수", "needs a 3rd bright"));
    }
    warnings
}
