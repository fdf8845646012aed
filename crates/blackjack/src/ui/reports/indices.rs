//! The index plays as they are printed: a table for each decision.
//!
//! A table has every hand that ever takes its decision, so the tables can be followed alone.

use parlor::{
    Ink, Style,
    text::{Align, columns, signed},
    tr,
};

use super::chart::{band_name, rule_of, swatch};
use crate::{
    ai::{
        chart::{COLUMNS, Cell, Row},
        counting::{
            counts,
            indices::{Index, Plays, Strategy},
        },
    },
    rules::{Action, Rules, System},
    ui::{
        names,
        output::{Output, join},
    },
};

const LABEL_WIDTH: usize = 6;
const CELL_WIDTH: usize = 4;

pub fn tell(counter: &Strategy, rules: &Rules, output: Output) -> String {
    let (style, system) = (output.style, counter.system.unwrap_or(System::HI_LO));
    let (name, insurance) =
        (names::capital(names::system(system, style)), insurance(system, counter.insurance, style));
    let title = match system.is_balanced() {
        true => tr!(style, "{name}의 인덱스 플레이입니다.", "{name} index plays."),
        false => tr!(
            style,
            "{name}에서는 기본 전략을 그대로 따릅니다.",
            "{name} follows the basic chart."
        ),
    };
    let title = format!("{title} {insurance}");
    let mut parts = vec![output.heading(&names::table(rules, style)), output.prose(&title)];
    for decision in Cell::ORDER {
        let lines = Row::all().map(|row| COLUMNS.map(|up| counter.plays(row, up)));
        let lines =
            Vec::from_iter(lines.filter(|line| line.iter().any(|plays| plays.ever(decision))));
        if output.is_speech {
            parts.extend(lines.iter().map(|line| spoken(line, decision, output)));
        } else if !lines.is_empty() {
            parts.push(grid(&lines, decision, system, style));
        }
    }
    parts.push(output.prose(&legend(system, output)));
    parts.join("\n")
}

pub fn insurance(system: System, index: Option<i32>, style: Style) -> String {
    let count = names::count(system, style);
    match index.map(|index| style.paint(Ink::Bold, signed(index))) {
        Some(index) => tr!(
            style,
            "인슈어런스는 {count} {index} 이상에서 겁니다.",
            "Take insurance at a {count} of {index} or more."
        ),
        None => tr!(style, "인슈어런스는 걸지 않습니다.", "Never take insurance."),
    }
}

/// As in "Hard 16 against T: Stay at 0 or more, else Hit."
pub fn sentence(index: &Index, style: Style) -> String {
    let (spot, count) = (names::cell(index.row, index.up, style), signed(index.true_count));
    let [above, below] = [index.at_or_above, index.below].map(|play| names::action(play, style));
    tr!(
        style,
        "{spot}에서는 트루 카운트 {count} 이상이면 {above}, 아니면 {below}.",
        "{spot}: {above} at a true count of {count} or more, else {below}."
    )
}

/// The ranges of counts at which `decision` is taken: each from one index and below another.
fn ranges(plays: &Plays, decision: Action) -> Vec<[Option<i32>; 2]> {
    let indices = plays.indices_of(decision);
    let from_lowest = indices.first().map_or(plays.ever(decision), |first| first.below == decision);
    let counts = indices.iter().map(|index| Some(index.true_count));
    let ends = Vec::from_iter(from_lowest.then_some(None).into_iter().chain(counts));
    ends.chunks(2).map(|ends| [ends[0], ends.get(1).copied().flatten()]).collect()
}

