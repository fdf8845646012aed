//! A seat: its name and score, what to notice about it, and its captures.

use std::cmp::Reverse;

use cards::hwatu::{Card, CardSet, Color, Kind, Size};
use parlor::{
    Ink, Seat,
    hwatu::{self, Side},
    text::width,
    tr,
};

use super::{
    Layout,
    block::Block,
    plan::{Captures, Cards, Plan, Prose},
    strip::Strip,
};
use crate::{
    rules::{Ending, Event},
    ui::{
        captures::{self, Heap},
        names,
    },
};

/// The fewest columns that show of a captured card in a fan: its month's number, and a shadow.
const TIGHTEST_FAN: usize = 3;
/// The columns of the words beside a fan.
const CAPTION: usize = 8;

/// A gold that reads on a seat's band.
const WARNING: Ink = Ink::Palette(221);

/// How much of its name a captured card gets.
#[derive(Clone, Copy, PartialEq)]
enum Naming {
    Word,
    Number,
}

impl Layout<'_> {
    pub fn seat(&self, seat: Seat, plan: Plan) -> Option<Vec<Block>> {
        let heaps = Heap::all(&self.table, seat, self.style);
        let (title, warnings) = (self.title(seat, plan), self.warnings(seat, plan));
        let lines = match plan.captures {
            Captures::Pictures(rows) => {
                let title = Block::Band(self.flow("", &[title, warnings].concat(), "  "));
                return Some(vec![title, Block::Strip(self.fans(&heaps, rows)?)]);
            }
            Captures::Lines => {
                let title = self.flow("", &[title, warnings].concat(), "  ");
                let lines = |naming| self.flow(" ", &self.chips(&heaps, naming), " ");
                let (worded, numbered) = (lines(Naming::Word), lines(Naming::Number));
                [title, if worded.len() <= numbered.len() { worded } else { numbered }].concat()
            }
            Captures::Packed => {
                // The goes and ppeoks come first, or they would be read as more junk.
                self.flow("", &[title, self.chips(&heaps, Naming::Number), warnings].concat(), " ")
            }
            Captures::OnCall => return self.is_over().then(Vec::new),
        };
        Some(vec![Block::Band(lines)])
    }

    /// At the end, the cards that won, unless all captures are pictures anyway. If they are too
    /// many for a row, those that score least are left to the lines above.
    pub fn winning_cards(&self, plan: Plan) -> Option<Block> {
        let winner = self.table.winner().filter(|_| self.is_over())?;
        let (Cards::Pictures(_, cut), Captures::Lines | Captures::Packed) =
            (plan.cards, plan.captures)
        else {
            return None;
        };
        let mut heaps = Heap::all(&self.table, winner, self.style);
        heaps.retain(|heap| heap.points > 0 && self.table.ending() == Some(Ending::Stop(winner)));
        heaps.extend(self.turns.last()?.events().find_map(|event| match event {
            Event::Chongtong { cards, .. } => {
                Some(Heap { kind: self.style.pick("총통", "dealt"), cards, count: 4, points: 0 })
            }
            _ => None,
        }));
        heaps.sort_by_key(|heap| Reverse(heap.points));
        let rows = hwatu::rows(Size::Small) - cut;
        (1..=heaps.len()).rev().find_map(|count| self.fans(&heaps[..count], rows)).map(Block::Strip)
    }

    /// The name and score first, and then what applies.
    fn title(&self, seat: Seat, plan: Plan) -> Vec<String> {
        let (style, table) = (self.style, &self.table);
        let (name, score) = (self.name(seat), names::points(table.score(seat), style));
        let mut pieces = vec![style.paint(Ink::Bold, format!("{name}: {score}"))];
        let is_in_sight =
            self.is_over() || (seat == self.screen.viewer && self.screen.hand.is_some());
        if !is_in_sight && plan.captures != Captures::Packed {
            let count = table.hand_size(seat);
            pieces.push(tr!(style, "손에 {count}장", "hand {count}"));
        }
        pieces.extend(captures::facts(table, seat, is_in_sight, style));
        pieces
    }

    fn warnings(&self, seat: Seat, plan: Plan) -> Vec<String> {
        if self.is_over() || plan.prose == Prose::Bare {
            return Vec::new();
        }
        let warning = |text| self.style.paint(WARNING, format!("! {text}"));
        captures::warnings(&self.table, seat, self.style).into_iter().map(warning).collect()
    }

    fn chip(&self, card: Card, naming: Naming) -> String {
        let style = self.style;
        let text = match card.month().filter(|_| card.kind() != Kind::Double) {
            Some(month) if naming == Naming::Number => month.to_string(),
            Some(month) if card != Card::GUKJIN => {
                style.pick(card.korean(), month.abbreviation().into())
            }
            _ => hwatu::name(card, style),
        };
        self.on_its_color(card, text)
    }

    fn on_its_color(&self, card: Card, text: String) -> String {
        match card.kind() {
            Kind::Junk => hwatu::on_color(Color::Charcoal, text, self.style),
            _ => hwatu::tinted(card, text, self.style),
        }
    }

    /// Each kind's count and then its cards, which have brackets where they have no colour.
    fn chips(&self, heaps: &[Heap], naming: Naming) -> Vec<String> {
        let style = self.style;
        let (open, close) = if style.color { (style.pick(" ", ": "), "") } else { (" [", "]") };
        let mut pieces = Vec::new();
        for heap in heaps {
            let title = format!(" {}", heap.title(style));
            let chips = Vec::from_iter(heap.cards.iter().map(|card| self.chip(card, naming)));
            let needs_commas = !style.color && chips.iter().any(|chip| chip.contains(' '));
            let between = if needs_commas { "," } else { "" };
            pieces.extend(chips.is_empty().then(|| title.clone()));
            pieces.extend(chips.iter().zip(1..).map(|(chip, place)| {
                let before = if place == 1 { format!("{title}{open}") } else { String::new() };
                before + chip + if place == chips.len() { close } else { between }
            }));
        }
        pieces
    }

    /// The heaps side by side, as spread out as they can be. The last is the first to close up.
    fn fans(&self, heaps: &[Heap], rows: usize) -> Option<Strip> {
        let (style, size) = (self.style, Size::Small);
        let fan = |cards: CardSet, step: usize| {
            CAPTION + cards.len().checked_sub(1).map_or(0, |under| under * step + size.width() + 2)
        };
        let (last, rest) = heaps.split_last()?;
        let fits = |&(step, last_step): &(usize, usize)| {
            let rest: usize = rest.iter().map(|heap| fan(heap.cards, step)).sum();
            rest + fan(last.cards, last_step) <= self.columns
        };
        let steps = (TIGHTEST_FAN..=size.width() + 1).rev();
        let last_alone = steps.clone().map(|step| (size.width() + 1, step));
        let (step, last_step) =
            last_alone.chain(steps.map(|step| (step, TIGHTEST_FAN))).find(fits)?;
        let (mut strip, mut x) = (Strip::new(size, 0, rows), 1);
        for (heap, step) in rest.iter().map(|heap| (heap, step)).chain([(last, last_step)]) {
            let points = (heap.points > 0).then(|| tr!(style, "{}점", "{} pt", heap.points));
            let caption = [heap.kind.to_owned(), tr!(style, "{}장", "{}", heap.count)];
            let points = points.map(|points| hwatu::on_color(Color::Yellow, points, style));
            for (row, line) in caption.into_iter().chain(points).enumerate() {
                strip.texts.push((x + CAPTION - 1 - width(&line), row, line));
            }
            for (card, x) in heap.cards.iter().zip((x + CAPTION..).step_by(step)) {
                let number = card.month().map_or(card.to_string(), |month| month.to_string());
                strip.pictures.push((x, Side::Face(card)));
                strip.texts.push((x, rows - 1, self.on_its_color(card, format!("{number:>2}"))));
            }
            x += fan(heap.cards, step);
        }
        Some(strip)
    }
}
