//! The index plays as they are printed: a grid for each decision.

use parlor::{
    Ink, Style,
    text::{Align, columns, signed},
    tr,
};

use super::{chart::swatch, output::Output, words};
use crate::{
    ai::{
        chart::{COLUMNS, Row},
        indices::{COUNTS, Index, Strategy},
    },
    rules::{Action, Rules, Value},
};

const DECISIONS: [Action; 4] = [Action::Stay, Action::Double, Action::Split, Action::Surrender];
const LABEL_WIDTH: usize = 6;
const CELL_WIDTH: usize = 4;

pub fn tell(counter: &Strategy, rules: &Rules, output: Output) -> String {
    let (style, indices) = (output.style, counter.indices());
    let insurance = style.paint(Ink::Bold, signed(counter.insurance.unwrap_or_default()));
    let mut parts = vec![
        output.heading(&words::table(rules, style)),
        output.prose(&tr!(
            style,
            "Hi-Lo 인덱스 플레이. 인슈어런스는 트루 카운트 {insurance} 이상에서 겁니다.",
            "Hi-Lo index plays. Take insurance at a true count of {insurance} or more."
        )),
    ];
    if output.is_speech {
        parts.extend(indices.iter().map(|index| sentence(index, style)));
        return parts.join("\n");
    }
    for decision in DECISIONS {
        let own = Vec::from_iter(indices.iter().filter(|index| index.decision == decision));
        if !own.is_empty() {
            parts.push(grid(counter, decision, &own, style));
        }
    }
    parts.push(output.prose(&legend(style)));
    parts.join("\n")
}

/// As in "Hard 16 against T: Stay at 0 or more, else Hit."
pub fn sentence(index: &Index, style: Style) -> String {
    let (spot, count) = (words::spot(index.row, index.up, style), signed(index.true_count));
    let [above, below] = [index.at_or_above, index.below].map(|play| words::action(play, style));
    tr!(
        style,
        "{spot}: 트루 카운트 {count} 이상이면 {above}, 아니면 {below}.",
        "{spot}: {above} at a true count of {count} or more, else {below}."
    )
}

fn grid(counter: &Strategy, decision: Action, indices: &[&Index], style: Style) -> String {
    let cell = |row: Row, up: Value| {
        let here = indices.iter().filter(|index| (index.row, index.up) == (row, up));
        let mark = |index: &&Index| if index.at_or_above == decision { "" } else { "<" };
        let counts = Vec::from_iter(
            here.map(|index| format!("{}{}", mark(index), signed(index.true_count))),
        );
        let is_always =
            COUNTS.into_iter().all(|count| counter.chart(count).cell(row, up).favours(decision));
        match (counts.is_empty(), is_always) {
            (false, _) => swatch(decision, &format!("{:>CELL_WIDTH$}", counts.join(" ")), style),
            (true, true) => format!("{:>CELL_WIDTH$}", decision.letter()),
            (true, false) => style.paint(Ink::Dim, format!("{:>CELL_WIDTH$}", ".")),
        }
    };
    let header = [String::new()].into_iter().chain(COLUMNS.map(|up| style.paint(Ink::Bold, up)));
    let mut rows = vec![Vec::from_iter(header)];
    for row in Row::all().filter(|&row| indices.iter().any(|index| index.row == row)) {
        let label = format!("{:<LABEL_WIDTH$}", row.to_string());
        rows.push([label].into_iter().chain(COLUMNS.map(|up| cell(row, up))).collect());
    }
    let name = words::action(decision, style);
    let title =
        tr!(style, "{name}: 트루 카운트가 이 수 이상일 때", "{name} at this true count or more");
    format!("\n{}\n{}", style.paint(Ink::Bold, title), columns(&rows, &[Align::Left, Align::Right]))
}

fn legend(style: Style) -> String {
    let (lowest, highest) = (signed(COUNTS.start()), signed(COUNTS.end()));
    tr!(
        style,
        "\n세로는 내 패, 가로는 딜러의 오픈 카드입니다. 글자는 항상 하고, 점은 하지 않습니다(카운트 {lowest}~{highest}). <+5는 +5 미만일 때만 합니다. 서렌더, 스플릿, 더블, 스테이 순서로 따져 보고, 모두 아니면 히트합니다. 여기 없는 패는 기본 전략대로 합니다.",
        "\nDown: your hand. Across: the dealer's card. A letter is always and a dot never, for counts from {lowest} to {highest}, and <+5 is below +5 only. Try surrender, split, double and stay in that order, and else hit. Other hands follow the basic chart."
    )
}
