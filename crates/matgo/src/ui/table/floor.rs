//! The floor, month by month.

use cards::hwatu::{Card, CardSet, Color, Month, Size};
use parlor::{
    Ink,
    hwatu::{self, Side},
    tr,
};

use super::{
    Layout, Moment,
    block::Block,
    plan::{Captures, Cards, Plan},
    strip::{Place, Strip},
};
use crate::{
    rules::{Event, Phase, Special},
    ui::names,
};

/// What lies in one spot of the floor.
pub enum Lying {
    Card(Card),
    /// Three of a month, and any bonus cards under them.
    Stack(CardSet),
}

impl Layout<'_> {
    pub fn floor(&self, plan: Plan) -> Option<Block> {
        let (style, title) = (self.style, self.style.pick("바닥", "Floor"));
        let list = || {
            let lead = style.paint(Ink::Bold, names::label(title, style) + " ");
            Block::Lines(self.sentence(&(lead + &self.floor_in_words())))
        };
        if plan.cards == Cards::List {
            return Some(list());
        }
        // Where there is room, an empty row parts the floor from the captures above it.
        let has_margin = plan.captures == Captures::Pictures(hwatu::rows(Size::Small));
        let strip = |places: &[Place]| {
            Strip::of(places, plan.cards, has_margin, title, self.columns, style)
        };
        let label = Some([tr!(style, "더미", "pile"), tr!(style, "{}장", "{}", self.table.pile)]);
        let pile = Place { label, ..Place::back() };
        let mut places = vec![pile];
        places.extend(self.lying().into_iter().map(|lying| self.place(lying)));
        if self.is_joining() && plan.cards != Cards::Labels {
            places.extend((1..self.table.rules.floor_cards()).map(|_| Place::back()));
        }
        // The pile is drawn only if the floor's cards then lose nothing.
        let has_room = |size: Size| {
            places.iter().map(|place| place.columns(size)).sum::<usize>() <= self.columns
        };
        let has_pile = self.table.pile > 0
            && !self.is_joining()
            && matches!(plan.cards, Cards::Pictures(size, _) if has_room(size));
        match (strip(&places[usize::from(!has_pile)..]), plan.cards) {
            (Some(strip), _) => Some(Block::Strip(strip)),
            (None, Cards::Pictures(Size::Large, _)) => None,
            // The hand keeps its look when the floor has too many cards for a row.
            (None, _) => Some(list()),
        }
    }

    /// Each card or stack by name.
    pub fn floor_in_words(&self) -> String {
        let style = self.style;
        let words = |lying| match lying {
            Lying::Card(card) => names::card(card, style),
            Lying::Stack(cards) => {
                format!("{} ({})", self.stack_name(cards), names::cards(cards, style))
            }
        };
        let mut pieces = Vec::from_iter(self.lying().into_iter().map(words));
        pieces.extend(pieces.is_empty().then(|| tr!(style, "비어 있음", "empty")));
        let hidden = tr!(style, "나머지는 엎어 둠", "the rest face down");
        pieces.extend(self.is_joining().then_some(hidden));
        pieces.join(", ")
    }

    /// The cards that the move in progress has played and turned.
    fn arrivals(&self) -> [CardSet; 2] {
        let is_moving =
            self.screen.moment == Moment::Step || matches!(self.table.phase, Phase::Take { .. });
        let is_ppeok = |event| matches!(event, Event::Special { name: Special::Ppeok, .. });
        let turn = self.turns.last().filter(|turn| is_moving && !turn.events().any(is_ppeok));
        turn.map_or_else(Default::default, |turn| [turn.played, turn.turned])
    }

    /// A card that has just come lies after those that it matches.
    fn lying(&self) -> Vec<Lying> {
        let [played, turned] = self.arrivals();
        let (mut lying, mut loose) = (Vec::new(), self.table.floor);
        for month in Month::all() {
            let cards = self.table.floor & CardSet::month(month);
            let mut settled = cards - played - turned;
            if let Some(card) = settled.first().filter(|_| settled.len() == 3) {
                let stack = std::mem::take(&mut settled) | self.table.buried_under(card);
                lying.push(Lying::Stack(stack));
                loose -= stack;
            }
            let singles = [settled, cards & played, cards & turned];
            lying.extend(singles.into_iter().flatten().map(Lying::Card));
            loose -= cards;
        }
        // These are bonus cards that were dealt to the floor, and are about to be banked.
        lying.extend(loose.iter().map(Lying::Card));
        lying
    }

    /// A 뻑 says if it is the viewer's, since its maker steals more for it.
    fn stack_name(&self, cards: CardSet) -> &'static str {
        let made = |seat| !(self.table.sides[seat].stacked & cards).is_empty();
        match (self.viewer.is_some_and(made), self.table.seats().any(made)) {
            (true, _) => self.style.pick("내 뻑", "your ppeok"),
            (false, true) => self.style.pick("뻑", "ppeok"),
            (false, false) => self.style.pick("석 장", "stack"),
        }
    }

    fn place(&self, lying: Lying) -> Place {
        let style = self.style;
        let badge = |color, text: &str| hwatu::on_color(color, text, style);
        match lying {
            Lying::Card(card) => {
                let [played, turned] = self.arrivals();
                let option = match self.asked() {
                    Some(Phase::Take { card: taker, .. }) => {
                        self.table.matches(taker).iter().position(|option| option == card)
                    }
                    _ => None,
                };
                let badge = match option {
                    Some(place) => badge(Color::Yellow, &format!(" [{}] ", place + 1)),
                    None if played.contains(card) => {
                        badge(Color::Black, style.pick("낸 패", "played"))
                    }
                    None if turned.contains(card) => {
                        badge(Color::Blue, style.pick("뒤집음", "turned"))
                    }
                    None => String::new(),
                };
                Place { badge, ..Place::of(card) }
            }
            Lying::Stack(cards) => {
                // The best card lies on top.
                let mut sides = Vec::from_iter(cards.iter().map(Side::Face));
                sides.reverse();
                let month = cards.first().and_then(Card::month);
                let month = month.map(|month| {
                    format!("{month} {}", style.pick(month.korean(), month.abbreviation()))
                });
                let kind = |card: Card| {
                    let korean = card.month().map_or(card.ascii(), |_| card.kind().korean().into());
                    let english = card.ascii().trim_start_matches(char::is_numeric).to_owned();
                    hwatu::tinted(card, style.pick(korean, english), style)
                };
                let kinds = Vec::from_iter(cards.iter().map(kind)).join(" ");
                Place {
                    sides,
                    badge: badge(Color::Orange, &format!(" {} ", self.stack_name(cards))),
                    label: Some([month.unwrap_or_default(), kinds]),
                    ..Place::default()
                }
            }
        }
    }
}
