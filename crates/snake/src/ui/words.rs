//! What is said.

use parlor::{Ink, Style, text::grouped, tr};

use super::{answers::digit, live::USUAL_SPEED};
use crate::{
    ai::{Aim, Plan},
    rules::{Board, Direction, Ending, Options, Outcome, View},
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

/// The board, and whatever else about a game makes its scores its own.
pub fn table_name(&Options { board, length, live }: &Options, style: Style) -> String {
    let parts = [
        Some(size(board)),
        board.wrap.then(|| tr!(style, "벽 없음", "no walls")),
        (length != board.usual_length())
            .then(|| tr!(style, "처음 길이 {length}", "from length {length}")),
        live.map(|speed| match speed {
            USUAL_SPEED => tr!(style, "실시간", "live"),
            _ => tr!(style, "실시간 속도 {speed}", "live at speed {speed}"),
        }),
    ];
    Vec::from_iter(parts.into_iter().flatten()).join(", ")
}

pub fn status(view: &View, best: Option<usize>, style: Style) -> String {
    let length = style.paint(Ink::Bold, grouped(view.snake.len()));
    let (area, moves) = (grouped(view.board.area()), grouped(view.moves));
    let best = best.map(grouped).map(|best| tr!(style, "  최고 {best}", "  Best {best}"));
    tr!(style, "길이 {length}/{area}  이동 {moves}", "Length {length}/{area}  Moves {moves}")
        + &best.unwrap_or_default()
}

pub fn headline(ending: Ending, style: Style) -> String {
    let (ink, korean, english) = match ending {
        Ending::Wall => (Ink::Red, "게임 오버: 벽에 부딪혔습니다", "GameOver"),
        Ending::Body => (Ink::Red, "게임 끝: 자기 몸에 부딪혔습니다", "Game Ended"),
        Ending::Full => (
            Ink::Green,
            "잠깐, 이걸 깨다니 믿을 수가 없네요!",
            "Wait I can't believe you beat the game!",
        ),
    };
    style.paint(Ink::Bold, style.paint(ink, style.pick(korean, english)))
}

pub fn ending(outcome: &Outcome, style: Style) -> String {
    let (headline, Outcome { length, moves, .. }) = (headline(outcome.ending, style), outcome);
    tr!(
        style,
        "{headline}\n길이: {length}, 이동 횟수: {moves}",
        "{headline}\nLength: {length}, moves: {moves}"
    )
}

pub fn new_high_score(style: Style) -> String {
    style.paint(Ink::Yellow, style.pick("최고 기록입니다!", "A new high score!"))
}

pub fn advice(Plan { moves, aim }: &Plan, style: Style) -> String {
    let count = moves.len();
    let keys = String::from_iter(moves.iter().take(LONGEST_SPELLED).map(|&way| digit(way)));
    let keys = if count > LONGEST_SPELLED { keys + "..." } else { keys };
    let why = match (aim, count) {
        (Aim::Eat, 1) => tr!(style, "먹이를 먹습니다.", "It takes the food."),
        (Aim::Eat, _) => tr!(
            style,
            "{count}번 움직여 먹이를 먹고도 빠져나갈 길이 남습니다: {keys}",
            "This reaches the food in {count} moves and leaves a way out: {keys}"
        ),
        (Aim::Wait, _) => tr!(
            style,
            "먹이로 가는 안전한 길이 아직 없습니다. 꼬리가 지나갈 때까지 넓은 쪽으로 갑니다.",
            "No safe way to the food is open yet, and this keeps the most room until the tail has passed."
        ),
        (Aim::Untangle, _) => tr!(
            style,
            "지금 먹이로 가면 갇힐 수 있으니 몸부터 풉니다.",
            "Going for the food now could trap you, so untangle first."
        ),
        (Aim::Survive, _) => tr!(
            style,
            "확실히 안전한 길은 없습니다. 빈칸을 아끼며 꼬리를 쫓아가세요.",
            "No way is sure to be safe from here. Save your room and make for your tail."
        ),
        (Aim::Gamble, _) => tr!(
            style,
            "오래 돌아도 안전한 길이 나지 않으니, 갇힐 위험을 안고 먹이로 갑니다: {keys}",
            "No safe way to the food has turned up, so risk being trapped there: {keys}"
        ),
        (Aim::Lost, _) => {
            tr!(style, "어디로 가도 부딪힙니다. 무르려면 undo.", "Every move is fatal. Try undo.")
        }
    };
    format!("{} ({}). {why}", way(moves[0], style), digit(moves[0]))
}

pub fn rules(&Options { board, length, live }: &Options, style: Style) -> String {
    let (size, area) = (size(board), grouped(board.area()));
    let edges = match board.wrap {
        true => style.pick(
            "벽은 없습니다. 한쪽 끝으로 나가면 반대쪽 끝으로 들어옵니다.",
            "There are no walls: leave by one edge and you come in at the other.",
        ),
        false => style.pick("벽에 부딪혀도 집니다.", "You also lose if you run into a wall."),
    };
    let keys = if live.is_some() { live_keys(style) } else { typed_keys(style) };
    tr!(
        style,
        "\
스네이크: {size} 판에서 길이 {length}의 뱀으로 시작합니다.

  ..*..     X 머리   O 몸   * 먹이   . 빈칸
  OOX..

뱀은 한 번에 한 칸씩 나아가며, 뒤로는 돌 수 없습니다 (길이 1은 예외).
먹이를 먹으면 한 칸 자라고, 빈칸 어딘가에 새 먹이가 생깁니다.
{area}칸을 모두 채우면 이깁니다. 점수는 뱀의 길이입니다.

자기 몸에 부딪히면 집니다. 다만 꼬리가 막 비우는 칸에는 들어가도 됩니다.
{edges}

{keys}",
        "\
Snake: you start on a {size} board with a snake of length {length}.

  ..*..     X head   O body   * food   . empty
  OOX..

The snake goes one cell a move, and cannot turn back unless its length is 1.
Food makes it one longer, and new food then falls on any empty cell.
Fill all {area} cells to win. Your score is your length.

You lose if you run into your body. The cell that the tail is leaving is safe.
{edges}

{keys}"
    )
}

fn typed_keys(style: Style) -> String {
    beside_the_keys(style.pick(
        [
            "0이나 빈 줄은 가던 대로 한 칸.",
            "한 줄에 여러 수를 써도 됩니다: 8844",
            "--live에서는 방향키도 됩니다.",
        ],
        [
            "0 or an empty line goes straight on.",
            "A line may hold several moves: 8844",
            "With --live the arrow keys work too.",
        ],
    ))
}

fn live_keys(style: Style) -> String {
    beside_the_keys(style.pick(
        [
            "방향키도 됩니다. 길어질수록 빨라집니다.",
            "Space는 멈춤, r은 새 판, q는 종료.",
            "Space를 누르면 판으로 돌아갑니다.",
        ],
        [
            "The arrows work too. You speed up as you grow.",
            "Space pauses, r restarts and q quits.",
            "Press Space to go back to the board.",
        ],
    ))
}

fn beside_the_keys([first, second, third]: [&str; 3]) -> String {
    [
        format!("     8           w         {first}"),
        format!("  4     6     a     d      {second}"),
        format!("     2           s         {third}"),
    ]
    .join("\n")
}
