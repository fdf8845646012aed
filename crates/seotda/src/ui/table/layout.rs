//! The table laid out in a window: the richest arrangement that fits.

use cards::hwatu::Size;
use parlor::{
    Canvas, Ink, Seat, Window,
    hwatu::{self, on_blanket},
    richest_fitting,
    text::{Align, flow, pad, width, wrap},
};

use super::{frame::Frame, story, wrapped};

/// The rows under the blanket that are kept for the story and the menu, so that it never jumps.
const FOOTER_ROWS: usize = 4;
/// The most rows that the story takes in a tall window.
const MAX_STORY_ROWS: usize = 8;
/// A note of more rows than this, such as a hint, takes the place of the story.
const SHORT_NOTE: usize = 3;
/// In a wider window the seats would be too far apart.
const MAX_COLUMNS: usize = 132;
/// The columns that the words beside the viewer's cards need, and the most that they take.
const BESIDE: (usize, usize) = (22, 52);
/// The lines on the viewer's hand that an arrangement with little room keeps.
const BRIEF_LINES: usize = 3;

#[derive(Clone, Copy)]
enum Arrangement {
    /// The rivals across the top with cards of the first size, and the viewer below.
    Facing(Size, Size),
    /// Every seat in one row, over so many lines on the viewer's hand.
    Row(Size, usize),
    /// A line of text for each seat, and the viewer's cards as pictures.
    Mixed,
    /// No pictures, and so many lines on the viewer's hand.
    Text(usize),
}

impl Arrangement {
    /// It spares drawing what cannot fit. A seat has a name, a label and a status beside its cards.
    fn min_rows(self) -> usize {
        let [panel, pot] = [3, 1];
        match self {
            Self::Facing(far, near) => hwatu::rows(far) + panel + pot + hwatu::rows(near) + 1,
            Self::Row(size, _) => hwatu::rows(size) + panel + pot,
            Self::Mixed | Self::Text(_) => 0,
        }
    }
}

const FROM_THE_RICHEST: [Arrangement; 10] = {
    use {Arrangement::*, Size::*};
    [
        Facing(Large, Large),
        Row(Large, BRIEF_LINES),
        Row(Large, 2),
        Row(Large, 1),
        Facing(Small, Large),
        Facing(Small, Small),
        Row(Small, BRIEF_LINES),
        Mixed,
        Text(BRIEF_LINES + 1),
        Text(1),
    ]
};

pub fn draw(frame: &Frame, window: &Window) -> Canvas {
    let (style, columns) = (frame.style(), window.columns.clamp(2, MAX_COLUMNS));
    let menu = flow(["", ""], &frame.overlay.menu, "  ", columns - 1);
    let header = header(frame, columns);
    let stacked = |table: &Canvas, below: &[&[String]]| {
        let mut canvas = Canvas::new(window.columns, style);
        canvas.lines(0, 0, &header);
        canvas.paste(0, header.len(), table);
        canvas.lines(0, canvas.height(), &below.concat());
        canvas
    };
    if frame.story.is_empty() {
        return stacked(&Canvas::new(columns, style), &[window.note]);
    }
    let remark = frame.overlay.remark.iter().map(|remark| frame.narrator.remark(remark));
    let remark = wrapped(&Vec::from_iter(remark.filter(|_| window.note.len() <= 1)), columns - 1);
    let with_footer = |(story_rows, verdict): (usize, Vec<String>)| {
        let needed = verdict.len() + window.note.len() + menu.len();
        let room =
            window.rows.saturating_sub(header.len() + (story_rows + needed).max(FOOTER_ROWS));
        let possible = FROM_THE_RICHEST.into_iter().filter(|it| it.min_rows() <= room);
        let tables = possible.filter_map(|it| arrange(frame, it, columns));
        let table = richest_fitting(tables, room, Canvas::height)?;
        let spare = window.rows.saturating_sub(header.len() + table.height() + needed);
        let spare = spare.min(MAX_STORY_ROWS).max(story_rows);
        let mut story = story::lines(frame, columns - 1, spare);
        if frame.public.pots.is_empty() && frame.overlay.outcome.is_none() {
            story.resize(spare, String::new());
        }
        Some(stacked(&table, &[&story, &verdict, window.note, &menu]))
    };
    // Only where nothing else helps does the talk or the story go, then a verdict's reasons, and
    // then for a note, the verdict.
    let verdict = |reasons| wrapped(&frame.narrator.verdict(&frame.public, reasons), columns - 1);
    let (full, brief) = (verdict(true), verdict(false));
    let story_rows =
        if window.note.len() <= SHORT_NOTE { story::min_rows(frame, columns - 1) } else { 0 };
    let with_talk = [&full[..], &remark].concat();
    let footers = [(story_rows, with_talk), (story_rows, full.clone()), (0, full), (0, brief)];
    let footers = footers.into_iter().chain((!window.note.is_empty()).then(Default::default));
    richest_fitting(footers.filter_map(with_footer), window.rows, Canvas::height)
        .expect("text suits any width")
}

/// The table as lines to print on a screen of this size, with a row left for the prompt.
pub fn draw_alone(frame: &Frame, (columns, rows): (usize, usize)) -> Vec<String> {
    draw(frame, &Window { columns, rows: rows.saturating_sub(FOOTER_ROWS), note: &[] }).to_lines()
}

/// The title, with the record at the right or else under it.
fn header(frame: &Frame, columns: usize) -> Vec<String> {
    let (style, records) = (frame.style(), frame.overlay.records.join("  "));
    let title = style.paint(Ink::Bold, &frame.overlay.title);
    match (columns - 1).checked_sub(width(&title)).filter(|&room| room > width(&records)) {
        Some(room) => vec![title + &pad(&records, room, Align::Right)],
        None if frame.overlay.outcome.is_some() => vec![title, records],
        None => vec![title],
    }
}

