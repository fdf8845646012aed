//! The banner, and the track of numbers.

use parlor::{Ink, Seats, Style, text::bar, tr};

use crate::rules::View;

pub const RULE: &str = "******************************************************";
/// The most numbers that the track has a cell each for.
const MAX_TRACK_CELLS: u32 = 50;

pub fn title(style: Style) -> &'static str {
    style.pick("베스킨라빈스 31", "Baskin Robbins 31")
}

pub fn banner(style: Style) -> String {
    const LETTERS: [[&str; 2]; 5] = [
        ["######   ######  ", "######     ###  "],
        ["##   ##  ##   ## ", "     ##  #####  "],
        ["######   ######  ", "  ####     ###  "],
        ["##   ##  ##  ##  ", "     ##    ###  "],
        ["######   ##   ## ", "######   #######"],
    ];
    let rows = LETTERS.map(|halves| {
        let [letters, digits] = halves.map(|half| half.replace('#', style.symbol("█", "#")));
        let letters = style.paint(Ink::Blue, letters);
        format!("        {letters}    {}", style.paint(Ink::Magenta, digits.trim_end()))
    });
    let name =
        style.pick("          베 스 킨 라 빈 스  31", "     B A S K I N   R O B B I N S  31");
    format!("\n{}\n\n     {}\n", rows.join("\n"), style.paint(Ink::Bold, name))
}

pub fn heading(seats: &Seats) -> &'static str {
    match seats.humans().count() {
        0 => "******************< AI vs AI >************************",
        all if all == seats.count() => "***************< human vs human >*********************",
        _ => "*****************< AI vs human >**********************",
    }
}

/// How far the count has come, as in `[#####.....!] 5/11`.
pub fn track(view: &View, style: Style) -> String {
    let (total, target) = (view.total, view.variant.target);
    let cells = (target - 1).min(MAX_TRACK_CELLS);
    let filled = total * cells / (target - 1);
    let ink = if view.left() <= 2 * view.variant.max.numbers() { Ink::Yellow } else { Ink::Green };
    let said = bar(filled as usize, cells as usize, ink, style);
    let note = |count| tr!(style, "  ({count}개는 금지)", "  (not {count} this turn)");
    let barred = view.barred().map(note).unwrap_or_default();
    format!("[{said}{}] {total}/{target}{barred}", style.paint(Ink::Red, "!"))
}
