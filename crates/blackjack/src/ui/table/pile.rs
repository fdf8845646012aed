//! Cards that lie together, with a line above and a line below.

use cards::french::Card;
use parlor::{
    Canvas, Ink, Style,
    text::{Align, flow, pad, width},
};

use super::card::{self, Size};
use crate::ui::{names, output::Output};

/// The inks that stand out on the felt.
pub const CHALK: Ink = Ink::Palette(254);
pub const GOLD: Ink = Ink::Palette(220);
pub const MINT: Ink = Ink::Palette(120);
pub const ROSE: Ink = Ink::Palette(217);
/// The fewest columns of a card that another may leave in sight.
pub const MIN_COLUMNS: usize = 2;

#[derive(Clone, Default)]
pub struct Pile {
    pub above: String,
    /// One that is `None` lies face down.
    pub cards: Vec<Option<Card>>,
    pub below: String,
}

impl Pile {
    pub fn face_up(above: String, cards: &[Card]) -> Self {
        Self { above, cards: cards.iter().copied().map(Some).collect(), below: String::new() }
    }

    /// The dealer's hand before the hole card is turned.
    pub fn dealer_showing(up: Card, style: Style) -> Self {
        let above = style.pick("딜러", "Dealer").to_owned();
        Self { above, cards: vec![Some(up), None], below: String::new() }
    }

    /// Its width when each card but the last shows `shown` columns.
    pub(super) fn columns(&self, size: Size, shown: usize) -> usize {
        self.card_columns(size, shown).max(width(&self.above)).max(width(&self.below))
    }

    pub(super) fn card_columns(&self, size: Size, shown: usize) -> usize {
        self.cards.len().checked_sub(1).map_or(0, |covered| covered * (shown + 1) + size.columns())
    }

    pub(super) fn draw(&self, size: Size, shown: usize, style: Style) -> Canvas {
        let columns = self.columns(size, shown);
        let mut canvas = Canvas::new(columns, style);
        for (y, words) in [(0, &self.above), (size.rows() + 1, &self.below)] {
            canvas.text((columns - width(words)) / 2, y, &style.paint(CHALK, words));
        }
        let left = (columns - self.card_columns(size, shown)) / 2;
        for (nth, &one) in self.cards.iter().enumerate() {
            let visible = if nth + 1 == self.cards.len() { size.columns() } else { shown };
            canvas.paste(left + nth * (shown + 1), 1, &card::draw(one, size, visible, style));
        }
        canvas
    }

    /// The same as lines of text, for a window with no room or no colour for pictures. The
    /// line above takes at least `label` columns.
    pub(super) fn lines(&self, label: usize, columns: usize, style: Style) -> Vec<String> {
        let name = |card: &Option<Card>| {
            let name = card
                .map_or("?".into(), |card| names::card(card, Output { style, ..Output::ENGLISH }));
            if style.color { name } else { format!("[{name}]") }
        };
        let [above, below] = [&self.above, &self.below].map(|words| style.paint(CHALK, words));
        let mut pieces = vec![pad(&above, label, Align::Left) + " "];
        pieces.extend(self.cards.iter().map(name));
        pieces.push(format!(" {below}"));
        pieces.retain(|piece| !piece.trim().is_empty());
        flow(["", "    "], &pieces, " ", columns)
    }
}