fn arrange(frame: &Frame, arrangement: Arrangement, columns: usize) -> Option<Canvas> {
    let style = frame.style();
    let pictures = match arrangement {
        Arrangement::Text(own_lines) => return Some(text(frame, columns, own_lines)),
        _ if !hwatu::has_pictures(style) => return None,
        Arrangement::Facing(far, near) => facing(frame, far, near, columns)?,
        Arrangement::Row(size, own_lines) => row(frame, size, own_lines, columns)?,
        Arrangement::Mixed => own_corner(frame, Size::Small, columns)?,
    };
    let mut canvas = Canvas::new(columns, style);
    if let Arrangement::Mixed = arrangement {
        let rivals = frame.public.seats().filter(|&seat| Some(seat) != frame.own_seat());
        let lines = rivals.flat_map(|seat| frame.listed(seat, columns - 1));
        canvas.lines(0, 0, &Vec::from_iter(lines.chain([frame.pot(columns)])));
    }
    let top = canvas.height();
    hwatu::blanket(&mut canvas, 0, top, columns, pictures.height());
    if let Some((_, step)) = frame.overlay.occasion {
        glitter(&mut canvas, top, step, frame);
    }
    canvas.paste(0, top, &pictures);
    Some(canvas)
}

fn facing(frame: &Frame, far: Size, near: Size, columns: usize) -> Option<Canvas> {
    let (own, count) = (frame.own_seat()?, frame.public.betting.seats());
    let rivals = std::iter::successors(Some(own), |seat| Some(seat.next(count)));
    let mut canvas = panels(frame, &Vec::from_iter(rivals.skip(1).take(count - 1)), far, columns)?;
    centre(&mut canvas, &frame.pot(columns));
    canvas.paste(0, canvas.height(), &own_corner(frame, near, columns)?);
    Some(canvas)
}

fn row(frame: &Frame, size: Size, own_lines: usize, columns: usize) -> Option<Canvas> {
    let mut canvas = panels(frame, &Vec::from_iter(frame.public.seats()), size, columns)?;
    centre(&mut canvas, &frame.pot(columns));
    let mut lines = frame.own_hand(columns - 2);
    lines.resize(if frame.viewer.is_some() { own_lines } else { 0 }, String::new());
    lines.iter().for_each(|line| centre(&mut canvas, &on_blanket(line, frame.style())));
    Some(canvas)
}

fn centre(canvas: &mut Canvas, line: &str) {
    canvas.text(canvas.columns().saturating_sub(width(line)) / 2, canvas.height(), line);
}

/// `seats` side by side, sharing out the columns that their cards leave over.
fn panels(frame: &Frame, seats: &[Seat], size: Size, columns: usize) -> Option<Canvas> {
    let widths = Vec::from_iter(seats.iter().map(|&seat| frame.cards_width(seat, size)));
    let spare = (columns + 1).checked_sub(widths.iter().sum::<usize>() + seats.len())?;
    let (mut canvas, mut x) = (Canvas::new(columns, frame.style()), spare % seats.len() / 2);
    for (&seat, cards) in seats.iter().zip(widths) {
        let panel = frame.panel(seat, size, cards + spare / seats.len());
        canvas.paste(x, 0, &panel);
        x += panel.columns() + 1;
    }
    Some(canvas)
}

/// The viewer's cards, with their name and what the cards are worth beside them.
fn own_corner(frame: &Frame, size: Size, columns: usize) -> Option<Canvas> {
    let (style, seat) = (frame.style(), frame.own_seat()?);
    let cards = frame.cards(seat, size, 1);
    let beside =
        columns.checked_sub(cards.columns() + 4).filter(|&room| room >= BESIDE.0)?.min(BESIDE.1);
    let left = (columns - cards.columns() - beside - 2) / 2;
    let mut canvas = Canvas::new(columns, style);
    canvas.paste(left, 0, &cards);
    let mut lines = flow(["", ""], &frame.own_heading(seat), " ", beside);
    lines.extend(frame.own_hand(beside).iter().map(|line| on_blanket(line, style)));
    lines.truncate(cards.height());
    canvas.lines(left + cards.columns() + 2, 0, &lines);
    Some(canvas)
}

/// The table with no picture, and so many lines on the viewer's hand.
fn text(frame: &Frame, columns: usize, own_lines: usize) -> Canvas {
    let seats = frame.public.seats().flat_map(|seat| frame.listed(seat, columns - 1));
    let mut lines = Vec::from_iter(seats.chain([frame.pot(columns)]));
    if frame.public.pots.is_empty() {
        let first = frame.own_hand(usize::MAX).into_iter().next().unwrap_or_default();
        let first = wrap(&first, columns - 1).lines().count();
        lines.extend(frame.own_hand(columns - 1).into_iter().take(own_lines.max(first)));
    }
    let mut canvas = Canvas::new(columns, frame.style());
    canvas.lines(0, 0, &lines);
    canvas
}

/// Sparks over the blanket, in other places at each step.
fn glitter(canvas: &mut Canvas, top: usize, step: usize, frame: &Frame) {
    /// One cell in this many has a spark. It is prime, so that they form no columns.
    const SPACING: usize = 37;
    let (style, columns) = (frame.style(), canvas.columns());
    let cells = (top * columns..canvas.height() * columns).skip(step * SPACING / 3 % SPACING);
    for (cell, spark) in cells.step_by(SPACING).zip(["*", "+", "."].iter().cycle()) {
        canvas.text(cell % columns, cell / columns, &on_blanket(spark, style));
    }
}