/// As in "Hard 16: Stay against 2 to 6; no Stay against 7 to 8; Stay from +4 against 9".
fn spoken(line: &[Plays; 10], decision: Action, output: Output) -> String {
    let (style, name) = (output.style, names::action(decision, output.style));
    let range = |ends: [Option<i32>; 2]| match ends.map(|end| end.map(signed)) {
        [None, None] => name.to_owned(),
        [Some(from), None] => tr!(style, "{from} 이상이면 {name}", "{name} from {from}"),
        [None, Some(end)] => tr!(style, "{end} 미만이면 {name}", "{name} below {end}"),
        [Some(from), Some(end)] => {
            tr!(style, "{from} 이상 {end} 미만이면 {name}", "{name} from {from} and below {end}")
        }
    };
    let cell = |plays: &Plays| match plays.ever(decision) {
        true => join(ranges(plays, decision).into_iter().map(range), ", "),
        false => tr!(style, "{name} 안 함", "no {name}"),
    };
    format!("{}: {}.", names::row(line[0].row, style), rule_of(line.each_ref().map(cell), output))
}

fn grid(lines: &[[Plays; 10]], decision: Action, system: System, style: Style) -> String {
    let range = |&[from, end]: &[Option<i32>; 2]| {
        let below = end.map(|end| format!("<{}", signed(end)));
        from.map(signed).unwrap_or_default() + &below.unwrap_or_default()
    };
    let cell = |plays: &Plays| match &ranges(plays, decision)[..] {
        [] => style.paint(Ink::Dim, format!("{:>CELL_WIDTH$}", ".")),
        [[None, None]] => format!("{:>CELL_WIDTH$}", decision.letter()),
        some => {
            let text = join(some.iter().map(range), "/");
            swatch(decision, &format!("{text:>CELL_WIDTH$}"), style)
        }
    };
    let lines = Vec::from_iter(lines.iter().map(|line| (line[0].row, line.each_ref().map(cell))));
    // Hard totals in a row that are played alike share a line.
    let bands = lines.chunk_by(|(row, cells), (next, next_cells)| {
        matches!((row, next), (Row::Hard(a), Row::Hard(b)) if a + 1 == *b) && cells == next_cells
    });
    let header = [String::new()].into_iter().chain(COLUMNS.map(|up| style.paint(Ink::Bold, up)));
    let mut rows = vec![Vec::from_iter(header)];
    for band in bands {
        let name = band_name(band[0].0, band[band.len() - 1].0);
        rows.push([format!("{name:<LABEL_WIDTH$}")].into_iter().chain(band[0].1.clone()).collect());
    }
    let name = names::action(decision, style);
    let title = match system.is_balanced() {
        true => {
            tr!(style, "트루 카운트가 이 수 이상이면 {name}", "{name} at this true count or more")
        }
        false => tr!(style, "카운트와 상관없이 {name}", "{name} at any count"),
    };
    format!("\n{}\n{}", style.paint(Ink::Bold, title), columns(&rows, &[Align::Left, Align::Right]))
}

fn legend(system: System, Output { style, is_speech, .. }: Output) -> String {
    let order = style.pick(
        "서렌더, 스플릿, 더블, 스테이 순서로 따져서 할 수 있는 첫 번째 것을 하고, 없으면 히트합니다. 목록에 없는 패는 그 수를 두지 않습니다. 페어는 페어 줄만 보되, 스플릿하라는데 할 수 없으면 합계대로 합니다.",
        "Try surrender, split, double and stay in that order, where allowed, and else hit. A hand that is not listed for a move never makes it. A pair goes by its own lines only, but if you are to split and may not, play the total.",
    );
    if is_speech {
        return order.to_owned();
    }
    let key = style.pick(
        "세로는 내 패(A,7은 모든 소프트 18), 가로는 딜러의 오픈 카드입니다. 글자는 항상 하고, 점은 하지 않습니다",
        "Down: your hand (A,7 is any soft 18). Across: the dealer's card. A letter is always and a dot never",
    );
    let (lowest, highest) = counts(Some(system)).into_inner();
    let ranges = tr!(
        style,
        "(카운트 {lowest}~+{highest}). <+5는 +5 미만일 때만, +1<+5는 +1 이상 +5 미만일 때만 합니다",
        ", for counts from {lowest} to +{highest}. <+5 is below +5 only, and +1<+5 is from +1 and below +5"
    );
    format!("\n{order}\n{key}{}.", if system.is_balanced() { &ranges } else { "" })
}
