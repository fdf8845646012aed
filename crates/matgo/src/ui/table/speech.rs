//! The screen as sentences and lists, for a screen reader.

use parlor::{Seat, hwatu, tr};

use super::{Layout, Moment, hand::Slot};
use crate::{
    rules::Phase,
    ui::{
        captures::{self, Heap},
        names,
    },
};

impl Layout<'_> {
    pub fn sentences(&self) -> Vec<String> {
        let (screen, style) = (self.screen, self.style);
        let mut lines = vec![self.facts().join(", ") + "."];
        if !screen.is_told {
            lines.extend(self.turns.iter().map(|turn| self.narrator().recap(turn) + "."));
        }
        let seats = self.table.others(screen.viewer).chain([screen.viewer]);
        lines.extend(seats.map(|seat| self.spoken_seat(seat)));
        match &screen.moment {
            Moment::Ending(result, _) => lines.extend(result.iter().cloned()),
            moment => {
                let floor = self.floor_in_words();
                lines.push(tr!(style, "바닥: {floor}.", "Floor: {floor}."));
                lines.extend(screen.hand.map(|_| self.spoken_hand()));
                // The guide to a play explains marks, which speech has not.
                match moment {
                    Moment::Question(guide) if self.table.phase != Phase::Play => {
                        lines.push(guide.clone())
                    }
                    _ => {}
                }
            }
        }
        lines
    }

    fn spoken_seat(&self, seat: Seat) -> String {
        let (style, table) = (self.style, &self.table);
        let mut parts = vec![names::points(table.score(seat), style)];
        parts.extend(Heap::all(table, seat, style).iter().map(|heap| heap.title(style)));
        parts.extend(captures::facts(
            table,
            seat,
            seat == self.screen.viewer && !self.is_over(),
            style,
        ));
        if !self.is_over() {
            parts.extend(captures::warnings(table, seat, style));
        }
        format!("{}: {}.", self.name(seat), parts.join(", "))
    }

    fn spoken_hand(&self) -> String {
        let (style, flips) = (self.style, self.screen.flips);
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
        let mut parts = vec![tr!(style, "내 카드:", "Hand:")];
        parts.extend(self.slots().iter().map(spoken));
        parts.extend(
            (flips > 0)
                .then(|| tr!(style, "f는 뒤집기, {flips}번 남음.", "Key f, flip, {flips} left.")),
        );
        parts.join(" ")
    }
}
