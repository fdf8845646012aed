//! Where everything goes: the largest cards that fit, and lines of text where none do.

use std::slice;

use anyhow::Result;
use parlor::{
    Canvas, Console, Ink, Style, Window, richest_fitting,
    text::{flow, width, wrap},
};

use super::{
    card::Size,
    pile::{CHALK, GOLD, MIN_COLUMNS, Pile},
    shoe::{PLACE_COLUMNS, ShoeGauge},
};
use crate::ui::output::Output;

const FELT_PAPER: u8 = 22;
const RAIL_PAPER: u8 = 52;
const RAIL_INK: Ink = Ink::Palette(223);
const PRINT_INK: Ink = Ink::Palette(108);
/// The rows that are kept for a note even without one, so that a short one moves nothing.
const NOTE_ROWS: usize = 2;
/// The columns between two hands.
const GAP: usize = 3;
/// The columns that a hand wants at a table of several seats.
const SEAT_COLUMNS: usize = 19;
/// The most rows of bare felt in any one place.
const MAX_PADDING: usize = 2;

/// All that one picture of the table shows.
#[derive(Clone, Default)]
pub struct Frame {
    /// On the upper rail: as many of these as fit, and at the right the `corner`.
    pub sign: Vec<String>,
    pub corner: String,
    pub dealer: Pile,
    /// Printed on the felt, as far as it fits.
    pub print: Vec<String>,
    /// What has just happened.
    pub message: String,
    pub hands: Vec<Pile>,
    /// Whether the hands are of several seats. Each then keeps its place as cards come.
    pub is_shared: bool,
    pub shoe: Option<ShoeGauge>,
    /// On the lower rail.
    pub figures: Vec<String>,
}

impl Frame {
    pub fn show(&self, console: &mut Console) -> Result<()> {
        let (frame, style) = (self.clone(), console.style());
        console.show(move |window| frame.draw(window, style))
    }

    pub fn draw(&self, window: &Window, style: Style) -> Canvas {
        let (columns, figures) =
            (window.columns, flow([" ", " "], &self.figures, "    ", window.columns));
        let rows = window.rows.saturating_sub(1 + figures.len() + window.note.len().max(NOTE_ROWS));
        let alike = Size::ALL.map(|size| [size, size]);
        let sizes = [alike[0], alike[1], [Size::Medium, Size::Small], alike[2]];
        let mut sizes =
            sizes.into_iter().filter(|&[a, b]| style.color && (a == b || self.is_shared));
        let felt = sizes.find_map(|sizes| self.with_pictures(sizes, columns, rows, style));
        let felt = felt.unwrap_or_else(|| self.with_text(columns, rows, style));

        let (mut canvas, lower_rail) = (Canvas::new(columns, style), 1 + felt.height());
        canvas.fill(0, 0, columns, lower_rail + figures.len(), RAIL_PAPER);
        canvas.fill(0, 1, columns, felt.height(), FELT_PAPER);
        let corner = columns.saturating_sub(width(&self.corner) + 1);
        let sign = first_line(&self.sign, ", ", corner.saturating_sub(3));
        canvas.text(1, 0, &style.paint(RAIL_INK, sign));
        canvas.text(corner, 0, &style.paint(RAIL_INK, &self.corner));
        canvas.paste(0, 1, &felt);
        let figures = Vec::from_iter(figures.iter().map(|line| style.paint(RAIL_INK, line)));
        canvas.lines(0, lower_rail, &figures);
        let (mut note, spare) = (window.note.to_vec(), window.rows.saturating_sub(canvas.height()));
        note.resize(note.len().max(NOTE_ROWS.min(spare)), String::new());
        canvas.lines(0, lower_rail + figures.len(), &note);
        canvas
    }

