//! Cards as a picture, on a strip of green.

use cards::french::Card;
use parlor::{
    Console, Ink, Style,
    text::{Align, columns, pad, width},
};

use super::words::{CARD_PAPER, suit, suit_ink};

const FELT: Ink = Ink::Paper(22);
const CHALK: Ink = Ink::Palette(254);
/// The inks that stand out on the felt.
pub const GOLD: Ink = Ink::Palette(220);
pub const MINT: Ink = Ink::Palette(120);
pub const ROSE: Ink = Ink::Palette(217);
const CARD_BACK: [Ink; 2] = [Ink::Paper(25), Ink::Palette(117)];
const CARD_WIDTH: usize = 5;
const CARD_HEIGHT: usize = 3;
const MARGIN: usize = 2;
const WIDEST: usize = 78;

/// Cards that lie together. One that is `None` lies face down.
pub struct Pile {
    pub above: String,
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

    /// With the space that sets it off from the next.
    fn width(&self) -> usize {
        let words = width(&self.above).max(width(&self.below)) + 1;
        words.max(self.cards.len() * (CARD_WIDTH + 1)) + MARGIN
    }
}

/// The piles side by side, in as many strips as they need, and named figures at the right where
/// there is room. There is no picture without a terminal in colour, or if one pile is too wide.
pub fn draw(piles: &[Pile], notes: &[[String; 2]], console: &Console) -> Option<String> {
    let (style, full) = (console.style(), WIDEST.min(console.size().0.checked_sub(1)?));
    if !console.is_terminal() || !style.color {
        return None;
    }
    let mut strips = vec![Strip::new(full, style)];
    for pile in piles {
        if strips.last()?.spare() < pile.width() {
            strips.push(Strip::new(full, style));
        }
        strips.last_mut().filter(|strip| strip.spare() >= pile.width())?.lay(pile);
    }
    strips.last_mut()?.annotate(&columns(notes, &[Align::Left, Align::Right]));
    Some(Vec::from_iter(strips.into_iter().flat_map(|strip| strip.rows)).join("\n"))
}

/// One row of cards, with a line above and a line below.
struct Strip {
    rows: [String; CARD_HEIGHT + 2],
    used: usize,
    full: usize,
    style: Style,
}

impl Strip {
    fn new(full: usize, style: Style) -> Self {
        let rows = std::array::from_fn(|_| style.paint(FELT, " ".repeat(full)));
        Self { rows, used: MARGIN, full, style }
    }

    fn spare(&self) -> usize {
        self.full.saturating_sub(self.used)
    }

    fn lay(&mut self, pile: &Pile) {
        self.write(0, self.used, &pile.above);
        for (nth, &card) in pile.cards.iter().enumerate() {
            for (row, slice) in (1..).zip(face(card, self.style)) {
                self.put(row, self.used + nth * (CARD_WIDTH + 1), &slice);
            }
        }
        self.write(CARD_HEIGHT + 1, self.used, &pile.below);
        self.used += pile.width();
    }

    fn annotate(&mut self, notes: &str) {
        let wanted = notes.lines().map(width).max().unwrap_or(0) + MARGIN;
        if wanted <= self.spare() {
            (1..)
                .zip(notes.lines())
                .for_each(|(row, note)| self.write(row, self.full - wanted, note));
        }
    }

    fn write(&mut self, row: usize, column: usize, words: &str) {
        self.put(row, column, &self.style.paint(FELT, self.style.paint(CHALK, words)));
    }

    /// Everything is sent to its column, since terminals disagree on the width of a suit.
    fn put(&mut self, row: usize, column: usize, text: &str) {
        self.rows[row] += &format!("\x1b[{}G{text}", column + 1);
    }
}

/// A card, row by row.
fn face(card: Option<Card>, style: Style) -> [String; CARD_HEIGHT] {
    let ([paper, ink], rows) = match card {
        Some(card) => {
            let rank = |align| pad(&card.rank.to_string(), CARD_WIDTH, align);
            let pip = format!("  {}  ", suit(card.suit, style));
            ([CARD_PAPER, suit_ink(card.suit)], [rank(Align::Left), pip, rank(Align::Right)])
        }
        None => (CARD_BACK, [r"/\/\/", r"\/\/\", r"/\/\/"].map(String::from)),
    };
    rows.map(|row| style.paint(paper, style.paint(ink, row)))
}
