//! The strategy chart as it is printed.

use parlor::{
    Ink, Style,
    text::{Align, beside, pad, wrap},
    tr,
};

use super::words;
use crate::{
    ai::chart::{COLUMNS, Cell, Chart, Row},
    rules::{Action, Rules},
};

const LABEL_WIDTH: usize = 7;
const CELL_WIDTH: usize = 3;
const BLOCK_WIDTH: usize = LABEL_WIDTH + CELL_WIDTH * COLUMNS.len();
const GUTTER: usize = 3;

/// The whole chart. On a terminal with enough `columns` it has two halves, to fit one screen.
pub fn draw(chart: &Chart, rules: &Rules, columns: Option<usize>, style: Style) -> String {
    let block = |title, is_in: fn(&Row) -> bool| {
        block(chart, title, &Vec::from_iter(Row::all().filter(is_in)), style)
    };
    let hard = block(style.pick("하드", "Hard"), |row| matches!(row, Row::Hard(_)));
    let soft = block(style.pick("소프트", "Soft"), |row| matches!(row, Row::Soft(_)));
    let pairs = block(style.pick("페어", "Pairs"), |row| matches!(row, Row::Pair(_)));
    let (legend, gap) = (legend(chart, style), String::new());
    let lines = if columns.is_some_and(|columns| columns > 2 * BLOCK_WIDTH + GUTTER) {
        beside(&[[hard, legend].join(&gap), [soft, pairs].join(&gap)], BLOCK_WIDTH, GUTTER)
    } else {
        [hard, soft, pairs, legend].join(&gap)
    };
    let title = wrap(&words::table(rules, style), columns.unwrap_or(80).saturating_sub(1));
    let lines = Vec::from_iter(lines.iter().map(|line| line.trim_end()));
    format!("{}\n{}", style.paint(Ink::Bold, title), lines.join("\n"))
}

/// A cell's letter. Doubling and surrendering are followed by what to do if they are not allowed.
pub fn code(cell: Cell) -> String {
    let letter = |action: Action| ['H', 'S', 'D', 'P', 'R'][action as usize];
    let mut plays = cell.preferences();
    let first = plays.next().unwrap_or(Action::Hit);
    let otherwise = plays.next().filter(|_| matches!(first, Action::Double | Action::Surrender));
    [letter(first)]
        .into_iter()
        .chain(otherwise.map(|play| letter(play).to_ascii_lowercase()))
        .collect()
}

/// A row as a rule to remember, such as "Stay against 2-6, Hit 7-A".
pub fn rule_of(plays: &[Action; 10], style: Style) -> String {
    let cells = Vec::from_iter(plays.iter().copied().zip(COLUMNS));
    let runs = cells.chunk_by(|a, b| a.0 == b.0).enumerate().map(|(nth, run)| {
        let (play, first) = (words::action(run[0].0, style), run[0].1);
        let ups = match run {
            _ if run.len() == cells.len() => return tr!(style, "항상 {play}", "always {play}"),
            [_, .., (_, last)] => tr!(style, "{first}~{last}", "{first}-{last}"),
            _ => first.to_string(),
        };
        match nth {
            0 => tr!(style, "딜러 {ups}에 {play}", "{play} against {ups}"),
            _ => tr!(style, "{ups}에 {play}", "{play} {ups}"),
        }
    });
    Vec::from_iter(runs).join(", ")
}

/// A row's name within its block.
fn label(row: Row) -> String {
    match row {
        Row::Hard(points) => points.to_string(),
        Row::Soft(points) => format!("A,{}", points - 11),
        Row::Pair(card) => format!("{card},{card}"),
    }
}

fn block(chart: &Chart, title: &str, rows: &[Row], style: Style) -> Vec<String> {
    let line =
        |label: &str, cells: [String; 10]| pad(label, LABEL_WIDTH, Align::Left) + &cells.concat();
    let cells = |row: Row| COLUMNS.map(|up| chart.cell(row, up));
    let header = line(title, COLUMNS.map(|up| format!(" {up} ")));
    // Hard totals that are played alike share a line.
    let bands = rows.chunk_by(|&a, &b| matches!(a, Row::Hard(_)) && cells(a) == cells(b));
    let lines = bands.map(|band| {
        let name = match *band {
            [first, .., last] => format!("{}-{}", label(first), label(last)),
            _ => label(band[0]),
        };
        line(&name, cells(band[0]).map(|cell| swatch(cell, style)))
    });
    [style.paint(Ink::Bold, header)].into_iter().chain(lines).collect()
}

fn swatch(cell: Cell, style: Style) -> String {
    let paper = match cell.preferences().next() {
        Some(Action::Stay) => 222,
        Some(Action::Double) => 117,
        Some(Action::Split) => 114,
        Some(Action::Surrender) => 211,
        Some(Action::Hit) | None => 254,
    };
    style.paint(Ink::Paper(paper), style.paint(Ink::Palette(16), format!(" {:<2}", code(cell))))
}

/// A line for each code that the chart uses.
fn legend(chart: &Chart, style: Style) -> Vec<String> {
    let mut cells =
        Vec::from_iter(Row::all().flat_map(|row| COLUMNS.map(|up| chart.cell(row, up))));
    cells.sort_by_key(|&cell| (cell.preferences().next(), code(cell)));
    cells.dedup_by_key(|cell| code(*cell));
    let line = |cell: Cell| {
        let names =
            cell.preferences().take(code(cell).len()).map(|play| words::action(play, style));
        let meaning = Vec::from_iter(names).join(style.pick(", 안 되면 ", ", or else "));
        format!("{} {meaning}", swatch(cell, style))
    };
    let across =
        tr!(style, "세로: 내 패, 가로: 딜러의 오픈 카드", "Down: your hand. Across: the dealer's.");
    let tens =
        tr!(style, "T: 10, J, Q, K. 소프트: A가 11인 패", "T: any ten. Soft: an ace counts 11.");
    [across, tens].into_iter().chain(cells.into_iter().map(line)).collect()
}
