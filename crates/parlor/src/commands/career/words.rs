//! A career as the player reads it.

use std::cmp::Ordering;

use super::ladder::{Ladder, Place, Rival, Stage};
use crate::{
    journal::{Progress, Record, State},
    text::{Align, Ink, Style, columns, grouped},
    tr,
};

/// Every stage, with a mark at the one in hand.
pub(super) fn ladder<G: Ladder>(
    stages: &[Stage<G>],
    place: Place,
    is_speech: bool,
    style: Style,
) -> String {
    let rows = stages.iter().enumerate().map(|(at, stage)| {
        let (ink, mark) = match at.cmp(&place.stage) {
            Ordering::Less => (Ink::Green, style.pick("통과", "cleared")),
            Ordering::Equal => (Ink::Bold, style.pick("지금", "now")),
            Ordering::Greater => (Ink::Dim, ""),
        };
        [mark, &format!("{}.", at + 1), stage.title.get(style), &G::describe(stage, style)]
            .map(|cell| style.paint(ink, cell))
    });
    let spoken =
        |[mark, number, title, about]: [_; 4]| format!("{number} {title}: {about}. {mark}");
    let rows = match is_speech {
        true => Vec::from_iter(rows.map(spoken)).join("\n"),
        false => columns(&Vec::from_iter(rows), &[Align::Right, Align::Right, Align::Left]),
    };
    let game = G::NAME;
    let purse = place.purse.map(|it| tr!(style, " (가진 돈 {})", " (your purse: {})", grouped(it)));
    let title = style.paint(Ink::Bold, tr!(style, "{game} 커리어", "Your {game} career"));
    let end = (place.stage >= stages.len()).then(|| format!("\n{}", finished::<G>(style)));
    format!("{title}{}\n{rows}{}", purse.unwrap_or_default(), end.unwrap_or_default())
}

/// The stage in hand and the rivals of its sitting.
pub(super) fn introduction<G: Ladder>(
    stage: &Stage<G>,
    record: &Record<G>,
    rivals: &[Option<&Rival<G::Strategy>>],
    style: Style,
) -> String {
    let Some(start) = &record.header.career else { return String::new() };
    let (number, title) = (start.stage + 1, stage.title.get(style));
    let title =
        style.paint(Ink::Bold, tr!(style, "{number}단계 {title}", "Stage {number}: {title}"));
    let description = match stage.is_table_of(record) {
        true => G::describe(stage, style),
        false => tr!(
            style,
            "그사이 판이 바뀌었지만, 치던 판은 하던 대로 마칩니다",
            "it has a new table, but you finish at the one that you left"
        ),
    };
    let rivals = rivals.iter().zip(start.purses.iter().skip(1)).filter_map(|(&rival, purse)| {
        let (title, purse, manner) =
            (rival?.title.get(style), grouped(purse), rival?.style.get(style));
        Some(tr!(
            style,
            "\n  {title} (밑천 {purse}) - {manner}",
            "\n  {title} (brings {purse}): {manner}"
        ))
    });
    format!("{title} ({description}){}", String::from_iter(rivals))
}

/// How a stage ended, and where that leads.
pub(super) fn result<G: Ladder>(stages: &[Stage<G>], progress: &Progress, style: Style) -> String {
    let (number, next) = (progress.stage + 1, Place::after(progress, stages));
    let cleared =
        style.paint(Ink::Green, tr!(style, "{number}단계 통과!", "Stage {number} is cleared!"));
    let (back, purse) = (next.stage + 1, grouped(next.purse.unwrap_or(0)));
    match progress.state {
        State::Broke => tr!(
            style,
            "밑천을 다 잃었습니다. {back}단계에서 새 밑천({purse})으로 다시 시작합니다.",
            "You are broke. You start again at stage {back}, with {purse}."
        ),
        _ if next.stage < stages.len() => cleared,
        _ => format!("{cleared} {}", finished::<G>(style)),
    }
}

fn finished<G: Ladder>(style: Style) -> String {
    let game = G::NAME;
    tr!(
        style,
        "정상에 올랐습니다. 처음부터 다시 하려면 {game} career --restart",
        "You have reached the top. To climb again: {game} career --restart"
    )
}
