//! The viewer's hand, the call that may cover it for a moment, and all hands at the end.

use cards::hwatu::{Card, Color, Size};
use parlor::{
    Ink, Seat,
    hwatu::{self, Side},
    text::{Align, pad, width},
    tr,
};

use super::{
    Layout, MIN_COLUMNS,
    block::Block,
    plan::{Captures, Cards, Plan, Prose},
    strip::{Place, Strip},
};
use crate::{
    rules::{Choices, Phase, groups::month_of},
    ui::{names, narration::Call},
};

/// A card in the hand, with what it could do.
pub struct Slot {
    pub key: usize,
    pub card: Card,
    pub matches: bool,
    pub shakes: bool,
    pub bombs: bool,
}

impl Layout<'_> {
    pub fn hands(&self, plan: Plan) -> Option<Vec<Block>> {
        if self.is_over() {
            let holders = self.table.seats().filter(|&it| !self.table.sides[it].shown.is_empty());
            return holders.map(|seat| self.hand_at_the_end(seat, plan)).collect();
        }
        if plan.cards == Cards::List {
            return Some(vec![self.hand_as_list()]);
        }
        let title = self.style.pick("손패", "Hand");
        let mut strip =
            Strip::of(&self.places(), plan.cards, true, title, self.columns, self.style)?;
        if plan.prose == Prose::Beside {
            let left =
                1 + self.places().iter().map(|place| place.columns(Size::Small)).sum::<usize>();
            let columns =
                self.columns.checked_sub(left).filter(|&columns| columns >= MIN_COLUMNS)?;
            let turns = Plan { prose: Prose::Turns, ..plan };
            let lines = Layout::new(self.screen, columns).recaps(turns, &mut 0);
            let top = strip.height().checked_sub(lines.len())?;
            strip.texts.extend(lines.into_iter().zip(top..).map(|(line, row)| (left, row, line)));
        }
        let banner = self.screen.call().map(|call| self.banner(&call, plan, strip.height()));
        Some(vec![Block::Strip(banner.unwrap_or(strip))])
    }

    pub fn slots(&self) -> Vec<Slot> {
        let (table, hand) = (&self.table, self.screen.hand.unwrap_or_default());
        let choices = Choices::new(table, self.bottom, hand);
        let slot = |(place, card): (usize, Card)| Slot {
            key: names::key(place),
            card,
            matches: card.month().is_some() && !(table.floor & month_of(card)).is_empty(),
            shakes: choices.shakes.contains(card.face()),
            bombs: choices.bombs.contains(card),
        };
        hand.iter().enumerate().map(slot).collect()
    }

    /// A key with its marks. At any other question, 1 and 2 do not mean cards of the hand.
    fn keycap(&self, key: impl ToString, matches: bool, is_special: bool) -> String {
        if self.asked() != Some(Phase::Play) {
            return String::new();
        }
        let mark = |is_due, mark| if is_due { mark } else { "" };
        let text = format!("[{}]{}{}", key.to_string(), mark(matches, "*"), mark(is_special, "!"));
        if matches { hwatu::on_color(Color::Yellow, text, self.style) } else { text }
    }

    fn slot_keycap(&self, slot: &Slot) -> String {
        self.keycap(slot.key, slot.matches, slot.shakes || slot.bombs)
    }

    fn flip_words(&self) -> Option<[String; 2]> {
        let (style, flips) = (self.style, self.table.sides[self.bottom].flips);
        (flips > 0).then(|| [tr!(style, "뒤집기", "flip"), tr!(style, "{flips}번", "{flips} left")])
    }

    fn places(&self) -> Vec<Place> {
        if self.screen.hand.is_none() {
            let count = if self.is_joining() { 0 } else { self.table.hand_size(self.bottom) };
            return Vec::from_iter((0..count).map(|_| Place::back()));
        }
        let place = |slot: &Slot| Place { key: self.slot_keycap(slot), ..Place::of(slot.card) };
        let flip = |words| Place {
            key: self.keycap('f', false, false),
            label: Some(words),
            ..Place::back()
        };
        self.slots().iter().map(place).chain(self.flip_words().map(flip)).collect()
    }

    fn hand_as_list(&self) -> Block {
        let piece = |slot: &Slot| self.slot_keycap(slot) + &names::card(slot.card, self.style);
        let flip = self.flip_words().map(|words| self.keycap('f', false, false) + &words.join(" "));
        let mut pieces = vec![self.style.paint(Ink::Bold, self.style.pick("손패", "Hand:"))];
        pieces.extend(self.slots().iter().map(piece).chain(flip));
        Block::Lines(self.screen.hand.map_or(Vec::new(), |_| self.flow("", &pieces, "  ")))
    }

    /// The cards that `seat` was left with.
    fn hand_at_the_end(&self, seat: Seat, plan: Plan) -> Option<Block> {
        let (style, hand, name) = (self.style, self.table.sides[seat].shown, self.name(seat));

        let title = tr!(style, "남은 패 ({name})", "Left in hand ({name}):");
        if let Captures::Pictures(_) = plan.captures {
            let places = Vec::from_iter(hand.iter().map(Place::of));
            let small = Cards::Pictures(Size::Small, 0);
            let mut strip = Strip::of(&places, small, true, "", self.columns, style)?;
            strip.texts.push((1, 0, title));
            return Some(Block::Strip(strip));
        }
        Some(Block::Lines(self.sentence(&format!("{title} {}", names::cards(hand, style)))))
    }

    /// A call in large, beside its cards, in the `rows` that the hand takes.
    fn banner(&self, call: &Call, plan: Plan, rows: usize) -> Strip {
        let style = self.style;
        let (size, picture_rows) = match plan.cards {
            Cards::Pictures(size, _) => (size, hwatu::rows(size).min(rows - 1)),
            _ => (Size::Small, 0),
        };
        let mut strip = Strip::new(size, 1, picture_rows);
        strip.below = rows - 1 - picture_rows;
        let who = self.turns.last().map_or("", |turn| self.name(turn.seat));
        let words = [who, &call.name, &call.meaning];
        let plate = words.map(width).into_iter().fold(20, usize::max) + 4;
        let pitch = size.width() + 1;
        let count = if picture_rows == 0 { 0 } else { call.cards.len() };
        let count = count.min(self.columns.saturating_sub(plate + 2) / pitch);
        let left = (self.columns.saturating_sub(plate + count * pitch) / 2).max(1);
        let cards = call.cards.iter().take(count).map(Side::Face);
        strip.pictures.extend((left..).step_by(pitch).zip(cards));
        let lines = [
            (Color::Red, who.to_owned()),
            (Color::Yellow, String::new()),
            (Color::Yellow, style.paint(Ink::Bold, &call.name)),
            (Color::Yellow, String::new()),
            (Color::Red, call.meaning.clone()),
        ];
        let lines = Vec::from_iter(lines.iter().filter(|(_, line)| rows > 5 || !line.is_empty()));
        let top = (rows - lines.len()).min(1 + picture_rows.saturating_sub(lines.len()) / 2);
        for ((color, line), row) in lines.into_iter().zip(top..) {
            let line = hwatu::on_color(*color, pad(line, plate, Align::Center), style);
            strip.texts.push((left + count * pitch, row, line));
        }
        strip
    }
}
