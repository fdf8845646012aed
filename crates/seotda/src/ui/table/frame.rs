//! One moment of the table, and its parts: each seat's panel, the pot, and the player's own hand.

use cards::hwatu::{Card, Color, Size};
use parlor::{
    Canvas, Ink, Remark, Seat, Style,
    hwatu::{self, Side, on_blanket, on_color, tinted},
    text::{Align, flow, grouped, pad, signed, width},
    tr,
};

use super::wrapped;
use crate::{
    rules::{Cards, Event, Hand, Outcome, Public, Status, View},
    ui::{
        appraisal::{self, Outlook},
        names,
        narration::Narrator,
    },
};

/// How far a rival's second face-down card peeps out from under the first.
const FAN: usize = 3;

/// All that one drawing of the table needs.
#[derive(Clone)]
pub struct Frame {
    pub narrator: Narrator,
    pub story: Vec<Event>,
    pub public: Public,
    /// The person who is looking, and their cards.
    pub viewer: Option<(Seat, Cards)>,
    /// Their chances, for the strength bar.
    pub odds: Option<Outlook>,
    pub overlay: Overlay,
}

/// What a frame has besides the cards and the chips.
#[derive(Clone, Default)]
pub struct Overlay {
    pub title: String,
    /// The sitting's record of each person.
    pub records: Vec<String>,
    pub turn: Option<Seat>,
    pub menu: Vec<String>,
    pub remark: Option<Remark>,
    pub outcome: Option<Outcome>,
    /// A seat whose last card is being squeezed, and how much of it is open, from 0 to 1.
    pub squeeze: Option<(Seat, f64)>,
    /// A rare hand, and the step of its glitter.
    pub occasion: Option<(Hand, usize)>,
}

impl Frame {
    pub fn new(
        narrator: Narrator,
        story: &[Event],
        public: Public,
        viewer: Option<(Seat, Cards)>,
    ) -> Self {
        let view = viewer.clone().map(|(seat, hand)| View { seat, hand, public: public.clone() });
        let odds = view.as_ref().and_then(Outlook::of);
        Self { narrator, story: story.to_vec(), public, viewer, odds, overlay: Overlay::default() }
    }

    /// The same, with its overlay changed.
    pub fn with(&self, change: impl FnOnce(&mut Overlay)) -> Self {
        let mut frame = self.clone();
        change(&mut frame.overlay);
        frame
    }

    pub fn style(&self) -> Style {
        self.narrator.style
    }

    pub fn own_seat(&self) -> Option<Seat> {
        self.viewer.as_ref().map(|viewer| viewer.0)
    }

    /// The columns that `seat`'s cards take.
    pub fn cards_width(&self, seat: Seat, size: Size) -> usize {
        let cards = if self.own_seat() == Some(seat) { self.public.variant.cards() } else { 2 };
        cards * (size.width() + 1) - 1
    }

    /// A seat's cards over their labels, `gap` columns apart.
    pub fn cards(&self, seat: Seat, size: Size, gap: usize) -> Canvas {
        let (style, pitch) = (self.style(), size.width() + gap);
        let mut canvas = Canvas::new(self.cards_width(seat, size), style);
        let slots = self.slots(seat, size);
        let fits = canvas.columns().div_ceil(size.width() + 1);
        let places = if self.public.live().contains(seat) { fits } else { 0 };
        (slots.len()..places).for_each(|at| canvas.lines(at * pitch, 0, &empty_place(size, style)));
        for (at, &side) in slots.iter().enumerate().rev() {
            let x = match at {
                _ if slots.len() <= fits => at * pitch,
                0 => 0,
                _ => pitch - FAN * (slots.len() - 1 - at),
            };
            // A strip of blanket parts it from a card that it lies on.
            hwatu::blanket(&mut canvas, x + size.width(), 0, gap, hwatu::rows(size));
            hwatu::draw(&mut canvas, x, 0, side, size);
            if let Side::Face(card) = side {
                canvas.lines(x, hwatu::rows(size), &self.label(seat, card, size));
            }
        }
        canvas.text(0, hwatu::rows(size) + label_rows(size, style) - 1, "");
        canvas
    }

