//! The screen as sentences and lists, for a screen reader.

use parlor::{Seat, hwatu, tr};

use super::{Layout, Moment, hand::Slot};
use crate::{
    rules::Phase,
    ui::{
        captures::{self, Heap, Set},
        names,
    },
};

impl Layout<'_> {
    pub fn sentences(&self) -> Vec<String> {
        let (screen, style) = (self.screen, self.style);
        let mut lines = vec![self.facts().join(", ") + "."];
        lines
            .extend(self.table.mission.map(|_| self.mission().join(", ").replace(":,", ":") + "."));
        if !screen.is_told {
            lines.extend(self.turns.iter().map(|turn| self.narrator().recap(turn) + "."));
        }
        let sides = self.table.others(self.bottom).chain([self.bottom]);
        match self.is_joining() {
            true => lines.extend(self.standings().into_iter().map(|standing| standing + ".")),
            false => lines.extend(sides.map(|side| self.spoken_seat(side))),
        }
        match &screen.moment {
            Moment::Ending(result, _) => lines.extend(result.iter().cloned()),
            moment => {
                let floor = self.floor_in_words();
                lines.push(tr!(style, "바닥 {floor}.", "Floor: {floor}."));
                lines.extend(screen.hand.map(|_| self.spoken_hand()));
                // The guide to a play explains marks, which speech has not.
                if let Moment::Question(guide) = moment
                    && self.table.phase != Phase::Play
                {
                    lines.push(guide.clone());
                }
            }
        }
        lines
    }

    fn spoken_seat(&self, seat: Seat) -> String {
        let (style, table) = (self.style, &self.table);
        let mut parts = vec![names::points(table.score(seat), style)];
        let heaps = Heap::all(table, seat);
        parts.extend(heaps.iter().map(|heap| names::count(heap.kind, heap.count, style)));
        for Set { combo, missing, .. } in Set::all(table, seat) {
            let (name, card) = (names::set_explained(combo, style), names::cards(missing, style));
            parts.extend(match missing.len() {
                0 => Some(name),
                1 if !self.is_over() => {
                    Some(tr!(style, "{name}까지 {card} 한 장", "{name} needs {card}"))
                }
                _ => None,
            });
        }
        let is_in_sight = self.viewer == Some(seat) && !self.is_over();
        parts.extend(captures::facts(table, seat, is_in_sight, style));
        if !self.is_over() {
            parts.extend(captures::warnings(table, seat, style));
        }
        format!("{}: {}.", self.name(seat), parts.join(", "))
    }

    fn spoken_hand(&self) -> String {
        let (style, flips) = (self.style, self.table.sides[self.bottom].flips);
        let has_keys = self.asked() == Some(Phase::Play);
        let spoken = |slot: &Slot| {
            let (key, name) = (slot.key, hwatu::name(slot.card, style));
            let deed = match slot {
                Slot { bombs: true, .. } => style.pick(", 폭탄 가능", ", can bomb"),
                Slot { shakes: true, .. } => style.pick(", 흔들기 가능", ", can shake"),
                Slot { matches: true, .. } => style.pick(", 짝 있음", ", matches"),
                _ => "",
            };
            if has_keys {
                tr!(style, "{key}번 {name}{deed}.", "Key {key}, {name}{deed}.")
            } else {
                name + "."
            }
        };
        let mut parts = vec![tr!(style, "손패", "Hand:")];
        parts.extend(self.slots().iter().map(spoken));
        let flip = tr!(style, "f는 뒤집기, {flips}번 남음.", "Key f, flip, {flips} left.");
        parts.extend((flips > 0).then_some(flip));
        parts.join(" ")
    }
}
