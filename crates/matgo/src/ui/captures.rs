//! A seat's captures by kind, and what a good player would notice about them.

use cards::hwatu::{Card, CardSet, Combo, Kind};
use parlor::{Seat, Style, tr};

use super::{names, receipt};
use crate::rules::{
    Gukjin, Loser, Points, Table,
    groups::{ANIMALS, BRIGHTS, JUNK, RIBBONS},
};

/// A seat's captures of one kind.
pub struct Heap {
    pub kind: Kind,
    pub cards: CardSet,
    /// For 피, their worth.
    pub count: u8,
    /// What the count scores, sets apart.
    pub points: u8,
    /// The count at which it starts to score, if that can still be reached.
    goal: Option<u8>,
}

impl Heap {
    /// The kinds that `seat` has, with 국진 where it counts. 피 is always there, and last.
    pub fn all(table: &Table, seat: Seat) -> Vec<Self> {
        let (captured, points) = (table.sides[seat].captured, table.points(seat));
        let is_junk = points.counts.gukjin() == Some(Gukjin::Junk);
        let moved = if is_junk { Card::GUKJIN.into() } else { CardSet::EMPTY };
        let left = table.rules.deck() - table.captured();
        let heap = |kind, group: CardSet, points_of: fn(Points) -> u8, goal: u8| {
            let count = points.counts.of_kind(kind);
            let is_in_reach = kind == Kind::Junk || count + (left & group).len() as u8 >= goal;
            let goal = (is_in_reach && table.ending().is_none()).then_some(goal);
            Self { kind, cards: captured & group, count, points: points_of(points), goal }
        };
        let mut heaps = vec![
            heap(Kind::Bright, BRIGHTS, Points::brights, 3),
            heap(Kind::Animal, ANIMALS - moved, Points::animals, 5),
            heap(Kind::Ribbon, RIBBONS, Points::ribbons, 5),
        ];
        heaps.retain(|heap| heap.count > 0);
        heaps.push(heap(Kind::Junk, JUNK | moved, Points::junk, 10));
        heaps
    }

    pub fn name(&self, style: Style) -> String {
        let plural = if self.kind == Kind::Junk { "" } else { "s" };
        style.pick(self.kind.korean_word().into(), format!("{}{plural}", self.kind.english()))
    }

    /// The count with its points, or else with the count that would score.
    pub fn progress(&self, style: Style) -> String {
        let (name, count) = (self.name(style), self.count);
        match (self.points, self.goal) {
            (0, Some(goal)) => format!("{name} {count}/{goal}"),
            (0, None) => tr!(style, "{name} {count}장", "{name} {count}"),
            (points, _) => {
                tr!(style, "{name} {count}장={points}점", "{name} {count} = {points} pt")
            }
        }
    }
}

/// A set of which a seat has some, and no other seat any.
pub struct Set {
    pub combo: Combo,
    pub missing: CardSet,
    pub points: u8,
}

impl Set {
    /// From the nearest down.
    pub fn all(table: &Table, seat: Seat) -> Vec<Self> {
        let set = |combo: Combo| {
            let missing = combo.cards() - table.sides[seat].captured;
            let is_alive = (missing & table.captured()).is_empty() && missing != combo.cards();
            is_alive.then(|| Self { combo, missing, points: table.points(seat).combo(combo) })
        };
        let mut sets = Vec::from_iter(Combo::ALL.into_iter().filter_map(set));
        sets.sort_by_key(|set| set.missing.len());
        sets
    }

    pub fn progress(&self, style: Style) -> String {
        let (name, points) = (style.pick(self.combo.korean(), self.combo.english()), self.points);
        let month = self.missing.first().and_then(Card::month).map(|it| names::month(it, style));
        match month {
            None => tr!(style, "{name}={points}점", "{name} = {points} pt"),
            Some(month) if self.missing.len() == 1 => {
                tr!(style, "{name} 2/3 ({month} 남음)", "{name} 2/3 (needs {month})")
            }
            Some(_) => format!("{name} 1/3"),
        }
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
        (!is_in_sight && !shown.is_empty(), tr!(style, "{shown} 들고 있음", "holds {shown}")),
    ];
    facts.into_iter().filter_map(|(applies, fact)| applies.then_some(fact)).collect()
}

/// The doublings that threaten a seat.
pub fn warnings(table: &Table, seat: Seat, style: Style) -> Vec<String> {
    let loser = table.as_loser(seat);
    let mut rivals = table.others(seat).map(|other| table.counts(other));
    let pibak = loser.is_short_of_junk && table.rival_nears_junk_score(seat);
    let gwangbak = loser.has_no_bright && rivals.any(|rival| rival.brights() >= 2);
    let threats = Loser { is_short_of_junk: pibak, has_no_bright: gwangbak }.doublings();
    threats.map(|it| tr!(style, "{} 위험", "{} risk", receipt::doubling(it, style))).collect()
}