    /// A seat's name and chips, its cards, and what it did last, centred in `columns`.
    pub fn panel(&self, seat: Seat, size: Size, columns: usize) -> Canvas {
        let style = self.style();
        let centred = |text: &str| pad(text, columns, Align::Center);
        let mut canvas = Canvas::new(columns, style);
        let (name, chips) = (self.name_tag(seat), on_blanket(self.chips(seat), style));
        let status = self.status_tag(seat);
        // Where the chips find no room beside the name, they go under the status.
        let heading_width = |seat| width(&self.name_tag(seat)) + 1 + width(&self.chips(seat));
        let is_crowded = self.public.seats().any(|seat| heading_width(seat) > columns);
        canvas.text(0, 0, &centred(&if is_crowded { name } else { format!("{name} {chips}") }));
        // In a full row, a hand's cards touch, or nothing would part it from the next hand.
        let is_full =
            columns == self.cards_width(seat, size) && self.public.revealed[seat].is_some();
        let cards = self.cards(seat, size, usize::from(!is_full));
        canvas.paste(columns.saturating_sub(cards.columns()) / 2, 1, &cards);
        canvas.text(0, canvas.height(), &centred(&status));
        if is_crowded {
            canvas.text(0, canvas.height(), &centred(&chips));
        }
        canvas
    }

    /// The same in words, for where pictures do not fit.
    pub fn listed(&self, seat: Seat, columns: usize) -> Vec<String> {
        let style = self.style();
        let marker = if self.overlay.turn == Some(seat) { ">" } else { " " };
        let mut pieces = vec![format!("{marker} {}", self.narrator.name(seat)), self.chips(seat)];
        let faces = self.slots(seat, Size::Small).into_iter().filter_map(|side| match side {
            Side::Face(card) if !self.is_left_out(seat, card) => {
                Some(tinted(card, names::card(card, style), style))
            }
            _ => None,
        });
        if self.own_seat() != Some(seat) || self.public.revealed[seat].is_some() {
            pieces.push(Vec::from_iter(faces).join(style.pick(" ", ", ")));
        }
        pieces.push(style.paint(Ink::Bold, self.status(seat)));
        pieces.retain(|piece| !piece.is_empty());
        flow(["", "    "], &pieces, "  ", columns)
    }

    /// The viewer's name, chips and status, on the blanket.
    pub fn own_heading(&self, seat: Seat) -> Vec<String> {
        vec![self.name_tag(seat), on_blanket(self.chips(seat), self.style()), self.status_tag(seat)]
    }

    /// What the viewer holds and how good it is: the most needed line first.
    pub fn own_hand(&self, columns: usize) -> Vec<String> {
        let Some((seat, cards)) = self.viewer.as_ref().filter(|(_, cards)| !cards.is_empty())
        else {
            return Vec::new();
        };
        let (style, revealed) = (self.style(), self.public.revealed[*seat]);
        if self.overlay.squeeze.is_some_and(|(whose, _)| whose == *seat) {
            return vec![tr!(style, "쪼는 중…", "Squeezing it open…")];
        }
        let mut lines = match revealed {
            Some(hand) => vec![appraisal::described(&hand.0, style)],
            None if self.public.folded.contains(*seat) => vec![appraisal::described(cards, style)],
            None => appraisal::lines(cards, self.public.variant, self.odds, columns, style),
        };
        if let Some(card) = self.public.shown[*seat].filter(|_| revealed.is_none()) {
            let name = names::card(card, style);
            lines[0] = lines[0].replacen(&name, &tr!(style, "{name}(공개)", "{name} (face up)"), 1);
        }
        wrapped(&lines, columns)
    }

    /// The pot, or a rare hand's banner in its place.
    pub fn pot(&self, columns: usize) -> String {
        let (style, pot) = (self.style(), self.public.pot());
        if let Some((hand, step)) = self.overlay.occasion {
            let ground = if step % 2 == 0 { Color::Yellow } else { Color::Red };
            let name = names::hand(hand.strength(), style).to_uppercase();
            let banner = pad(&format!("* * *  {name}!  * * *"), columns, Align::Center);
            return on_color(ground, style.paint(Ink::Bold, banner), style);
        }
        let text = style.paint(Ink::Bold, tr!(style, " 판돈 {} ", " Pot {} ", grouped(pot)));
        on_color(Color::Yellow, text, style)
    }

