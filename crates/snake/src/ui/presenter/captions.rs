//! The lines around a live board.

use parlor::{Client, Ink, text, tr};

use super::live::State;
use crate::{
    rules::{BuiltIn, Snake},
    ui::{
        names,
        narration::{self, Narrator},
        table::{picture::Zoom, screen::Captions},
    },
};

pub fn captions(client: &Client<Snake>, state: State, zoom: Zoom, best: Option<usize>) -> Captions {
    let (style, sitting) = (client.style(), &client.sitting);
    let (view, duel) =
        (sitting.public(), sitting.options.duel.then(|| Narrator::of(sitting, style)));
    let status = match (&duel, sitting.options.maze.as_ref().and_then(BuiltIn::of)) {
        (Some(duel), _) => duel.status(view, Some(zoom)),
        (_, Some(maze)) => {
            names::maze_title(maze, style) + "  " + &narration::status(view, best, style)
        }
        _ => narration::status(view, best, style),
    };
    let message = match (state, &duel) {
        (State::Running(_), _) => {
            duel.as_ref().and_then(|duel| duel.countdown(view)).unwrap_or_default()
        }
        (State::Paused | State::Reading, _) => style.paint(
            Ink::Yellow,
            style.pick(
                "일시 정지 중입니다. Space나 방향키로 출발하세요.",
                "Paused: press Space or an arrow to go",
            ),
        ),
        (State::Over { .. }, Some(duel)) => duel.headline(view),
        (State::Over { is_record: true, .. }, _) => {
            narration::headline(view, style) + "  " + &narration::new_high_score(style)
        }
        (State::Over { .. }, _) => narration::headline(view, style),
    };
    let keys = match state {
        State::Over { is_last: true, .. } => String::new(),
        State::Over { .. } => {
            let tally = duel.map(|duel| duel.tally(sitting) + "    ").unwrap_or_default();
            tally + &style.paint(Ink::Dim, style.pick("r 한 판 더  q 종료", "r play again  q quit"))
        }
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
