//! A seat: its name and score, what to notice about it, and its captures.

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
        captures::{self, Heap, Set},
        names,
    },
};

/// The fewest columns that show of a captured card in a fan: its month's number, and a shadow.
const MIN_FAN_STEP: usize = 3;
/// The columns of the words beside a fan.
const CAPTION: usize = 8;

/// A gold that reads on a seat's band.
const WARNING: Ink = Ink::Palette(221);

/// Cards that are drawn overlapping, beside a few lines of words.
struct Fan {
    cards: CardSet,
    caption: Vec<String>,
}

impl Layout<'_> {
    pub fn seat(&self, side: Seat, plan: Plan) -> Option<Vec<Block>> {
        let heaps = Heap::all(&self.table, side);
        let chip = |heap: &Heap| {
            let card = CardSet::kind(heap.kind).first().expect("each kind has a card");
            self.on_its_color(card, heap.progress(self.style))
        };
        let counts = [vec![self.title(side)], heaps.iter().map(chip).collect()].concat();
        let remarks = self.remarks(side, plan);
        let lines = match plan.captures {
            Captures::Pictures(rows) => {
                let band = self.flow("", &[vec![self.title(side)], remarks].concat(), "  ");
                let fans = Vec::from_iter(heaps.iter().map(|heap| self.fan(heap)));
                return Some(vec![Block::Band(band), Block::Strip(self.fans(&fans, rows)?)]);
            }
            Captures::Lines if !self.is_over() => {
                let mut remarks = self.flow("  ", &remarks, "  ");
                remarks.resize(remarks.len().max(1), String::new());
                [self.flow("", &counts, "  "), remarks].concat()
            }
            Captures::Lines | Captures::Packed => self.flow("", &[counts, remarks].concat(), "  "),
            Captures::OnCall => return self.is_over().then(Vec::new),
        };
        Some(vec![Block::Band(lines)])
    }

    /// At the end, the cards that won, unless all captures are pictures anyway. If they are too
    /// many for a row, the last are left to the lines above.
    pub fn winning_cards(&self, plan: Plan) -> Option<Block> {
        let (Cards::Pictures(_, cut), Captures::Lines | Captures::Packed, true) =
            (plan.cards, plan.captures, self.is_over())
        else {
            return None;
        };
        let fans = match self.table.ending()? {
            Ending::Stop(winner) | Ending::Push(winner) => {
                let sets = Set::all(&self.table, winner).into_iter().filter(|set| set.points > 0);
                let set = |Set { combo, points, .. }| Fan {
                    cards: combo.cards(),
                    caption: vec![
                        self.style.pick(combo.korean(), combo.english_word()).into(),
                        self.points(points),
                    ],
                };
                let heaps = Heap::all(&self.table, winner).into_iter().filter(|it| it.points > 0);
                sets.map(set).chain(heaps.map(|heap| self.fan(&heap))).collect()
            }
            _ => Vec::from_iter(self.turns.last()?.events().find_map(|event| {
                let Event::Chongtong { cards, .. } = event else { return None };
                Some(Fan { cards, caption: vec![tr!(self.style, "총통", "dealt")] })
            })),
        };
        let rows = hwatu::rows(Size::Small) - cut;
        (1..=fans.len()).rev().find_map(|count| self.fans(&fans[..count], rows)).map(Block::Strip)
    }

    /// The name and the score, which stands out if it is the highest.
    fn title(&self, side: Seat) -> String {
        let (style, table) = (self.style, &self.table);
        let title = format!("{}: {}", self.name(side), names::points(table.score(side), style));
        let is_ahead = table.others(side).all(|other| table.score(other) < table.score(side));
        let title = style.paint(Ink::Bold, title);
        if is_ahead { hwatu::on_color(Color::White, title, style) } else { title }
    }

    /// The sets, and then all else that applies. A packed plan has only the sets that are near.
    fn remarks(&self, side: Seat, plan: Plan) -> Vec<String> {
        let (style, table, is_packed) =
            (self.style, &self.table, plan.captures == Captures::Packed);
        let warning = |text| style.paint(WARNING, format!("! {text}"));
        let set = |set: Set| match (set.missing.len(), set.progress(style)) {
            (0, text) => set.combo.cards().first().map(|card| hwatu::tinted(card, text, style)),
            _ if self.is_over() => None,
            (1, text) => Some(warning(text)),
            (_, text) => (!is_packed).then_some(text),
        };
        let is_in_sight = self.is_over() || (side == self.bottom && self.screen.hand.is_some());
        let mut remarks = captures::facts(table, side, is_in_sight, style);
        remarks.extend(Set::all(table, side).into_iter().filter_map(set));
        if !self.is_over() && plan.prose != Prose::Bare {
            remarks.extend(captures::warnings(table, side, style).into_iter().map(warning));
        }
        if !is_in_sight && matches!(plan.captures, Captures::Pictures(_)) {
            remarks.push(tr!(style, "손패 {}장", "hand {}", table.hand_size(side)));
        }
        remarks
    }

    fn on_its_color(&self, card: Card, text: String) -> String {
        match card.kind() {
            Kind::Junk => hwatu::on_color(Color::Charcoal, text, self.style),
            _ => hwatu::tinted(card, text, self.style),
        }
    }

    fn points(&self, points: u8) -> String {
        hwatu::on_color(Color::Yellow, tr!(self.style, "{points}점", "{points} pt"), self.style)
    }

    fn fan(&self, heap: &Heap) -> Fan {
        let mut caption = vec![heap.name(self.style), tr!(self.style, "{}장", "{}", heap.count)];
        caption.extend((heap.points > 0).then(|| self.points(heap.points)));
        Fan { cards: heap.cards, caption }
    }

    /// The fans side by side, as spread out as they can be. The last is the first to close up.
    fn fans(&self, fans: &[Fan], rows: usize) -> Option<Strip> {
        let size = Size::Small;
        let span = |cards: CardSet, step: usize| {
            CAPTION + cards.len().checked_sub(1).map_or(0, |under| under * step + size.width() + 2)
        };
        let (last, rest) = fans.split_last()?;
        let fits = |&(step, last_step): &(usize, usize)| {
            let rest: usize = rest.iter().map(|fan| span(fan.cards, step)).sum();
            rest + span(last.cards, last_step) <= self.columns
        };
        let steps = (MIN_FAN_STEP..=size.width() + 1).rev();
        let last_alone = steps.clone().map(|step| (size.width() + 1, step));
        let (step, last_step) =
            last_alone.chain(steps.map(|step| (step, MIN_FAN_STEP))).find(fits)?;
        let (mut strip, mut x) = (Strip::new(size, 0, rows), 1);
        for (fan, step) in rest.iter().map(|fan| (fan, step)).chain([(last, last_step)]) {
            for (row, line) in fan.caption.iter().cloned().enumerate().take(rows) {
                strip.texts.push((x + CAPTION - 1 - width(&line), row, line));
            }
            for (card, x) in fan.cards.iter().zip((x + CAPTION..).step_by(step)) {
                let number = card.month().map_or(card.to_string(), |month| month.to_string());
                strip.pictures.push((x, Side::Face(card)));
                strip.texts.push((x, rows - 1, self.on_its_color(card, format!("{number:>2}"))));
            }
            x += span(fan.cards, step);
        }
        Some(strip)
    }
}
