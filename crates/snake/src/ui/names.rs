//! What directions, boards and mazes are called.

use parlor::{Style, Text, tr};

use crate::rules::{Board, BuiltIn, Direction, Maze, Options, USUAL_SPEED};

/// A direction. In Korean every one takes the particle 으로.
pub fn way(direction: Direction, style: Style) -> &'static str {
    let korean = match direction {
        Direction::Up => "위쪽",
        Direction::Down => "아래쪽",
        Direction::Left => "왼쪽",
        Direction::Right => "오른쪽",
    };
    style.pick(korean, direction.word())
}

pub fn size(Board { width, height, .. }: Board) -> String {
    format!("{width}x{height}")
}

/// A built-in maze's name. Korean has the name to type beside it.
pub fn maze_title(maze: &BuiltIn, style: Style) -> String {
    let Text { ko, en } = &maze.name;
    tr!(style, "{ko}({en})", "{en}")
}

/// A maze from a file is told from others of its name by a checksum of its drawing.
fn maze_name(maze: &Maze, style: Style) -> String {
    const MULTIPLIER: u16 = 31;
    let add = |sum: u16, byte| sum.wrapping_mul(MULTIPLIER).wrapping_add(u16::from(byte));
    let name = match BuiltIn::of(maze) {
        Some(built_in) => maze_title(built_in, style),
        None => format!("{} [{:04x}]", maze.name, maze.rows().join("\n").bytes().fold(0, add)),
    };
    tr!(style, "미로 {name}", "maze {name}")
}

/// The board, and whatever else about a game makes its scores its own.
pub fn table_name(options: &Options, style: Style) -> String {
    let Options { board, length, live, ref maze, goal, duel } = *options;
    let goal = goal.filter(|_| !duel || goal != Options::duel(board, length).goal);
    let parts = [
        Some(maze.as_ref().map_or_else(|| size(board), |maze| maze_name(maze, style))),
        board.wrap.then(|| match maze {
            Some(_) => tr!(style, "가장자리 이음", "edges joined"),
            None => tr!(style, "벽 없음", "no walls"),
        }),
        (length != board.usual_length())
            .then(|| tr!(style, "처음 길이 {length}", "from length {length}")),
        goal.map(|goal| tr!(style, "목표 길이 {goal}", "to length {goal}")),
        live.map(|speed| match speed {
            USUAL_SPEED => tr!(style, "실시간", "live"),
            _ => tr!(style, "실시간 속도 {speed}", "live at speed {speed}"),
        }),
    ];
    Vec::from_iter(parts.into_iter().flatten()).join(", ")
}
