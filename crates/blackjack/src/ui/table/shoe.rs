//! The shoe and the discard tray.

use parlor::{Canvas, Ink, Style, text::bar, tr};

use super::pile::CHALK;
use crate::{rules, ui::output::Output};

/// The columns of a stack of cards, and of the place that it stands in.
const STACK_COLUMNS: usize = 6;
pub const PLACE_COLUMNS: usize = 10;
const EMPTY_PAPER: u8 = 236;
const EDGES: Ink = Ink::Palette(252);
/// The cells of the tray when it lies on its side. It divides by 1, 2, 3, 4, 6 and 8 decks.
const BAR_CELLS: usize = 24;

#[derive(Clone, Copy)]
pub struct ShoeGauge {
    pub size: u16,
    pub discards: u16,
    /// The cards left, unless the player is to judge that from the tray.
    pub left: Option<u16>,
}

impl ShoeGauge {
    /// The tray and the shoe as stacks of `rows`, each under its name.
    pub(super) fn stacks(self, rows: usize, style: Style) -> [Canvas; 2] {
        let (decks, plural) = self.decks();
        let capacity = tr!(style, "전체 {decks}덱", "of {decks} deck{plural}");
        let tray =
            self.stack(style.pick("버린 카드", "Discards"), self.discards, &capacity, rows, style);
        let shoe = self.left.map_or(Canvas::new(0, style), |left| {
            let count = tr!(style, "{left}장", "{left} cards");
            self.stack(style.pick("슈", "Shoe"), left, &count, rows, style)
        });
        [tray, shoe]
    }

    fn stack(self, above: &str, cards: u16, below: &str, rows: usize, style: Style) -> Canvas {
        const EIGHTHS: [&str; 9] = [" ", "▁", "▂", "▃", "▄", "▅", "▆", "▇", "█"];
        let mut canvas = Canvas::new(PLACE_COLUMNS, style);
        for (y, words) in [(0, above), (rows + 1, below)] {
            let x = PLACE_COLUMNS.saturating_sub(parlor::text::width(words)) / 2;
            canvas.text(x, y, &style.paint(CHALK, words));
        }
        let (x, eighths) = ((PLACE_COLUMNS - STACK_COLUMNS) / 2, self.share_of(8 * rows, cards));
        canvas.fill(x, 1, STACK_COLUMNS, rows, EMPTY_PAPER);
        for row in 0..rows {
            let filled = eighths.saturating_sub(8 * row).min(8);
            let glyph = style.symbol(EIGHTHS[filled], [" ", "_", "#"][(filled + 1) / 4]);
            canvas.text(x, rows - row, &style.paint(EDGES, glyph.repeat(STACK_COLUMNS)));
        }
        canvas
    }

    /// The tray in one line.
    pub fn tray(self, Output { style, is_speech, .. }: Output) -> String {
        let (decks, plural) = self.decks();
        if is_speech {
            let about = (2.0 * rules::decks(self.discards)).round() / 2.0;
            return tr!(
                style,
                "버린 카드는 {decks}덱 중 약 {about}덱입니다.",
                "Decks in the discard tray: about {about} of {decks}."
            );
        }
        let bar = bar(self.share_of(BAR_CELLS, self.discards), BAR_CELLS, Ink::Bold, style);
        tr!(style, "버린 카드 {bar}/{decks}덱", "Discards {bar}/{decks} deck{plural}")
    }

    /// The decks of a full shoe, and the ending of that word.
    fn decks(self) -> (f64, &'static str) {
        let decks = rules::decks(self.size);
        (decks, if decks > 1.0 { "s" } else { "" })
    }

    fn share_of(self, cells: usize, cards: u16) -> usize {
        let size = usize::from(self.size);
        (cells * usize::from(cards) + size / 2) / size
    }
}
