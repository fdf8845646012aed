//! What is said.

use parlor::{Ink, Style, text::grouped, tr};

use super::answers::digit;
use crate::{
    ai::{Intent, Plan},
    rules::{Board, BuiltIn, Direction, Ending, Maze, Options, USUAL_SPEED, View},
};

/// The longest route that a hint spells out.
const LONGEST_SPELLED: usize = 40;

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
    style.pick(format!("{}({})", maze.korean_name, maze.name), maze.name.to_owned())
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
    let Options { board, length, live, ref maze, goal } = *options;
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

pub fn status(view: &View, best: Option<usize>, style: Style) -> String {
    let length = style.paint(Ink::Bold, grouped(view.snake.len()));
    let goal = view.goal.or(view.walls.is_empty().then(|| view.board.area()));
    let goal = goal.map(|goal| format!("/{}", grouped(goal))).unwrap_or_default();
    let moves = grouped(view.moves);
    let best = best.map(grouped).map(|best| tr!(style, "  최고 기록 {best}", "  Best {best}"));
    tr!(style, "길이 {length}{goal}  이동 {moves}회", "Length {length}{goal}  Moves {moves}")
        + &best.unwrap_or_default()
}

pub fn headline(ending: Ending, style: Style) -> String {
    let (ink, korean, english) = match ending {
        Ending::Wall => (Ink::Red, "게임 오버: 벽에 부딪혔습니다", "GameOver"),
        Ending::Body => (Ink::Red, "게임 오버: 자기 몸에 부딪혔습니다", "Game Ended"),
        Ending::Goal => (Ink::Green, "목표 길이를 채웠습니다!", "You reached the goal!"),
        Ending::ShortOfGoal => (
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

/// How a round ended. Only the autopilot stops without an ending.
pub fn ending(view: &View, style: Style) -> String {
    let headline = match view.ending {
        Some(ending) => headline(ending, style),
        None => tr!(style, "먹이로 가는 길을 찾지 못해 멈춥니다.", "No way to the food was found."),
    };
    let (length, moves) = (view.snake.len(), view.moves);
    tr!(
        style,
        "{headline}\n길이: {length}, 이동 횟수: {moves}",
        "{headline}\nLength: {length}, moves: {moves}"
    )
}

pub fn new_high_score(style: Style) -> String {
    style.paint(Ink::Yellow, style.pick("최고 기록입니다!", "A new high score!"))
}

pub fn advice(Plan { moves, intent }: &Plan, style: Style) -> String {
    let count = moves.len();
    let keys = String::from_iter(moves.iter().take(LONGEST_SPELLED).map(|&way| digit(way)));
    let keys = if count > LONGEST_SPELLED { keys + "..." } else { keys };
    let why = match (intent, count) {
        (Intent::Eat, 1) => tr!(style, "바로 먹이를 먹습니다.", "This eats the food."),
        (Intent::Eat, _) => tr!(
            style,
            "{count}칸 가서 먹이를 먹고도 빠져나갈 길이 남습니다: {keys}",
            "This reaches the food in {count} moves and leaves a way out: {keys}"
        ),
        (Intent::Wait, _) => tr!(
            style,
            "먹이로 가는 안전한 길이 아직 없습니다. 꼬리가 지나갈 때까지 넓은 쪽으로 도세요.",
            "No safe way to the food is open yet, and this keeps the most room until the tail has passed."
        ),
        (Intent::Recover, _) => tr!(
            style,
            "지금 먹이로 가면 갇힐 수 있으니 엉킨 몸부터 푸세요.",
            "Going for the food now could trap you, so untangle first."
        ),
        (Intent::ChaseTail, _) => tr!(
            style,
            "먹이로 가는 안전한 길이 아직 없습니다. 길이 날 때까지 꼬리를 따라가세요.",
            "No safe way to the food is open yet. Follow your tail until one is."
        ),
        (Intent::Escape, _) => tr!(
            style,
            "꼬리로 가는 길이 막혔습니다. 빈칸을 아껴 쓰며 길이 열리기를 기다리세요.",
            "You are cut off from your tail. Use your room sparingly until a way opens."
        ),
        (Intent::Risk, _) => tr!(
            style,
            "오래 돌아도 안전한 길이 나지 않습니다. 갇힐 위험을 무릅쓰고 먹이로 가세요: {keys}",
            "No safe way to the food has turned up, so risk being trapped there: {keys}"
        ),
        (Intent::Lost, _) => {
            tr!(
                style,
                "어디로 가도 부딪힙니다. undo를 입력하면 무를 수 있습니다.",
                "Every move is fatal. Try undo."
            )
        }
    };
    format!("{} ({}). {why}", way(moves[0], style), digit(moves[0]))
}