    fn slots(&self, seat: Seat, size: Size) -> Vec<Side> {
        let (public, revealed) = (&self.public, self.public.revealed[seat]);
        let own = self.viewer.as_ref().filter(|(whose, cards)| *whose == seat && !cards.is_empty());
        let known = match (own, revealed) {
            (Some((_, cards)), _) => cards.to_vec(),
            (None, Some(hand)) => hand.0.to_vec(),
            (None, None) => Vec::from_iter(public.shown[seat]),
        };
        let is_in = public.dealt.contains(seat) && !public.folded.contains(seat);
        let is_hidden = is_in && own.is_none() && revealed.is_none();
        let backs = if is_hidden { public.street.cards(public.variant) - known.len() } else { 0 };
        let mut slots = Vec::from_iter(known.iter().copied().map(Side::Face));
        slots.extend(vec![Side::Back; backs]);
        let open = self.overlay.squeeze.filter(|&(whose, _)| whose == seat).map(|(_, open)| open);
        if let (Some(open), Some(slot), Some(&card)) = (open, slots.last_mut(), known.last()) {
            *slot = Side::Squeezed(card, (open * size.height() as f64) as usize);
        }
        slots
    }

    /// Of the viewer's three cards, one is left out at the showdown.
    fn is_left_out(&self, seat: Seat, card: Card) -> bool {
        self.public.revealed[seat].is_some_and(|hand| !hand.0.contains(&card))
    }

    fn label(&self, seat: Seat, card: Card, size: Size) -> Vec<String> {
        let (style, centred) = (self.style(), |text: &str| pad(text, size.width(), Align::Center));
        if self.is_left_out(seat, card) {
            return vec![on_blanket(centred(style.pick("버림", "unused")), style)];
        }
        let line = |text: &str| tinted(card, style.paint(Ink::Bold, centred(text)), style);
        names::card(card, style).splitn(label_rows(size, style), ' ').map(line).collect()
    }

    fn name_tag(&self, seat: Seat) -> String {
        let style = self.style();
        let name = style.paint(Ink::Bold, self.narrator.plain_name(seat));
        let name = match self.overlay.turn == Some(seat) {
            true => on_color(Color::White, name, style),
            false => on_blanket(name, style),
        };
        let is_leader = self.public.leader() == seat && self.overlay.outcome.is_none();
        let mark = on_color(Color::Red, style.pick("선", "D"), style);
        if is_leader { format!("{mark} {name}") } else { name }
    }

    fn chips(&self, seat: Seat) -> String {
        let chips = grouped(self.public.chips()[seat]);
        match self.overlay.outcome.as_ref().map(|outcome| outcome.net[seat]) {
            Some(net) if net != 0 => format!("{chips} ({})", signed(net)),
            _ => chips,
        }
    }

    fn status_tag(&self, seat: Seat) -> String {
        let (style, public, status) = (self.style(), &self.public, self.status(seat));
        let ground = match public.status(seat) {
            _ if status.is_empty() => return status,
            _ if public.has_won(seat) => Color::Yellow,
            _ if public.revealed[seat].is_some() => Color::White,
            Status::Bet(bet, _) if bet.is_raise() => Color::Red,
            Status::Bet(..) | Status::Picked | Status::Waiting => Color::Silver,
            Status::Folded | Status::SittingOut => Color::Charcoal,
        };
        let margin = if width(&status) < Size::Small.width() * 2 { " " } else { "" };
        on_color(ground, style.paint(Ink::Bold, format!("{margin}{status}{margin}")), style)
    }

    fn status(&self, seat: Seat) -> String {
        let (style, public) = (self.style(), &self.public);
        match (public.revealed[seat], public.status(seat)) {
            _ if self.overlay.squeeze.is_some_and(|(whose, _)| whose == seat) => String::new(),
            (Some(hand), _) => names::hand(hand.strength(), style),
            _ if public.has_won(seat) => tr!(style, "승리", "winner"),
            (_, Status::Folded) => tr!(style, "다이", "folded"),
            (_, Status::SittingOut) => tr!(style, "쉬는 중", "sitting out"),
            (_, Status::Picked) => tr!(style, "골랐음", "has picked"),
            _ if public.chips()[seat] == 0 => tr!(style, "올인", "all in"),
            (_, Status::Bet(bet, cost)) => names::priced(names::bet(bet, style), cost),
            (_, Status::Waiting) => String::new(),
        }
    }
}

/// The corners of a card that is not there.
fn empty_place(size: Size, style: Style) -> Vec<String> {
    let edge =
        |corner| on_blanket(format!("{corner}{}{corner}", " ".repeat(size.width() - 2)), style);
    let mut lines = vec![String::new(); hwatu::rows(size)];
    (lines[0], lines[hwatu::rows(size) - 1]) = (edge('.'), edge('\''));
    lines
}

/// An English name is too long for one row under a small card.
fn label_rows(size: Size, style: Style) -> usize {
    if size == Size::Small { style.pick(1, 2) } else { 1 }
}
