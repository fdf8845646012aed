//! The table as a picture: a strip of green with the cards on it.

use cards::french::Card;
use parlor::{
    Ink, Style,
    text::{Align, grouped, pad, width},
    tr,
};

use super::words::{CARD_PAPER, suit, suit_ink};
use crate::rules::{Event, View};

const FELT: Ink = Ink::Paper(22);
const CHALK: Ink = Ink::Palette(254);
const GOLD: Ink = Ink::Palette(220);
const CARD_BACK: [Ink; 2] = [Ink::Paper(25), Ink::Palette(117)];
const CARD_WIDTH: usize = 4;
const MARGIN: usize = 2;
const WIDEST: usize = 76;

/// One hand, under its label. A card that is `None` lies face down.
struct Pile {
    label: String,
    cards: Vec<Option<Card>>,
}

impl Pile {
    fn width(&self) -> usize {
        width(&self.label).max(self.cards.len() * (CARD_WIDTH + 1)) + MARGIN
    }
}

/// The picture, if there are cards on the table and they fit in `columns`.
pub fn draw(view: &View, story: &[Event], columns: usize, style: Style) -> Option<String> {
    let (piles, full) = (piles(view, story, style)?, WIDEST.min(columns.checked_sub(1)?));
    let used = MARGIN + piles.iter().map(Pile::width).sum::<usize>();
    let spare = full.checked_sub(used)?;
    // Each row is painted green, and then everything is put in its column: a suit's width is unsure.
    let mut rows = [(); 4].map(|()| style.paint(FELT, " ".repeat(full)));
    let mut put = |row: usize, column: usize, text: String| {
        rows[row] += &format!("\x1b[{}G{text}", column + 1)
    };
    let mut left = MARGIN;
    for pile in &piles {
        put(0, left, style.paint(FELT, &pile.label));
        for (nth, &card) in pile.cards.iter().enumerate() {
            for (row, half) in (1..).zip(face(card, style)) {
                put(row, left + nth * (CARD_WIDTH + 1), half);
            }
        }
        left += pile.width();
    }
    let notes = notes(view, style);
    let widest = notes.iter().map(|note| width(note)).max()? + MARGIN;
    for (row, note) in notes.iter().enumerate().filter(|_| widest <= spare) {
        put(row, full - widest, style.paint(FELT, style.paint(CHALK, note)));
    }
    Some(rows.join("\n"))
}

fn piles(view: &View, story: &[Event], style: Style) -> Option<Vec<Pile>> {
    let deal = view.deal.as_ref()?;
    let revealed = story.iter().rev().find_map(|event| match event {
        Event::Reveal { dealer, total } | Event::DealerDraw { dealer, total, .. } => {
            Some((dealer, total))
        }
        _ => None,
    });
    let name = style.pick("딜러", "Dealer");
    let (label, cards) = match revealed {
        Some((dealer, total)) => {
            (format!("{name} {total}"), dealer.iter().copied().map(Some).collect())
        }
        None => (name.to_owned(), vec![Some(deal.up), None]),
    };
    let hands = deal.hands.iter().enumerate().map(|(index, hand)| {
        let (total, is_split) = (hand.total(), deal.hands.len() > 1);
        let is_in_play = index == deal.index && revealed.is_none();
        let sum = match total.soft && is_in_play && total.points < 21 {
            true => format!("{}/{}", total.hard(), total.points),
            false => total.points.to_string(),
        };
        let label = match (is_split, is_in_play) {
            (false, _) => tr!(style, "나 {sum}", "You {sum}"),
            (true, true) => format!("> {sum}"),
            (true, false) => sum,
        };
        let label = style.paint(if is_in_play { GOLD } else { CHALK }, label);
        Pile { label, cards: hand.iter().copied().map(Some).collect() }
    });
    Some([Pile { label: style.paint(CHALK, label), cards }].into_iter().chain(hands).collect())
}

/// The upper and the lower half of a card.
fn face(card: Option<Card>, style: Style) -> [String; 2] {
    let ([paper, ink], halves) = match card {
        Some(card) => (
            [CARD_PAPER, suit_ink(card.suit)],
            [
                pad(&card.rank.to_string(), CARD_WIDTH, Align::Left),
                format!("  {} ", suit(card.suit, style)),
            ],
        ),
        None => (CARD_BACK, ["/\\/\\", "\\/\\/"].map(String::from)),
    };
    halves.map(|half| style.paint(paper, style.paint(ink, half)))
}

fn notes(view: &View, style: Style) -> [String; 3] {
    let (bet, chips) = (grouped(view.bet.unwrap_or(0)), grouped(view.chips.unwrap_or_default()));
    let (unseen, size) = (view.unseen.size(), view.rules.shoe_size());
    [
        tr!(style, "베팅 {bet}", "Bet   {bet}"),
        tr!(style, "칩   {chips}", "Chips {chips}"),
        tr!(style, "슈   {unseen}/{size}", "Shoe  {unseen}/{size}"),
    ]
}