    /// The felt with the dealer's cards and the players' in these sizes, if that fits in `rows`.
    fn with_pictures(
        &self,
        [size, hand_size]: [Size; 2],
        columns: usize,
        rows: usize,
        style: Style,
    ) -> Option<Canvas> {
        let room = columns.checked_sub(2)?;
        let beside_stacks = room.saturating_sub(2 * (PLACE_COLUMNS + 1));
        let dealer_in = |columns| side_by_side(slice::from_ref(&self.dealer), size, columns, style);
        let among_stacks =
            dealer_in(beside_stacks).filter(|_| beside_stacks >= 3 * (size.columns() + 1));
        let tray = self.shoe.filter(|shoe| among_stacks.is_none() && shoe.left.is_none());
        let stacks = self.shoe.filter(|_| among_stacks.is_some());
        let dealer = among_stacks.or_else(|| dealer_in(room))?;
        let hands = match side_by_side(&self.hands, size, room, style) {
            _ if self.is_shared => in_seats(&self.hands, hand_size, room, style)?,
            Some(strip) => vec![strip],
            None => Option::from_iter(
                self.hands.chunks(2).map(|two| side_by_side(two, size, room, style)),
            )?,
        };
        let mut middle = self.middle(tray, room, style);
        let [dealer_rows, strip_rows] = [size, hand_size].map(|size| size.rows() + 2);
        let spare = rows.checked_sub(dealer_rows + hands.len() * strip_rows + middle.len())?;
        if spare > 0 {
            middle.insert(0, style.paint(PRINT_INK, first_line(&self.print, " · ", room)));
        }
        let padding = |nth: usize| ((spare + nth).saturating_sub(1) / 4).min(MAX_PADDING);
        let (mut canvas, mut y) = (Canvas::new(columns, style), padding(2));
        canvas.paste((columns - dealer.columns()) / 2, y, &dealer);
        if let Some([tray, shoe]) = stacks.map(|shoe| shoe.stacks(size.rows(), style)) {
            canvas.paste(1, y, &tray);
            canvas.paste(columns - PLACE_COLUMNS - 1, y, &shoe);
        }
        y += dealer_rows + padding(0);
        for line in &middle {
            canvas.text(columns.saturating_sub(width(line)) / 2, y, line);
            y += 1;
        }
        y += padding(1);
        for strip in &hands {
            canvas.paste((columns - strip.columns()) / 2, y, strip);
            y += strip_rows;
        }
        canvas.text(0, y + padding(3) - 1, "");
        Some(canvas)
    }

    fn with_text(&self, columns: usize, rows: usize, style: Style) -> Canvas {
        let room = columns.saturating_sub(2);
        let mut lines = self.dealer.lines(0, room, style);
        lines.extend(self.middle(self.shoe.filter(|shoe| shoe.left.is_none()), room, style));
        let label =
            self.hands.iter().filter(|_| self.is_shared).map(|hand| width(&hand.above)).max();
        let hands = |label| {
            Vec::from_iter(self.hands.iter().flat_map(|hand| hand.lines(label, room, style)))
        };
        let (listed, run_on) = (hands(label.unwrap_or(0)), flow(["", ""], &hands(0), " | ", room));
        let fitting = richest_fitting([listed, run_on], rows.saturating_sub(lines.len()), Vec::len);
        lines.extend(fitting.unwrap_or_default());
        let mut canvas = Canvas::new(columns, style);
        canvas.lines(1, 0, &lines);
        canvas
    }

    /// The lines between the dealer and the player, with a `tray` that has no other place.
    fn middle(&self, tray: Option<ShoeGauge>, columns: usize, style: Style) -> Vec<String> {
        let tray =
            tray.map(|shoe| style.paint(CHALK, shoe.tray(Output { style, ..Output::ENGLISH })));
        let message = wrap(&self.message, columns);
        tray.into_iter().chain(message.split('\n').map(|line| style.paint(GOLD, line))).collect()
    }
}

/// The piles in one strip of at most `columns`, with their cards overlapping no more than they must.
fn side_by_side(piles: &[Pile], size: Size, columns: usize, style: Style) -> Option<Canvas> {
    let wanted = |shown| {
        piles.iter().map(|pile| pile.columns(size, shown) + GAP).sum::<usize>().saturating_sub(GAP)
    };
    let shown = (MIN_COLUMNS..=size.columns()).rev().find(|&shown| wanted(shown) <= columns)?;
    let (mut canvas, mut x) = (Canvas::new(wanted(shown), style), 0);
    for pile in piles {
        canvas.paste(x, 0, &pile.draw(size, shown, style));
        x += pile.columns(size, shown) + GAP;
    }
    Some(canvas)
}

/// The piles in strips of equal places, from the left and from the top.
fn in_seats(piles: &[Pile], size: Size, columns: usize, style: Style) -> Option<Vec<Canvas>> {
    let wanted = SEAT_COLUMNS.max(2 * size.columns() + 2);
    let strips = piles.len().div_ceil((columns / wanted).max(1)).clamp(1, 2);
    let across = piles.len().div_ceil(strips).max(1);
    let place = columns / across;
    let strip = |piles: &[Pile]| {
        let mut canvas = Canvas::new(place * piles.len(), style);
        for (nth, pile) in piles.iter().enumerate() {
            let shown = (MIN_COLUMNS..=size.columns())
                .rev()
                .find(|&shown| pile.card_columns(size, shown) < place)?;
            let margin = place.checked_sub(pile.columns(size, shown))? / 2;
            canvas.paste(nth * place + margin, 0, &pile.draw(size, shown, style));
        }
        Some(canvas)
    };
    piles.chunks(across).map(strip).collect()
}

/// As many of `pieces` as fit in `columns`.
fn first_line(pieces: &[String], gap: &str, columns: usize) -> String {
    let first = flow(["", ""], pieces, gap, columns).into_iter().next();
    first.filter(|line| width(line) <= columns).unwrap_or_default()
}
