//! The strategy chart as it is printed.

use parlor::{
    Ink, Style,
    text::{Align, beside, pad},
    tr,
};

use crate::{
    ai::chart::{COLUMNS, Cell, Chart, Row},
    rules::{Action, Rules},
    ui::{
        names,
        output::{Output, join},
    },
};

const LABEL_WIDTH: usize = 7;
const CELL_WIDTH: usize = 3;
const BLOCK_WIDTH: usize = LABEL_WIDTH + CELL_WIDTH * COLUMNS.len();
const GUTTER: usize = 3;

/// The whole chart. On a terminal that is wide enough it has two halves, to fit one screen.
pub fn tell(chart: &Chart, rules: &Rules, output: Output) -> String {
    let (style, title) = (output.style, output.heading(&names::table(rules, output.style)));
    if output.is_speech {
        let sentence = |row: Row| {
            let rule = rule_of(COLUMNS.map(|up| meaning(chart.cell(row, up), style)), output);
            format!("\n{}: {rule}.", names::row(row, style))
        };
        let fallback = style.pick(
            "스플릿할 수 없는 페어는 합계대로 합니다.",
            "If you are to split and may not, play the total.",
        );
        return format!("{title}{}\n{fallback}", join(Row::all().map(sentence), ""));
    }
    let block = |title, is_in: fn(&Row) -> bool| {
        block(chart, title, &Vec::from_iter(Row::all().filter(is_in)), style)
    };
    let hard = block(style.pick("하드", "Hard"), |row| matches!(row, Row::Hard(_)));
    let soft = block(style.pick("소프트", "Soft"), |row| matches!(row, Row::Soft(_)));
    let pairs = block(style.pick("페어", "Pairs"), |row| matches!(row, Row::Pair(_)));
    let (legend, gap) = (legend(chart, style), String::new());
    let lines = if output.is_terminal && output.width >= 2 * BLOCK_WIDTH + GUTTER {
        beside(&[[hard, legend].join(&gap), [soft, pairs].join(&gap)], BLOCK_WIDTH, GUTTER)
    } else {
        [hard, soft, pairs, legend].join(&gap)
    };
    format!("{title}\n{}", join(lines.iter().map(|line| line.trim_end()), "\n"))
}

/// The plays against each of [`COLUMNS`] as a rule to remember: "Stay against 2-6; Hit 7-A".
pub fn rule_of(plays: [String; 10], Output { style, is_speech, .. }: Output) -> String {
    let cells = Vec::from_iter(plays.into_iter().zip(COLUMNS));
    let through = if is_speech { style.pick("부터 ", " to ") } else { style.pick("~", "-") };
    let runs = cells.chunk_by(|a, b| a.0 == b.0).enumerate().map(|(nth, run)| {
        let (play, first) = &run[0];
        let ups = match run {
            _ if run.len() == cells.len() => return tr!(style, "항상 {play}", "always {play}"),
            [_, .., (_, last)] => format!("{first}{through}{last}"),
            _ => first.to_string(),
        };
        match nth == 0 || is_speech {
            true => tr!(style, "딜러 {ups}에 {play}", "{play} against {ups}"),
            false => tr!(style, "{ups}에 {play}", "{play} {ups}"),
        }
    });
    join(runs, style.pick(", ", "; "))
}

fn block(chart: &Chart, title: &str, rows: &[Row], style: Style) -> Vec<String> {
    let line =
        |label: &str, cells: [String; 10]| pad(label, LABEL_WIDTH, Align::Left) + &cells.concat();
    let cells = |row: Row| COLUMNS.map(|up| chart.cell(row, up));
    let header = line(title, COLUMNS.map(|up| format!(" {up} ")));
    // Hard totals that are played alike share a line.
    let bands = rows.chunk_by(|&a, &b| matches!(a, Row::Hard(_)) && cells(a) == cells(b));
    let mut lines = vec![style.paint(Ink::Bold, header)];
    for band in bands {
        let name = band_name(band[0], band[band.len() - 1]);
        lines.push(line(&name, cells(band[0]).map(|cell| painted(cell, style))));
    }
    lines
}

/// The name of the rows that share a line.
pub fn band_name(first: Row, last: Row) -> String {
    if first == last { first.to_string() } else { format!("{first}-{last}") }
}

/// `text` on the colour that stands for `action`.
pub fn swatch(action: Action, text: &str, style: Style) -> String {
    const PAPERS: [u8; Action::ALL.len()] = [254, 222, 117, 114, 211];
    style.paint(Ink::Paper(PAPERS[action as usize]), style.paint(Ink::Palette(names::BLACK), text))
}

fn painted(cell: Cell, style: Style) -> String {
    swatch(cell.preferences().next().unwrap_or(Action::Hit), &format!(" {:<2}", cell.code()), style)
}

/// A cell in words, as in "Double, or else Hit".
fn meaning(cell: Cell, style: Style) -> String {
    let names = cell.preferences().take(cell.code().len()).map(|play| names::action(play, style));
    join(names, style.pick(", 안 되면 ", ", or else "))
}

/// A line for each code that the chart uses.
fn legend(chart: &Chart, style: Style) -> Vec<String> {
    let mut cells: Vec<Cell> = Vec::new();
    for action in Action::ALL {
        for cell in Row::all().flat_map(|row| COLUMNS.map(|up| chart.cell(row, up))) {
            let is_new = || cells.iter().all(|known| known.code() != cell.code());
            if cell.preferences().next() == Some(action) && is_new() {
                cells.push(cell);
            }
        }
    }
    let line = |cell: Cell| {
        let fallback = match cell.preferences().next() {
            Some(Action::Split) => style.pick(", 안 되면 합계대로", ", or else play the total"),
            _ => "",
        };
        format!("{} {}{fallback}", painted(cell, style), meaning(cell, style))
    };
    let across = tr!(style, "세로는 내 패, 가로는 딜러의 카드", "Down: you. Across: the dealer.");
    let tens =
        tr!(style, "T는 10점 카드, 소프트는 A가 11인 패", "T: any ten. Soft: an ace counts 11.");
    [across, tens].into_iter().chain(cells.into_iter().map(line)).collect()
}
