//! How a round stands, and how it ended. Only a duel needs the `names` of its seats.

pub mod duel;

use parlor::{Ink, Style, text::grouped, tr};

use crate::rules::{Ending, View};

pub fn status(view: &View, best: Option<usize>, style: Style) -> String {
    let length = style.paint(Ink::Bold, grouped(view.snake().len()));
    let goal = view.goal.or(view.walls.is_empty().then(|| view.board.area()));
    let goal = goal.map(|goal| format!("/{}", grouped(goal))).unwrap_or_default();
    let moves = grouped(view.moves);
    let best = best.map(grouped).map(|best| tr!(style, "  최고 기록 {best}", "  Best {best}"));
    tr!(style, "길이 {length}{goal}  이동 {moves}회", "Length {length}{goal}  Moves {moves}")
        + &best.unwrap_or_default()
}

/// Only the autopilot stops without an ending.
pub fn headline(view: &View, names: &[String], style: Style) -> String {
    let Some(ending) = view.ending else {
        return tr!(style, "먹이로 가는 길을 찾지 못해 멈춥니다.", "No way to the food was found.");
    };
    let (ink, korean, english) = match ending {
        _ if view.is_duel() => return duel::headline(view, names, style),
        Ending::Wall => (Ink::Red, "게임 오버! 벽에 부딪혔습니다.", "GameOver"),
        Ending::Body | Ending::Death | Ending::Hunger => {
            (Ink::Red, "게임 오버! 자기 몸에 부딪혔습니다.", "Game Ended")
        }
        Ending::Goal => (Ink::Green, "목표 길이를 채웠습니다!", "You reached the goal!"),
        Ending::Full if view.is_short_of_goal() => (
            Ink::Red,
            "목표 길이에 이르기 전에 먹이가 생길 칸이 없어졌습니다.",
            "No cell is left for food, short of the goal.",
        ),
        Ending::Full => (
            Ink::Green,
            "잠깐, 이걸 깨다니 믿을 수가 없네요!",
            "Wait I can't believe you beat the game!",
        ),
    };
    style.paint(Ink::Bold, style.paint(ink, style.pick(korean, english)))
}

/// The headline, and the figures that go with it.
pub fn ending(view: &View, names: &[String], style: Style) -> String {
    let (length, moves) = (view.snake().len(), view.moves);
    let figures = match view.rival().map(|rival| rival.cells.len()) {
        Some(rival) => tr!(
            style,
            "길이 {length} 대 {rival}, {moves}턴",
            "Lengths: {length} and {rival}, turns: {moves}"
        ),
        None => tr!(style, "길이 {length}, 이동 {moves}회", "Length: {length}, moves: {moves}"),
    };
    format!("{}\n{figures}", headline(view, names, style))
}

pub fn new_high_score(style: Style) -> String {
    style.paint(Ink::Yellow, style.pick("최고 기록입니다!", "A new high score!"))
}
