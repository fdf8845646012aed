//! The rules in one screen. They have no drawing, so that they can be read aloud too.

use parlor::{Manual, Style, text::grouped, tr};

use super::names;
use crate::rules::{Options, Snake};

impl Manual for Snake {
    fn rules(options: Option<&Options>, style: Style) -> String {
        let keys = style.pick(
            "0이나 빈 줄은 가던 대로 한 칸 갑니다. 8844처럼 한 줄에 여러 번 움직여도 됩니다.",
            "0 or an empty line goes straight on. A line may hold several moves: 8844.",
        );
        let of_duels = style.pick(
            "\n\n--level이나 --seats를 주면 뱀 두 마리가 겨룹니다. 그 규칙은 대결 중에 봅니다.",
            "\n\n--level or --seats makes it a duel. Type rules during one to read its rules.",
        );
        match options {
            Some(options) if options.duel => duel(options, keys, style),
            Some(options) => solo(options, keys, style),
            None => solo(&Options::default(), keys, style) + of_duels,
        }
    }
}

pub fn live(options: &Options, style: Style) -> String {
    let keys = style.pick(
        "길어질수록 빨라집니다. Space는 일시 정지, q는 종료입니다.\nSpace를 누르면 게임으로 돌아갑니다.",
        "You speed up as you grow. Space pauses and q quits.\nPress Space to go back to the board.",
    );
    let sides = style.pick(
        "둘이 할 때는 첫째가 wasd, 둘째가 방향키를 씁니다.",
        "With two people, the first has wasd and the second the arrows.",
    );
    match options.duel {
        true => duel(options, &format!("{sides}\n{keys}"), style),
        false => solo(options, keys, style),
    }
}

fn solo(options: &Options, keys: &str, style: Style) -> String {
    let (size, length) = (names::size(options.board), options.length);
    let area = grouped(options.board.area());
    let win = match (options.goal, options.walls()) {
        (Some(goal), _) => {
            tr!(style, "길이 {goal}에 이르면 이깁니다.", "Reach length {goal} to win.")
        }
        (None, []) => {
            tr!(style, "{area}칸을 모두 채우면 이깁니다.", "Fill all {area} cells to win.")
        }
        (None, _) => tr!(
            style,
            "먹이가 생길 칸이 없어지면 이깁니다.",
            "You win when no cell is left for food."
        ),
    };
    let edges = match options.board.wrap {
        true => style.pick(
            "가장자리는 이어져 있어서, 한쪽 끝으로 나가면 반대쪽 끝으로 들어옵니다.",
            "The edges join: leave by one, and you come in at the other.",
        ),
        false => style.pick(
            "판의 가장자리에 부딪혀도 집니다.",
            "You also lose if you run into the edge of the board.",
        ),
    };
    let walls = match options.walls() {
        [] => "",
        _ => style.pick(
            "\n벽(#)에 부딪혀도 집니다. 먹이는 막다른 길에는 생기지 않습니다.",
            "\nA wall (#) is fatal too. Food never falls in a dead end.",
        ),
    };
    tr!(
        style,
        "\
스네이크는 {size} 판에서 길이 {length}인 뱀으로 시작합니다.
X는 머리, O는 몸, *는 먹이입니다.

뱀은 한 번에 한 칸씩 나아가며, 뒤로는 돌 수 없습니다 (길이가 1일 때는 예외).
먹이를 먹으면 한 칸 자라고, 빈칸 어딘가에 새 먹이가 생깁니다.
{win} 점수는 뱀의 길이입니다.

자기 몸에 부딪히면 집니다. 다만 꼬리가 막 비우는 칸에는 들어가도 됩니다.
{edges}{walls}

방향키로 움직입니다. 다음 키도 됩니다.
  위      8, w, k
  아래    2, s, j
  왼쪽    4, a, h
  오른쪽  6, d, l
{keys}",
        "\
Snake: you start on a {size} board with a snake of length {length}.
X is its head, O its body and * the food.

The snake goes one cell a move, and cannot turn back unless its length is 1.
Food makes it one longer, and new food then falls on an empty cell.
{win} Your score is your length.

You lose if you run into your body. The cell that the tail is leaving is safe.
{edges}{walls}

Steer with the arrow keys, or with these:
  up     8, w, k
  down   2, s, j
  left   4, a, h
  right  6, d, l
{keys}"
    )
}

fn duel(options: &Options, keys: &str, style: Style) -> String {
    let (size, goal) = (names::size(options.board), options.goal.unwrap_or_default());
    let area = grouped(options.board.area());
    let edges = match options.board.wrap {
        true => style.pick("가장자리는 이어져 있습니다.", "The edges join."),
        false => style.pick(
            "판의 가장자리에 부딪혀도 집니다.",
            "So does running into the edge of the board.",
        ),
    };
    tr!(
        style,
        "\
{size} 판에서 뱀 두 마리가 먹이 하나를 두고 겨룹니다.
길이 {goal}에 먼저 이르거나 상대가 먼저 부딪히면 이깁니다.

둘 다 상대의 수를 모른 채 방향을 고르고, 동시에 한 칸씩 나아갑니다.
어느 뱀이든 몸에 부딪히면 집니다. {edges}
머리끼리 한 칸에서 만나면 짧은 쪽이 지고, 길이가 같으면 비깁니다.
머리끼리 자리를 맞바꾸거나 둘이 동시에 부딪혀도 비깁니다.
꼬리가 비우는 칸은 안전하지만, 먹이를 먹는 뱀의 꼬리는 그대로 있습니다.
빈칸이 없어지거나 {area}턴 동안 아무도 먹지 않으면 긴 쪽이 이깁니다.

방향키나 w a s d, 8 4 2 6, k h j l로 움직입니다.
{keys}",
        "\
A duel: two snakes race for one piece of food on a {size} board.
Be the first to length {goal}, or let the other snake crash.

Each chooses a move without knowing the other's, and both move at once.
Running into either body loses. {edges}
If the heads meet in one cell the shorter loses, and equal lengths draw.
It is a draw too if the heads swap places, or both crash at once.
The cell that a tail is leaving is safe, but a snake that eats keeps its tail.
If no cell is free, or neither eats for {area} turns, the longer wins.

Steer with the arrow keys, w a s d, 8 4 2 6 or k h j l.
{keys}"
    )
}
