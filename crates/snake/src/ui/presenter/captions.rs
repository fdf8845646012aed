//! The lines around a live board.

use parlor::{Client, Ink, text, tr};

use super::live::State;
use crate::{
    rules::{BuiltIn, Snake},
    ui::{
        names,
        narration::{self, duel},
        table::{picture::Zoom, screen::Captions},
    },
};

pub fn captions(client: &Client<Snake>, state: State, zoom: Zoom, best: Option<usize>) -> Captions {
    let (style, sitting) = (client.style(), &client.sitting);
    let (view, names) = (sitting.public(), client.names());
    let status = match sitting.options.maze.as_ref().and_then(BuiltIn::of) {
        _ if view.is_duel() => duel::status(view, &names, Some(zoom), style),
        Some(maze) => names::maze_title(maze, style) + "  " + &narration::status(view, best, style),
        None => narration::status(view, best, style),
    };
    let paused = style.pick(
        "일시 정지 중입니다. Space나 방향키로 출발하세요.",
        "Paused: press Space or an arrow to go",
    );
    let message = match state {
        State::Running(_) => duel::countdown(view, style).unwrap_or_default(),
        State::Paused | State::Reading => style.paint(Ink::Yellow, paused),
        State::Over { is_record: true, .. } => {
            narration::headline(view, &names, style) + "  " + &narration::new_high_score(style)
        }
        State::Over { .. } => narration::headline(view, &names, style),
    };
    let again = style.paint(Ink::Dim, style.pick("r 한 판 더  q 종료", "r play again  q quit"));
    let keys = match state {
        State::Over { is_last: true, .. } => String::new(),
        State::Over { .. } if view.is_duel() => duel::tally(sitting, style) + "    " + &again,
        State::Over { .. } => again,
        _ => keys_in_play(client, zoom),
    };
    [status, message, keys]
}

fn keys_in_play(client: &Client<Snake>, zoom: Zoom) -> String {
    let (style, sitting) = (client.style(), &client.sitting);
    let dim = |text: &str| style.paint(Ink::Dim, text);
    let any_keys = dim(style.pick("방향키/wasd 조종  ", "Arrows/wasd steer  "));
    let steering = match Vec::from_iter(sitting.seats.humans())[..] {
        [] => String::new(),
        [seat] if sitting.options.duel => format!("{} {any_keys}", zoom.sample(seat, style)),
        [_] => any_keys,
        [first, second, ..] => {
            let [first, second] = [first, second].map(|seat| zoom.sample(seat, style));
            tr!(style, "{first} wasd  {second} 방향키  ", "{first} wasd  {second} arrows  ")
        }
    };
    let may_restart = !sitting.is_career() && !sitting.options.duel;
    let restart = if may_restart { style.pick("r 새 판  ", "r restart  ") } else { "" };
    let least = style.pick("? 도움말  q 종료", "? help  q quit");
    let all = steering
        + &dim(&tr!(style, "Space 일시 정지  {restart}{least}", "Space pause  {restart}{least}"));
    if text::width(&all) < client.console.size().0 { all } else { dim(least) }
}
